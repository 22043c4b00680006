"""The only path by which a move happens: rules, clock, save, result."""

import time
from collections.abc import Callable
from enum import Enum, auto
from random import Random
from typing import Any

from sweeper.clock import GameClock
from sweeper.commands import DIRECTIONS, Command, When
from sweeper.deal import deal
from sweeper.levels import Level
from sweeper.record import Move, Practice, Record
from sweeper.rules import OPENABLE, Action, Change, State, is_number
from sweeper.settings import Settings
from sweeper.settings_file import SettingsFile
from sweeper.store.archive import Best, Saved
from sweeper.store.schema import Desk
from sweeper.store.store import Ending, Store

CURSOR_SAVE_SECONDS = 0.4
CHORE_SECONDS = 0.9  # short enough to fall due on every tick of an idle front end
NOTICE_SECONDS = 3.0


class Hold(Enum):
    """A reason for the clock to stand still."""

    BLUR = auto()
    HIDDEN = auto()
    OVERLAY = auto()
    ASKED = auto()


def resume(saved: Saved | None, difficulty: Level) -> Saved | None:
    """The saved game, unless the difficulty has changed since and may replace it."""
    if not saved or saved.board.state is State.PLAYING:
        return saved
    unchanged = difficulty.name == saved.desk.difficulty or difficulty == saved.record.level
    return saved if unchanged else None


