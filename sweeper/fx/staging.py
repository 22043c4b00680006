"""Which effects a move calls for, and when each begins."""

from collections.abc import Iterator
from random import Random

from sweeper.control.face import BEAM_CELLS, Mood
from sweeper.draw.layout import Grid
from sweeper.fx import blast, flag
from sweeper.fx.confetti import Confetti
from sweeper.fx.effect import Effect
from sweeper.fx.fireball import Fireball
from sweeper.fx.header import CounterRoll, FaceHop, Sunglasses
from sweeper.fx.luck import Flourish
from sweeper.fx.occasion import Occasion
from sweeper.fx.opening import Opening
from sweeper.fx.wave import cells_on_show, circles_around, visible
from sweeper.fx.win import GoldenWave
from sweeper.rules import FLAG, MINE, WRONG_FLAG, Change, State

CONFETTI_AT = 0.38
_ENCORE_AT = 1.0  # the second wave of a new best
_SOFT_LIGHT = 0.25  # of a wave that may not flash
_SHORT_FORM = 0.55  # the size of a blast after which play goes on, or the next race begins

Staged = Iterator[tuple[float, Effect]]  # each effect with its delay; later ones are drawn on top


def effects_for(change: Change, grid: Grid, occasion: Occasion, rng: Random) -> Staged:
    before, after, outcome = change
    light = 1 if occasion.flashes else _SOFT_LIGHT
    if outcome.rings and not occasion.is_raced:
        rings = visible(grid, outcome.rings)
        yield 0, Opening(grid.level, outcome.cell, rings, before.view, light, rng)
    if outcome.opened >= BEAM_CELLS:
        yield 0, FaceHop(0.35)
    if outcome.marked == FLAG:
        yield 0, flag.Dropping(outcome.cell)
    elif outcome.marked and before.view[outcome.cell] == FLAG:
        yield 0, flag.Pulling(outcome.cell)
    if outcome.marked and before.flags != after.flags:
        yield 0, CounterRoll(before.mines_left)
    if after.state is State.WON:
        yield 0, GoldenWave(grid, change, light, _ENCORE_AT * occasion.is_new_best, rng)
        if not after.survives_mines:  # Arcade keeps its confetti for a high score
            yield 0, FaceHop(CONFETTI_AT, Mood.BEAM)
            yield CONFETTI_AT, Sunglasses()
            yield CONFETTI_AT, Confetti(occasion.is_new_best, rng)
    if outcome.hit:
        yield from _blast(change, grid, occasion, rng)
    elif occasion.was_forced:
        yield 0, Flourish(outcome.cell)


def _blast(change: Change, grid: Grid, occasion: Occasion, rng: Random) -> Staged:
    before, after, outcome = change
    mines, flashes = outcome.hit, occasion.flashes
    is_whole = after.state is State.LOST and not occasion.is_raced  # a racer wants to see the slip
    at = occasion.breath_seconds(change)
    if at:
        yield 0, FaceHop(at, Mood.OH)
        yield 0, blast.HeldBreath(grid, mines, dims=flashes)
    if is_whole:
        found = (cell for cell in cells_on_show(grid) if after.view[cell] in (MINE, WRONG_FLAG))
        nearest_first = [
            cell for ring in circles_around(grid.level, mines[0], found) for cell in ring
        ]
        yield at, FaceHop(0.4)
        yield at, blast.ShockWave(grid, mines[0], flashes)
        yield 0, blast.Chain(nearest_first, before.view, after.view, rng)
    size = 1 if is_whole and flashes else _SHORT_FORM
    for mine in mines[:3]:  # a chord can hit eight, whose fires would all be one
        yield at, Fireball(mine, size, flashes, rng)
    if flashes:
        yield at, blast.Shake(grid, 1 if is_whole else _SHORT_FORM, rng)
