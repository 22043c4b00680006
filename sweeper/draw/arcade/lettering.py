"""Arcade's heavy italics: figures that change often, and words that fly over the board."""

import pygame
from pygame import Surface

from sweeper.draw.canvas import HEAVY, Canvas, Position, Type, heavy
from sweeper.draw.fonts import render
from sweeper.draw.picture_cache import PICTURES

_AROUND = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))

_glyph = PICTURES.keep(render)


def draw_figure(
    canvas: Canvas, text: str, size: float, colour: str, at: Position, room: float, align: float = 0
) -> None:
    """Draws a figure from its glyphs, so that a running score fills no cache with pictures.

    It shrinks to fit the room. `align` is 0 for a figure that starts at `at`, and 0.5 to centre it.
    """

    def advances(style: Type) -> list[float]:
        return [canvas.width(each * 2, style) - canvas.width(each, style) for each in text]

    style = heavy(size)
    while sum(steps := advances(style)) + style.size * 0.1 > room and style.size > 10:
        style = heavy(style.size * 0.9)
    x = at[0] - sum(steps) * align
    for character, advance in zip(text, steps, strict=True):
        canvas.image(_glyph(character, HEAVY, canvas.px(style.size), colour), (x, at[1]), "midleft")
        x += advance


@PICTURES.keep
def sticker(text: str, size: int, colour: str, edge: str) -> Surface:
    """Words with an edge, which can be read over anything. `size` is in device pixels."""
    return edged(render(text, HEAVY, size, colour), edge, max(size // 14, 1))


def edged(image: Surface, colour: str, width: int) -> Surface:
    shadow = image.copy()
    shadow.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shadow.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    picture = Surface((image.width + 2 * width, image.height + 2 * width), pygame.SRCALPHA)
    places = ((width * (1 + dx), width * (1 + dy)) for dx, dy in _AROUND)
    picture.fblits(((shadow, place) for place in places), pygame.BLEND_RGBA_MAX)
    picture.blit(image, (width, width))
    return picture
