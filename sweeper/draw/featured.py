"""The body of the button that leads to Arcade, in Arcade's own colours in every theme."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from sweeper.draw.canvas import Canvas, filled, rounded

INK, ICON_COLOUR = "#ffffff", "#ff5c85"
_NEON, _HOVERED_NEON = "#e23fb4", "#ffd447"
_FROM, _TO = "#35127f", "#931c86"
_RIM, _DEPTH = 1.5, 2.5


def draw_body(canvas: Canvas, rect: FRect, is_hovered: bool) -> None:
    canvas.slab(rect, _HOVERED_NEON if is_hovered else _NEON, 10)
    inner = FRect(rect.topleft, (rect.w, rect.h - _DEPTH)).inflate(-2 * _RIM, -2 * _RIM)
    place = canvas.device(inner)
    canvas.surface.blit(_gradient(place.size, canvas.px(10 - _RIM)), place)


@lru_cache(maxsize=1)
def _gradient(size: tuple[int, int], radius: int) -> Surface:
    ends = filled((2, 1), _FROM, alpha=255)
    ends.set_at((1, 0), _TO)
    shape = filled(size, "white", alpha=0)
    rounded(shape, shape.get_rect(), "white", radius)
    shape.blit(pygame.transform.smoothscale(ends, size), special_flags=pygame.BLEND_RGBA_MULT)
    return shape
