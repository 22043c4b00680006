"""The ground of Arcade's screens: its landscape, and the neon around a board."""

from collections.abc import Hashable, Iterator, Sequence

from pygame import FRect

from sweeper.draw.canvas import Canvas
from sweeper.draw.chrome_cache import CachedPart, part
from sweeper.draw.world.backdrop import BODY_RADIUS, draw_backdrop, draw_glow
from sweeper.draw.world.landscape import HORIZON

_GLOW = 30
_FLOOR_LINES, _SHADES = 4, 5


def draw_scenery(canvas: Canvas, at_rest: FRect, body: FRect) -> None:
    """Draws the backdrop and a board's body, if there is one, within the surface's clip."""
    theme = canvas.theme
    draw_backdrop(canvas)
    if body and not theme.is_flat:  # high contrast has nothing but the game
        draw_glow(canvas, at_rest, _GLOW, theme.accent)
    if canvas.device(body).colliderect(canvas.surface.get_clip()):
        canvas.box(body, theme.window, BODY_RADIUS, theme.accent, 2.5)


def running_lines(
    bounds: FRect, clear_of: Sequence[FRect], travelled: float
) -> dict[Hashable, CachedPart]:
    """Lines that run over the floor towards the player. `travelled` counts the lines so far.

    Each is a thin part that slides, so a frame repaints only a few rows of pixels.
    """
    horizon, parts = round(bounds.h * HORIZON), dict[Hashable, CachedPart]()
    for number in range(int(travelled) - _FLOOR_LINES + 1, int(travelled) + 1):
        nearness = (travelled - number) / _FLOOR_LINES
        drop = (bounds.h - horizon) * nearness / (4 - 3 * nearness)  # in perspective
        for left, right in _gaps(FRect(0, horizon + drop - 1, bounds.w, 4), clear_of):
            line = part(FRect(left, horizon, right - left, 2), _draw_line, int(nearness * _SHADES))
            parts["floor", number, left, right] = line._replace(slide_offset=drop)
    return parts


def _gaps(row: FRect, taken: Sequence[FRect]) -> Iterator[tuple[float, float]]:
    left = row.left
    for rect in sorted(row.collideobjectsall(list(taken)), key=lambda rect: rect.left):
        if rect.left > left + 1:
            yield left, rect.left
        left = max(left, rect.right)
    if row.right > left + 1:
        yield left, row.right


def _draw_line(canvas: Canvas, _: FRect, shade: int) -> None:
    canvas.surface.fill(f"{canvas.theme.accent}{30 + 18 * shade:02x}")
