"""Boxes, text and sprites in logical pixels, sharp at any scale."""

from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from sweeper.base.text import Fits, shortened, wrapped
from sweeper.draw import art
from sweeper.draw.fonts import render, width_of
from sweeper.draw.frame_budget import UNLIMITED, FrameBudget
from sweeper.draw.picture_cache import PICTURES
from sweeper.settings.pad_styles import PadStyle
from sweeper.settings.themes import Theme

Position = tuple[float, float]


class Type(NamedTuple):
    weight: str
    size: int


BODY = Type("Roboto", 14)
SMALL = Type("Roboto", 13)
TINY = Type("Roboto", 11)
LABEL = Type("RobotoMedium", 14)
CAPTION = Type("RobotoMedium", 13)
STRONG = Type("RobotoBold", 14)
HEAVY = "RobotoBlackItalic"  # for titles and large figures
TITLE = Type(HEAVY, 19)
# A text shrinks to this size, or to this share of its own, before it is cut.
_LEAST_SIZE, _LEAST_SHARE = 10, 0.78


CARD_RADIUS = 14
_SLAB_DEPTH = 2.5
_rendered = PICTURES.keep(render)


def heavy(size: float) -> Type:
    return Type(HEAVY, round(size))


def blend(one: str, other: str, share: float) -> str:
    return hex_of(pygame.Color(one).lerp(other, share))


def hex_of(colour: pygame.Color) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def filled(size: tuple[int, int], colour: str | pygame.Color, alpha: int | None = None) -> Surface:
    """A new surface of one colour. With an `alpha` of 0, the colour still tints scaled edges."""
    surface = Surface(size, 0 if alpha is None else pygame.SRCALPHA)
    surface.fill(colour if alpha is None else (*pygame.Color(colour)[:3], alpha))
    return surface


@PICTURES.keep
def disc(radius: int, colour: str) -> Surface:
    tinted = filled((radius * 2, radius * 2), colour, alpha=255)
    tinted.blit(_white_disc(radius), special_flags=pygame.BLEND_RGBA_MULT)
    return tinted


@PICTURES.keep
def _white_disc(radius: int) -> Surface:
    large = filled((radius * 8, radius * 8), "white", alpha=0)
    pygame.draw.circle(large, "white", (radius * 4, radius * 4), radius * 4)
    smooth = pygame.transform.smoothscale(large, (radius * 2, radius * 2))
    smooth.fill("white", special_flags=pygame.BLEND_RGB_MAX)  # scaling rounds the colour down
    return smooth


def around(area: Rect, hole: Rect) -> list[Rect]:
    """The parts of an area that lie outside a hole."""
    if not (hole := hole.clip(area)):
        return [area] if area else []
    parts = (
        Rect(area.x, area.y, area.w, hole.y - area.y),
        Rect(area.x, hole.y, hole.x - area.x, hole.h),
        Rect(hole.right, hole.y, area.right - hole.right, hole.h),
        Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
    )
    return [part for part in parts if part]


def fill(surface: Surface, colour: str, rect: Rect) -> None:
    # Surface.fill moves a rectangle that starts off the surface instead of cutting it.
    surface.fill(colour, rect.clip(surface.get_clip()))


