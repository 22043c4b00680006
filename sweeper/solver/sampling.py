"""Draws a layout of mines, uniformly from all that fit a position."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import comb
from operator import mul
from random import Random

from sweeper.base.job import Work
from sweeper.solver.counting import Walk, walk_parts
from sweeper.solver.odds import ways_elsewhere
from sweeper.solver.position import ContradictionError, Position


def draw_layout(position: Position, rng: Random) -> Work[frozenset[int] | None]:
    """A layout, or None if none fits. Raises TimeoutError if it is too tangled to count.

    Each part first gets its number of mines, in proportion to the whole layouts that have it.
    """
    try:
        position.check()
        position = yield from position.settled()
        position.check()
    except ContradictionError:
        return None
    walks = yield from walk_parts(position.clues())
    if not all(walk.total for walk in walks):
        return None
    edge = {cell for walk in walks for cells, *_ in walk.layers for cell in cells}
    elsewhere = [cell for cell in position.sets.cells(position.unknown) if cell not in edge]
    counts = [[shift // walk.digit for shift in walk.shifts] for walk in walks]
    ways = [[walk.ways(walk.total, n) for n in ns] for walk, ns in zip(walks, counts, strict=True)]
    spare = position.mines_left - sum(each[0] for each in counts)
    # For the parts from each on: the layouts by how many mines the parts before took beyond their
    # fewest.
    later = [ways_elsewhere(len(elsewhere), spare, sum(len(each) - 1 for each in ways))[0]]
    for each in reversed(ways):
        after = later[-1]
        extras = range(len(after) - len(each) + 1)
        later.append([sum(map(mul, each, after[n : n + len(each)])) for n in extras])
        yield None
    if not later.pop()[0]:
        return None
    mines, taken = position.sets.cells(position.mines), 0
    for walk, count, each in zip(walks, counts, ways, strict=True):
        extra = _pick(list(map(mul, each, later.pop()[taken:])), rng)
        mines += _mines_of(walk, count[extra], rng)
        taken += extra
        yield None
    return frozenset([*mines, *rng.sample(elsewhere, spare - taken)])


def _mines_of(walk: Walk, mines: int, rng: Random) -> Iterator[int]:
    """One of a part's layouts with that many mines, drawn group by group from the last."""
    state = 0
    for cells, reached, steps in reversed(walk.layers):
        options = [(before, here) for before, here, after in steps if after == state]
        weights = [walk.ways(reached[s], mines - n) * comb(len(cells), n) for s, n in options]
        state, here = options[_pick(weights, rng)]
        mines -= here
        yield from rng.sample(cells, here)


def _pick(weights: Sequence[int], rng: Random) -> int:
    """An index, in proportion to its weight. The weights are too large for `Random.choices`."""
    return bisect(list(accumulate(weights)), rng.randrange(sum(weights)))
