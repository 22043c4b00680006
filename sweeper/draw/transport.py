"""The buttons and the timeline under a replay."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import FRect

from sweeper.base.translation import number
from sweeper.draw import art, layout
from sweeper.draw.buttons import ButtonLook, draw_button
from sweeper.draw.canvas import CAPTION, Canvas
from sweeper.draw.widgets import draw_close, draw_slider

_WIDEST, _LEAST_TIMELINE = 900, 200


class Transport(NamedTuple):
    back: FRect
    play: FRect
    forward: FRect
    timeline: FRect
    speed: FRect
    more: FRect
    close: FRect


def transport(bounds: FRect) -> Transport:
    """In a narrow place the timeline has a row of its own, above the buttons."""
    area = layout.toolbar_area(bounds)
    width, side = min(area.w, _WIDEST), min(area.h, layout.FINGER)
    row = FRect(round(area.centerx - width / 2), area.bottom + 2 - side, width, side)
    back, play, forward = (FRect(row.x + side * index, row.y, side, side) for index in range(3))
    more, close = (FRect(row.right - side * index, row.y, side, side) for index in (2, 1))
    speed = FRect(max(more.x - 58, forward.right), row.y, 52, side)
    speed.w = min(speed.w, more.x - speed.x)
    timeline = FRect(forward.right + 16, row.y, speed.x - forward.right - 32, row.h)
    if timeline.w < _LEAST_TIMELINE:
        timeline = row.move(0, -side).inflate(-20, 0)
    return Transport(back, play, forward, timeline, speed, more, close)


def draw_transport(canvas: Canvas, playing: bool, share: float, speed: float) -> None:
    theme, places = canvas.theme, transport(canvas.bounds)
    for button, degrees in ((places.back, 180), (places.forward, 0)):
        canvas.chevron(
            button.center, degrees, theme.cursor if canvas.hovered(button) else theme.text, 20
        )
    canvas.box(places.play, theme.muted if canvas.hovered(places.play) else theme.text, 20)
    symbol = art.sprite("pause" if playing else "play", canvas.px(18), theme.window)
    canvas.image(symbol, places.play.center)
    draw_button(canvas, places.more, ButtonLook("", "menu"))
    draw_close(canvas, places.close)
    draw_slider(canvas, places.timeline, share)
    canvas.box(
        places.speed, theme.panel, 10, theme.muted if canvas.hovered(places.speed) else theme.edge
    )
    canvas.text(
        number(speed, "g") + "×",
        CAPTION,
        theme.text,
        places.speed.center,
        "center",
        places.speed.w - 2,
    )


def draw_moments(
    canvas: Canvas,
    forced: Iterable[float],
    needless: Iterable[float],
    hesitations: Iterable[tuple[float, float]],
) -> None:
    """Above the timeline a ring for a forced guess and a wedge for a needless one; below, waits."""
    theme, line = canvas.theme, transport(canvas.bounds).timeline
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
