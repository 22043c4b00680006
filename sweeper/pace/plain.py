"""What one number shows, kept up to date cell by cell, as most clicks need no more than that."""

from collections.abc import Iterable

from sweeper.levels import Level
from sweeper.rules import ZERO


class PlainCells:
    """The mines that one number shows, and the cells that one number then shows to be safe."""

    def __init__(self, level: Level) -> None:
        self.mines: set[int] = set()
        self.safe: set[int] = set()  # and still closed
        self._neighbours = level.neighbours
        self._closed = set(range(level.area))
        self._digits: dict[int, int] = {}  # of the numbers that still touch an unsettled cell

    def open(self, view: bytes, cells: Iterable[int]) -> None:
        touched = set()
        for cell in cells:
            self._closed.discard(cell)
            self.safe.discard(cell)
            self._digits[cell] = view[cell] - ZERO
            touched.add(cell)
            touched.update(self._neighbours[cell])
        for number in touched & self._digits.keys():
            closed = self._closed.intersection(self._neighbours[number])
            if len(closed) == self._digits[number]:
                for mine in closed - self.mines:
                    self.mines.add(mine)
                    touched.update(self._neighbours[mine])
                del self._digits[number]
        for number in touched & self._digits.keys():
            around = self._neighbours[number]
            if len(self.mines.intersection(around)) == self._digits[number]:
                self.safe |= self._closed.intersection(around) - self.mines
                del self._digits[number]
