"""What is known about a board, and the clues that its numbers give."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from sweeper.base.errors import SweeperError
from sweeper.base.job import Work
from sweeper.base.translation import fill, gettext
from sweeper.levels import Level
from sweeper.rules import BLAST, HOLE, MINE, UNTOLD, ZERO, is_number
from sweeper.solver.cell_sets import CellSets, cell_sets_for

_NUMBERS = bytes(is_number(seen) for seen in range(256))
_DIGITS = bytes((seen - ZERO) * is_number(seen) for seen in range(256))
_SHOWN_MINES = bytes(seen in (BLAST, MINE) for seen in range(256))
_UNTOLD = bytes(seen in (UNTOLD, HOLE) for seen in range(256))


class ContradictionError(SweeperError):
    """No layout of mines fits the position."""


class Clue(NamedTuple):
    """The number at `cell` still needs this many mines among these unknown cells."""

    cell: int
    need: int
    cells: tuple[int, ...]
    digit: int


class Position(NamedTuple):
    """What is known of a board. The fields after `level` have a byte a cell; see `CellSets`."""

    level: Level
    numbers: int
    digits: int
    mines: int
    unknown: int

    @classmethod
    def seen(cls, level: Level, view: bytes) -> Self:
        """The position in a view. Flags and question marks are closed cells like any other."""
        numbers, digits, mines, untold = (
            int.from_bytes(view.translate(table), "little")
            for table in (_NUMBERS, _DIGITS, _SHOWN_MINES, _UNTOLD)
        )
        unknown = cell_sets_for(level.width, level.height).all ^ numbers ^ mines ^ untold
        return cls(level, numbers, digits, mines, unknown)

    @property
    def sets(self) -> CellSets:
        return cell_sets_for(self.level.width, self.level.height)

    @property
    def mines_left(self) -> int:
        return self.level.mines - self.mines.bit_count()

    def digit(self, cell: int) -> int:
        return self.digits >> 8 * cell & 0xFF

    def given(self, mines: Iterable[int] = (), safe: Iterable[int] = ()) -> Self:
        found, cleared = self.sets.of(mines), self.sets.of(safe)
        return self._replace(mines=self.mines | found, unknown=self.unknown & ~(found | cleared))

    def opened(self, cell: int, digit: int) -> Self:
        single = 1 << 8 * cell
        return self._replace(
            numbers=self.numbers | single,
            digits=self.digits + digit * single,
            unknown=self.unknown & ~single,
        )

    def forced(self) -> tuple[int, int]:
        """The unknown cells that one number alone shows to be safe, and to be mines."""
        return self.sets.forced(self.numbers, self.digits, self.mines, self.unknown)

    def stepped(self) -> Self | None:
        """The position after one round of single-number deductions; None if there are none."""
        safe, mines = self.forced()
        if not (safe or mines):
            return None
        return self._replace(mines=self.mines | mines, unknown=self.unknown ^ (safe | mines))

    def plain_mines(self) -> set[int]:
        """The mines that a single number shows right now."""
        _, mines = self.forced()
        return set(self.sets.cells(mines))

    def settled(self) -> Work[Self]:
        """The position after all single-number deductions, repeated until none is left."""
        position = self
        while stepped := position.stepped():
            position = stepped
            yield None
        return position

    def check(self) -> None:
        sets = self.sets
        found = sets.around(self.mines)
        over = sets.exceeds(found, self.digits, self.numbers)
        short = sets.exceeds(self.digits, found + sets.around(self.unknown), self.numbers)
        for cell in sets.cells(over | short):
            if over >> 8 * cell & 1:
                text = gettext("{number} is left with too many mines around it")
            else:
                text = gettext("{number} is left with too few mines around it")
            raise ContradictionError(fill(text, number=self.name(cell)))

    def name(self, cell: int) -> str:
        x, y = self.level.xy(cell)
        return gettext("the {digit} at [{x}, {y}]", digit=self.digit(cell), x=x, y=y)

    def active(self) -> int:
        """The numbers that touch an unknown cell."""
        return self.sets.nonzero(self.sets.around(self.unknown), self.numbers)

    def clues(self, among: int | None = None) -> Iterator[Clue]:
        sets, neighbours = self.sets, self.level.neighbours
        unknown = sets.values(self.unknown).__getitem__
        digits, found = sets.values(self.digits), sets.values(sets.counts_around(self.mines))
        for cell in sets.cells(self.active() if among is None else among):
            digit = digits[cell]
            yield Clue(cell, digit - found[cell], tuple(filter(unknown, neighbours[cell])), digit)


class Overlap(NamedTuple):
    """Two numbers, where `needy` gets at most `limiting.need` mines from their shared cells.

    So the cells that only `needy` touches are mines, and those only `limiting` touches are safe.
    """

    needy: Clue
    limiting: Clue
    mines: frozenset[int]
    safe: frozenset[int]


def overlaps(clues: Iterable[Clue]) -> Iterator[Overlap | None]:
    """Yields each deduction from two numbers, such as 1-2, and None now and then as a pause."""
    touching: dict[int, list[tuple[Clue, frozenset[int]]]] = {}
    for count, clue in enumerate(clues, 1):
        if not count % 200:
            yield None
        cells = frozenset(clue.cells)
        entry, earlier = (clue, cells), {}
        for cell in clue.cells:
            beside = touching.setdefault(cell, [])
            for each in beside:
                earlier[each[0].cell] = each
            beside.append(entry)
        for other, other_cells in earlier.values():
            own, others_own = cells - other_cells, other_cells - cells
            if not (own or others_own):
                continue
            if clue.need - other.need == len(own):
                yield Overlap(clue, other, own, others_own)
            elif other.need - clue.need == len(others_own):
                yield Overlap(other, clue, others_own, own)
