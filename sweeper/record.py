"""A game: a mine layout plus timed moves."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntFlag
from typing import NamedTuple

from sweeper.levels import Level
from sweeper.rules import Action, Board, Outcome

PATH_UNITS = 16  # pointer positions are kept in sixteenths of a cell


class Move(NamedTuple):
    """Kept even when it changed nothing: wasted clicks count against efficiency."""

    action: Action
    cell: int
    ms: int


class Point(NamedTuple):
    """Where the pointer was."""

    ms: int
    x: int
    y: int


class Practice(IntFlag):
    """Why a game sets no record. The values are stored."""

    NO = 0
    KNOWN_BOARD = 1
    HELPED = 2


@dataclass(eq=False)
class Record:
    level: Level
    mines: frozenset[int] | None = None  # laid by the first open
    moves: list[Move] = field(default_factory=list)
    path: list[Point] = field(default_factory=list)
    practice: Practice = Practice.NO
    started_at: int = 0  # Unix milliseconds of the first open

    def first_board(self) -> Board:
        board = Board.new(self.level)
        return board if self.mines is None else board.laid(self.mines)

    def play(self) -> Iterator[tuple[Board, Outcome]]:
        """The board after each move."""
        board = self.first_board()
        for move in self.moves:
            board, outcome = board.apply(move.action, move.cell)
            yield board, outcome

    def last_board(self) -> Board:
        board = self.first_board()
        for move in self.moves:
            board = board.apply(move.action, move.cell)[0]
        return board
