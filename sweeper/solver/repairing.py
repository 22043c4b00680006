"""Finds some layout that fits a position, where there are far too many to count.

It starts from a layout that nearly fits. While a number is wrong, one of its cells has to change,
and each choice is tried in turn. Few changes are tried before many.
"""

from collections.abc import Iterable
from contextlib import suppress
from itertools import count

from sweeper.base.job import Work
from sweeper.solver.position import Clue, ContradictionError, Position

_MOST_FIXED = 600  # keeps the search within Python's limit of recursion


def repaired(position: Position, nearly: frozenset[int]) -> Work[frozenset[int] | None]:
    """A fitting layout, or None. Showing that none fits can take long, so set a time limit."""
    with suppress(ContradictionError):
        position = yield from position.settled()
        position.check()
        search = yield from _Search.of(position, nearly)
        for changes in count(0, 4):
            search.was_cut_short = False
            if (yield from search.mend(changes)):
                return frozenset([*search.mines, *position.sets.cells(position.mines)])
            if not search.was_cut_short:
                break
    return None


class _Search:
    def __init__(self, unknown: list[int], mines: set[int], mines_wanted: int) -> None:
        self.mines, self.was_cut_short = mines, False
        self._unknown, self._mines_wanted = unknown, mines_wanted
        self._clues_of: dict[int, list[Clue]] = {}
        self._excess: dict[Clue, int] = {}  # the mines too many, for each number that is wrong
        self._fixed: set[int] = set()

    @classmethod
    def of(cls, position: Position, nearly: frozenset[int]) -> "Work[_Search]":
        unknown = position.sets.cells(position.unknown)
        search = cls(unknown, set(nearly.intersection(unknown)), position.mines_left)
        for clue in position.clues():
            for cell in clue.cells:
                search._clues_of.setdefault(cell, []).append(clue)
            search._note(clue, len(search.mines.intersection(clue.cells)) - clue.need)
            yield None
        unknown.sort(key=lambda cell: len(search._clues_of.get(cell, ())))
        return search

    def mend(self, changes: int) -> Work[bool]:
        yield None
        excess = len(self.mines) - self._mines_wanted
        if not (self._excess or excess):
            return True
        # The count of mines is mended last, and first by cells that touch no number.
        options = [self._choices(clue.cells, by) for clue, by in self._excess.items()]
        choices = min(options, key=len) if options else self._choices(self._unknown, excess)
        if choices and (not changes or len(self._fixed) > _MOST_FIXED):
            self.was_cut_short = True
            return False
        for cell in choices:
            self._fixed.add(cell)
            self._change(cell)
            is_free = len(choices) == 1 or cell not in self._clues_of  # it adds no branches
            if (yield from self.mend(changes - (not is_free))):
                return True
            self._change(cell)
        self._fixed.difference_update(choices)
        return False

    def _choices(self, cells: Iterable[int], excess: int) -> list[int]:
        free = [c for c in cells if c not in self._fixed and (c in self.mines) == (excess > 0)]
        return free if len(free) >= abs(excess) else []

    def _change(self, cell: int) -> None:
        self.mines ^= {cell}
        for clue in self._clues_of.get(cell, ()):
            self._note(clue, self._excess.get(clue, 0) + (1 if cell in self.mines else -1))

    def _note(self, clue: Clue, excess: int) -> None:
        self._excess[clue] = excess
        if not excess:
            del self._excess[clue]
