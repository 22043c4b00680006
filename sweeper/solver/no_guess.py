"""Deals boards that logic alone clears.

A random layout is played from the first cell using single numbers, pairs of numbers and the count
of mines. Where that gets stuck, a few mines are moved and play goes on. Moving mines can undo an
earlier deduction, so the layout is accepted only after a whole pass with no repair. Dealing again
instead would never end on a dense board.

The same seed must give the same board on every Python version, because of the daily board. So
chance comes from `random()` alone, and no choice depends on the order of a set.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from random import Random

from sweeper.base.errors import SweeperError
from sweeper.base.job import Work, within
from sweeper.base.translation import ngettext
from sweeper.game.deal import deal
from sweeper.levels import Level
from sweeper.solver.cell_sets import cell_sets_for
from sweeper.solver.position import Clue, Position, overlaps

SECONDS_ALLOWED = 30
_CLUES_A_REPAIR = 60  # a long frontier is repaired in several places at once


def deal_no_guess(level: Level, start: int, rng: Random) -> Work[frozenset[int]]:
    dealer = _Dealer(level, start, rng)
    with suppress(TimeoutError):
        yield from within(SECONDS_ALLOWED, dealer.repair_until_fair())
        return frozenset(dealer.sets.cells(dealer.layout))
    raise SweeperError(
        ngettext(
            "too dense: found no no-guess board with {mines:,} mine; use fewer mines",
            "too dense: found no no-guess board with {mines:,} mines; use fewer mines",
            level.mines,
            mines=level.mines,
        )
    )


class _Dealer:
    """One layout, which is repaired until logic clears it."""

    def __init__(self, level: Level, start: int, rng: Random) -> None:
        self.level, self.rng = level, rng
        self.sets = cell_sets_for(level.width, level.height)
        self.layout = self.sets.of(deal(level, start, rng))
        self.opening = self.sets.of((start, *level.neighbours[start]))

    def repair_until_fair(self) -> Work[None]:
        for attempt in count():
            if (yield from self._play_through(attempt)):
                return

    def _play_through(self, attempt: int) -> Work[bool]:
        """Whether logic cleared the board with no repair."""
        sets, clean = self.sets, True
        unknown, examined = sets.all ^ self.opening, sets.all
        digits = self._digits()
        while unknown & self.layout not in (0, unknown):
            mines = self.layout & ~unknown
            numbers = sets.all ^ unknown ^ mines
            safe, found = sets.forced(numbers, digits, mines, unknown)
            if safe or found:
                unknown ^= safe | found
                yield None
                continue
            # Progress nears 1 but never gets there, since the number of passes is unknown.
            yield 1 - 0.75 ** (attempt + 1 - unknown.bit_count() / sets.area)
            position = Position(self.level, numbers, digits, mines, unknown)
            settled = yield from self._by_pairs(position, examined ^ unknown)
            examined = unknown
            if settled:
                unknown ^= settled
            else:
                clean, unknown = False, self._repair(position)
                examined, digits = sets.all, self._digits()
        return clean

    def _digits(self) -> int:
        return self.sets.counts_around(self.layout)

    def _by_pairs(self, position: Position, changed: int) -> Work[int]:
        """Only numbers near a cell that was settled since the last look can show anything new."""
        sets = self.sets
        for _ in range(3):
            changed = sets.nonzero(sets.around(changed), sets.all)
        settled: set[int] = set()
        for overlap in overlaps(position.clues(position.active() & changed)):
            if overlap:
                settled |= overlap.mines | overlap.safe
            else:
                yield None
        return sets.of(settled)

    def _repair(self, position: Position) -> int:
        """Moves mines so that play can go on; returns the cells still unknown."""
        sets, unknown = self.sets, position.unknown
        stuck = sets.cells(position.active())
        if not stuck:  # walled in by mines: move one out of the wall
            wall = sets.nonzero(sets.around(unknown), position.mines)
            self._swap([self._pick(sets.cells(wall))], unknown, position)
            return unknown
        for _ in range(len(stuck) // _CLUES_A_REPAIR + 1):
            (clue,) = position.clues(1 << 8 * self._pick(stuck))
            self._swap(self._odd_ones(clue), unknown ^ sets.of(clue.cells), position)
        return unknown

    def _odd_ones(self, clue: Clue) -> list[int]:
        """The fewest cells to change so that a clue's cells are all mines or all safe."""
        layout = self.sets.values(self.layout)
        mines = [cell for cell in clue.cells if layout[cell]]
        safe = [cell for cell in clue.cells if not layout[cell]]
        return mines if len(mines) + self.rng.random() - 0.5 < len(safe) else safe

    def _swap(self, cells: list[int], unknown: int, position: Position) -> None:
        """Trades each cell's content with a cell of the other kind, out of sight if possible."""
        sets = self.sets
        unseen = unknown ^ sets.nonzero(sets.around(position.numbers), unknown)
        settled = sets.all ^ position.unknown ^ self.opening
        for cell in cells:
            single = 1 << 8 * cell
            other_kind = sets.all ^ self.layout if self.layout & single else self.layout
            partners = unseen & other_kind or unknown & other_kind or settled & other_kind
            if partners:
                self.layout ^= single | 1 << 8 * self._pick_from(partners)

    def _pick(self, cells: Sequence[int]) -> int:
        return cells[int(self.rng.random() * len(cells))]

    def _pick_from(self, cell_set: int) -> int:
        values = self.sets.values(cell_set)
        for _ in range(20):  # cheaper than listing a large set
            if values[cell := int(self.rng.random() * len(values))]:
                return cell
        return self._pick(self.sets.cells(cell_set))
