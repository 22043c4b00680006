"""A game in play: the only path by which a move happens."""

import math

from sweeper.game.clock import Clock, GameClock
from sweeper.game.figures import Figures, figures
from sweeper.game.record import DAILY_GRACE_DAYS, PATH_UNITS, Move, Point, Practice, Record
from sweeper.rules import Action, Board, Change, State

PATH_INTERVAL_MS = 20
_LEAST_SLEEP_MS = 5000  # the wall clock gains this on the game's only if the machine slept


class Game:
    """A record with its board and its clock. It does not save itself, so it needs no store."""

    def __init__(
        self,
        record: Record,
        clock: Clock,
        elapsed_ms: int | None = None,
        board: Board | None = None,
    ) -> None:
        """The clock is stopped at first. `board` saves playing the record through again."""
        self.record, self._clock = record, clock
        self._board = board or record.last_board()
        last_move_ms = record.moves[-1].ms if record.moves else 0
        self._stopwatch = GameClock(clock.now, last_move_ms if elapsed_ms is None else elapsed_ms)
        self._paused = True
        if self._board.state is not State.READY and not record.started_at:  # begun mid-game
            record.started_at = clock.unix_ms()
        self._final_figures: Figures | None = None

    @property
    def board(self) -> Board:
        return self._board

    @property
    def in_progress(self) -> bool:
        return self._board.state is State.PLAYING

    @property
    def elapsed_ms(self) -> int:
        return self._stopwatch.read_ms()

    @property
    def clock_runs(self) -> bool:
        return self._stopwatch.running

    @property
    def is_practice(self) -> bool:
        return bool(self.record.practice) or self._is_overdue_daily

    @property
    def is_raced(self) -> bool:
        return self.record.mode.traits.is_raced

    @property
    def counts_for_the_streak(self) -> bool:
        """Whether this is a day's first attempt at its board, in progress and unaided."""
        return self.in_progress and self.record.day is not None and not self.is_practice

    def figures(self) -> Figures:
        """The figures so far. A finished game's are cached, as they take a pass over the board."""
        measured = self._final_figures or figures(self.record, self._board, self.elapsed_ms)
        if self._board.finished:
            self._final_figures = measured
        return measured

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        self._stopwatch.run(self.in_progress and not paused)

    def note_interruption(self) -> None:
        """Records a break, in which the player could think while the clock stood still."""
        if self.in_progress:
            # A wall clock that has gone back must not make the break look short.
            self.record.paused_ms = max(abs(self._uncounted_ms), self.record.paused_ms or 0, 1)
            if self.is_raced:
                self.make_practice(Practice.INTERRUPTED)

    def lay_mines(self, mines: frozenset[int]) -> None:
        self.record.mines, self._board = mines, self._board.laid(mines)

    def take_board(self, board: Board) -> None:
        """For a board that other rules than the classic ones have changed. No move is recorded."""
        self._board = board

    def make_practice(self, reason: Practice) -> None:
        self.record.practice |= reason

    def play(self, action: Action, cell: int) -> Change:
        """Makes and records a move. The mines must be laid before a move that opens a cell."""
        if self.record.paused_ms or self._uncounted_ms > _LEAST_SLEEP_MS:
            self.note_interruption()
        before, ms = self._board, self.elapsed_ms
        self._board, outcome = before.apply(action, cell)
        self.record.moves.append(Move(action, cell, ms))
        if before.state is State.READY and self._board.state is not State.READY:
            if self._is_overdue_daily:
                self.make_practice(Practice.KNOWN_BOARD)
            self.record.started_at = self._clock.unix_ms()
        if self._board.finished:  # the final time is this move's, to the millisecond
            self._stopwatch = GameClock(self._clock.now, ms)
        self.set_paused(self._paused)
        return Change(before, self._board, outcome)

    def trace(self, x: float, y: float, clicking: bool) -> None:
        """Notes where the pointer is, in cells, for the replay."""
        path, ms = self.record.path, self.elapsed_ms
        if self.clock_runs and (clicking or not path or ms - path[-1].ms >= PATH_INTERVAL_MS):
            path.append(Point.near(ms, math.floor(x * PATH_UNITS), math.floor(y * PATH_UNITS)))

    @property
    def _uncounted_ms(self) -> int:
        return self._clock.unix_ms() - self.record.started_at - self.elapsed_ms

    @property
    def _is_overdue_daily(self) -> bool:
        day = self.record.day
        if day is None or self.record.started_at:
            return False
        return self._clock.today().toordinal() > day + DAILY_GRACE_DAYS
