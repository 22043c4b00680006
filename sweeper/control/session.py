"""The current game, with its cursor, its pauses and its help."""

from collections import deque
from collections.abc import Callable
from random import Random

from sweeper.base.errors import SweeperError
from sweeper.base.job import SLICE_SECONDS, Job, Work
from sweeper.base.translation import gettext
from sweeper.control.coach import Coach
from sweeper.control.events import (
    CellAwaited,
    CursorMoved,
    FlagModeChanged,
    GameBegan,
    HelpAsked,
    Listener,
    MoveMade,
    PauseChanged,
    Refused,
)
from sweeper.control.marks import Mark
from sweeper.control.pauses import AWAY, PauseCause
from sweeper.control.shown_board import ShownBoard
from sweeper.game.clock import Clock
from sweeper.game.game import Game
from sweeper.game.record import Kind, Practice, Record
from sweeper.rules import OFF_BOARD, OPENABLE, QUESTION, Action, Board, State, is_number
from sweeper.settings.options import Settings
from sweeper.solver.dealing import deal_for

FIRST_DEAL_SECONDS = 0.012  # enough for almost any Expert board to appear in the very next frame


class Session:
    """Holds one game after another. It saves nothing and asks nothing, but sends events."""

    def __init__(
        self,
        settings: Callable[[], Settings],
        clock: Clock,
        emit: Listener,
        seed: int | None = None,
        rng: Random | None = None,
    ) -> None:
        """With a seed, every deal is the same for the same first cell."""
        self._settings, self.clock, self._emit = settings, clock, emit
        self._seed, self.rng = seed, rng or Random()
        self.allows: Callable[[Action, int], bool] = lambda *_: True  # a lesson refuses some moves
        # Arcade and Duel make each move by their own rules, and hand the result to `take_board`.
        self.own_rules: Callable[[Action, int], object] | None = None
        # An opening is shown ring by ring, so for a moment an open cell may still look closed.
        self.looks_closed: Callable[[int], bool] = lambda _: False
        self.is_timed = True  # a lesson is not, so a pause has no reason to cover it
        self.pause_causes: frozenset[PauseCause] = frozenset()
        game = Game(self._fresh_record(), clock)
        self.resume(game, game.board.level.centre)

    @property
    def settings(self) -> Settings:
        return self._settings()

    @property
    def paused(self) -> bool:
        return self.is_timed and self.game.in_progress and bool(self.pause_causes)

    @property
    def is_practice(self) -> bool:
        return self.game.is_practice or (self._seed is not None and self.game.record.mines is None)

    @property
    def next_kind(self) -> Kind | None:
        """The level and mode of the next game, if they differ from those of the current game."""
        wanted, record = self.settings.kind, self.game.record
        return None if wanted == record.kind or record.start is not None else wanted

    @property
    def marks(self) -> dict[int, Mark]:
        start = self.game.record.start
        if self.game.board.state is State.READY and start is not None:
            return {start: Mark.SAFE}
        return self.coach.marks

    @property
    def shown_board(self) -> ShownBoard:
        board = self.coach.shown(self.cursor)._replace(marks=self.marks)
        return board.covered() if self.paused else board

    @property
    def shows_a_hint(self) -> bool:
        """Whether a hint, or the explanation of a loss, is on show."""
        return self.coach.hint_steps is not None and not self.paused

    @property
    def busy(self) -> bool:
        """Whether work is waiting for further ticks."""
        return bool(self.dealing or self._judging) or self._is_counting or self.coach.busy

    @property
    def forced_guesses(self) -> int | None:
        """The forced guesses of a finished Lucky game, as Review counts them; None until then."""
        return self._counting.result

    def resume(self, game: Game, cursor: int, flag_mode: bool = False) -> None:
        """Makes a game the current one without an event, as at the start."""
        self.game, self.cursor = game, cursor
        self.flag_mode = flag_mode  # swaps open and flag, for this game only
        self.coach = Coach(game.record, game.board)
        self.dealing: Job[None] | None = None  # a no-guess board that is taking a while
        # A move of Lucky mode that is taking a while to judge, and those made meanwhile.
        self._judging: Job[None] | None = None
        self._waiting = deque[tuple[Action, int]]()
        self._counting = Job(self._count_forced_guesses())
        game.set_paused(bool(self.pause_causes))

    def begin(
        self, record: Record | None = None, board: Board | None = None, puts_aside: bool = False
    ) -> None:
        """Replaces the current game; by default with a new one, as the settings ask."""
        record, level = record or self._fresh_record(), self.game.board.level
        if record.start is not None and not record.moves:
            cursor = record.start
        else:
            cursor = self.cursor if record.level == level else record.level.centre
        self.replace(Game(record, self.clock, board=board), cursor, puts_aside=puts_aside)

    def replace(
        self, game: Game, cursor: int, flag_mode: bool = False, puts_aside: bool = False
    ) -> None:
        replaced = self.game
        replaced.set_paused(True)
        self.pause_causes -= {PauseCause.ASKED}
        self.resume(game, cursor, flag_mode)
        self._emit(GameBegan(game, replaced, puts_aside))

    def open(self, cell: int) -> None:
        self.play(Action.CHORD if is_number(self.game.board.view[cell]) else Action.OPEN, cell)

    def flag(self, cell: int) -> None:
        for mine in self._mines_to_flag_around(cell) or [cell]:
            if mine != cell and self.game.board.view[mine] == QUESTION:
                self.play(Action.FLAG, mine)  # clears the question mark first
            self.play(Action.MARK if self.settings.question_marks else Action.FLAG, mine)
        self.point_at(cell)

    def primary(self, cell: int) -> None:
        """What the left button, a tap, Enter and A do."""
        is_closed = not is_number(self.game.board.view[cell])
        flags = self.flag_mode and (is_closed or self._mines_to_flag_around(cell))
        (self.flag if flags else self.open)(cell)

    def secondary(self, cell: int) -> None:
        """What the right button, a long press and the keys for a flag do."""
        opens = self.flag_mode and not is_number(self.game.board.view[cell])
        (self.open if opens else self.flag)(cell)

    def toggle_flag_mode(self) -> None:
        self.flag_mode = not self.flag_mode
        self._emit(FlagModeChanged(self.flag_mode))

    def play(self, action: Action, cell: int) -> None:
        if self.looks_closed(cell):
            self._emit(CellAwaited(cell))
            if action is Action.CHORD:
                action = Action.OPEN  # the player has not seen the number, so cannot mean a chord
        if not self.paused:
            self._play(action, cell)

    def take_board(self, board: Board) -> None:
        """Goes on with a board that `own_rules` or the passing of time have changed."""
        if board is not self.game.board:
            self.game.take_board(board)
            self.coach.follow(board)

    def miss(self) -> None:
        """A click off the board opens nothing, but in a race it counts."""
        game = self.game
        if game.in_progress and game.is_raced and not self.paused:
            self._make(Action.OPEN, OFF_BOARD)

    def cancel_deal(self) -> None:
        self.dealing = None

    def point_at(self, cell: int) -> None:
        """Moves the cursor with the pointer. No event is sent, because that is not worth a save."""
        self.cursor = cell

    def move_cursor(self, cell: int) -> None:
        if cell != self.cursor:
            self.cursor = cell
            self._emit(CursorMoved(cell))

    def step_cursor(self, dx: int, dy: int) -> None:
        self.move_cursor(self.game.board.level.step(self.cursor, dx, dy))

    def ask_for_help(self) -> Coach:
        """Marks the game as practice first, so that no crash can leave help unrecorded."""
        self.game.make_practice(Practice.HELPED)
        self._emit(HelpAsked(self.game))
        return self.coach

    def set_pause(self, cause: PauseCause, applies: bool) -> None:
        if applies != (cause in self.pause_causes):
            self.pause_causes ^= {cause}
            self.game.note_interruption()
            self.game.set_paused(bool(self.pause_causes))
            self._emit(PauseChanged(cause, applies))

    def pause(self) -> None:
        """Pauses until the player goes on. After a cleared stage or puzzle, the next one waits."""
        if self.is_timed and self.game.board.state is not State.READY:
            self.set_pause(PauseCause.ASKED, True)

    def uncover(self) -> None:
        """Resumes the game. Input shows that the player is back, whatever the system reported."""
        for cause in (PauseCause.ASKED, *AWAY):
            self.set_pause(cause, False)

    def tick(self) -> None:
        self._advance_deal()
        self._advance_judging()
        if self.coach.busy:
            self.coach.advance()
        elif self._is_counting:
            self._counting.advance()

    def _play(self, action: Action, cell: int) -> None:
        game = self.game
        if game.board.finished or self.dealing:
            return
        self.cursor = cell
        if self._judging:
            self._waiting.append((action, cell))
            return
        if not self.allows(action, cell):
            return
        opens = action is Action.OPEN and game.board.view[cell] in OPENABLE
        if self.own_rules:
            self.own_rules(action, cell)
        elif opens and game.record.mines is None:
            self.dealing = Job(self._deal_and_open(cell))
            self._advance_deal(FIRST_DEAL_SECONDS)
        elif opens and self._must_start_elsewhere(cell):
            self._emit(Refused(gettext("Start at the marked cell, so that no guess is needed")))
        elif game.in_progress and game.record.mode.traits.forgives:
            self._judging = Job(self._make_with_luck(action, cell))
            self._advance_judging(FIRST_DEAL_SECONDS)
        else:
            self._make(action, cell)

    def _fresh_record(self) -> Record:
        level, mode = self.settings.kind
        return Record(level, mode=mode)

    def _mines_to_flag_around(self, cell: int) -> list[int]:
        by_number = self.settings.flag_by_number and not self.looks_closed(cell)
        return self.game.board.obvious_mines(cell) if by_number else []

    def _must_start_elsewhere(self, cell: int) -> bool:
        record, is_first_open = self.game.record, self.game.board.state is State.READY
        return is_first_open and record.mode.traits.no_guess and cell != record.start

    def _chance(self) -> Random:
        return self.rng if self._seed is None else Random(self._seed)

    def _deal_and_open(self, start: int) -> Work[None]:
        self.game.lay_mines((yield from deal_for(self.game.record.kind, start, self._chance())))
        if self._seed is not None:
            self.game.make_practice(Practice.KNOWN_BOARD)
        self._make(Action.OPEN, start)

    def _advance_deal(self, seconds: float = SLICE_SECONDS) -> None:
        if job := self.dealing:
            try:
                job.advance(seconds)
            except SweeperError as error:
                job.done = True
                self._emit(Refused(str(error)))
            if job.done:
                self.dealing = None

    def _make_with_luck(self, action: Action, cell: int) -> Work[None]:
        from sweeper.solver.luck import with_luck  # the solver loads on first use

        record, board, was_forced = self.game.record, self.game.board, False
        _, outcome = board.apply(action, cell)
        if record.mines and (opened := outcome.chosen):
            # `chosen` lists mines first. Sorting keeps that order from telling where they are.
            judging = with_luck(
                board.level, board.view, record.mines, sorted(opened), self._chance()
            )
            try:
                mines, was_forced = yield from judging
            except TimeoutError:
                text = gettext(
                    "That move is too tangled to judge, so it was not made: try another cell"
                )
                self._emit(Refused(text))
                return
            if mines != record.mines:
                self.game.lay_mines(mines)
        self._make(action, cell, was_forced)

    def _advance_judging(self, seconds: float = SLICE_SECONDS) -> None:
        if job := self._judging:
            job.advance(seconds)
            self._judging = None if job.done else job
        while self._waiting and not self._judging:
            self._play(*self._waiting.popleft())  # made before any pause, so they still count

    @property
    def _is_counting(self) -> bool:
        is_due = self.game.board.finished and self.game.record.mode.traits.forgives
        return is_due and not self._counting.done

    def _count_forced_guesses(self) -> Work[int]:
        from sweeper.solver.knowledge import count_forced_guesses  # the solver loads on first use

        return (yield from count_forced_guesses(self.game.record))

    def _make(self, action: Action, cell: int, was_forced: bool = False) -> None:
        change = self.game.play(action, cell)
        if change.outcome.changed:
            self.coach.follow(change.after, change.before)
        self._emit(MoveMade(change, was_forced))
