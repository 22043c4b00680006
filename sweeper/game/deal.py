"""Lays mines. Daily boards begin here, so a seed must give the same layout for ever."""

from random import Random

from sweeper.levels import Level


def deal(level: Level, start: int, rng: Random, opening: bool = True) -> frozenset[int]:
    """Mines spread uniformly over all cells but `start` and, for an opening, those around it."""
    cells = list(range(level.area))
    for cell in sorted((start, *level.neighbours[start]) if opening else [start], reverse=True):
        del cells[cell]
    # Python promises the same sequence in every version for random() alone, not for sample().
    random, count = rng.random, len(cells)
    for place in range(level.mines):
        other = place + int(random() * (count - place))
        cells[place], cells[other] = cells[other], cells[place]
    return frozenset(cells[: level.mines])
