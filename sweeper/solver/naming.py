"""Names the reasoning that settles one cell, without the steps that a hint would need."""

from collections.abc import Iterator
from typing import NamedTuple

from sweeper.base.job import Work, finish
from sweeper.solver.counting import certain_from
from sweeper.solver.odds import solve
from sweeper.solver.patterns import shape_of
from sweeper.solver.position import Position, overlaps
from sweeper.solver.proofs import Pattern

_REACH = 4  # the numbers this near a cell are tried in pairs
_CHAIN_REACH = 2  # a chain is taken to have settled the certain cells this near
# Of several names for one move, the last in this order is given.
_PAIRS = (
    *(Pattern.OVERLAP, Pattern.ONE_ONE, Pattern.ONE_TWO),
    *(Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE),
)


class Reasoning(NamedTuple):
    pattern: Pattern  # ALL_SAFE if one number at a time is enough, and GUESS if nothing is
    certain: dict[int, bool]  # the cells that it settles, each with whether it is a mine


def reasoning_for(position: Position, cell: int) -> Work[Reasoning]:
    """The simplest reasoning that settles a closed cell, whether as safe or as a mine."""
    position = yield from position.settled()
    if _is_settled(position, cell):
        return Reasoning(Pattern.ALL_SAFE, {})
    if pairs := list(_pairs_that_settle(position, cell)):
        return max(pairs, key=lambda pair: _PAIRS.index(pair.pattern))
    try:
        certain = yield from certain_from(position.clues())
        if cell in certain:
            near = (c for c in certain if position.level.distance(c, cell) <= _CHAIN_REACH)
            return Reasoning(Pattern.CHAIN, {each: certain[each] for each in near})
        odds = yield from solve(position)
    except TimeoutError:  # too tangled to count, so the player gets the benefit of the doubt
        return Reasoning(Pattern.ALL_SAFE, {})
    if odds.chances[cell] not in (0, 1):
        return Reasoning(Pattern.GUESS, {})
    certain = dict.fromkeys(odds.where(0), False) | dict.fromkeys(odds.where(1), True)
    return Reasoning(Pattern.COUNTING, certain)


def _pairs_that_settle(position: Position, cell: int) -> Iterator[Reasoning]:
    """Each pair of numbers after which single numbers settle the cell."""
    level, sets = position.level, position.sets
    near = sets.of(level.within(cell, _REACH)) & position.active()
    clues = {clue.cell: clue for clue in position.clues(near)}
    for pair in filter(None, overlaps(clues.values())):
        certain = dict.fromkeys(pair.mines, True) | dict.fromkeys(pair.safe, False)
        if cell in certain or _is_settled(
            finish(position.given(pair.mines, pair.safe).settled()), cell
        ):
            yield Reasoning(shape_of(level, pair, clues).pattern, certain)


def _is_settled(position: Position, cell: int) -> bool:
    return not position.unknown >> 8 * cell & 1
