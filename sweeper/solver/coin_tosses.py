"""Finds 50/50s: mines that could swap places without any number, now or later, showing it.

Such a 50/50 costs half of its layouts whenever it is played. Opening one of its cells at once pays
no more than that, and what the cell shows may help elsewhere.
"""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import product

from sweeper.base.job import Work
from sweeper.solver.odds import Odds, solve
from sweeper.solver.position import ContradictionError, Position

_MOST_MISSING_MINES = 2  # a 50/50 that needs more mines around it is too unlikely to count

_Swap = tuple[frozenset[int], frozenset[int]]  # the mines are on the one set or on the other


def toss_risks(position: Position, odds: Odds, edge: list[int]) -> Work[dict[int, list[float]]]:
    """For each cell, the chance that it is the mine of each possible 50/50 that it is part of."""
    chances, risks = odds.chances, dict[int, list[float]]()
    for one, other in dict.fromkeys([*_chains(position), *_common_swaps(position, odds, edge)]):
        yield None
        seen = Counter(near for cell in one for near in position.level.neighbours[cell])
        seen.subtract(near for cell in other for near in position.level.neighbours[cell])
        witnesses = [
            cell
            for cell, difference in seen.items()
            if difference and chances[cell] != 1 and cell not in one and cell not in other
        ]
        if len(witnesses) > _MOST_MISSING_MINES or not all(chances[cell] for cell in witnesses):
            continue
        try:
            after = yield from solve(position.given(mines=[*one, *witnesses], safe=other))
        except ContradictionError:
            continue
        for cell in one | other:
            risks.setdefault(cell, []).append(math.exp(after.log_layouts - odds.log_layouts))
    return risks


def _common_swaps(position: Position, odds: Odds, edge: list[int]) -> Iterator[_Swap]:
    """The usual shapes of a 50/50: two cells side by side, or the two diagonals of a square."""
    level = position.level

    def uncertain(x: int, y: int) -> bool:
        return level.contains(x, y) and 0 < (odds.chances[level.cell(x, y)] or 0) < 1

    for cell, dx, dy in product(edge, (-1, 1), (-1, 1)):
        (x, y), beside, below = level.xy(cell), cell + dx, cell + dy * level.width
        if uncertain(x + dx, y):
            yield _swap([cell], [beside])
        if uncertain(x, y + dy):
            yield _swap([cell], [below])
            if uncertain(x + dx, y) and uncertain(x + dx, y + dy):
                yield _swap([cell, below + dx], [beside, below])


def _chains(position: Position) -> Iterator[_Swap]:
    """The 50/50s whose cells are linked, pair by pair, by numbers that need one mine in two."""
    links: dict[int, list[int]] = {}
    for clue in position.clues():
        if clue.need == 1 and len(clue.cells) == 2:
            for cell, partner in (clue.cells, clue.cells[::-1]):
                links.setdefault(cell, []).append(partner)
    while links:
        sides, walk = (list[int](), list[int]()), [(next(iter(links)), 0)]
        for cell, side in walk:
            if cell in links:
                sides[side].append(cell)
                walk += [(partner, 1 - side) for partner in links.pop(cell)]
        if len(sides[0]) == len(sides[1]):
            yield _swap(*sides)


def _swap(one: list[int], other: list[int]) -> _Swap:
    first, second = sorted((one, other), key=min)
    return frozenset(first), frozenset(second)
