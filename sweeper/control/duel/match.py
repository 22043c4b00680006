"""One duel after another: whose tries count, the computer's turns, and the evening's tally."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from sweeper.base.job import Job
from sweeper.base.translation import gettext
from sweeper.control.controller import Controller
from sweeper.control.duel.saver import begin_journal, read_duels
from sweeper.control.events import CursorMoved, Event
from sweeper.control.input.stray_input import DOUBLE_CLICK_SECONDS
from sweeper.control.prompts import Prompt
from sweeper.control.shown_board import ShownBoard
from sweeper.duel.computer import choose_cell
from sweeper.duel.rules import FULL, Duel, lay_mines
from sweeper.duel.saving import COMPUTER, PLAYER, SUFFIX, SavedDuel, wins_and_losses
from sweeper.game.record import Record
from sweeper.levels import Level
from sweeper.medals.earning import Medal, duel_medal
from sweeper.rules import BLAST, FLAG, Action, Change
from sweeper.store.store import Store

ENDING_SECONDS = 1.5  # a press this soon after the last find was still meant for the board
EVENING_MS = 6 * 3600_000  # after a break this long, the tally starts afresh
THINKING_SECONDS, AIMING_SECONDS = 0.7, 0.45
_HASTE, _MOST_HASTE = 0.8, 0.4  # each find in a row shortens both by a factor, down to a limit
_SPEAKING_SECONDS = 3.0  # with speech on, the last move is said before the computer makes the next


class WantedDuel(NamedTuple):
    rival: str
    level: Level | None = None  # by default, the board that was played last


class Match:
    """Plays duels on a controller of its own. The classic game waits, untouched, in `game`."""

    saved: SavedDuel
    aim: int | None  # the cell that the computer is about to try
    _job: Job[int] | None
    _due: float  # when the computer takes its next step

    def __init__(self, game: Controller, store: Store, rng: Random, wanted: WantedDuel) -> None:
        """Resumes a duel that is under way, whatever is `wanted`: `offer` asks before it ends."""
        self._game, self._store, self._rng, self._now = game, store, rng, game.now
        self.controller = Controller(game.settings_file, None, game.clock)
        self.session = self.controller.session
        self.session.own_rules, self.session.is_timed = self._take_move, False
        self.controller.listen(self._follow)
        self.on_try: Callable[[Change], object] = lambda _: None
        # True during a press from the pad of the side in turn. That cannot be the second half of
        # the rival's double press, so it need not wait for `is_settled`.
        self.has_own_pad = False
        last, results = read_duels(store)
        self.results = dict(results)
        if last and self._is_of_another_evening(last):
            last = last._replace(tally_before=(0, 0))
            if last.is_over:
                wanted, last = wanted._replace(level=wanted.level or last.duel.board.level), None
        self._begin(last if last and not last.is_given_up else self._next(last, wanted))

    @property
    def duel(self) -> Duel:
        return self.saved.duel

    @property
    def is_computers_turn(self) -> bool:
        return bool(self.saved.strength) and self.duel.turn == COMPUTER and not self.saved.is_over

    @property
    def is_settled(self) -> bool:
        """Whether a press can no longer be the second half of the one that changed the turn."""
        return self._now() >= self._settles_at

    @property
    def busy(self) -> bool:
        return not self.is_settled or (self.is_computers_turn and not self.session.pause_causes)

    @property
    def shown_board(self) -> ShownBoard:
        board, owners = self.duel.board, self.duel.owners
        view = board.view.replace(bytes([BLAST]), bytes([FLAG]))
        left = board.level.mines - len(owners)
        return ShownBoard(board.level, view, self.session.cursor, left, owners=owners)

    def offer(self, wanted: WantedDuel, on_beginning: Callable[[], object] = lambda: None) -> None:
        """Goes on with this duel if it is of the wanted kind, and otherwise offers a new one."""
        is_another_board = wanted.level not in (None, self.duel.board.level)
        if self.saved.is_over or is_another_board or wanted.rival != self.saved.rival:
            self.offer_next(wanted, on_beginning)
        elif not self.saved.is_at_stake:
            on_beginning()

    def offer_next(
        self, wanted: WantedDuel | None = None, on_beginning: Callable[[], object] = lambda: None
    ) -> None:
        def begin() -> None:
            if self.saved.is_at_stake:
                self._keep(self.saved._replace(is_given_up=True))
            self._begin(self._next(self.saved, wanted or WantedDuel(self.saved.rival)))
            on_beginning()

        if not self.saved.is_at_stake:
            begin()
            return
        lost, void = gettext("It will count as a loss."), gettext("Neither of you will win it.")
        title, text = gettext("Give up this duel?"), lost if self.saved.strength else void
        self._game.ask(Prompt(title, text, gettext("Give up"), gettext("Keep playing"), begin))

    def tick(self) -> None:
        """Lets the computer think for a slice, point at its cell, and then try it."""
        strength, board, now = self.saved.strength, self.duel.board, self._now()
        if not (strength and self.is_computers_turn):
            return
        if self.session.pause_causes:
            self._due = math.inf
            return
        haste = max(_HASTE**self.duel.streak, _MOST_HASTE)
        if self._due == math.inf:
            speaks = self.session.settings.speech
            self._due = now + (_SPEAKING_SECONDS if speaks else THINKING_SECONDS * haste)
            return  # thinking begins in the next frame, since this one has the last try to draw
        self._job = self._job or Job(choose_cell(board.level, board.view, strength, self._rng))
        self._job.advance()
        if self._job.done and now >= self._due:
            if self.aim is None:
                self.aim, self._due = self._job.result, now + AIMING_SECONDS * haste
            else:
                self._try(self.aim)

    def _next(self, last: SavedDuel | None, wanted: WantedDuel) -> SavedDuel:
        level = wanted.level or (last.duel.board.level if last else FULL)
        now, first, tally = self._game.clock.unix_ms(), PLAYER, (0, 0)
        if last and last.rival == wanted.rival and not self._is_of_another_evening(last):
            first = last.facts()["first"] if last.winner is None else 1 - last.winner
            tally = last.tally
        mines = lay_mines(level, self._rng)
        began = SavedDuel(
            Duel.new(level, mines, first), mines, wanted.rival, now, now, level.centre
        )
        if last and last.began_at >= now:  # the last duel began by a clock that was ahead
            began = began._replace(began_at=last.began_at + 1)
        while began.key in self.results:
            began = began._replace(began_at=began.began_at + 1)
        return began._replace(tally_before=tally)

    def _is_of_another_evening(self, saved: SavedDuel) -> bool:
        return self._game.clock.unix_ms() - saved.played_at > EVENING_MS

    def _begin(self, saved: SavedDuel) -> None:
        begin_journal(self._store, saved, self.results)
        self.saved, self._settles_at = saved, self._now() + DOUBLE_CLICK_SECONDS
        self.new_medals: list[Medal] = []
        self._forget_the_plan()
        self.session.begin(Record(saved.duel.board.level, saved.mines), saved.duel.board)
        self.session.point_at(saved.cursor)

    def _forget_the_plan(self) -> None:
        self.aim, self._job, self._due = None, None, math.inf

    def _take_move(self, action: Action, cell: int) -> None:
        may_try = (self.is_settled or self.has_own_pad) and not self.is_computers_turn
        if action in (Action.FLAG, Action.MARK):
            self._game.say(gettext("In a duel, try the cell that you think is a mine"))
        elif action is Action.OPEN and may_try and self.duel.allows(cell):
            self._try(cell)

    def _try(self, cell: int) -> None:
        duel, change = self.duel.tried(cell)
        if self._is_of_another_evening(self.saved):
            self.saved = self.saved._replace(tally_before=(0, 0))
        self._keep(self.saved._replace(duel=duel, played_at=self._game.clock.unix_ms()))
        if self.saved.is_over:
            self._settles_at = self._now() + ENDING_SECONDS
            wins, _ = wins_and_losses(self.results, self.saved.rival)
            if self.saved.strength and duel.winner == PLAYER and wins == 1:
                self.new_medals = [duel_medal(self.saved.strength)]
        elif not (change.outcome.hit or self.saved.strength):
            self._settles_at = self._now() + DOUBLE_CLICK_SECONDS + 0.1
        self._forget_the_plan()
        self.session.take_board(duel.board)
        self.on_try(change)

    def _keep(self, saved: SavedDuel) -> None:
        self.saved = saved._replace(cursor=self.session.cursor)
        self._store.add_to_journal(self.saved.facts(), SUFFIX)
        if saved.is_over and saved.key not in self.results:
            self.results[saved.key] = saved.entry().value
            self._store.keep_entries([saved.entry()])

    def _follow(self, event: Event) -> None:
        if isinstance(event, CursorMoved):
            self._keep(self.saved)
