"""Plain shapes for effects. They are drawn as they are, so they can have any size in any frame."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface, Vector2

Colour = Color | str


class Disc(NamedTuple):
    colour: Colour
    centre: Vector2
    radius: float

    @property
    def bounds(self) -> Rect:
        return _square(self.centre, self.radius)

    def draw(self, surface: Surface) -> None:
        if self.radius >= 1:
            pygame.draw.aacircle(surface, self.colour, self.centre, self.radius)


class Hoop(NamedTuple):
    colour: Colour
    centre: Vector2
    radius: float
    width: float

    @property
    def bounds(self) -> Rect:
        return _square(self.centre, self.radius)

    def draw(self, surface: Surface) -> None:
        # A wide smooth circle is a hundred times slower, so only the outer edge is smooth.
        if self.width >= 1:
            pygame.draw.circle(surface, self.colour, self.centre, self.radius, round(self.width))
            pygame.draw.aacircle(surface, self.colour, self.centre, self.radius, 1)


class Polygon(NamedTuple):
    colour: Colour
    points: Sequence[Vector2]
    edge: Colour | None = None

    @property
    def bounds(self) -> Rect:
        xs, ys = zip(*self.points, strict=True)
        return Rect(min(xs) - 2, min(ys) - 2, max(xs) - min(xs) + 6, max(ys) - min(ys) + 6)

    def draw(self, surface: Surface) -> None:
        pygame.draw.polygon(surface, self.colour, self.points)
        pygame.draw.aalines(surface, self.edge or self.colour, True, self.points)


Shape = Disc | Hoop | Polygon


def streak(colour: Colour, head: Vector2, tail: Vector2, width: float) -> Polygon:
    """A spark in flight: blunt at its head, and pointed at its tail."""
    along = (head - tail).normalize() * width if head != tail else Vector2(width, 0)
    across = along.rotate(90) / 2
    return Polygon(colour, [head + along, head + across, tail, head - across])


def star(colour: Colour, centre: Vector2, spikes: Sequence[Vector2], waist: float) -> Polygon:
    """`spikes` lead from the centre to each tip, and the notches lie `waist` of the way out."""
    notches = (spike.rotate(180 / len(spikes)) * waist for spike in spikes)
    pairs = zip(spikes, notches, strict=True)
    return Polygon(colour, [centre + point for pair in pairs for point in pair])


def _square(centre: Vector2, radius: float) -> Rect:
    return Rect(centre.x - radius - 2, centre.y - radius - 2, 2 * radius + 6, 2 * radius + 6)
