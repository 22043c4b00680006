"""Boxes, text and sprites in logical pixels, sharp at any scale."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from sweeper.draw import art
from sweeper.draw.theme import Theme

Position = tuple[float, float]


class Type(NamedTuple):
    weight: str
    size: int


BODY = Type("Roboto", 14)
SMALL = Type("Roboto", 13)
TINY = Type("Roboto", 11)
LABEL = Type("RobotoMedium", 14)
KEY = Type("RobotoMedium", 12)
STRONG = Type("RobotoBold", 14)
TITLE = Type("RobotoBold", 18)


def _spaced(text: str, size: int) -> str:
    # Glyphs snap to whole pixels, which at small sizes lets words run together.
    return text.replace(" ", "\N{THREE-PER-EM SPACE}") if size < 14 else text


@lru_cache(maxsize=512)
def _rendered(text: str, weight: str, size: int, colour: str) -> Surface:
    return art.typeface(weight, size).render(_spaced(text, size), True, colour)


@lru_cache(maxsize=2048)
def _measured(text: str, weight: str, size: int) -> int:
    return art.typeface(weight, size).size(_spaced(text, size))[0]


@lru_cache(maxsize=64)
def _disc(radius: int, colour: str) -> Surface:
    large = Surface((radius * 8, radius * 8), pygame.SRCALPHA)
    large.fill((*pygame.Color(colour)[:3], 0))
    pygame.draw.circle(large, colour, (radius * 4, radius * 4), radius * 4)
    return pygame.transform.smoothscale(large, (radius * 2, radius * 2))


def fill(surface: Surface, colour: str, rect: Rect) -> None:
    # Surface.fill moves a rectangle that starts off the surface instead of cutting it.
    surface.fill(colour, rect.clip(surface.get_clip()))


def rounded(surface: Surface, rect: Rect, colour: str, radius: int) -> None:
    radius = min(radius, rect.w // 2, rect.h // 2)
    if radius > 0:
        disc = _disc(radius, colour)
        for x, from_x in ((rect.x, 0), (rect.right - radius, radius)):
            for y, from_y in ((rect.y, 0), (rect.bottom - radius, radius)):
                surface.blit(disc, (x, y), (from_x, from_y, radius, radius))
        for y in (rect.y, rect.bottom - radius):
            fill(surface, colour, Rect(rect.x + radius, y, rect.w - 2 * radius, radius))
    fill(surface, colour, rect.inflate(0, -2 * max(radius, 0)))


class Canvas(NamedTuple):
    """Good for one frame only: the window's surface does not outlive a resize."""

    surface: Surface
    scale: float
    theme: Theme
    pointer: Position | None = None  # for hover marks

    @property
    def bounds(self) -> FRect:
        width, height = self.surface.get_size()
        return FRect(0, 0, width / self.scale, height / self.scale)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def device(self, rect: FRect) -> Rect:
        x, y = self.px(rect.x), self.px(rect.y)
        return Rect(x, y, self.px(rect.right) - x, self.px(rect.bottom) - y)

    def hovered(self, rect: FRect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def box(
        self, rect: FRect, colour: str, radius: float = 0, edge: str = "", thickness: float = 1
    ) -> None:
        outer, corner = self.device(rect), self.px(radius)
        if edge:
            line = max(self.px(thickness), 1)
            rounded(self.surface, outer, edge, corner)
            outer, corner = outer.inflate(-2 * line, -2 * line), corner - line
        rounded(self.surface, outer, colour, corner)

    def width(self, text: str, style: Type) -> float:
        return _measured(text, style.weight, self.px(style.size)) / self.scale

    def text(
        self,
        text: str,
        style: Type,
        colour: str,
        at: Position,
        anchor: str = "midleft",
        room: float | None = None,
    ) -> None:
        if room is not None:
            text = self.shortened(text, style, room)
        if text:
            self.image(_rendered(text, style.weight, self.px(style.size), colour), at, anchor)

    def image(self, image: Surface, at: Position, anchor: str = "center") -> None:
        self.surface.blit(image, image.get_rect(**{anchor: (self.px(at[0]), self.px(at[1]))}))

    def chevron(self, at: Position, degrees: int, colour: str, size: float = 16) -> None:
        """An arrowhead that points right at 0 degrees and up at 90."""
        arrow = art.sprite("chevron", self.px(size), colour)
        self.image(pygame.transform.rotate(arrow, degrees), at)

    def shortened(self, text: str, style: Type, room: float) -> str:
        if self.width(text, style) <= room:
            return text
        return text[: self._fitting(text, style, room - self.width("…", style))].rstrip() + "…"

    def wrapped(self, text: str, style: Type, room: float) -> list[str]:
        lines = []
        while len(text) > 1 and self.width(text, style) > room:
            end = max(self._fitting(text, style, room), 1)
            space = text.rfind(" ", 0, end + 1)
            end = space if space > 0 else end
            lines.append(text[:end])
            text = text[end:].lstrip()
        return [*lines, text]

    def _fitting(self, text: str, style: Type, room: float) -> int:
        low, high = 0, len(text)
        while low < high:
            middle = (low + high + 1) // 2
            fits = self.width(text[:middle], style) <= room
            low, high = (middle, high) if fits else (low, middle - 1)
        return low
