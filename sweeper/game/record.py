"""The record of a game: a mine layout plus timed moves."""

from collections.abc import Iterator
from datetime import UTC, datetime
from enum import IntFlag
from typing import Any, NamedTuple

from sweeper.game.modes import Mode
from sweeper.levels import BEGINNER, COMPETITION_BEGINNER, Level, parse_level
from sweeper.rules import Action, Board, Outcome

PATH_UNITS = 16  # pointer positions are kept in sixteenths of a cell
DAILY_GRACE_DAYS = 1  # a daily board still counts when it is begun this late


def local_time(ms: int) -> datetime:
    """The local time for Unix ms, clamped to what every system can show: a file may hold any."""
    return datetime.fromtimestamp(min(max(ms // 1000, 86_400), 2**32), UTC).astimezone()


class Move(NamedTuple):
    """One click. It is kept even if it changed nothing, as wasted clicks lower efficiency."""

    action: Action
    cell: int
    ms: int


class Point(NamedTuple):
    """Where the pointer was."""

    ms: int
    x: int
    y: int

    @classmethod
    def near(cls, ms: int, x: int, y: int) -> "Point":
        """The point nearest to these values that every format can hold."""
        if ms < 2**32 and -9999 <= x <= 9999 and -9999 <= y <= 9999:
            return tuple.__new__(cls, (ms, x, y))  # the quick way, as a file has thousands
        return cls(min(ms, 2**32 - 1), min(max(x, -9999), 9999), min(max(y, -9999), 9999))


class Practice(IntFlag):
    """Why a game sets no record. The values are stored."""

    NO = 0
    KNOWN_BOARD = 1
    HELPED = 2
    INTERRUPTED = 4  # only in a mode that is raced


class Kind(NamedTuple):
    """A level in a mode. Records are kept apart for each."""

    level: Level
    mode: Mode = Mode.CLASSIC

    @classmethod
    def of(cls, difficulty: Level, mode: Mode) -> "Kind":
        """The kind for a chosen level and mode. Beginner is 8 x 8 in Competition."""
        is_smaller = mode is Mode.COMPETITION and difficulty == BEGINNER
        return cls(COMPETITION_BEGINNER if is_smaller else difficulty, mode)

    @property
    def difficulty(self) -> Level:
        """The level that the player chose: the inverse of `of`."""
        return BEGINNER if self == Kind.of(BEGINNER, self.mode) else self.level

    @property
    def name(self) -> str:
        """The kind's name, as written in JSON and in the saved game."""
        names = {Mode.CLASSIC: self.level.name, Mode.DAILY: self.mode.value}
        return names.get(self.mode, f"{self.difficulty.name} {self.mode}")


def parse_kind(name: str) -> Kind:
    """The inverse of `Kind.name`, for the kinds that settings can ask for."""
    level, _, mode = name.partition(" ")
    return Kind.of(parse_level(level), Mode(mode) if mode in tuple(Mode) else Mode.CLASSIC)


class Record:
    """All that is needed to play a game again: its layout, and its moves with their times."""

    def __init__(
        self,
        level: Level,
        mines: frozenset[int] | None = None,  # laid by the first open; Lucky mode's last layout
        moves: list[Move] | None = None,
        path: list[Point] | None = None,
        practice: Practice = Practice.NO,
        started_at: int = 0,  # Unix milliseconds of the first open
        mode: Mode = Mode.CLASSIC,
        start: int | None = None,  # the marked first cell of a board laid in advance
        day: int | None = None,  # the date of a daily board, as an ordinal
        # How long the clock stood still: at least 1 if it ever did, None where that was not kept.
        paused_ms: int | None = 0,
    ) -> None:
        self.level, self.mines, self.mode, self.start, self.day = level, mines, mode, start, day
        self.moves = [] if moves is None else moves
        self.path = [] if path is None else path
        self.practice, self.started_at, self.paused_ms = practice, started_at, paused_ms

    def changed(self, **changes: Any) -> "Record":
        """A copy with other values for these fields."""
        return Record(**vars(self) | changes)

    @property
    def kind(self) -> Kind:
        return Kind(self.level, self.mode)

    @property
    def fixed_mines(self) -> frozenset[int] | None:
        """The mines by which the game can be recognised, which those that may move are not."""
        return None if self.mode.traits.forgives else self.mines

    def again(self, moves: int = 0) -> "Record":
        """A practice game on the same board, with that many of this one's moves made.

        To go on from the middle of a game whose end is known counts as help.
        """
        first_open = next((i for i, (_, outcome) in enumerate(self.play()) if outcome.rings), None)
        until = self.moves[moves - 1].ms if moves else -1
        return self.changed(
            moves=self.moves[:moves],
            path=[point for point in self.path if point.ms <= until],
            practice=self.practice | Practice.KNOWN_BOARD | (Practice.HELPED if moves else 0),
            started_at=0,  # set when play begins
            paused_ms=0,
            mode=Mode.CLASSIC if self.mode is Mode.IMPORTED else self.mode,
            start=self.start if first_open is None else self.moves[first_open].cell,
        )

    def has_a_flag(self) -> bool:
        """Whether a flag was ever placed. A right click on an open cell places none."""
        return any(outcome.marked for _, outcome in self.play())

    def first_board(self) -> Board:
        board = Board.new(self.level)
        return board if self.mines is None else board.laid(self.mines)

    def play(self) -> Iterator[tuple[Board, Outcome]]:
        """Plays the moves, and yields the board and the outcome after each."""
        board = self.first_board()
        for move in self.moves:
            board, outcome = board.apply(move.action, move.cell)
            yield board, outcome

    def last_board(self) -> Board:
        board = self.first_board()
        for move in self.moves:
            board = board.apply(move.action, move.cell)[0]
        return board
