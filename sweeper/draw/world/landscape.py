"""The world behind every screen: a sky, hills, and a minefield that runs to the horizon.

It has to be painted within a frame even at 4K, so it is made of few and plain shapes.
"""

from functools import lru_cache
from random import Random

import pygame
from pygame import Color, Rect, Surface, Vector2

from sweeper.draw import art
from sweeper.draw.canvas import Canvas, disc, filled, rounded
from sweeper.settings.themes import Landscape

HORIZON, _SUN_X = 0.6, 0.86  # as shares of the window
_SKY_DETAIL = (192, 120)  # the sky is so smooth that it can be worked out small and enlarged
_FLOOR_BANDS, _FLOOR_ROWS, _STARS, _PEAKS = 24, 11, 90, 22
_CLOUDS = ((0.04, 0.24, 1.0), (0.15, 0.42, 0.55), (0.8, 0.19, 0.8), (0.93, 0.33, 0.5))


class _Painting:
    """One surface serves every landscape. At 4K a new one would cost 33 MB and half a frame."""

    surface = Surface((0, 0))
    shows: object = None


def painted(size: tuple[int, int], scale: float, land: Landscape) -> Surface:
    """The landscape at the window's size. The picture is only good until the next call."""
    if _Painting.surface.size != size:
        _Painting.surface = Surface(size)
    if _Painting.shows != (size, scale, land):
        _Painting.shows = size, scale, land
        paint(_Painting.surface, scale, land)
    return _Painting.surface


def paint(picture: Surface, scale: float, land: Landscape) -> None:
    horizon = round(picture.height * HORIZON)
    sky = picture.subsurface(0, 0, picture.width, horizon)
    pygame.transform.scale(_sky(land), sky.size, sky)
    (_draw_stars if land.is_night else _draw_clouds)(sky, scale)
    rng = Random(7)
    for colour, height in zip(land.hills, (0.2, 0.11), strict=True):
        _draw_hills(sky, colour, height, rng)
    _draw_floor(picture, horizon, land)


def draw_sun(canvas: Canvas) -> None:
    """It is too bright for text, so only a screen that has none there draws it."""
    if land := canvas.theme.landscape:
        width, height = canvas.surface.size
        sun = _sun(round(min(height * 0.085, width * 0.07)), land.sun)
        canvas.surface.blit(sun, sun.get_rect(midbottom=(width * _SUN_X, round(height * HORIZON))))


@lru_cache(maxsize=1)
def _sun(radius: int, colours: tuple[str, str]) -> Surface:
    """The top of a disc, with gaps that widen towards the horizon."""
    sun = filled((2 * radius + 2, radius * 4 // 3), "white", alpha=0)
    pygame.draw.aacircle(sun, "white", (radius + 1, radius + 1), radius)
    for y in range(sun.height):
        depth = y / sun.height
        is_a_gap = depth > 0.5 and depth * 8 % 1 < (depth - 0.4) * 0.6
        tint = Color(0, 0, 0, 0) if is_a_gap else Color(colours[0]).lerp(colours[1], depth)
        sun.fill(tint, (0, y, sun.width, 1), pygame.BLEND_RGBA_MULT)
    return sun


def _sky(land: Landscape) -> Surface:
    stops = Surface((1, len(land.sky)))
    for y, colour in enumerate(land.sky):
        stops.set_at((0, y), colour)
    sky = pygame.transform.smoothscale(stops, _SKY_DETAIL)
    glow = art.faded(art.sprite("glow", _SKY_DETAIL[1], land.glow), 0.8)
    sky.blit(glow, glow.get_rect(center=(sky.width * _SUN_X, sky.height)))
    return sky


def _draw_stars(sky: Surface, scale: float) -> None:
    rng, dot = Random(7), disc(max(round(scale), 1), "#ffffff")
    dots = [art.faded(dot, brightness) for brightness in (0.2, 0.3, 0.45, 0.8)]
    for _ in range(_STARS):
        place = rng.random() * sky.width, rng.random() ** 1.4 * sky.height * 0.8
        sky.blit(rng.choice(dots), place)


def _draw_clouds(sky: Surface, scale: float) -> None:
    for x, y, size in _CLOUDS:
        unit = max(round(11 * size * scale), 2)
        left, base = round(x * sky.width), round(y * sky.height / HORIZON)
        rounded(sky, Rect(left, base - 2 * unit, 12 * unit, 2 * unit), "#ffffff", unit)
        for along, radius in ((3.4, 2), (6.2, 2.7), (8.9, 1.7)):
            centre = left + along * unit, base - radius * unit - 1
            pygame.draw.aacircle(sky, "#ffffff", centre, radius * unit)


def _draw_hills(sky: Surface, colour: str, height: float, rng: Random) -> None:
    """They are lowest in the middle, behind the board, and leave a valley for the sun."""
    ridge = []
    for peak in range(_PEAKS + 1):
        across = peak / _PEAKS
        rise = (0.25 + abs(across - 0.5) * 1.5) * (rng.uniform(0.2, 0.5) + peak % 2 * 0.5)
        rise *= min(max(abs(across - _SUN_X) - 0.055, 0) * 14, 1)
        ridge.append((sky.width * across, sky.height * (1 - rise * height)))
    pygame.draw.polygon(sky, colour, [*ridge, sky.size, (0, sky.height)])
    pygame.draw.aalines(sky, colour, False, ridge)


def _draw_floor(picture: Surface, horizon: int, land: Landscape) -> None:
    (width, height), (far, near), rng = picture.size, land.floor, Random(3)
    depth = height - horizon

    def ground(y: float) -> Color:
        return Color(far).lerp(near, min(max((y - horizon) / depth, 0), 1))

    for band in range(_FLOOR_BANDS):
        top = horizon + depth * band // _FLOOR_BANDS
        picture.fill(ground(top), (0, top, width, depth // _FLOOR_BANDS + 1))
    nearness = [1 / (1 + row * 0.42) for row in range(_FLOOR_ROWS)]
    vanishing = horizon - depth * nearness[-1] / (1 - nearness[-1])

    def corner(column: int, row: int) -> Vector2:
        x = width / 2 + column * nearness[row] * height * 0.3
        return Vector2(x, vanishing + (height - vanishing) * nearness[row])

    reach = int(width / (height * 0.6 * nearness[-1])) + 1
    for _ in range(3 * reach):  # some of the tiles are open
        column, row = rng.randint(-reach, reach), rng.randrange(1, _FLOOR_ROWS - 1)
        corners = [corner(column + dx, row + dy) for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))]
        pygame.draw.polygon(picture, ground(corners[0].y).lerp(land.lines, 0.18), corners)
    for column in range(-reach, reach + 1):
        pygame.draw.aaline(picture, land.lines, corner(column, _FLOOR_ROWS - 1), corner(column, 0))
    picture.fblits(
        (filled((width, 1), land.lines), (0, corner(0, row).y)) for row in range(_FLOOR_ROWS)
    )
