"""Lays mines."""

from random import Random

from sweeper.base.job import Work
from sweeper.game.record import Kind, Mode
from sweeper.levels import Level


def deal_for(kind: Kind, start: int, rng: Random) -> Work[frozenset[int]]:
    if kind.mode is Mode.CLASSIC:
        return deal(kind.level, start, rng)
    from sweeper.solver.no_guess import deal_no_guess

    return (yield from deal_no_guess(kind.level, start, rng))


def deal(level: Level, start: int, rng: Random) -> frozenset[int]:
    """Mines spread uniformly over the cells outside the 3 x 3 around `start`."""
    cells = list(range(level.area))
    for cell in sorted((start, *level.neighbours[start]), reverse=True):
        del cells[cell]
    # Python promises the same sequence in every version for random() alone, not for sample().
    random, count = rng.random, len(cells)
    for place in range(level.mines):
        other = place + int(random() * (count - place))
        cells[place], cells[other] = cells[other], cells[place]
    return frozenset(cells[: level.mines])
