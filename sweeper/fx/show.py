"""Starts the effects that a move calls for, and plays them."""

import re

from sweeper.draw.board import Stage
from sweeper.draw.layout import Grid
from sweeper.fx import blast, flag, ring
from sweeper.fx.confetti import Confetti
from sweeper.fx.effect import Effect, rings_around, visible
from sweeper.rules import FLAG, MINE, WRONG_FLAG, Change, State


class Show:
    def __init__(self) -> None:
        self._playing: list[tuple[float, Effect]] = []
        self._blast_at: float | None = None

    @property
    def busy(self) -> bool:
        return bool(self._playing)

    def clear(self) -> None:
        self._playing.clear()
        self._blast_at = None

    def start(self, change: Change, grid: Grid, now: float) -> None:
        self._playing += [(now, effect) for effect in _effects(change, grid)]
        if change.outcome.hit:
            self._blast_at = now

    def update(self, now: float) -> None:
        if self._playing:
            self._playing = [(at, fx) for at, fx in self._playing if now - at < fx.seconds]

    def shaken(self, grid: Grid, now: float) -> Grid:
        """For drawing only: clicks use the grid at rest."""
        if self._blast_at is None:
            return grid
        dx, dy = blast.shake(now - self._blast_at)
        return grid.moved(round(dx * grid.scale), round(dy * grid.scale))

    def draw(self, stage: Stage, now: float) -> None:
        for at, effect in self._playing:
            effect.draw(stage, now - at)


def _effects(change: Change, grid: Grid) -> list[Effect]:
    before, after, outcome = change

    def outward(centre: int, *kinds: int) -> list[list[int]]:
        width, columns = grid.level.width, grid.columns
        pattern = re.compile(b"[%s]" % bytes(kinds))
        changed = [
            found.start()
            for row in grid.rows
            for found in pattern.finditer(
                after.view, row * width + columns.start, row * width + columns.stop
            )
            if before.view[found.start()] not in kinds
        ]
        return rings_around(grid.level, centre, changed)

    effects: list[Effect] = []
    if outcome.rings:
        effects.append(ring.opening(visible(grid, outcome.rings), before.view))
    if outcome.marked == FLAG:
        effects.append(flag.Planting([[outcome.cell]]))
    elif outcome.marked and before.view[outcome.cell] == FLAG:
        effects.append(flag.Pulling(outcome.cell))
    if after.state is State.LOST:
        effects.append(blast.popping(outward(outcome.hit[0], MINE, WRONG_FLAG), before.view))
        effects += [blast.Blast(cell) for cell in outcome.hit]
    elif after.state is State.WON:
        effects += [flag.Planting(outward(outcome.cell, FLAG), 0.1), Confetti()]
    return effects
