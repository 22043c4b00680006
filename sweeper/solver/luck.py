"""Lucky mode: which guesses are forced, and where the mines go so that those are safe."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from sweeper.base.job import Work, within
from sweeper.levels import Level
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from sweeper.solver.repairing import repaired
from sweeper.solver.sampling import draw_layout
from sweeper.solver.sealed import JUDGING_SECONDS, is_sealed

_SEARCHING_SECONDS = 1.0  # for any layout that allows the move; a provable mine has none


class Luck(NamedTuple):
    mines: frozenset[int]  # the layout on which to make the move
    was_forced: bool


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
) -> Work[Luck]:
    """Makes a forced guess safe. Raises TimeoutError if the move cannot be judged.

    A move is judged whether or not it hits a mine, so that no delay or refusal tells which it did.
    """
    position, hits = Position.seen(level, view), not mines.isdisjoint(opened)
    safely = position.given(safe=opened)
    with suppress(TimeoutError):
        if not (yield from within(JUDGING_SECONDS, is_forced(level, view, opened))):
            return Luck(mines, False)
        layout = yield from draw_layout(safely, rng)
        return Luck(layout if layout and hits else mines, bool(layout))
    # For a safe move, the search that is as hard is for a layout in which it would hit a mine.
    opposite = safely if hits else position.given(mines=opened[:1])
    layout = yield from within(_SEARCHING_SECONDS, repaired(opposite, mines))
    return Luck(layout if layout and hits else mines, bool(layout))
