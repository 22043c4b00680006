"""The exact chance of a mine on each closed cell, with every fitting layout equally likely."""

import math
from collections.abc import Iterable
from operator import mul
from typing import NamedTuple

from sweeper.base.job import Work
from sweeper.base.translation import gettext
from sweeper.solver.counting import Part, count_parts
from sweeper.solver.position import ContradictionError, Position

SECONDS_ALLOWED = 2.0  # the limit for one position, spread over many frames


class Odds(NamedTuple):
    """The chance of a mine on each cell. It is exactly 0 or 1 only where the cell is certain."""

    chances: list[float | None]  # by cell; None for an open one
    log_layouts: float  # the log of how many layouts fit

    def where(self, chance: float) -> list[int]:
        return [cell for cell, each in enumerate(self.chances) if each == chance]

    @property
    def lowest(self) -> float:
        return min((each for each in set(self.chances) if each is not None), default=1.0)


def solve(position: Position) -> Work[Odds]:
    """The odds. Raises ContradictionError if no layout fits, and TimeoutError if too complex."""
    position.check()
    position = yield from position.settled()
    position.check()
    parts = yield from count_parts(position.clues())
    for part in parts:
        if not part.ways:
            name = position.name(part.clue.cell)
            raise ContradictionError(
                gettext("{name} and the numbers linked to it cannot all be right", name=name)
            )
    elsewhere = position.unknown.bit_count() - sum(part.size for part in parts)
    shares, share_elsewhere, log_layouts = yield from _weigh(parts, elsewhere, position)

    kinds = position.sets.values(position.numbers + 2 * position.mines + 3 * position.unknown)
    chances = list(map((0.0, None, 1.0, share_elsewhere).__getitem__, kinds))
    for cells, share in shares:
        for cell in cells:
            chances[cell] = share
    return Odds(chances, log_layouts)


def _weigh(
    parts: list[Part], elsewhere: int, position: Position
) -> Work[tuple[list[tuple[list[int], float]], float, float]]:
    """Joins the parts, and the cells that touch no number, through the total of mines."""
    spare = position.mines_left - sum(part.fewest for part in parts)
    elastic = [part for part in parts if len(part.ways) > 1]
    # A part is elastic if its count of mines can vary. The lists below are indexed by how many
    # mines the elastic parts take beyond their fewest.
    weights, log_factor = ways_elsewhere(elsewhere, spare, sum(len(p.ways) - 1 for p in elastic))
    later = [weights]
    for part in reversed(elastic):
        after, span, folded = later[-1], len(part.ways), []
        for extra in range(len(after) - span + 1):
            folded.append(_dot(part.ways, after[extra : extra + span]))
            if extra % 32 == 31:
                yield None
        later.append(folded)
    (total,) = later.pop()
    if not total:
        raise ContradictionError(
            gettext("the numbers cannot be met with a total of {mines}", mines=position.level.mines)
        )

    shares, earlier = [], [1]
    for part in elastic:
        after, by_count = later.pop(), []
        joined = [0] * (len(earlier) + len(part.ways) - 1)
        for extra, ways in enumerate(part.ways):
            by_count.append(_dot(earlier, after[extra:]))
            for index, count in enumerate(earlier, extra):
                joined[index] += count * ways
            yield None
        earlier = joined
        for cells, mines in part.groups:
            shares.append((cells, _share(_dot(mines, by_count), total * len(cells))))
    log_layouts = math.log(total) + log_factor
    for part in parts:
        if len(part.ways) == 1:
            log_layouts += math.log(part.ways[0])
            for cells, mines in part.groups:
                shares.append((cells, _share(mines[0], part.ways[0] * len(cells))))
    mines_elsewhere = _dot(map(mul, earlier, weights), range(spare, spare - len(weights), -1))
    return shares, _share(mines_elsewhere, total * elsewhere), log_layouts


def ways_elsewhere(cells: int, spare: int, most_extra: int) -> tuple[list[int], float]:
    """C(cells, spare - extra) for each extra, less a common factor, and that factor's log.

    On a large board the binomials themselves have thousands of digits.
    """
    weights = [0] * (most_extra + 1)
    low, high = max(spare - most_extra, 0), min(spare, cells)
    if low > high:
        return weights, 0
    weight = math.perm(high, high - low)
    log_choices = math.lgamma(cells + 1) - math.lgamma(low + 1) - math.lgamma(cells - low + 1)
    log_factor = log_choices - math.log(weight)
    for mines in range(low, high + 1):
        weights[spare - mines] = weight
        weight = weight * (cells - mines) // (mines + 1)
    return weights, log_factor


def _dot(one: Iterable[int], other: Iterable[int]) -> int:
    return sum(map(mul, one, other))


def _share(part: int, whole: int) -> float:
    if not part or part == whole:
        return float(part > 0)
    return min(max(part / whole, 1e-300), 1 - 2**-53)
