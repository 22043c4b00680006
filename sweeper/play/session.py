"""The only path by which a move happens: rules, clock, save, result."""

import math
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from random import Random
from typing import Any

from sweeper.base.errors import SweeperError
from sweeper.base.job import SLICE_SECONDS, Job, Work
from sweeper.game.clock import GameClock, awake_seconds
from sweeper.game.figures import Figures, figures
from sweeper.game.record import PATH_UNITS, Kind, Move, Point, Practice, Record, unix_ms
from sweeper.play.coach import Coach, Mark
from sweeper.rules import OPENABLE, Action, Change, State, is_number
from sweeper.settings.file import SettingsFile
from sweeper.settings.options import Settings
from sweeper.solver.dealing import deal_for
from sweeper.store.saved import Best, Ending, ResumeState, Saved
from sweeper.store.store import CHORE_SECONDS, Store

CURSOR_SAVE_SECONDS = 0.4
FIRST_SAVE_SECONDS = 0.05  # starts the store's check of the history: after the first frame
STORE_POLL_SECONDS = 0.02  # while its worker is busy
FIRST_DEAL_SECONDS = 0.012  # enough for almost any Expert board to appear in the very next frame
PATH_INTERVAL_MS = 20
NOTICE_SECONDS = 3.0


class PauseCause(Enum):
    """A reason for the clock to stand still."""

    BLUR = auto()
    HIDDEN = auto()
    OVERLAY = auto()
    UNWATCHED = auto()  # a stream with no viewer, or a pane too small for the board
    ASKED = auto()


def resume(saved: Saved | None, wanted: Kind) -> Saved | None:
    """The saved game, unless the level or mode has changed since and may replace it."""
    if not saved or saved.board.state is State.PLAYING:
        return saved
    return saved if wanted.name == saved.resume_state.kind or wanted == saved.record.kind else None


