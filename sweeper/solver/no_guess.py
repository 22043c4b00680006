"""Deals boards that logic alone clears.

A random layout is played from the first cell with the logic that its grade allows. Where that gets
stuck, a few mines are moved and play goes on. Moving mines can undo an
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
from sweeper.base.translation import fill, ngettext
from sweeper.game.deal import deal
from sweeper.game.modes import NoGuessGrade
from sweeper.levels import EXPERT, INTERMEDIATE, Level
from sweeper.solver.cell_sets import cell_sets_for
from sweeper.solver.counting import certain_from
from sweeper.solver.odds import solve
from sweeper.solver.position import Clue, Position, overlaps

SECONDS_ALLOWED = 30
_MOST_DEALS = 20_000  # so that a small board that cannot be hard is refused before time is up
_USUAL_HARD_DEALS, _DEALS_ON_ONE_START = 60, 150
_CLUES_A_REPAIR = 60  # a long frontier is repaired in several places at once


def deal_no_guess(
    level: Level, start: int, rng: Random, grade: NoGuessGrade = NoGuessGrade.NORMAL
) -> Work[frozenset[int]]:
    with suppress(TimeoutError):
        return (yield from within(SECONDS_ALLOWED, _deal_until_graded(level, start, rng, grade)))
    if grade is NoGuessGrade.HARD:
        text = ngettext(
            "found no hard board of this size with {mines:,} mine; try another grade",
            "found no hard board of this size with {mines:,} mines; try another grade",
            level.mines,
        )
    else:
        text = ngettext(
            "too dense: found no no-guess board with {mines:,} mine; use fewer mines",
            "too dense: found no no-guess board with {mines:,} mines; use fewer mines",
            level.mines,
        )
    raise SweeperError(fill(text, mines=level.mines))


def hard_places_wanted(level: Level) -> int:
    """How many times, at least, single numbers and pairs must get stuck on a hard board."""
    return 1 + (level.area >= INTERMEDIATE.area) + (level.area >= EXPERT.area)


def _deal_until_graded(
    level: Level, start: int, rng: Random, grade: NoGuessGrade
) -> Work[frozenset[int]]:
    """Deals until a board has its grade. Repairs only make a board easier, so a too easy one goes.

    A deal with some of its hard places is kept up to the last of them, and only the rest is new.
    """
    kept, kept_at = None, 0
    for attempt in range(_MOST_DEALS):
        dealer = _Dealer(level, start, rng, grade)
        if kept and attempt < kept_at + _DEALS_ON_ONE_START:
            dealer.layout = kept.shuffled_beyond_hard_places()
        else:
            kept = None
        for progress in dealer.repair_until_fair():
            is_hard = grade is NoGuessGrade.HARD
            yield attempt / (attempt + _USUAL_HARD_DEALS) if is_hard else progress
        if not (missing := dealer.hard_places_missing):
            return frozenset(dealer.sets.cells(dealer.layout))
        has_room = dealer.beyond_hard_places.bit_count() > missing * level.area / 5
        if has_room and (not kept or missing < kept.hard_places_missing):
            kept, kept_at = dealer, attempt
    raise TimeoutError


class _Dealer:
    """One layout, which is repaired until logic clears it."""

    def __init__(self, level: Level, start: int, rng: Random, grade: NoGuessGrade) -> None:
        self.level, self.rng, self.grade = level, rng, grade
        self.sets = cell_sets_for(level.width, level.height)
        self.layout = self.sets.of(deal(level, start, rng))
        self.opening = self.sets.of((start, *level.neighbours[start]))
        self.hard_places_missing = 0  # how many the last pass fell short by
        self.beyond_hard_places = 0  # the cells that touched no number at the last hard place

    def shuffled_beyond_hard_places(self) -> int:
        free = self.sets.cells(self.beyond_hard_places)
        mines = (self.layout & self.beyond_hard_places).bit_count()
        free.sort(key=lambda _: self.rng.random())
        return self.layout & ~self.beyond_hard_places | self.sets.of(free[:mines])

    def repair_until_fair(self) -> Work[None]:
        for attempt in count():
            if (yield from self._play_through(attempt)):
                return

    def _play_through(self, attempt: int) -> Work[bool]:
        """Plays the layout, repairing it where stuck. Returns whether it needed no repair."""
        sets, clean, is_easy = self.sets, True, self.grade is NoGuessGrade.EASY
        is_hard, self.beyond_hard_places = self.grade is NoGuessGrade.HARD, 0
        self.hard_places_missing = hard_places_wanted(self.level) if is_hard else 0
        unknown, examined = sets.all ^ self.opening, sets.all
        digits = self._digits()
        # Once all mines are found, their count shows the rest to be safe. Easy boards must not
        # rely on that.
        while unknown & ~self.layout and (is_easy or unknown & self.layout):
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
            settled = 0 if is_easy else (yield from self._by_pairs(position, examined ^ unknown))
            examined = unknown
            if not settled and self.hard_places_missing:
                settled = yield from self._by_longer_reasoning(position)
            if settled:
                unknown ^= settled
            else:
                clean, unknown = False, self._repair(position)
                examined, digits = sets.all, self._digits()
        return clean

    def _by_longer_reasoning(self, position: Position) -> Work[int]:
        """All certain cells at a hard place: one where the numbers alone prove a cell safe."""
        try:
            if all((yield from certain_from(position.clues())).values()):
                return 0
            odds = yield from solve(position)
        except TimeoutError:
            return 0
        self.hard_places_missing -= 1
        self.beyond_hard_places = self._unseen(position, position.unknown)
        return self.sets.of([*odds.where(0), *odds.where(1)]) & position.unknown

    def _digits(self) -> int:
        return self.sets.counts_around(self.layout)

    def _by_pairs(self, position: Position, changed: int) -> Work[int]:
        """The cells that pairs settle. Only numbers near a `changed` cell can show anything new."""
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
            self._swap(self._cells_to_change(clue), unknown ^ sets.of(clue.cells), position)
        return unknown

    def _cells_to_change(self, clue: Clue) -> list[int]:
        """The fewest cells to change so that a clue's cells are all mines or all safe."""
        layout = self.sets.values(self.layout)
        mines = [cell for cell in clue.cells if layout[cell]]
        safe = [cell for cell in clue.cells if not layout[cell]]
        return mines if len(mines) + self.rng.random() - 0.5 < len(safe) else safe

    def _swap(self, cells: list[int], unknown: int, position: Position) -> None:
        """Trades each cell's content with a cell of the other kind, out of sight if possible."""
        sets = self.sets
        unseen = self._unseen(position, unknown)
        settled = sets.all ^ position.unknown ^ self.opening
        for cell in cells:
            single = 1 << 8 * cell
            other_kind = sets.all ^ self.layout if self.layout & single else self.layout
            partners = unseen & other_kind or unknown & other_kind or settled & other_kind
            if partners:
                self.layout ^= single | 1 << 8 * self._pick_from(partners)

    def _unseen(self, position: Position, among: int) -> int:
        return among ^ self.sets.nonzero(self.sets.around(position.numbers), among)

    def _pick(self, cells: Sequence[int]) -> int:
        return cells[int(self.rng.random() * len(cells))]

    def _pick_from(self, cell_set: int) -> int:
        values = self.sets.values(cell_set)
        for _ in range(20):  # random tries are cheaper than listing a large set
            if values[cell := int(self.rng.random() * len(values))]:
                return cell
        return self._pick(self.sets.cells(cell_set))
