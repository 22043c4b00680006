"""Finds out whether a guess lies in a sealed part, which nothing elsewhere can ever settle.

The part begins as the cell with all that numbers link to it. A closed cell beside it is a witness
if its number could tell the part's layouts apart. A witness that is provably safe breaks the seal,
and any other joins the part. The count of mines may settle the part too, once all else is solved.
"""

from collections.abc import Collection, Iterable
from functools import reduce
from operator import or_

from sweeper.base.job import Work
from sweeper.solver.counting import walk_parts
from sweeper.solver.odds import Odds
from sweeper.solver.position import Clue, Position

JUDGING_SECONDS = 0.25  # a position that takes longer gets the benefit of the doubt


def is_sealed(position: Position, odds: Odds, cell: int) -> Work[bool]:
    """`cell` must be uncertain."""
    safe, neighbours = set(odds.where(0)), position.level.neighbours
    position = position.given(mines=odds.where(1), safe=safe)
    uncertain, clues = set(position.sets.cells(position.unknown)), list(position.clues())
    links: dict[int, set[int]] = {}
    for clue in clues:
        for each in clue.cells:
            links.setdefault(each, set()).update(clue.cells)
    cells, joining = set[int](), {cell}
    while joining:
        while joining := joining - cells:
            cells |= joining
            joining = set().union(*(links.get(each, ()) for each in joining))
        part = yield from _Part.of(cells, clues, len(uncertain), position.mines_left)
        beside = {near for each in cells for near in neighbours[each]} - cells
        for witness in (*(beside & safe), *(beside & uncertain)):
            seen = cells.intersection(neighbours[witness])
            if (yield from part.varies_in(seen)):
                if witness in safe:
                    return False
                joining.add(witness)
    return (yield from part.stays_open_whatever_its_count())


class _Part:
    """Some uncertain cells with their clues. Sets of counts of mines are the bits of a number."""

    def __init__(self, cells: set[int], clues: list[Clue], allowed: int) -> None:
        self._cells, self._clues, self._allowed = cells, clues, allowed

    @classmethod
    def of(cls, cells: set[int], clues: list[Clue], uncertain: int, mines: int) -> "Work[_Part]":
        """The part of these cells. It may hold as many of the `mines` as the rest can leave."""
        own = [clue for clue in clues if clue.cells[0] in cells]
        others = [clue for clue in clues if clue.cells[0] not in cells]
        rest = yield from _counts(others, uncertain - len(cells))
        most = min(mines, len(cells))
        return cls(cells, own, sum(1 << n for n in range(most + 1) if rest >> mines - n & 1))

    def varies_in(self, cells: Collection[int]) -> Work[bool]:
        """Whether the part's layouts differ in how many mines they have in these cells."""
        found = 0
        for mines in range(len(cells) + 1):
            found += bool((yield from self._counts_with(cells, mines)))
            if found > 1:
                return True
        return False

    def stays_open_whatever_its_count(self) -> Work[bool]:
        """Whether each cell may still be a mine once the part's number of mines is known."""
        counts = (yield from _counts(self._clues, len(self._cells))) & self._allowed
        on_the_edge = {cell for clue in self._clues for cell in clue.cells}
        one_of_the_others = [*self._cells - on_the_edge][:1]  # they are all alike
        for cell in (*one_of_the_others, *on_the_edge) if counts.bit_count() > 1 else ():
            if (yield from self._counts_with([cell], 1)) != counts:
                return False
        return True

    def _counts_with(self, cells: Collection[int], mines: int) -> Work[int]:
        clues = [*self._clues, Clue(min(cells), mines, tuple(cells), mines)]
        return (yield from _counts(clues, len(self._cells))) & self._allowed


def _counts(clues: Iterable[Clue], cells: int) -> Work[int]:
    """The counts of mines that are possible in so many cells, some of which these clues touch."""
    counts = 1
    for walk in (yield from walk_parts(clues)):
        possible = (n for n in range(walk.size + 1) if walk.ways(walk.total, n))
        counts, cells = reduce(or_, (counts << n for n in possible), 0), cells - walk.size
    return reduce(or_, (counts << n for n in range(cells + 1)))
