"""The few controls that every overlay is built from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from sweeper.draw import art, layout
from sweeper.draw.canvas import Canvas, Type

PADDING = 12

Line = tuple[str, Type, str]  # a text, its style and its colour


def nothing() -> None:
    """The action of a target that only slides, or only blocks clicks on those behind it."""


class Target(NamedTuple):
    """A place to click, or to drag along."""

    rect: FRect
    run: Callable[[], object]
    name: object  # identifies the target from frame to frame, while it does the same thing
    # Dragging calls this with how far along the target the pointer is, from 0 to 1.
    slide: Callable[[float], object] | None = None
    # A passive target, such as the board, only keeps a finger from snapping to a nearby button.
    is_passive: bool = False
    # A finger that just misses this target gets it, even where another one lies.
    overhangs: bool = False


def hovered_among(canvas: Canvas, rects: Sequence[FRect]) -> int | None:
    return next((index for index, rect in enumerate(rects) if canvas.hovered(rect)), None)


def draw_lines(
    canvas: Canvas, lines: Sequence[Line], place: FRect, anchor: str = "midleft", step: float = 16
) -> None:
    """Draws lines of text one below another, as a block in the middle of the place's height."""
    x, middle = getattr(place, anchor)
    for index, line in enumerate(lines):
        canvas.text(*line, (x, middle + (index - (len(lines) - 1) / 2) * step), anchor, place.w)


def draw_panel(canvas: Canvas, rect: FRect) -> None:
    """Dims the scene below and lays a panel on it."""
    theme = canvas.theme
    canvas.surface.fill(theme.dim, special_flags=pygame.BLEND_RGB_MULT)
    canvas.card(rect)


def draw_meter(canvas: Canvas, track: FRect, share: float) -> None:
    """A rounded track, of which that share is filled."""
    canvas.box(track, canvas.theme.frame, track.h / 2)
    canvas.box(FRect(track.topleft, (track.w * share, track.h)), canvas.theme.cursor, track.h / 2)


def draw_selection(canvas: Canvas, row: FRect, colour: str) -> None:
    canvas.box(row, colour, 8)
    canvas.box(FRect(row.x, row.y + row.h / 4, 3, row.h / 2), canvas.theme.cursor, 1.5)


def draw_scroll_thumb(canvas: Canvas, track: FRect, first: int, shown: int, count: int) -> None:
    if shown < count:
        length = max(track.h * shown / count, 20)
        top = track.y + (track.h - length) * first / (count - shown)
        canvas.box(FRect(track.centerx - 2, top, 4, length), canvas.theme.muted, 2)


def close_button(panel: FRect) -> FRect:
    return FRect(panel.right - 48, panel.y + 8, layout.FINGER, layout.FINGER)


def draw_close(canvas: Canvas, rect: FRect) -> None:
    if canvas.hovered(rect):
        canvas.box(rect, canvas.theme.chosen, 8)
    canvas.image(art.sprite("cross", canvas.px(18), canvas.theme.muted), rect.center)
