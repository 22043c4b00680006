"""The window's background, and the bevelled body that holds a board."""

from functools import lru_cache
from itertools import product

import pygame
from pygame import Color, FRect, Rect, Surface

from sweeper.draw import art
from sweeper.draw.canvas import Canvas, around, fill, rounded
from sweeper.draw.world.landscape import painted
from sweeper.settings.themes import Theme

# The gradient's bands are few enough to draw quickly, and too alike to be told apart.
_BANDS = 16
BODY_RADIUS = 14
_SHADOW = 22


@lru_cache(maxsize=2)
def _bands(size: tuple[int, int], theme: Theme) -> tuple[list[Rect], list[Color]]:
    width, height = size
    tops = [height * band // _BANDS for band in range(_BANDS)]
    colours = [Color(theme.window).lerp(theme.window_low, top / height) for top in tops]
    return [Rect(0, top, width, height // _BANDS + 1) for top in tops], colours


def prepare_backdrop(canvas: Canvas) -> None:
    if land := canvas.theme.landscape:
        painted(canvas.surface.size, canvas.scale, land)


def draw_backdrop(canvas: Canvas) -> None:
    """Draws the landscape, or else a plain gradient, within the surface's clip."""
    if land := canvas.theme.landscape:
        clip = canvas.surface.get_clip()
        canvas.surface.blit(painted(canvas.surface.size, canvas.scale, land), clip, clip)
        return
    rects, colours = _bands(canvas.surface.size, canvas.theme)
    for index in canvas.surface.get_clip().collidelistall(rects):
        canvas.surface.fill(colours[index], rects[index])


def draw_shadow(canvas: Canvas, body: FRect) -> None:
    if land := canvas.theme.landscape:
        draw_glow(canvas, body.move(0, 7), _SHADOW, "#000000" if land.is_night else "#6a72b0")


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


def draw_glow(canvas: Canvas, body: FRect, reach: float, colour: str) -> None:
    """A soft light or shadow around a body, which is to be drawn over it."""
    place = canvas.device(body)
    pieces, places = _glow(place.size, canvas.px(reach), colour)
    shown = canvas.surface.get_clip().move(-place.x, -place.y).collidelistall(places)
    canvas.surface.fblits((pieces[n], places[n].move(place.topleft)) for n in shown)


@lru_cache(maxsize=1)
def _glow(body_size: tuple[int, int], reach: int, colour: str) -> tuple[list[Surface], list[Rect]]:
    """The glow around a body, as four corners and four sides that are cut from one blurred dot."""
    small = art.sprite("haze", 64, colour)
    inner = Rect((0, 0), body_size).inflate(-reach, -reach)
    side = reach * 3 // 2
    dot = pygame.transform.smoothscale(small, (2 * side + 1,) * 2)
    cuts = (0, side), (side, 1), (side + 1, side)
    columns = (inner.x - side, side), (inner.x, inner.w), (inner.right, side)
    rows = (inner.y - side, side), (inner.y, inner.h), (inner.bottom, side)
    pieces, places = [], []
    for across, down in set(product(range(3), repeat=2)) - {(1, 1)}:
        (x, width), (y, height) = cuts[across], cuts[down]
        place = Rect(columns[across][0], rows[down][0], columns[across][1], rows[down][1])
        size = min(place.w, side), min(place.h, side)  # a side repeats one short piece
        piece = pygame.transform.scale(dot.subsurface(x, y, width, height), size)
        for corner in product(
            range(place.x, place.right, side), range(place.y, place.bottom, side)
        ):
            part = place.clip(corner, size)
            pieces.append(piece.subsurface((0, 0), part.size))
            places.append(part)
    return pieces, places
