"""Which game is played next, and the question that comes first if that gives one up."""

import math
from collections.abc import Callable
from datetime import date

from sweeper.base.translation import gettext
from sweeper.control.events import Event, GameBegan, MoveMade
from sweeper.control.messages import Messages
from sweeper.control.pauses import PauseCause
from sweeper.control.prompts import Grant
from sweeper.control.saver import Saver, resumable
from sweeper.control.session import Session
from sweeper.control.side_boards import SideBoards
from sweeper.control.stakes import Stakes
from sweeper.game.game import Game
from sweeper.game.record import Kind, Record
from sweeper.rules import Board, State
from sweeper.store.saved import Saved
from sweeper.words.levels import kind_title

RESULT_GUARD_SECONDS = 0.5  # after a game ends, a late key press does not start the next


class GameChoice:
    """Begins, resumes and replaces the session's game. An `offer_` method may ask first."""

    def __init__(
        self,
        session: Session,
        saver: Saver,
        messages: Messages,
        pause_for: Callable[[Grant], None],
    ) -> None:
        self._session, self._saver, self._messages = session, saver, messages
        self._pause_for = pause_for
        self._side_boards = SideBoards(saver.store, session, messages.say)
        self._ended_at, self._restarts_at = -math.inf, math.inf

    @property
    def waiting_kind(self) -> Kind | None:
        """The level and mode of a game that waits behind the current one, if any does."""
        waiting = self._side_boards.way_back or self._side_boards.waiting()
        return waiting.record.kind if waiting else None

    @property
    def goes_back(self) -> bool:
        """Whether asking for a new game brings a waiting one back."""
        return self._side_boards.way_back is not None

    @property
    def has_just_ended(self) -> bool:
        """Whether the game ended so recently that presses meant for it may still arrive."""
        return self._session.clock.now() < self._ended_at + RESULT_GUARD_SECONDS

    @property
    def seconds_to_restart(self) -> float:
        """How long until a lost race restarts by itself; infinite if none is going to."""
        session = self._session
        return math.inf if session.pause_causes else max(self._restarts_at - session.clock.now(), 0)

    def resume(self, saved: Saved | None, has_a_seed: bool) -> None:
        """Goes on with the saved game at the start, or else begins a new one."""
        session = self._session
        saved = resumable(saved, session.settings.kind)
        if saved and not (has_a_seed and saved.board.finished):
            state = saved.resume_state
            game = Game(saved.record, session.clock, state.elapsed_ms, saved.board)
            session.resume(game, state.cursor, state.flag_mode)
            game.note_interruption()
            if not saved.board.finished:
                self._saver.mark_if_seen(saved.record)
            session.set_pause(PauseCause.ASKED, state.paused)
        else:
            session.begin()

    def begin_next(self) -> None:
        """Brings back a waiting game, or else begins a new one."""
        if waiting := self._side_boards.way_back:
            self._side_boards.bring_back(waiting, puts_aside=False)
        else:
            self._session.begin()

    def offer_next(self) -> None:
        if self._session.game.is_raced:  # racers restart all the time, so they are not asked
            self.begin_next()
        elif self.goes_back:
            question = gettext("Give this board up and go back?")
            self._replace(question, gettext("Give up"), self.begin_next)
        else:
            self._replace(gettext("Start a new game?"), gettext("New game"), self.begin_next)

    def offer_retry(self) -> None:
        session, record = self._session, self._session.game.record
        question = gettext("Try this board again?")
        self._replace(question, gettext("Try again"), lambda: session.begin(record.again()))

    def offer_kind(self, kind: Kind, configure: Grant, begin: Grant) -> None:
        """Switches to a level and mode.

        If a game of that kind is in progress or waits, it goes on, and `configure` changes only
        the settings. Otherwise `begin` changes them and begins a new game.
        """
        game = self._session.game
        if game.in_progress and kind == game.record.kind:
            configure()
        elif waiting := self._side_boards.waiting(kind):

            def go_back() -> None:
                self._side_boards.bring_back(waiting, puts_aside=True)
                configure()

            self._pause_for(go_back)
        else:
            question = gettext("Switch to {kind}?", kind=kind_title(kind))
            self._replace(question, gettext("New game"), begin)

    def offer_board(self, record: Record, then: Grant, board: Board | None = None) -> None:
        """Plays a board from a file or a replay beside the game, and then calls `then`."""

        def begin() -> None:
            self._side_boards.begin(record, board)
            then()

        self._pause_for(begin)

    def offer_daily(self, day: date) -> None:
        """Plays a day's board beside the game. One from before yesterday is played as practice."""

        def begin() -> None:
            from sweeper.solver.daily import daily_record  # the classic game never waits for it

            if waiting := self._side_boards.waiting(day=day.toordinal()):
                self._side_boards.bring_back(waiting, puts_aside=True)
            else:
                self._side_boards.begin(daily_record(day))
            if day == self._session.clock.today() and self._saver.scores.has_a_gap_before(
                day.toordinal()
            ):
                self._messages.say(gettext("To keep your streak, win yesterday's board today too"))

        game = self._session.game
        if game.in_progress and game.record.day == day.toordinal():
            self._messages.say(gettext("Finish this daily board first"))
        elif game.board.state is State.WON and game.record.day == day.toordinal():
            # Dealing it again would replace the result on show.
            self._messages.say(gettext("You have won this board"))
        else:
            self._pause_for(begin)

    def follow(self, event: Event) -> None:
        session = self._session
        match event:
            case MoveMade(change) if change.after.finished:
                self._ended_at = session.clock.now()
                if change.outcome.hit and session.game.is_raced and session.settings.auto_restart:
                    self._restarts_at = self._ended_at + RESULT_GUARD_SECONDS
            case GameBegan():
                self._restarts_at = math.inf

    def _replace(self, question: str, yes: str, replace: Grant) -> None:
        game = self._session.game
        if game.in_progress:
            self._messages.ask(Stakes.of(game, self._saver.scores).give_up(question, yes, replace))
        else:
            replace()
