"""Best play where few layouts are left, found by trying every move against every layout.

The layouts are numbered, and a set of them is an integer with a bit for each. What a cell shows
splits such a set, and a way of playing is worth as many layouts as it wins.
"""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from sweeper.base.job import Work
from sweeper.solver.counting import count_parts
from sweeper.solver.odds import Odds
from sweeper.solver.position import Clue, Position

MOST_LAYOUTS = 3000
MOST_STEPS = 400_000  # a step looks at one cell. Unlike a time, this is the same on any machine.
_STEPS_A_SLICE = 1000


class BestPlay(NamedTuple):
    cell: int
    chance: float | None  # the chance of winning; None if some region was too large to solve


class _Region(NamedTuple):
    """Closed cells that share no information with the other closed cells."""

    cells: list[int]
    clues: list[Clue]
    mines: int


class _Cell(NamedTuple):
    cell: int
    safe: int  # the layouts in which the cell is safe
    by_digit: list[int]  # those layouts, split by the digit that the cell shows


def best_play(position: Position, odds: Odds) -> Work[BestPlay | None]:
    """The guess that wins most often, or None if there are too many layouts to search.

    The position must have no safe cell, and all its certain mines given. An island, which is a
    region with a fixed count of mines, is guessed first, because no later move can help with it.
    """
    *islands, (rest, _) = yield from _regions(position)
    log_rest = odds.log_layouts - sum(log_layouts for _, log_layouts in islands)
    plays: list[BestPlay | None] = []
    search = _Search(position.level.neighbours)
    for region, log_layouts in [*islands, *([(rest, log_rest)] if rest.cells else [])]:
        try:
            is_small = log_layouts < math.log(MOST_LAYOUTS)
            plays.append((yield from search.solve(region)) if is_small else None)
        except TimeoutError:
            plays.append(None)
    solved = [play for play in plays if play]
    if not solved:
        return None
    chance = math.prod(play.chance or 0 for play in solved)
    return BestPlay(solved[0].cell, chance if solved == plays else None)


def _regions(position: Position) -> Work[list[tuple[_Region, float]]]:
    """The islands, each with the log of its count of layouts, and last all the rest."""
    clues, neighbours = list(position.clues()), position.level.neighbours
    unknown = set(position.sets.cells(position.unknown))
    regions, mines, edge = [], position.mines_left, []
    for part in (yield from count_parts(clues)):
        cells = [cell for group, _ in part.groups for cell in group]
        touched = {near for cell in cells for near in neighbours[cell]} & unknown
        if len(part.ways) == 1 and touched.issubset(cells):
            own = [clue for clue in clues if clue.cells[0] in cells]
            regions.append((_Region(cells, own, part.fewest), math.log(part.ways[0])))
            unknown.difference_update(cells)
            mines -= part.fewest
        else:
            edge += cells
    clues = [clue for clue in clues if clue.cells[0] in unknown]
    return [*regions, (_Region([*edge, *sorted(unknown.difference(edge))], clues, mines), 0)]


class _Search:
    def __init__(self, neighbours: Sequence[tuple[int, ...]]) -> None:
        self._neighbours = neighbours
        self._steps = self._pause_at = 0
        self._known: dict[int, tuple[int, bool]] = {}  # by layouts: (wins, exact or upper bound)

    def solve(self, region: _Region) -> Work[BestPlay]:
        layouts = yield from self._layouts(region)
        everything = (1 << len(layouts)) - 1
        cells = yield from self._cells(region.cells, layouts, everything)
        self._known = {}
        wins, cell = yield from self._best(everything, cells, 0)
        safest = max(cells, key=lambda each: each.safe.bit_count()).cell
        return BestPlay(safest if cell is None else cell, wins / len(layouts))

    def _spend(self, steps: int) -> bool:
        """Counts steps against the limit, and says whether it is time to yield."""
        self._steps += steps
        if self._steps < self._pause_at:
            return False
        if self._steps > MOST_STEPS:
            raise TimeoutError
        self._pause_at = self._steps + _STEPS_A_SLICE
        return True

    def _layouts(self, region: _Region) -> Work[list[int]]:
        """Every layout of the region, with a bit for each cell. The mine count acts as a clue."""
        bits = {cell: 1 << index for index, cell in enumerate(region.cells)}
        rules = sorted((sum(map(bits.__getitem__, clue.cells)), clue.need) for clue in region.clues)
        layouts, laid = [0], 0
        for among, need in [*rules, (sum(bits.values()), region.mines)]:
            free = [bit for bit in bits.values() if bit & among & ~laid]
            laid |= among
            fewest = region.mines - len(bits) + laid.bit_count()
            ways: dict[int, list[int]] = {}
            layouts, before = [], layouts
            for layout in before:
                missing = need - (layout & among).bit_count()
                if missing >= 0 and fewest <= layout.bit_count() + missing <= region.mines:
                    if missing not in ways:
                        ways[missing] = list(map(sum, combinations(free, missing)))
                    layouts += [layout | way for way in ways[missing]]
                if self._spend(1):
                    yield None
        return layouts

    def _cells(self, cells: list[int], layouts: list[int], everything: int) -> Work[list[_Cell]]:
        table = "".join(f"{layout:0{len(cells)}b}" for layout in layouts)
        mined = {cell: int(table[at :: len(cells)], 2) for at, cell in enumerate(reversed(cells))}
        yield None
        found = []
        for cell in cells:
            by_digit = [safe := everything ^ mined[cell]]
            for mines in filter(None, map(mined.get, self._neighbours[cell])):
                pairs = zip([*by_digit, 0], [0, *by_digit], strict=True)
                by_digit = [same & ~mines | lower & mines for same, lower in pairs]
            found.append(_Cell(cell, safe, list(filter(None, by_digit))))
        return found

    def _best(self, layouts: int, cells: list[_Cell], to_beat: int) -> Work[tuple[int, int | None]]:
        """The most wins, and the cell to open. Wins up to `to_beat` are only an upper bound."""
        if self._spend(len(cells)):
            yield None
        telling: list[tuple[int, list[int], _Cell]] = []
        for index, each in enumerate(cells):
            if safe := layouts & each.safe:
                outcomes = [part for shown in each.by_digit if (part := safe & shown)]
                if len(outcomes) > 1 and safe == layouts:  # safe, so open it at once
                    rest = [cell for _, _, cell in telling] + cells[index + 1 :]
                    return (yield from self._wins(outcomes, rest, to_beat)), each.cell
                if len(outcomes) > 1:  # a cell that can show only one digit is never the best
                    telling.append((safe.bit_count(), outcomes, each))
        telling.sort(key=lambda option: -option[0])
        cells = [cell for _, _, cell in telling]
        best, best_cell = 1, None  # with nothing to learn, exactly one layout is won
        for survives, outcomes, each in telling:
            if survives <= max(best, to_beat):
                return max(best, survives), best_cell
            wins = yield from self._wins(outcomes, cells, max(best, to_beat))
            if wins > best:
                best, best_cell = wins, each.cell
        return best, best_cell

    def _wins(self, outcomes: list[int], cells: list[_Cell], to_beat: int) -> Work[int]:
        at_most = sum(map(int.bit_count, outcomes))
        for layouts in sorted(outcomes, key=int.bit_count, reverse=True):
            count = layouts.bit_count()
            if at_most <= to_beat or count == 1:
                break
            needed = to_beat - (at_most - count)
            wins, is_exact = self._known.get(layouts, (count, False))
            if not is_exact and wins > needed:
                wins, _ = yield from self._best(layouts, cells, needed)
                self._known[layouts] = wins, wins > needed
            at_most -= count - wins
        return at_most
