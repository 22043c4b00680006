"""The few controls that every overlay is built from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from sweeper.draw import art, layout
from sweeper.draw.canvas import BODY, LABEL, SMALL, STRONG, TINY, Canvas
from sweeper.draw.keycaps import draw_keycap, keycap_width

PADDING = 12


class Target(NamedTuple):
    """A place to click."""

    rect: FRect
    run: Callable[[], object]


def draw_panel(canvas: Canvas, rect: FRect) -> None:
    """Dims the scene below, clears its hint line and lays a panel on it."""
    theme = canvas.theme
    canvas.surface.fill(theme.dim, special_flags=pygame.BLEND_RGB_MULT)
    canvas.box(layout.hint_strip(canvas.bounds), theme.window)
    canvas.box(rect, theme.panel, 12, theme.edge)


def draw_button(canvas: Canvas, rect: FRect, label: str, primary: bool = False) -> None:
    theme = canvas.theme
    if primary:
        canvas.box(rect, theme.muted if canvas.hovered(rect) else theme.text, 8)
    else:
        canvas.box(rect, theme.chosen if canvas.hovered(rect) else theme.panel, 8, theme.edge)
    canvas.text(label, LABEL, theme.panel if primary else theme.text, rect.center, "center")


def draw_close(canvas: Canvas, rect: FRect) -> None:
    if canvas.hovered(rect):
        canvas.box(rect, canvas.theme.chosen, 8)
    canvas.image(art.sprite("cross", canvas.px(18), canvas.theme.muted), rect.center)


class Row:
    """A line of a menu: a label that runs something. Menus make their rows anew for each use."""

    height = 34

    def __init__(
        self,
        label: str,
        run: Callable[[], object] | None,
        keys: Sequence[str] = (),
        note: str = "",
        synonyms: str = "",
    ) -> None:
        self.label, self.run, self.keys, self.note = label, run, keys, note
        self.words = f"{label} {synonyms}".lower()  # what a search looks through

    def adjust(self, step: int) -> None:
        """Left or right was pressed."""

    def targets(self, rect: FRect) -> list[Target]:
        return [Target(rect, self.run)] if self.run else []

    def draw(self, canvas: Canvas, rect: FRect, selected: bool) -> None:
        theme = canvas.theme
        if selected:
            canvas.box(rect, theme.chosen, 8)
            canvas.box(FRect(rect.x, rect.y + 8, 3, rect.h - 16), theme.cursor, 1.5)
        left = rect.x + PADDING
        room = self.draw_control(canvas, rect) - left - 8
        colour = theme.text if self.run else theme.muted
        canvas.text(self.label, BODY, colour, (left, rect.centery), room=room)

    def draw_control(self, canvas: Canvas, rect: FRect) -> float:
        """Draws the right-hand side, and returns where it begins."""
        x = rect.right - PADDING + 4
        for key in reversed(self.keys):
            x -= keycap_width(canvas, key) + 4
            draw_keycap(canvas, key, x, rect.centery)
        canvas.text(self.note, SMALL, canvas.theme.muted, (x - 4, rect.centery), "midright")
        return x - 4 - canvas.width(self.note, SMALL)


class Cards(Row):
    """Choices side by side, each with a title and lines below it."""

    height = 92

    def __init__(
        self,
        cards: Sequence[Sequence[str]],
        index: int,
        point: Callable[[int], object],
        pick: Callable[[int], object],
    ) -> None:
        super().__init__("", partial(pick, index))
        self.cards, self.index, self.point, self.pick = cards, index, point, pick

    def adjust(self, step: int) -> None:
        self.point(min(max(self.index + step, 0), len(self.cards) - 1))

    def targets(self, rect: FRect) -> list[Target]:
        width = (rect.w + 8) / len(self.cards)
        return [
            Target(
                FRect(round(rect.x + index * width), rect.y, round(width - 8), rect.h - 8),
                partial(self.pick, index),
            )
            for index in range(len(self.cards))
        ]

    def draw(self, canvas: Canvas, rect: FRect, selected: bool) -> None:
        theme = canvas.theme
        for index, (place, _) in enumerate(self.targets(rect)):
            if index == self.index:
                canvas.box(place, theme.chosen, 9, theme.cursor if selected else theme.muted, 2)
            else:
                canvas.box(
                    place, theme.chosen if canvas.hovered(place) else theme.panel, 9, theme.edge
                )
            looks = ((STRONG, theme.text, 22), (SMALL, theme.muted, 44), (TINY, theme.muted, 64))
            for text, (style, colour, y) in zip(self.cards[index], looks, strict=True):
                at = (place.centerx, place.y + y)
                canvas.text(text, style, colour, at, "center", place.w - 6)
