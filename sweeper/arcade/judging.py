"""Says what reasoning an opened cell took. Flags play no part, and neither does the time."""

from typing import NamedTuple

from sweeper.base.job import finish
from sweeper.rules import UNTOLD, Board
from sweeper.solver.naming import reasoning_for
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from sweeper.solver.proofs import Pattern


class Deduced(NamedTuple):
    """The cells that patterns or a scan have settled. So each pattern pays only once."""

    mines: frozenset[int] = frozenset()
    safe: frozenset[int] = frozenset()

    def including(self, certain: dict[int, bool]) -> "Deduced":
        mines = {cell for cell, is_mine in certain.items() if is_mine}
        return Deduced(self.mines | mines, self.safe | (certain.keys() - mines))


def judge_cell(board: Board, cell: int, deduced: Deduced) -> tuple[Pattern, Deduced]:
    """The simplest reasoning that shows a closed cell to be safe, and all that is deduced by then.

    That is ALL_SAFE if one number at a time is enough, and GUESS if nothing shows it.
    """
    position = Position.seen(board.level, board.view).given(*deduced)
    pattern, certain = finish(reasoning_for(position, cell))
    return pattern, deduced.including(certain)


def is_a_guess(board: Board, cell: int, deduced: Deduced) -> bool:
    """Whether nothing shows a cell to be safe, not even that an untold number is never a zero."""
    if judge_cell(board, cell, deduced)[0] is not Pattern.GUESS:
        return False
    if not (dots := [each for each, seen in enumerate(board.view) if seen == UNTOLD]):
        return True
    as_a_mine = Position.seen(board.level, board.view).given(*deduced).given(mines=[cell])
    possible = {*as_a_mine.sets.cells(as_a_mine.mines | as_a_mine.unknown)}
    try:
        possible.difference_update(finish(solve(as_a_mine)).where(0))
    except TimeoutError:  # too tangled to count, so the player gets the benefit of the doubt
        return False
    return all(possible.intersection(board.level.neighbours[dot]) for dot in dots)
