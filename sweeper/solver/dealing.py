"""Deals a board that keeps its mode's promises."""

from random import Random

from sweeper.base.job import Work
from sweeper.game.deal import deal
from sweeper.game.record import Kind


def deal_for(kind: Kind, start: int, rng: Random) -> Work[frozenset[int]]:
    if not (grade := kind.mode.traits.grade):
        return deal(kind.level, start, rng, kind.mode.traits.opening)
    from sweeper.solver.no_guess import deal_no_guess  # late, so classic games never load it

    return (yield from deal_no_guess(kind.level, start, rng, grade))
