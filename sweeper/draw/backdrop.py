"""The window's background, and the bevelled body that holds a board."""

from functools import lru_cache

from pygame import Color, FRect, Rect

from sweeper.draw.canvas import Canvas, around, fill, rounded
from sweeper.settings.themes import Theme

# The gradient's bands are few enough to draw quickly, and too alike to be told apart.
_BANDS = 16
BODY_RADIUS = 12


@lru_cache(maxsize=2)
def _bands(size: tuple[int, int], theme: Theme) -> tuple[list[Rect], list[Color]]:
    width, height = size
    tops = [height * band // _BANDS for band in range(_BANDS)]
    colours = [Color(theme.window).lerp(theme.window_low, top / height) for top in tops]
    return [Rect(0, top, width, height // _BANDS + 1) for top in tops], colours


def draw_backdrop(canvas: Canvas) -> None:
    """Draws the background's gradient, within the surface's clip."""
    rects, colours = _bands(canvas.surface.size, canvas.theme)
    for index in canvas.surface.get_clip().collidelistall(rects):
        canvas.surface.fill(colours[index], rects[index])


def draw_body(canvas: Canvas, body: FRect) -> None:
    """The body is lit from the top left, as the tiles are."""
    theme, surface, rect = canvas.theme, canvas.surface, canvas.device(body)
    bevel, radius = max(canvas.px(2), 1), canvas.px(BODY_RADIUS)
    # The middle is covered three times over, so it is filled only once.
    middle, clip = rect.inflate(-2 * radius, -2 * radius), surface.get_clip()
    top = Rect(rect.x + bevel, rect.y + bevel, rect.w - 2 * bevel, rect.h - bevel)
    for part in around(clip.clip(rect.inflate(0, 4 * bevel)), middle):
        surface.set_clip(part)
        rounded(surface, rect.move(0, bevel), theme.shade, radius)
        rounded(surface, Rect(rect.topleft, (rect.w - bevel // 2, rect.h)), theme.light, radius)
        rounded(surface, top, theme.body, radius - bevel // 2)
    surface.set_clip(clip)
    fill(surface, theme.body, middle)
