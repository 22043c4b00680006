"""The ground of Arcade's screens: its landscape, and the neon around a board."""

from pygame import FRect

from sweeper.draw.canvas import Canvas
from sweeper.draw.world.backdrop import BODY_RADIUS, draw_backdrop, draw_glow

_GLOW = 30


def draw_scenery(canvas: Canvas, at_rest: FRect, body: FRect) -> None:
    """Draws the backdrop and a board's body, if there is one, within the surface's clip."""
    theme = canvas.theme
    draw_backdrop(canvas)
    if body:
        if not theme.is_flat:  # high contrast has nothing but the game
            draw_glow(canvas, at_rest, _GLOW, theme.accent)
        canvas.box(body, theme.window, BODY_RADIUS, theme.accent, 2.5)
