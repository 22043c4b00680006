"""Says what reasoning an opened cell took. Flags play no part, and neither does the time."""

from collections.abc import Iterator
from typing import NamedTuple

from sweeper.arcade.tuning import PATTERN_POINTS
from sweeper.base.job import finish
from sweeper.rules import Board
from sweeper.solver.counting import certain_from
from sweeper.solver.odds import solve
from sweeper.solver.patterns import shape_of
from sweeper.solver.position import Position, overlaps
from sweeper.solver.proofs import Pattern

_REACH = 4  # the numbers this near a cell are tried in pairs
_CHAIN_REACH = 2  # a chain is taken to have settled the certain cells this near


class Deduced(NamedTuple):
    """The cells that the player's patterns have settled. So each pattern pays only once."""

    mines: frozenset[int] = frozenset()
    safe: frozenset[int] = frozenset()

    def including(self, certain: dict[int, bool]) -> "Deduced":
        mines = {cell for cell, is_mine in certain.items() if is_mine}
        return Deduced(self.mines | mines, self.safe | (certain.keys() - mines))


def judge_cell(board: Board, cell: int, deduced: Deduced) -> tuple[Pattern, Deduced]:
    """The simplest reasoning that shows a closed cell to be safe, and all that is deduced by then.

    That is ALL_SAFE if one number at a time is enough, and GUESS if nothing shows it.
    """
    position = finish(Position.seen(board.level, board.view).given(*deduced).settled())
    if _is_settled(position, cell):
        return Pattern.ALL_SAFE, deduced
    if pairs := list(_pairs_that_settle(position, cell)):
        pattern, certain = max(pairs, key=lambda pair: _rank(pair[0]))
        return pattern, deduced.including(certain)
    try:
        certain = finish(certain_from(position.clues()))
        if cell in certain:
            near = (c for c in certain if board.level.distance(c, cell) <= _CHAIN_REACH)
            return Pattern.CHAIN, deduced.including({c: certain[c] for c in near})
        odds = finish(solve(position))
    except TimeoutError:  # too tangled to count, so the player gets the benefit of the doubt
        return Pattern.ALL_SAFE, deduced
    if odds.chances[cell]:
        return Pattern.GUESS, deduced
    return Pattern.COUNTING, deduced.including(dict.fromkeys(odds.where(0), False))


def _pairs_that_settle(position: Position, cell: int) -> Iterator[tuple[Pattern, dict[int, bool]]]:
    """Each pair of numbers after which single numbers settle the cell, with its name and cells."""
    level = position.level
    clues = {clue.cell: clue for clue in position.clues()}
    near = (clue for clue in clues.values() if level.distance(clue.cell, cell) <= _REACH)
    for pair in filter(None, overlaps(near)):
        if _is_settled(finish(position.given(pair.mines, pair.safe).settled()), cell):
            certain = dict.fromkeys(pair.mines, True) | dict.fromkeys(pair.safe, False)
            yield shape_of(level, pair, clues).pattern, certain


def _rank(pattern: Pattern) -> tuple[bool, int]:
    """Of several names for one move, a named pattern comes first, and then the richest."""
    return pattern is not Pattern.OVERLAP, PATTERN_POINTS[pattern]


def _is_settled(position: Position, cell: int) -> bool:
    return not position.unknown >> 8 * cell & 1