class Session:
    def __init__(
        self,
        store: Store,
        settings_file: SettingsFile,
        seed: int | None = None,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.store = store
        self.settings_file = settings_file
        self.seed = seed
        self.rng = Random()
        self.now = now
        self.holds: set[Hold] = set()
        self.changes: list[Change] = []  # front ends empty this
        self.new_best = False
        self.newcomer = store.saved is None  # until the first game ends or the help is read
        self._notice, self._notice_ends = "", 0.0
        self._cursor_due: float | None = None
        self._chores_due = now() + CHORE_SECONDS
        self.desk = store.saved.desk if store.saved else Desk()
        saved = resume(store.saved, self.settings.difficulty)
        if saved and not (seed is not None and saved.board.finished):
            self.record, self.board, self.cursor = saved.record, saved.board, saved.desk.cursor
            self.clock = GameClock(now, saved.desk.elapsed_ms)
            if saved.desk.paused:
                self.holds.add(Hold.ASKED)
            self._run_clock()
            self._save()
        else:
            self._lay_out(Record(self.settings.difficulty))

    @property
    def settings(self) -> Settings:
        return self.settings_file.values

    @property
    def in_progress(self) -> bool:
        """Whether a new game would throw this one away, so that the player is asked first."""
        return self.board.state is State.PLAYING

    @property
    def paused(self) -> bool:
        return self.in_progress and bool(self.holds)

    @property
    def practice(self) -> bool:
        return bool(self.record.practice) or (self.seed is not None and self.record.mines is None)

    @property
    def best(self) -> Best:
        return self.store.bests.get(self.record.level, Best())

    @property
    def next_level(self) -> Level | None:
        """The level that waits for this game to end, if it is another."""
        level = self.settings.difficulty
        return level if level != self.record.level else None

    @property
    def notice(self) -> str:
        return self._notice if self.now() < self._notice_ends else ""

    def say(self, notice: str) -> None:
        """Shows a few words under the status line for a moment."""
        self._notice, self._notice_ends = notice, self.now() + NOTICE_SECONDS + len(notice) / 20

    def applies(self, command: Command) -> bool:
        return {
            When.ALWAYS: True,
            When.UNFINISHED: not self.board.finished,
            When.PLAYING: self.in_progress,
        }[command.when]

    def run(self, command: Command) -> bool:
        """Carries out a command that needs no screen of its own; False for any other."""
        if self.paused and (command in DIRECTIONS or command.when is not When.ALWAYS):
            self.uncover()
        elif command in DIRECTIONS:
            self.move_cursor(self.board.level.step(self.cursor, *DIRECTIONS[command]))
        elif command is Command.OPEN and self.board.finished:
            self.new_game()
        elif command is Command.OPEN:
            self.open(self.cursor)
        elif command is Command.FLAG:
            self.flag(self.cursor)
        elif command is Command.PAUSE:
            self.hold(Hold.ASKED, self.in_progress)
        elif command is Command.CLOCK:
            self.configure(clock=not self.settings.clock)
        else:
            return False
        return True

    def open(self, cell: int) -> None:
        self.play(Action.CHORD if is_number(self.board.view[cell]) else Action.OPEN, cell)

    def flag(self, cell: int) -> None:
        self.play(Action.MARK if self.settings.question_marks else Action.FLAG, cell)

    def play(self, action: Action, cell: int) -> None:
        if self.board.finished or self.paused:
            return
        self.cursor = cell
        if action is Action.OPEN and self.board.view[cell] in OPENABLE and not self.board.truth:
            self._deal(cell)
        before, ms = self.board, self.clock.read_ms()
        self.board, outcome = before.apply(action, cell)
        self.record.moves.append(Move(action, cell, ms))
        if before.state is State.READY and self.board.state is not State.READY:
            self.record.started_at = max(1, time.time_ns() // 1_000_000)
        if outcome.changed:
            self.changes.append(Change(before, self.board, outcome))
        if self.board.finished:
            self._finish(ms)
        else:
            self._run_clock()
            self._save(elapsed_ms=ms)

    def move_cursor(self, cell: int) -> None:
        if cell != self.cursor:
            self.cursor = cell
            self._cursor_due = self.now() + CURSOR_SAVE_SECONDS

    def new_game(self) -> None:
        self.begin(Record(self.settings.difficulty))

    def choose_level(self, level: Level) -> None:
        self.settings_file.change(difficulty=level)
        self.new_game()

    def begin(self, record: Record) -> None:
        """Puts another game on the table; one in progress goes to the history as abandoned."""
        if self.in_progress:
            self.store.abandon(Ending("abandoned", self.clock.read_ms()))
        self._lay_out(record, self.cursor if record.level == self.record.level else None)

    def configure(self, **changes: Any) -> None:
        self.settings_file.change(**changes)
        self._follow_difficulty()

    def hold(self, cause: Hold, held: bool) -> None:
        if held != (cause in self.holds):
            self.holds ^= {cause}
            self._run_clock()
            if self.in_progress:
                self._save(elapsed_ms=self.clock.read_ms())

    def uncover(self) -> None:
        """Input on a covered board shows that the player is back, whatever the system said."""
        for cause in (Hold.ASKED, Hold.BLUR, Hold.HIDDEN):
            self.hold(cause, False)

    def remember(self, **desk_values: Any) -> None:
        self._save(**desk_values)

    def tick(self) -> None:
        """Front ends call this many times a second."""
        self.clock.read_ms()
        now = self.now()
        if self._cursor_due is not None and now >= self._cursor_due:
            self._save()
        if now >= self._chores_due:
            self._chores_due = now + CHORE_SECONDS
            self.settings_file.refresh()
            self._follow_difficulty()
            if self.store.error:
                self.store.flush()

    def seconds_to_next_tick(self) -> float:
        """How long a front end may sleep, with no input, before something is due."""
        second = 1 - self.clock.read_ms() % 1000 / 1000
        return (
            second
            if self._cursor_due is None
            else min(second, max(self._cursor_due - self.now(), 0))
        )

    def close(self) -> None:
        self._save(elapsed_ms=self.clock.read_ms())
        self.settings_file.refresh()
        self.store.close()

    def _deal(self, start: int) -> None:
        rng = self.rng if self.seed is None else Random(self.seed)
        self.record.mines = deal(self.record.level, start, rng)
        self.board = self.board.laid(self.record.mines)
        if self.seed is not None:
            self.record.practice |= Practice.KNOWN_BOARD

    def _finish(self, ms: int) -> None:
        self.clock = GameClock(self.now, ms)
        self.newcomer = False
        if self.board.state is State.WON and not self.record.practice:
            best = self.best
            self.new_best = best.best_ms is None or ms < best.best_ms
            self.store.bests[self.record.level] = best.after_win(ms)
        self._save(Ending(self.board.state.value, ms), elapsed_ms=ms)

    def _lay_out(self, record: Record, cursor: int | None = None) -> None:
        self.record, self.board = record, record.last_board()
        self.cursor = record.level.centre if cursor is None else cursor
        self.clock = GameClock(self.now, record.moves[-1].ms if record.moves else 0)
        self.new_best = False
        self.changes.clear()
        self.holds.discard(Hold.ASKED)
        self._run_clock()
        self._save(elapsed_ms=self.clock.read_ms())

    def _follow_difficulty(self) -> None:
        level = self.settings.difficulty
        if level.name != self.desk.difficulty:
            if self.in_progress or level == self.record.level:
                self._save()
            else:
                self.new_game()

    def _run_clock(self) -> None:
        self.clock.run(self.in_progress and not self.holds)

    def _save(self, ending: Ending | None = None, **desk_values: Any) -> None:
        self._cursor_due = None
        self.desk = self.desk._replace(
            cursor=self.cursor,
            paused=Hold.ASKED in self.holds,
            difficulty=self.settings.difficulty.name,
            **desk_values,
        )
        self.store.save(self.record, self.desk, ending)
