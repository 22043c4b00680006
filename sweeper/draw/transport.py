"""The buttons and the timeline under a replay."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from sweeper.draw import art, layout
from sweeper.draw.canvas import CAPTION, Canvas

_WIDEST, _LEAST_FOR_ONE_ROW = 900, 480
# A button with an icon needs these widths to show a letter, a key's name or its words too.
_WITH_A_LETTER, _WITH_A_KEY, _WITH_WORDS = 74, 108, 184


class Transport(NamedTuple):
    back: FRect
    play: FRect
    forward: FRect
    timeline: FRect
    why: FRect
    speed: FRect
    more: FRect
    close: FRect

    @property
    def why_has_words(self) -> bool:
        return self.why.w == _WITH_WORDS


def transport(bounds: FRect) -> Transport:
    """In a narrow place the timeline has a row of its own, above the buttons."""
    area = layout.toolbar_area(bounds)
    width, side = min(area.w, _WIDEST), min(area.h, layout.FINGER)
    row = FRect(round(area.centerx - width / 2), area.bottom + 2 - side, width, side)
    back, play, forward = (FRect(row.x + side * index, row.y, side, side) for index in range(3))
    close = FRect(row.right - side, row.y, side, side)
    more = _left_of(close, _WITH_A_KEY if width == _WIDEST else side, gap=0)
    speed = _left_of(more, min(52, more.x - forward.right - 6))
    if width >= _LEAST_FOR_ONE_ROW:
        why = _left_of(speed, _WITH_WORDS if width == _WIDEST else _WITH_A_LETTER)
        timeline = FRect(forward.right + 16, row.y, why.x - forward.right - 32, row.h)
    else:
        why = FRect(row.right - _WITH_A_LETTER, row.y - side - 2, _WITH_A_LETTER, side)
        timeline = FRect(row.x + 10, why.y, why.x - row.x - 26, side)
    return Transport(back, play, forward, timeline, why, speed, more, close)


def _left_of(rect: FRect, width: float, gap: float = 6) -> FRect:
    return FRect(rect.x - gap - width, rect.y, width, rect.h)


def draw_step(degrees: int, canvas: Canvas, rect: FRect) -> None:
    colour = canvas.theme.cursor if canvas.hovered(rect) else canvas.theme.text
    canvas.chevron(rect.center, degrees, colour, 20)


def draw_play(playing: bool, canvas: Canvas, rect: FRect) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.muted if canvas.hovered(rect) else theme.text, 20)
    symbol = art.sprite("pause" if playing else "play", canvas.px(18), theme.window)
    canvas.image(symbol, rect.center)


def draw_speed(label: str, canvas: Canvas, rect: FRect) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.panel, 10, theme.muted if canvas.hovered(rect) else theme.edge)
    canvas.text(label, CAPTION, theme.text, rect.center, "center", rect.w - 2)


def draw_timeline(
    canvas: Canvas, line: FRect, share: float, stretches: Sequence[tuple[str, float, float]]
) -> None:
    """Each of the `stretches` has a colour, and the shares where it begins and ends."""
    theme = canvas.theme
    for colour, start, end in stretches or [(theme.frame, 0, 1)]:
        stretch = FRect(line.x + start * line.w, line.centery - 4, (end - start) * line.w, 8)
        canvas.box(stretch, colour)
    knob = FRect(line.x + min(share, 1) * line.w - 7, line.centery - 7, 14, 14)
    canvas.box(knob, theme.text, 7, theme.window, 2)


def draw_moments(
    canvas: Canvas,
    line: FRect,
    forced: Iterable[float],
    needless: Iterable[float],
    hesitations: Iterable[tuple[float, float]],
) -> None:
    """Marks forced guesses (rings) and needless ones (wedges) above the timeline, waits below."""
    theme = canvas.theme
    blue, _, red = theme.numbers[:3]
    for start, end in hesitations:
        length = max((end - start) * line.w, 4)
        canvas.box(FRect(line.x + start * line.w, line.centery + 9, length, 4), theme.muted, 2)
    y, radius = canvas.px(line.centery - 12), canvas.px(4)
    for x in {canvas.px(line.x + share * line.w) for share in forced}:
        pygame.draw.aacircle(canvas.surface, blue, (x, y), radius, canvas.px(2))
    for x in {canvas.px(line.x + share * line.w) for share in needless}:
        wedge = [(x - radius, y - radius), (x + radius, y - radius), (x, y + radius)]
        pygame.draw.polygon(canvas.surface, red, wedge)