class Session:
    def __init__(
        self,
        store: Store,
        settings_file: SettingsFile,
        seed: int | None = None,
        now: Callable[[], float] = awake_seconds,
        held: PauseCause | None = None,
    ) -> None:
        self.store = store
        self.settings_file = settings_file
        self.seed = seed
        self.rng = Random()
        self.now = now
        self.pause_causes = {held} if held else set()
        self.changes: list[Change] = []  # front ends empty this
        self.new_best = False
        self.figures: Figures | None = None  # of a finished game
        self.dealing: Job[None] | None = None  # a no-guess board that is taking a while
        self.newcomer = store.saved is None  # until the first game ends or the help is read
        self._notice, self._notice_ends = "", 0.0
        self._save_due: float | None = None
        self._chores_due = now() + CHORE_SECONDS
        self.resume_state = store.saved.resume_state if store.saved else ResumeState()
        saved = resume(store.saved, self.settings.kind)
        if saved and not (seed is not None and saved.board.finished):
            self.record, self.board, self.cursor = (
                saved.record,
                saved.board,
                saved.resume_state.cursor,
            )
            self.clock = GameClock(now, saved.resume_state.elapsed_ms)
            self.coach = Coach(self.record, self.board)
            if self.board.finished:
                self.figures = figures(self.record, self.board, saved.resume_state.elapsed_ms)
            if saved.resume_state.paused:
                self.pause_causes.add(PauseCause.ASKED)
            self._run_clock()
            self._save_due = now() + FIRST_SAVE_SECONDS
        else:
            self._lay_out(self._fresh_record())

    @property
    def settings(self) -> Settings:
        return self.settings_file.values

    @property
    def in_progress(self) -> bool:
        """Whether a new game would throw this one away, so that the player is asked first."""
        return self.board.state is State.PLAYING

    @property
    def paused(self) -> bool:
        return self.in_progress and bool(self.pause_causes)

    @property
    def practice(self) -> bool:
        seeded = self.seed is not None and self.record.mines is None
        return bool(self.record.practice) or seeded or self._daily_is_overdue

    @property
    def _daily_is_overdue(self) -> bool:
        return (
            self.record.day not in (None, date.today().toordinal()) and not self.record.started_at
        )

    @property
    def best(self) -> Best:
        return self.store.scores.bests.get(self.record.kind, Best())

    @property
    def next_kind(self) -> Kind | None:
        """The level or mode that waits for this game to end, if it is another."""
        wanted, chosen_by_hand = self.settings.kind, self.record.start is not None
        return None if wanted == self.record.kind or chosen_by_hand else wanted

    @property
    def shown_seconds(self) -> int | None:
        return self.clock.read_ms() // 1000 if self.settings.clock else None

    @property
    def busy(self) -> bool:
        """Whether work is waiting for further ticks."""
        return bool(self.dealing) or self.coach.busy

    @property
    def marks(self) -> dict[int, Mark]:
        if self.board.state is State.READY and self.record.start is not None:
            return {self.record.start: Mark.SAFE}
        return self.coach.marks

    @property
    def notice(self) -> str:
        return self._notice if self.now() < self._notice_ends else ""

    def say(self, notice: str) -> None:
        """Shows a few words under the status line for a moment."""
        self._notice, self._notice_ends = notice, self.now() + NOTICE_SECONDS + len(notice) / 20

    def open(self, cell: int) -> None:
        self.play(Action.CHORD if is_number(self.board.view[cell]) else Action.OPEN, cell)

    def flag(self, cell: int) -> None:
        self.play(Action.MARK if self.settings.question_marks else Action.FLAG, cell)

    def play(self, action: Action, cell: int) -> None:
        if self.board.finished or self.paused or self.dealing:
            return
        self.cursor = cell
        opens = action is Action.OPEN and self.board.view[cell] in OPENABLE
        if opens and self.record.mines is None:
            self.dealing = Job(self._deal_and_open(cell))
            self._advance_deal(FIRST_DEAL_SECONDS)
        elif opens and self._must_start_elsewhere(cell):
            self.say("Only from the marked cell is no guess needed: start there")
        else:
            self._make(action, cell)

    def trace(self, x: float, y: float, clicking: bool) -> None:
        """Notes where the pointer is, in cells, for the replay."""
        path, ms = self.record.path, self.clock.read_ms()
        if self.clock.running and (clicking or not path or ms - path[-1].ms >= PATH_INTERVAL_MS):
            path.append(Point.near(ms, math.floor(x * PATH_UNITS), math.floor(y * PATH_UNITS)))

    def move_cursor(self, cell: int) -> None:
        if cell != self.cursor:
            self.cursor = cell
            self._save_due = self.now() + CURSOR_SAVE_SECONDS

    def new_game(self) -> None:
        self.begin(self._fresh_record())

    def choose(self, **changes: Any) -> None:
        """Changes the level or the mode, and starts a game with it."""
        self.settings_file.change(**changes)
        self.new_game()

    def retry(self) -> None:
        self.begin(self.record.again())

    def take_back(self) -> None:
        self.begin(self.record.again(len(self.record.moves) - 1))

    def accept_help(self) -> Coach:
        """The coach, once it is on disk that this game had help."""
        self.record.practice |= Practice.HELPED
        self._save()
        return self.coach

    def begin_daily(self) -> None:
        from sweeper.solver.daily import daily_record

        self.begin(daily_record(date.today(), self.store.scores.dailies))

    def begin(self, record: Record) -> None:
        """Puts another game on the table; one in progress goes to the history as abandoned."""
        if self.in_progress:
            self.store.end(
                Ending("abandoned", figures(self.record, self.board, self.clock.read_ms()))
            )
        self._lay_out(record, self.cursor if record.level == self.record.level else None)

    def configure(self, **changes: Any) -> None:
        self.settings_file.change(**changes)
        self._follow_settings()

    def set_pause(self, cause: PauseCause, held: bool) -> None:
        if held != (cause in self.pause_causes):
            self.pause_causes ^= {cause}
            self._run_clock()
            if self.in_progress and (held or cause is PauseCause.ASKED):
                self._save(elapsed_ms=self.clock.read_ms())

    def uncover(self) -> None:
        """Input on a covered board shows that the player is back, whatever the system said."""
        for cause in (PauseCause.ASKED, PauseCause.BLUR, PauseCause.HIDDEN):
            self.set_pause(cause, False)

    def remember(self, **state_values: Any) -> None:
        self._save(**state_values)

    def tick(self) -> None:
        """Front ends call this after input, and whenever `seconds_to_next_tick` is up."""
        self._advance_deal()
        self.coach.advance()
        now = self.now()
        if self._save_due is not None and now >= self._save_due:
            self._save()
        if now >= self._chores_due:
            self._chores_due = now + CHORE_SECONDS
            self.settings_file.refresh()
            self._follow_settings()
        self.store.tick()

    def seconds_to_next_tick(self) -> float:
        """How long a front end may sleep, with no input, before something is due."""
        second = 1 - self.clock.read_ms() % 1000 / 1000 if self.clock.running else 1
        if self.store.busy:
            second = min(second, STORE_POLL_SECONDS)
        return (
            second if self._save_due is None else min(second, max(self._save_due - self.now(), 0))
        )

    def close(self) -> None:
        self._save(elapsed_ms=self.clock.read_ms())
        self.settings_file.refresh()
        self.store.close()

    def _fresh_record(self) -> Record:
        level, mode = self.settings.kind
        return Record(level, mode=mode)

    def _must_start_elsewhere(self, cell: int) -> bool:
        promised = self.board.state is State.READY and self.record.mode.promises.no_guess
        return promised and cell != self.record.start

    def _deal_and_open(self, start: int) -> Work[None]:
        rng = self.rng if self.seed is None else Random(self.seed)
        self.record.mines = yield from deal_for(self.record.kind, start, rng)
        self.board = self.board.laid(self.record.mines)
        if self.seed is not None:
            self.record.practice |= Practice.KNOWN_BOARD
        self._make(Action.OPEN, start)

    def _advance_deal(self, seconds: float = SLICE_SECONDS) -> None:
        if job := self.dealing:
            try:
                job.advance(seconds)
            except SweeperError as error:
                job.done = True
                self.say(str(error).capitalize())
            if job.done:
                self.dealing = None

    def _make(self, action: Action, cell: int) -> None:
        before, ms, record = self.board, self.clock.read_ms(), self.record
        self.board, outcome = before.apply(action, cell)
        record.moves.append(Move(action, cell, ms))
        if before.state is State.READY and self.board.state is not State.READY:
            if self._daily_is_overdue:
                record.practice |= Practice.KNOWN_BOARD
            record.started_at = unix_ms()
        if outcome.changed:
            self.changes.append(Change(before, self.board, outcome))
            self.coach.follow(self.board, before)
        if self.board.finished:
            self._finish(ms)
        else:
            self._run_clock()
            self._save(elapsed_ms=ms)

    def _finish(self, ms: int) -> None:
        self.clock = GameClock(self.now, ms)
        self.newcomer = False
        if self.board.state is State.WON and not self.record.practice:
            best = self.best
            self.new_best = best.best_ms is None or ms < best.best_ms
        self.figures = figures(self.record, self.board, ms)
        self._save(Ending(self.board.state.value, self.figures), elapsed_ms=ms)

    def _lay_out(self, record: Record, cursor: int | None = None) -> None:
        self.record, self.board = record, record.last_board()
        self.cursor = record.level.centre if cursor is None else cursor
        if record.start is not None and not record.moves:
            self.cursor = record.start
        self.coach, self.dealing = Coach(record, self.board), None
        self.clock = GameClock(self.now, record.moves[-1].ms if record.moves else 0)
        self.new_best, self.figures = False, None
        self.changes.clear()
        self.pause_causes.discard(PauseCause.ASKED)
        self._run_clock()
        self._save(elapsed_ms=self.clock.read_ms())

    def _follow_settings(self) -> None:
        wanted = self.settings.kind
        if wanted.name != self.resume_state.kind:
            if self.in_progress or wanted == self.record.kind:
                self._save()
            else:
                self.new_game()

    def _run_clock(self) -> None:
        self.clock.run(self.in_progress and not self.pause_causes)

    def _save(self, ending: Ending | None = None, **state_values: Any) -> None:
        self._save_due = None
        self.resume_state = self.resume_state._replace(
            cursor=self.cursor,
            paused=PauseCause.ASKED in self.pause_causes,
            kind=self.settings.kind.name,
            **state_values,
        )
        self.store.save(self.record, self.resume_state, ending)
