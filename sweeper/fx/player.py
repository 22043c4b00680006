"""Plays effects. They are imported with the first move, so the first frame does not wait."""

from typing import TYPE_CHECKING

from pygame import Surface

from sweeper.draw.board import LastFrame, Stage, draw_board, tiles_for
from sweeper.draw.canvas import Canvas
from sweeper.draw.layout import Grid
from sweeper.rules import Change

if TYPE_CHECKING:
    from sweeper.fx.effect import Effect


class EffectPlayer:
    """The effects that are under way on one board, each with the time at which it began."""

    def __init__(self) -> None:
        self._playing: list[tuple[float, Effect]] = []
        self._blast_at: float | None = None

    @property
    def busy(self) -> bool:
        return bool(self._playing)

    def clear(self) -> None:
        self._playing.clear()
        self._blast_at = None

    def start(self, change: Change, grid: Grid, now: float, is_new_best: bool) -> None:
        from sweeper.fx.cues import effects_for

        self._playing += [(now, effect) for effect in effects_for(change, grid, is_new_best)]
        if change.outcome.hit:
            self._blast_at = now

    def add(self, effect: "Effect", now: float) -> None:
        self._playing.append((now, effect))

    def update(self, now: float) -> None:
        if self._playing:
            self._playing = [(at, fx) for at, fx in self._playing if now - at < fx.seconds]

    def shaken(self, grid: Grid, now: float) -> Grid:
        """The grid as a blast shakes it, for drawing only: clicks use the grid at rest."""
        if self._blast_at is None:
            return grid
        from sweeper.fx.blast import shake

        dx, dy = shake(now - self._blast_at)
        return grid.moved(round(dx * grid.scale), round(dy * grid.scale))

    def draw_board(
        self, canvas: Canvas, grid: Grid, view: bytes, now: float, last: LastFrame | None = None
    ) -> Stage:
        """Draws the board, shaken by a blast and with the effects' pictures in place of tiles."""
        tiles, stand_ins = tiles_for(canvas.theme, grid.tile, grid.scale), dict[int, Surface]()
        for at, effect in self._playing:
            stand_ins.update(effect.stand_ins(tiles, view, now - at))
        return draw_board(canvas, self.shaken(grid, now), view, stand_ins, last)

    def draw(self, stage: Stage, now: float) -> None:
        for at, effect in self._playing:
            effect.draw(stage, now - at)
