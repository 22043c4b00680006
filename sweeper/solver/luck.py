"""Lucky mode: which guesses are forced, and where the mines go so that those are safe."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from sweeper.base.job import Work, within
from sweeper.levels import Level
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from sweeper.solver.repairing import repaired
from sweeper.solver.sampling import draw_layout
from sweeper.solver.sealed import JUDGING_SECONDS, is_sealed

_SEARCHING_SECONDS = 1.0  # for any layout that allows the move; a provable mine has none


def is_forced(level: Level, view: bytes, opened: Sequence[int]) -> Work[bool]:
    """Whether opening these cells is a guess that the player has to make, now or later."""
    position = Position.seen(level, view)
    settled = yield from position.settled()
    if not (settled.unknown | settled.mines) & position.sets.of(opened):
        return False
    odds = yield from solve(position)
    guesses = [cell for cell in opened if odds.chances[cell]]
    if not guesses or any(odds.chances[cell] == 1 for cell in guesses):
        return False
    # The cells of a chord touch one number, so they lie in one part.
    return bool(odds.lowest) or (yield from is_sealed(position, odds, guesses[0]))


def with_luck(
    level: Level, view: bytes, mines: frozenset[int], opened: Sequence[int], rng: Random
) -> Work[frozenset[int]]:
    """The layout on which to make a move. Raises TimeoutError if the move cannot be judged.

    A move is judged whether or not it hits a mine, so that no delay or refusal tells which it did.
    """
    position, hits = Position.seen(level, view), not mines.isdisjoint(opened)
    safely = position.given(safe=opened)
    with suppress(TimeoutError):
        if not (yield from within(JUDGING_SECONDS, is_forced(level, view, opened))):
            return mines
        layout = yield from draw_layout(safely, rng)
        return layout if layout and hits else mines
    # For a safe move, the search that is as hard is for a layout in which it would hit a mine.
    opposite = safely if hits else position.given(mines=opened[:1])
    layout = yield from within(_SEARCHING_SECONDS, repaired(opposite, mines))
    return layout if layout and hits else mines
