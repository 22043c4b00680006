"""The night behind Arcade: stars, hills and a floor of tiles, and the neon around a board."""

import math
from functools import lru_cache
from itertools import pairwise, product
from random import Random

import pygame
from pygame import Color, FRect, Rect, Surface

from sweeper.draw import art, layout
from sweeper.draw.canvas import Canvas, disc, fill
from sweeper.settings.themes import Theme

BODY_RADIUS = 14
_HORIZON = 0.6  # of the window's height
_SKY_DETAIL = (48, 32)  # the sky is so smooth that it can be worked out small and enlarged
_STARS, _FLOOR_ROWS = 110, 13
_GLOW, _GLOW_DETAIL = 30, 16


def draw_scenery(canvas: Canvas, body: FRect) -> None:
    """Draws the backdrop and a board's body, if there is one, within the surface's clip."""
    theme, surface, clip = canvas.theme, canvas.surface, canvas.surface.get_clip()
    if theme.is_flat:  # high contrast has nothing but the game
        surface.fill(theme.window)
    else:
        surface.blit(night(surface.size, canvas.scale, theme), clip, clip)
        if body:
            place = canvas.device(body)
            glow = _glow(place.size, canvas.px(_GLOW), theme.accent)
            surface.fblits((piece, at.move(place.topleft)) for piece, at in glow)
        fill(surface, theme.window, canvas.device(layout.key_tips_strip(canvas.bounds)))
    if body:
        canvas.box(body, theme.window, BODY_RADIUS, theme.accent, 2.5)


@lru_cache(maxsize=2)
def night(size: tuple[int, int], scale: float, theme: Theme) -> Surface:
    picture = pygame.transform.scale(_sky(theme, (size[0] // 2 + 1, size[1] // 2 + 1)), size)
    horizon, rng = size[1] * _HORIZON, Random(7)
    for _ in range(_STARS):
        place, brightness = (rng.random() * size[0], rng.random() * horizon), rng.random()
        if brightness > 0.93:
            star = art.sprite("spark", round(13 * scale), theme.muted)
        else:
            star = art.faded(disc(max(round(1.2 * scale), 1), theme.muted), brightness * 0.8)
        picture.blit(star, place)
    for depth, height in ((0.45, 0.15), (0.8, 0.08)):
        _draw_hills(picture, Color(theme.window_low).lerp(theme.window, depth), height, rng)
    _draw_floor(picture, theme)
    return picture


def _sky(theme: Theme, size: tuple[int, int]) -> Surface:
    small, (width, height) = Surface(_SKY_DETAIL), _SKY_DETAIL
    dusk = Color(theme.window_low).lerp(theme.accent, 0.3)
    for x, y in product(range(width), range(height)):
        across, up = x / (width - 1) - 0.5, _HORIZON - y / (height - 1)
        colour = Color(theme.window).lerp(theme.window_low, math.exp(-(across**2 + 2 * up**2) * 3))
        small.set_at((x, y), colour.lerp(dusk, math.exp(-(across**2) - (up * 5) ** 2)))
    return pygame.transform.smoothscale(small, size)


def _draw_hills(picture: Surface, colour: Color, height: float, rng: Random) -> None:
    width, horizon, count = picture.width, picture.height * _HORIZON, 22
    ridge = []
    for peak in range(count + 1):
        rise = (0.25 + abs(peak / count - 0.5) * 1.5) * (rng.uniform(0.2, 0.5) + peak % 2 * 0.5)
        ridge.append((width * peak / count, horizon - rise * height * picture.height))
    pygame.draw.polygon(picture, colour, [*ridge, (width, horizon), (0, horizon)])
    pygame.draw.aalines(picture, colour, False, ridge)


def _draw_floor(picture: Surface, theme: Theme) -> None:
    """A minefield that runs to the horizon. Some of its tiles are open."""
    width, height = picture.size
    horizon, ground, rng = height * _HORIZON, Color(theme.window), Random(3)
    picture.fill(ground, (0, horizon, width, height))
    nearness = [1 / (1 + row * 0.32) for row in range(-1, _FLOOR_ROWS)]
    vanishing = horizon - (height - horizon) * nearness[-1] / (1 - nearness[-1])

    def corner(column: float, near: float) -> tuple[float, float]:
        return width / 2 + column * near * height * 0.3, vanishing + (height - vanishing) * near

    for near, far in pairwise(nearness):
        reach, gap = math.ceil(width / (height * 0.6 * far)), (near - far) * 0.05
        for column in range(-reach, reach):
            left, right = column + 0.03, column + 0.97
            corners = [corner(left, near - gap), corner(left, far + gap)]
            corners += [corner(right, far + gap), corner(right, near - gap)]
            light = min(far, 0.7) * (0.1 if rng.random() < 0.25 else rng.uniform(0.3, 0.42))
            pygame.draw.polygon(picture, colour := ground.lerp(theme.face, light), corners)
            pygame.draw.aalines(picture, colour, True, corners)
            pygame.draw.aaline(picture, colour.lerp(theme.accent, light), corners[1], corners[2])


@lru_cache(maxsize=1)
def _glow(body_size: tuple[int, int], reach: int, colour: str) -> list[tuple[Surface, Rect]]:
    """The glow around a body, as four corners and four sides that are cut from one blurred dot."""
    small = Surface((2 * _GLOW_DETAIL + 1,) * 2, pygame.SRCALPHA)
    for x, y in product(range(small.width), repeat=2):
        left = max(1 - math.hypot(x - _GLOW_DETAIL, y - _GLOW_DETAIL) / _GLOW_DETAIL, 0)
        small.set_at((x, y), (*Color(colour)[:3], round(255 * left**2.2)))
    inner = Rect((0, 0), body_size).inflate(-reach, -reach)
    side = reach * 3 // 2
    dot = pygame.transform.smoothscale(small, (2 * side + 1,) * 2)
    cuts = (0, side), (side, 1), (side + 1, side)
    columns = (inner.x - side, side), (inner.x, inner.w), (inner.right, side)
    rows = (inner.y - side, side), (inner.y, inner.h), (inner.bottom, side)
    pieces = []
    for across, down in set(product(range(3), repeat=2)) - {(1, 1)}:
        (x, width), (y, height) = cuts[across], cuts[down]
        place = Rect(columns[across][0], rows[down][0], columns[across][1], rows[down][1])
        piece = pygame.transform.scale(dot.subsurface(x, y, width, height), place.size)
        pieces.append((piece, place))
    return pieces
