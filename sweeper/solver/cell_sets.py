"""Sets of cells as big integers with a byte to each cell, so that one operation covers a board.

The shifts in `around` are a second definition of neighbours, beside `Level.neighbours`, which the
rules use. The two must agree. The grid is square on purpose: another grid, such as hexagons, would
touch 20 to 35 files.
"""

from collections.abc import Iterable
from functools import lru_cache


class CellSets:
    """Set operations for one board size. A set has 1 in each member's byte; counts have any."""

    def __init__(self, width: int, height: int) -> None:
        self.area = width * height
        self.all = int.from_bytes(b"\1" * self.area, "little")
        self._row = 8 * width
        self._not_first = int.from_bytes((b"\0" + b"\xff" * (width - 1)) * height, "little")
        self._not_last = self._not_first >> 8
        self._sevens, self._low = self.all * 0x7F, self.all * 0x0F

    def of(self, cells: Iterable[int]) -> int:
        data = bytearray(self.area)
        for cell in cells:
            data[cell] = 1
        return int.from_bytes(data, "little")

    def values(self, cell_set: int) -> bytes:
        return cell_set.to_bytes(self.area, "little")

    def cells(self, cell_set: int) -> list[int]:
        find, cells, cell = self.values(cell_set).find, [], -1
        while (cell := find(1, cell + 1)) >= 0:
            cells.append(cell)
        return cells

    def around(self, cell_set: int) -> int:
        """For each cell, how many of the 3 x 3 around it are in the set. May spill past the end."""
        row = cell_set + (cell_set << 8 & self._not_first) + (cell_set >> 8 & self._not_last)
        return row + (row << self._row) + (row >> self._row)

    def counts_around(self, cell_set: int) -> int:
        """Like `around`, without what spills past the end of the board."""
        return self.around(cell_set) & self._low

    def nonzero(self, counts: int, among: int) -> int:
        return (counts + self._sevens) >> 7 & among

    def exceeds(self, counts: int, limits: int, among: int) -> int:
        return (counts + self._sevens - limits) >> 7 & among

    def forced(self, numbers: int, digits: int, mines: int, unknown: int) -> tuple[int, int]:
        """The unknown cells that one number alone shows to be safe, and to be mines."""
        found = self.around(mines)
        full = numbers ^ self.nonzero(digits ^ found, numbers)
        tight = numbers ^ self.nonzero(digits ^ (found + self.around(unknown)), numbers)
        # One call of `around` serves both sets, as a count of at most nine fits in half a byte.
        spread = self.around(full + (tight << 4))
        low = self._low
        return self.nonzero(spread & low, unknown), self.nonzero(spread >> 4 & low, unknown)


@lru_cache(maxsize=4)
def cell_sets_for(width: int, height: int) -> CellSets:
    return CellSets(width, height)
