"""The effects of bosses, twists and perks."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2

from sweeper.base.text import wrapped
from sweeper.draw.arcade.bosses import BOSS_LOOKS, BossMood, boss_face
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.canvas import HEAVY, Position, filled
from sweeper.draw.fonts import render, width_of
from sweeper.fx.arcade.effects import spark
from sweeper.fx.easing import ease_out, overshoot
from sweeper.fx.effect import Effect
from sweeper.fx.pictures import centred

_MOST_CELLS = 12  # one effect plays on no more cells than this, which bounds its cost
_OPENING_SECONDS = 0.2
_LEAD_SECONDS = 0.04  # a boss's card waits this long, since a change of stage is a slow frame


class Volley(Effect):
    """Sparks fly from cells to the boss, or from the boss to the cells."""

    seconds = 0.5

    def __init__(
        self,
        cells: Sequence[int],
        boss: Position,
        colour: str,
        size: int,
        is_incoming: bool = False,
    ) -> None:
        self._cells, self._boss, self._colour = cells[:_MOST_CELLS], Vector2(boss), colour
        self._size, self._is_incoming = size, is_incoming

    def draw(self, board: BoardSurface, age: float) -> None:
        blits, tail = [], max(8 // len(self._cells), 2)
        for cell in self._cells:
            ends = [Vector2(board.grid.rect(cell).center), self._boss * board.grid.scale]
            start, end = reversed(ends) if self._is_incoming else ends
            bend = start.lerp(end, 0.5) + (end - start).rotate(90) * 0.15
            for n in range(tail):
                if 0 <= (along := 1.5 * age / self.seconds - 0.065 * n) <= 1:
                    at = start.lerp(bend, along).lerp(bend.lerp(end, along), along)
                    blits.append(centred(spark(board, self._size * 0.88**n, self._colour), at))
        board.put(blits, None)


class Burst(Effect):
    """Sparks scatter from cells."""

    seconds = 0.45

    def __init__(self, cells: Sequence[int], colour: str) -> None:
        self._cells, self._colour = cells[:: math.ceil(len(cells) / _MOST_CELLS) or 1], colour

    def draw(self, board: BoardSurface, age: float) -> None:
        grid, progress = board.grid, age / self.seconds
        reach = Vector2(grid.tile * (0.2 + 0.6 * ease_out(progress)), 0)
        image = spark(board, 20 * (1 - progress), self._colour)
        centres = (grid.rect(cell).center for cell in self._cells)
        board.put([centred(image, at + reach.rotate(72 * n)) for at in centres for n in range(5)])


class Sparkle(Effect):
    """A ring of sparks spreads from something beside the board: a badge, a heart or the boss."""

    seconds = 0.5

    def __init__(self, place: FRect, colour: str) -> None:
        self._place, self._colour = place, colour

    def draw(self, board: BoardSurface, age: float) -> None:
        scale, progress, side = board.grid.scale, age / self.seconds, self._place.h
        reach = Vector2(side * (0.4 + 0.4 * ease_out(progress)) * scale, 0)
        image = spark(board, (14 + side / 4) * (1 - progress), self._colour)
        centre = Vector2(self._place.center) * scale
        board.put([centred(image, centre + reach.rotate(36 * n)) for n in range(10)], None)


class BossCard(Effect):
    """A boss fills the board, while that takes no moves: it drops in, or it sinks, beaten."""

    def __init__(
        self, key: str, texts: tuple[str, str], seconds: float, is_beaten: bool, is_still: bool
    ) -> None:
        self._key, self._texts, self.seconds = key, texts, seconds
        self._is_beaten, self._is_still = is_beaten, is_still
        self._picture: Surface | None = None

    def draw(self, board: BoardSurface, age: float) -> None:
        window, age = board.grid.window, 1.0 if self._is_still else age
        if age < _LEAD_SECONDS:
            return
        side = min(window.size) * 2 // 5
        if not (self._picture and self._picture.width == window.w):
            self._picture = self._band(board, side)
        shown = self._picture.get_rect()
        opening = min(age, self.seconds - age) / _OPENING_SECONDS
        shown.inflate_ip(0, -round(shown.h * (1 - ease_out(min(0.1 + opening, 1)))))
        board.put([centred(self._picture.subsurface(shown), window.center)])
        if min(age * 2, self.seconds - age) < _OPENING_SECONDS:
            return
        at = Vector2(window.centerx, window.centery - self._picture.height / 2 + side * 0.58)
        if self._is_beaten:
            mood = BossMood.HURT if age < 0.7 else BossMood.BEATEN
            at += (math.sin(age * 40) * side * 0.06 * max(1 - age, 0), side * 0.03 * age)
        else:
            mood = BossMood.AIMING if age > 0.7 else BossMood.IDLE
            at.y -= side * 1.5 * (1 - overshoot(min(age / 0.5, 1)))
        board.put([centred(boss_face(self._key, side, mood), at)])

    def _band(self, board: BoardSurface, side: int) -> Surface:
        """The name and a line of words, under room for the face."""
        window, theme, (name, detail) = board.grid.window, board.tiles.theme, self._texts
        colour = theme.accent if theme.is_flat else BOSS_LOOKS[self._key].colour
        size = min(side // 3, window.w * 5 // (4 * len(name)))
        small = max(side // 9, round(13 * board.grid.scale))

        def fits(text: str) -> bool:
            return width_of(text, "RobotoBold", small) <= window.w * 0.92

        lines = [render(name.upper(), HEAVY, size, colour)]
        lines += [render(each, "RobotoBold", small, theme.text) for each in wrapped(detail, fits)]
        y, rim = side * 9 // 8, round(3 * board.grid.scale)
        band = filled((window.w, y + sum(each.height for each in lines) + side // 10), theme.window)
        pygame.draw.rect(band, colour, band.get_rect().inflate(2 * rim, 0), rim)
        for each in lines:
            band.blit(each, each.get_rect(midtop=(band.width // 2, y)))
            y += each.height
        return band