def rounded(surface: Surface, rect: Rect, colour: str, radius: int) -> None:
    radius = min(radius, rect.w // 2, rect.h // 2)
    if radius > 0:
        corners = disc(radius, colour)
        for x, from_x in ((rect.x, 0), (rect.right - radius, radius)):
            for y, from_y in ((rect.y, 0), (rect.bottom - radius, radius)):
                surface.blit(corners, (x, y), (from_x, from_y, radius, radius))
        for y in (rect.y, rect.bottom - radius):
            fill(surface, colour, Rect(rect.x + radius, y, rect.w - 2 * radius, radius))
    fill(surface, colour, rect.inflate(0, -2 * max(radius, 0)))


def _draw_box(surface: Surface, rect: Rect, colour: str, radius: int, edge: str, line: int) -> None:
    if edge:  # the edge is only a rim, so that a large box is not filled twice
        clip, rim = surface.get_clip(), radius + line
        middle = Rect(
            rect.x + rim, rect.y + rim, max(rect.w - 2 * rim, 0), max(rect.h - 2 * rim, 0)
        )
        for part in around(clip, middle):
            surface.set_clip(part)
            rounded(surface, rect, edge, radius)
        surface.set_clip(clip)
    rounded(surface, rect.inflate(-2 * line, -2 * line), colour, radius - line)


@PICTURES.keep
def _small_box(size: tuple[int, int], colour: str, radius: int, edge: str, line: int) -> Surface:
    """Keys and tabs are drawn in every frame, and one blit costs a tenth of building one."""
    surface = Surface(size, pygame.SRCALPHA)
    _draw_box(surface, surface.get_rect(), colour, radius, edge, line)
    return surface


class Canvas(NamedTuple):
    """A canvas lasts one frame, because the window's surface does not outlive a resize."""

    surface: Surface
    scale: float
    theme: Theme
    pointer: Position | None = None  # for hover marks
    pad: PadStyle | None = None  # while a pad is in use, keys are drawn as its buttons
    # If the surface is only a part of the window, this is its corner in the window.
    origin: tuple[int, int] = (0, 0)
    shows_keys: bool = True  # whether buttons show their keys
    budget: FrameBudget = UNLIMITED

    @property
    def bounds(self) -> FRect:
        width, height = self.surface.get_size()
        return FRect(0, 0, width / self.scale, height / self.scale)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def device(self, rect: FRect) -> Rect:
        scale = self.scale
        x, y = round(rect.x * scale), round(rect.y * scale)
        width, height = round(rect.right * scale) - x, round(rect.bottom * scale) - y
        return Rect(x - self.origin[0], y - self.origin[1], width, height)

    def layer(self, place: Rect, ground: str = "") -> "Canvas":
        """A canvas for that part of the window, which takes window coordinates.

        It is transparent, unless it has a `ground` colour.
        """
        surface = filled(place.size, ground) if ground else Surface(place.size, pygame.SRCALPHA)
        return self._replace(surface=surface, origin=place.topleft)

    def hovered(self, rect: FRect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def box(
        self, rect: FRect, colour: str, radius: float = 0, edge: str = "", thickness: float = 1
    ) -> None:
        place, line = self.device(rect), max(self.px(thickness), 1) if edge else 0
        look = (colour, self.px(radius), edge, line)
        if radius and 0 < place.w <= self.px(160) and 0 < place.h <= self.px(48):
            self.surface.blit(_small_box(place.size, *look), place)
        else:
            _draw_box(self.surface, place, *look)

    def slab(self, rect: FRect, colour: str, radius: float, edge: str = "") -> None:
        """A box with some body, as a button or a card has. Its lower side lies within `rect`."""
        side = blend(edge or colour, "black", 0.12 if edge else 0.3)
        self.box(rect, side, radius)
        self.box(FRect(rect.topleft, (rect.w, rect.h - _SLAB_DEPTH)), colour, radius, edge)

    def card(self, rect: FRect, edge: str = "") -> None:
        self.slab(rect, self.theme.panel, CARD_RADIUS, edge or self.theme.edge)

    def width(self, text: str, style: Type) -> float:
        return width_of(text, style.weight, self.px(style.size)) / self.scale

    def text(
        self,
        text: str,
        style: Type,
        colour: str,
        at: Position,
        anchor: str = "midleft",
        room: float | None = None,
    ) -> None:
        if room is not None and self.width(text, style) > room:
            style = self.fitted(text, style, room)
            text = self.shortened(text, style, room)
        if text:
            self.image(_rendered(text, style.weight, self.px(style.size), colour), at, anchor)

    def image(self, image: Surface, at: Position, anchor: str = "center") -> None:
        place = image.get_rect()
        setattr(place, anchor, (round(at[0] * self.scale), round(at[1] * self.scale)))
        self.surface.blit(image, (place.x - self.origin[0], place.y - self.origin[1]))

    def chevron(self, at: Position, degrees: int, colour: str, size: float = 16) -> None:
        """An arrowhead that points right at 0 degrees and up at 90."""
        arrow = art.sprite("chevron", self.px(size), colour)
        self.image(pygame.transform.rotate(arrow, degrees), at)

    def shortened(self, text: str, style: Type, room: float) -> str:
        return shortened(text, self._fits(style, room))

    def end_of(self, text: str, style: Type, room: float) -> str:
        """Like `shortened`, but keeps the end of the text, where the player is typing."""
        return self.shortened(text[::-1], style, room)[::-1]

    def wrapped(self, text: str, style: Type, room: float, most: int | None = None) -> list[str]:
        return wrapped(text, self._fits(style, room), most)

    def fitted(self, text: str, style: Type, room: float) -> Type:
        """The style, made a little smaller if that lets the text fit, as some languages need."""
        least = max(round(style.size * _LEAST_SHARE), _LEAST_SIZE)
        styles = (style._replace(size=size) for size in range(style.size, least - 1, -1))
        return next((each for each in styles if self.width(text, each) <= room), style)

    def _fits(self, style: Type, room: float) -> Fits:
        return lambda text: self.width(text, style) <= room
