"""Clears no more of the window than the last frame drew on. On a large one, most stays as it is."""

from pygame import FRect, Rect

from sweeper.draw import layout
from sweeper.draw.canvas import Canvas
from sweeper.draw.layout import Grid

_CORNER = 8  # the board may leave this much uncovered, at its round corners or in a shake


class Backdrop:
    """Remembers which part of the window the last frame drew on."""

    def __init__(self) -> None:
        self._look: object = None
        self._drawn_on = Rect()

    def forget(self) -> None:
        """Something else has drawn on the window, or it has a new surface."""
        self._look = None

    def clear(self, canvas: Canvas, grid: Grid, reach: Rect) -> None:
        """`reach` is what this frame's effects may draw on."""
        bounds, look = canvas.bounds, (canvas.surface.size, canvas.scale, canvas.theme, grid.window)
        if look == self._look:
            canvas.box(FRect(0, 0, bounds.w, layout.BAR_HEIGHT + 1), canvas.theme.window)
            canvas.box(layout.hint_strip(bounds), canvas.theme.window)
            canvas.surface.set_clip(self._drawn_on)
        canvas.clear(around=grid.window.inflate(-2 * canvas.px(_CORNER), -2 * canvas.px(_CORNER)))
        canvas.surface.set_clip(None)
        margin = grid.tile + canvas.px(2 * (layout.FRAME + layout.SIGN_ROOM + _CORNER))
        self._look, self._drawn_on = look, reach.union(grid.window.inflate(margin, margin))
