"""Plays effects. They are imported with the first move, so the first frame does not wait."""

from typing import TYPE_CHECKING

from pygame import Rect

from sweeper.draw.board import Stage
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

    def start(self, change: Change, grid: Grid, now: float) -> None:
        from sweeper.fx.cues import effects_for

        self._playing += [(now, effect) for effect in effects_for(change, grid)]
        if change.outcome.hit:
            self._blast_at = now

    def update(self, now: float) -> None:
        if self._playing:
            self._playing = [(at, fx) for at, fx in self._playing if now - at < fx.seconds]

    def shaken(self, grid: Grid, now: float) -> Grid:
        """For drawing only: clicks use the grid at rest."""
        if self._blast_at is None:
            return grid
        from sweeper.fx.blast import shake

        dx, dy = shake(now - self._blast_at)
        return grid.moved(round(dx * grid.scale), round(dy * grid.scale))

    def reach(self, grid: Grid, window: Rect) -> Rect:
        """The board, and wherever the particles now in the air may fly."""
        flying = (getattr(effect, "reach", None) for _, effect in self._playing)
        return grid.window.unionall([reach(grid, window) for reach in flying if reach])

    def draw(self, stage: Stage, now: float) -> None:
        for at, effect in self._playing:
            effect.draw(stage, now - at)
