"""The quiet ground of the window, and the bevelled body that holds a board."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Color, FRect, Rect

from sweeper.draw.canvas import Canvas, around, fill, rounded
from sweeper.draw.layout import ROOMY_HEIGHT
from sweeper.settings.themes import Theme

_BANDS = 16  # few enough to be quick, and each too like the next to be seen
_SQUARE, _SQUARE_SHARE = 46, 0.11
BODY_RADIUS = 12


@lru_cache(maxsize=2)
def _patches(size: tuple[int, int], scale: float, theme: Theme) -> tuple[list[Rect], list[Color]]:
    """The gradient's bands, and then faint squares like tiles, which keep clear of the text."""
    (width, height), rng, step = size, Random(7), round(_SQUARE * scale)

    def shade(y: float) -> Color:
        return Color(theme.window).lerp(theme.window_low, min(y / height, 1))

    tops = [height * band // _BANDS for band in range(_BANDS)]
    rects = [Rect(0, top, width, height // _BANDS + 1) for top in tops]
    colours = list(map(shade, tops))
    has_squares = theme.window != theme.window_low and height >= ROOMY_HEIGHT * scale
    for y in range(2 * step, height - 3 * step, step) if has_squares else ():
        for x in range(0, width, step):
            if rng.random() < _SQUARE_SHARE:
                rects.append(Rect(x, y, step, step).inflate(-step // 10, -step // 10))
                colours.append(shade(y).lerp(theme.panel, rng.uniform(0.2, 0.5)))
    return rects, colours


def draw_backdrop(canvas: Canvas, plain: bool = False) -> None:
    """Within the surface's clip. A `plain` one has no squares, for under running text."""
    surface, radius = canvas.surface, canvas.px(5)
    rects, colours = _patches(surface.size, canvas.scale, canvas.theme)
    for index in surface.get_clip().collidelistall(rects):
        if index < _BANDS:
            surface.fill(colours[index], rects[index])
        elif not plain:
            pygame.draw.rect(surface, colours[index], rects[index], border_radius=radius)


def draw_body(canvas: Canvas, body: FRect) -> None:
    """Lit from the top left, as the tiles are."""
    theme, surface, rect = canvas.theme, canvas.surface, canvas.device(body)
    bevel, radius = max(canvas.px(2), 1), canvas.px(BODY_RADIUS)
    # The middle is covered three times over, so it is filled only once.
    middle, clip = rect.inflate(-2 * radius, -2 * radius), surface.get_clip()
    for part in around(clip.clip(rect.inflate(0, 4 * bevel)), middle):
        surface.set_clip(part)
        rounded(surface, rect.move(0, bevel), theme.shade, radius)
        rounded(surface, Rect(rect.topleft, (rect.w - bevel // 2, rect.h)), theme.light, radius)
        rounded(
            surface,
            Rect(rect.x + bevel, rect.y + bevel, rect.w - 2 * bevel, rect.h - bevel),
            theme.body,
            radius - bevel // 2,
        )
    surface.set_clip(clip)
    fill(surface, theme.body, middle)
