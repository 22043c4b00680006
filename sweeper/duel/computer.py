"""The computer's move in a duel. It is given only the view."""

import math
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache, partial
from heapq import nlargest
from random import Random

from sweeper.base.job import Work, finish
from sweeper.levels import Level
from sweeper.rules import CLOSED
from sweeper.solver.counting import certain_in, count_parts
from sweeper.solver.odds import solve
from sweeper.solver.position import Clue, Position

_NOTICED = 0.55  # the share of the numbers that the easy computer looks at, in one move
_CANDIDATES = 10  # the hard one looks ahead from this many cells
_MINES_IN_AN_AREA = 4  # about what an opened area shows to the rival
_RARE = 0.02  # it need not think about a number that is less likely than this


class Strength(StrEnum):
    """The values are stored."""

    EASY = "easy"  # reads single numbers, and overlooks some
    NORMAL = "normal"  # knows the odds, and tries the likeliest mine
    HARD = "hard"  # also weighs what a miss would show to the rival


def choose_cell(level: Level, view: bytes, strength: Strength, rng: Random) -> Work[int]:
    position = Position.seen(level, view)
    closed = [cell for cell, seen in enumerate(view) if seen == CLOSED]
    rng.shuffle(closed)  # so that chance settles a tie
    if strength is Strength.EASY:
        noticed = [clue for clue in position.clues() if rng.random() < _NOTICED]
        return max(closed, key=by_single_numbers(position, noticed).__getitem__)
    try:
        chances = [chance or 0 for chance in (yield from solve(position)).chances]
    except TimeoutError:
        return max(closed, key=by_single_numbers(position, list(position.clues())).__getitem__)
    likeliest = max(closed, key=chances.__getitem__)
    if strength is Strength.NORMAL or chances[likeliest] == 1:
        return likeliest
    position = position.given(safe=[cell for cell in closed if not chances[cell]])
    clues, worth = list(position.clues()), {}
    for cell in nlargest(_CANDIDATES, closed, key=partial(cautious_worth, level, chances)):
        yield None
        with_a_find, with_a_miss = _shown_by(cell, position, clues)
        worth[cell] = chances[cell] * (1 + with_a_find) - (1 - chances[cell]) * with_a_miss
    return max(worth, key=worth.__getitem__)


def by_single_numbers(position: Position, clues: Sequence[Clue]) -> list[float]:
    """Each cell's chance of a mine, as the most telling of these numbers beside it puts it."""
    told: dict[int, list[float]] = {}
    for clue in clues:
        for cell in clue.cells:
            told.setdefault(cell, []).append(clue.need / len(clue.cells))
    shares = (told.get(cell, [_density(position)]) for cell in range(position.level.area))
    return [max(each) if all(each) else 0 for each in shares]


def cautious_worth(level: Level, chances: Sequence[float], cell: int) -> float:
    """A cell's chance of a mine, less the risk that it opens an area."""
    is_blank = math.prod(1 - chances[near] for near in level.neighbours[cell])
    return chances[cell] - _MINES_IN_AN_AREA * (1 - chances[cell]) * is_blank


def _shown_by(cell: int, position: Position, clues: list[Clue]) -> tuple[float, float]:
    """How many mines become certain if the cell is a mine, and on average if it is not."""
    sets, neighbours = position.sets, position.level.neighbours[cell]
    around = tuple(sets.cells(sets.of(neighbours) & position.unknown))
    nearby = tuple(clue for clue in clues if not {cell, *around}.isdisjoint(clue.cells))
    may_be_blank = not sets.of(neighbours) & position.mines
    # Rounded, so that most answers of one move still serve for the next.
    density = min(max(round(_density(position) * 20) / 20, 0.05), 0.9)
    return _shown_nearby(cell, around, nearby, may_be_blank, density)


@lru_cache(maxsize=256)
def _shown_nearby(
    cell: int, around: tuple[int, ...], clues: tuple[Clue, ...], may_be_blank: bool, density: float
) -> tuple[float, float]:
    if_safe, total, shown = [_without(clue, cell, 0) for clue in clues], 0.0, 0.0
    for number in range(len(around) + 1):
        weight, certain = _weighed([*if_safe, Clue(cell, number, around, number)], density)
        total += weight
        shown += weight * (certain + _MINES_IN_AN_AREA * (may_be_blank and not number))
        if weight < total * _RARE:
            break
    _, if_a_mine = _weighed([_without(clue, cell, 1) for clue in clues], density)
    return if_a_mine, shown / total if total else 0


def _without(clue: Clue, cell: int, mines_in_it: int) -> Clue:
    if cell not in clue.cells:
        return clue
    others = tuple(each for each in clue.cells if each != cell)
    return clue._replace(need=clue.need - mines_in_it, cells=others)


def _weighed(clues: list[Clue], density: float) -> tuple[float, int]:
    """How likely these clues are, up to a common factor, and how many mines they make certain."""
    if not all(0 <= clue.need <= len(clue.cells) for clue in clues):
        return 0, 0
    parts, odds = finish(count_parts(clues)), density / (1 - density)
    weight = math.prod(
        sum(ways * odds**mines for mines, ways in enumerate(part.ways, part.fewest))
        for part in parts
    )
    return weight, sum(certain_in(parts).values())


def _density(position: Position) -> float:
    return position.mines_left / position.unknown.bit_count()
