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
    """The layout on which a move is to be made."""

    mines: frozenset[int]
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
    """Judges a move whether or not it hits a mine, so that no delay can tell which it did."""
    safely = Position.seen(level, view).given(safe=opened)
    was_forced = False
    with suppress(TimeoutError):
        if not (was_forced := (yield from within(JUDGING_SECONDS, is_forced(level, view, opened)))):
            return Luck(mines, False)
        layout = yield from within(JUDGING_SECONDS, draw_layout(safely, rng))
        return Luck(layout if layout and mines.intersection(opened) else mines, bool(layout))
    with suppress(TimeoutError):
        if layout := (yield from within(_SEARCHING_SECONDS, repaired(safely, mines))):
            return Luck(layout, was_forced or layout != mines)
    return Luck(mines, False)
