"""Arcade's effects. The numbers are drawn again above them, so none can hide one."""

from collections.abc import Collection
from functools import lru_cache
from itertools import product

import pygame
from pygame import Surface, Vector2

from sweeper.draw import art
from sweeper.draw.arcade.colours import HEART
from sweeper.draw.arcade.lettering import sticker
from sweeper.draw.arcade.screen_layout import RIM
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.canvas import HEAVY, Position, around, filled
from sweeper.draw.fonts import render
from sweeper.fx.easing import ease_out, overshoot
from sweeper.fx.effect import Effect
from sweeper.fx.numerals import TO_BE_READ
from sweeper.fx.pictures import centred

_POP_SECONDS, _POP_SIZES = 0.16, 5
_RESTING_SHARE = 0.35  # new points rest beside their cell for this share of their time


def spark(board: BoardSurface, size: float, colour: str) -> Surface:
    return art.sprite("spark", round(max(size // 3 * 3, 3) * board.grid.scale), colour)


def _popped(image: Surface, age: float) -> Surface:
    """An image that springs to its size."""
    step = int(age / _POP_SECONDS * _POP_SIZES)
    if step >= _POP_SIZES:
        return image
    return pygame.transform.scale_by(image, 0.45 + 0.55 * overshoot((step + 1) / (_POP_SIZES + 1)))


class Flying(Effect):
    """Points that a move has earned. They fly from its cell to the score as a comet.

    Its figure shows as it sets off and once it is off the board. On the way it would mix with the
    board's own numbers.
    """

    seconds = 0.7

    def __init__(self, text: str, cell: int, target: Position, colour: str) -> None:
        self._text, self._cell, self._target, self._colour = text, cell, target, colour
        self._start: Vector2 | None = None  # from the cell, in tiles

    def draw(self, board: BoardSurface, age: float) -> None:
        grid, progress = board.grid, age / self.seconds
        centre = Vector2(grid.rect(self._cell).center)
        label = sticker(self._text, round(24 * grid.scale), self._colour, board.tiles.theme.window)
        if self._start is None:
            self._start = _clearest_offset(board, label, centre, 2)
        start, end = centre + self._start * grid.tile, Vector2(self._target) * grid.scale
        bend = start - (0, 50 * grid.scale)

        def place(progress: float) -> Vector2:
            along = min(max((progress - _RESTING_SHARE) / (0.92 - _RESTING_SHARE), 0), 1) ** 1.5
            return start.lerp(bend, along).lerp(bend.lerp(end, along), along)

        blits = [
            centred(spark(board, 27 - 4 * n, self._colour), place(progress - 0.03 * n))
            for n in range(5 * (progress > _RESTING_SHARE))
        ]
        figure = centred(label, place(progress))
        if progress <= _RESTING_SHARE or not figure[1].colliderect(grid.window):
            blits.append(figure)
        board.put(blits, None)


class Shout(Effect):
    """A word about a move, as near to its cell as it can be without meeting a number."""

    seconds = 1.0

    def __init__(
        self, text: str, cell: int, colour: str, has_sparks: bool, keeps_clear: Collection[int] = ()
    ) -> None:
        self._text, self._cell, self._colour, self._has_sparks = text, cell, colour, has_sparks
        self._keeps_clear = keeps_clear  # cells that matter as much as numbers
        self._offset: Vector2 | None = None  # from the cell, in tiles

    def draw(self, board: BoardSurface, age: float) -> None:
        grid, centre = board.grid, Vector2(board.grid.rect(self._cell).center)
        size = round(min(max(grid.tile / grid.scale * 0.9, 26), 48) * grid.scale)
        label = _tilted(sticker(self._text, size, self._colour, board.tiles.theme.window))
        if self._offset is None:
            self._offset = _clearest_offset(board, label, centre, 7, self._keeps_clear)
        picture = _popped(label, age)
        picture.set_alpha(round(255 * min((self.seconds - age) / 0.2, 1)))
        rise = (0, 0.2 * grid.tile * ease_out(age / self.seconds))
        image, place = centred(picture, centre + self._offset * grid.tile - rise)
        blits = []
        if self._has_sparks and (progress := age / 0.5) < 1:
            reach = Vector2(grid.tile * (0.5 + 1.1 * ease_out(progress)), 0)
            star = spark(board, 21 * (1 - progress), self._colour)
            blits = [centred(star, centre + reach.rotate(36 * n + 10)) for n in range(10)]
        board.put([*blits, (image, place.clamp(board.surface.get_rect()))], None)


@lru_cache(maxsize=3)
def _tilted(image: Surface) -> Surface:
    return pygame.transform.rotozoom(image, 5, 1)


def _clearest_offset(
    board: BoardSurface,
    label: Surface,
    centre: Vector2,
    reach: int,
    keeps_clear: Collection[int] = (),
) -> Vector2:
    """The nearest place for a label, in tiles, that is clear of numbers and of other labels."""
    grid = board.grid
    taken = [grid.rect(cell) for cell, seen in enumerate(board.view) if seen in TO_BE_READ]
    taken += map(grid.rect, keeps_clear)
    # Among the pictures that this frame already has, a label is wide and not tiny, unlike a spark.
    taken += [place for place in board.covered if place.w > 1.3 * place.h > grid.tile / 2]

    def cost(offset: Vector2) -> float:
        place = centred(label, centre + offset * grid.tile)[1].clamp(board.surface.get_rect())
        covered = place.inflate(0, -label.height // 4).collidelistall(taken)
        return 20 * len(covered) + 2 * (not grid.window.contains(place)) + offset.length()

    return min((Vector2(x, y) for x, y in product(range(-reach, reach + 1), repeat=2)), key=cost)


class Stamp(Effect):
    """Large words across the board, once its stage is cleared or the run is over."""

    def __init__(
        self, headline: str, detail: str, colour: str, seconds: float, clear_of: int | None = None
    ) -> None:
        self._clear_of = clear_of  # a cell to leave in sight
        self._headline, self._detail, self._colour, self.seconds = headline, detail, colour, seconds
        self._picture: Surface | None = None

    def draw(self, board: BoardSurface, age: float) -> None:
        window = board.grid.window
        if not (self._picture and self._picture.width == window.w):
            self._picture = self._band(board)
        shown = self._picture.get_rect()
        shown.inflate_ip(0, -round(shown.h * (1 - ease_out(0.15 + age / _POP_SECONDS))))
        y = window.centery
        if self._clear_of is not None:
            is_above = board.grid.rect(self._clear_of).centery < y
            y += (window.h - self._picture.height) // 2 * (1 if is_above else -1)
        board.put([centred(self._picture.subsurface(shown), (window.centerx, y))])

    def _band(self, board: BoardSurface) -> Surface:
        grid, theme = board.grid, board.tiles.theme
        size = min(round(58 * grid.scale), grid.window.w * 5 // (4 * max(len(self._headline), 7)))
        lines = [render(self._headline.upper(), HEAVY, size, self._colour)]
        if self._detail:
            small = min(size * 2 // 5, grid.window.w * 3 // (2 * len(self._detail)))
            lines.append(render(self._detail, HEAVY, small, theme.text))
        line, y = round(3 * grid.scale), size // 6
        band = filled((grid.window.w, sum(each.height for each in lines) + 2 * y), self._colour)
        band.fill(theme.window, band.get_rect().inflate(0, -2 * line))
        for each in lines:
            band.blit(each, each.get_rect(midtop=(band.width // 2, y)))
            y += each.height
        return band


class Alarm(Effect):
    """The neon around the board takes another colour, and fades back."""

    seconds, is_a_flash = 0.8, True

    def __init__(self, colour: str) -> None:
        self._colour = colour

    def draw(self, board: BoardSurface, age: float) -> None:
        window, width = board.grid.window, round((RIM - 3) * board.grid.scale)
        sides = around(window.inflate(2 * width, 2 * width), window)
        alpha = round(255 * (1 - age / self.seconds))
        board.put([(filled(side.size, self._colour, alpha), side) for side in sides], None)


class BreakingHeart(Effect):
    """A life's heart falls out of its place in two halves."""

    seconds = 0.9

    def __init__(self, centre: Position, size: float) -> None:
        self._centre, self._size = centre, size

    def draw(self, board: BoardSurface, age: float) -> None:
        scale = board.grid.scale
        heart = art.sprite("heart", round(self._size * scale * 1.3), HEART)
        blits = []
        for side, left in ((-1, 0), (1, heart.width // 2)):
            half = heart.subsurface(left, 0, heart.width // 2, heart.height)
            half = art.faded(
                pygame.transform.rotate(half, -side * 60 * age), 2.5 * (1 - age / self.seconds)
            )
            flown = Vector2(side * (self._size * 0.33 + 34 * age), 260 * age * age - 80 * age)
            blits.append(centred(half, (self._centre + flown) * scale))
        board.put(blits, None)
