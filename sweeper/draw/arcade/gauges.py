"""What stands around Arcade's board: the countdown, the score, the combo, the lives, the stages."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from sweeper.arcade.tuning import LIVES, MOST_COMBO
from sweeper.base.translation import gettext
from sweeper.control.status_line import StatusLine
from sweeper.draw import art, bar
from sweeper.draw.arcade.colours import HEART
from sweeper.draw.arcade.lettering import draw_figure, heavy
from sweeper.draw.canvas import CAPTION, LABEL, SMALL, STRONG, Canvas, Position, Type, blend
from sweeper.words.arcade import combo_text, stage_text
from sweeper.words.numbers import count_text

SEGMENTS = 16  # of the combo's ring
RUNG_HEIGHT = 38
_HEADING, _INSET = Type("RobotoBold", 12), 12
_LEAST_ROOMY = 74  # a panel of this height has a heading


class Rung(NamedTuple):
    """A stage in the ladder."""

    number: int
    label: str
    is_cleared: bool
    is_current: bool


def draw_plate(canvas: Canvas, rect: FRect, heading: str = "") -> None:
    theme = canvas.theme
    canvas.box(rect, theme.panel, 12, theme.edge if theme.is_flat else theme.chosen)
    if heading and rect.h >= _LEAST_ROOMY:
        at, room = (rect.x + _INSET, rect.y + 18), rect.w - 2 * _INSET
        canvas.text(heading.upper(), _HEADING, canvas.theme.muted, at, room=room)


def dial_of(plate: FRect) -> FRect:
    """The part of a plate that is clear of its round corners and of its heading."""
    if plate.h >= _LEAST_ROOMY:
        return FRect(plate.x + 5, plate.y + 27, plate.w - 10, plate.h - 32)
    return plate.inflate(-20, -4) if plate.w > plate.h else plate.inflate(-8, -8)


def timer_track(rect: FRect) -> FRect:
    left, height = rect.x + _INSET + rect.h * 2.1, round(rect.h * 0.3)
    return FRect(left, round(rect.centery - height / 2), rect.right - _INSET - left, height)


def draw_timer(canvas: Canvas, rect: FRect, time: str, length: int, colour: str) -> None:
    """`length` is the bar's, in pixels. For a relaxed run, both show the stage's progress."""
    theme, track = canvas.theme, timer_track(rect)
    at, room = (rect.x + _INSET, rect.centery), track.x - rect.x - _INSET - 4
    ink = theme.text if colour == theme.accent else colour
    draw_figure(canvas, time, rect.h * 0.72, ink, at, room)
    canvas.box(track, theme.chosen, track.h / 2)
    if length:
        filled = FRect(track.topleft, (max(length, track.h), track.h))
        canvas.box(filled, colour, track.h / 2)
        shine = FRect(filled.x + track.h / 2, filled.y + track.h / 5, filled.w - track.h, 2)
        canvas.box(shine, blend(colour, "#ffffff", 0.55))


def draw_score(canvas: Canvas, rect: FRect, points: int, target: str, is_best: bool) -> None:
    theme, room = canvas.theme, rect.w - 2 * _INSET
    size, y = (
        (38, rect.y + 52) if rect.h >= _LEAST_ROOMY else (rect.h * 0.48, rect.y + rect.h * 0.35)
    )
    colour = theme.praise if is_best else theme.text
    draw_figure(canvas, count_text(points), size, colour, (rect.x + _INSET, y), room)
    _draw_foot(canvas, rect, target, theme.praise if is_best else theme.muted)


def draw_stage(canvas: Canvas, rect: FRect, number: int, mines_left: str) -> None:
    theme, left = canvas.theme, rect.x + _INSET
    draw_plate(canvas, rect, gettext("Stage"))
    if rect.h >= _LEAST_ROOMY:
        draw_figure(canvas, str(number), 38, theme.accent, (left, rect.y + 52), rect.w)
    else:  # the lives share this panel
        at = left, rect.y + rect.h * 0.35
        canvas.text(stage_text(number), heavy(16), theme.accent, at, room=rect.w - 84)
    _draw_foot(canvas, rect, mines_left, theme.text)


def _draw_foot(canvas: Canvas, rect: FRect, text: str, colour: str) -> None:
    at = rect.x + _INSET, rect.bottom - min(rect.h / 4, 18)
    canvas.text(text, SMALL, colour, at, room=rect.w - _INSET - 5)


def draw_combo(canvas: Canvas, rect: FRect, combo: int, lit: int, swell: float) -> None:
    """The ring has `lit` segments towards the next step. The figure swells as it rises."""
    theme, is_roomy = canvas.theme, rect.h >= _LEAST_ROOMY
    side = min(rect.w - 24, rect.h - 42) if is_roomy else rect.h - 8
    x, y = rect.centerx, rect.centery + (11 if is_roomy else 0)
    colour = theme.praise if combo > MOST_COMBO / 2 else theme.accent
    for index in range(SEGMENTS):
        image, offset = _segment(canvas.px(side), index, colour if index < lit else theme.chosen)
        canvas.image(image, (x + offset.x / canvas.scale, y + offset.y / canvas.scale))
    ink = colour if combo > 1 else theme.muted
    draw_figure(canvas, combo_text(combo), side * (0.4 + 0.1 * swell), ink, (x, y), side, 0.53)


@lru_cache(maxsize=8 * SEGMENTS)
def _segment(size: int, index: int, colour: str) -> tuple[Surface, Vector2]:
    """One segment of a ring of that size, and its centre from the ring's, in device pixels."""
    radius, side = size * 0.44, size // 4
    start, middle, end = (
        Vector2(0, -radius).rotate(360 * (index + share) / SEGMENTS) for share in (0.08, 0.5, 0.92)
    )
    middle = round(middle)
    start, end = (point - middle + (side / 2, side / 2) for point in (start, end))
    arc = f"M{start.x} {start.y}A{radius} {radius} 0 0 1 {end.x} {end.y}"
    path = f'<path d="{arc}" fill="none" stroke="{colour}" stroke-width="{size / 10}"/>'
    svg = f'<svg width="{side}" height="{side}">{path}</svg>'
    return art.rasterise(svg, (side, side)), middle


def heart_place(rect: FRect, life: int) -> tuple[Position, float]:
    """The centre and the size of a life's heart. Lives count from 0."""
    if rect.h >= _LEAST_ROOMY:
        return (rect.x + _INSET + 16 + 42 * life, rect.y + 48), 44
    return (rect.x + 11 + 22 * life, rect.centery), 24


def draw_lives(canvas: Canvas, rect: FRect, lives: int) -> None:
    if rect.h >= _LEAST_ROOMY:
        draw_plate(canvas, rect, gettext("Lives"))
    for life in range(LIVES):
        centre, size = heart_place(rect, life)
        colour = HEART if life < lives else canvas.theme.chosen
        canvas.image(art.sprite("heart", canvas.px(size), colour), centre)


def draw_ladder(canvas: Canvas, rect: FRect, rungs: Sequence[Rung]) -> None:
    """The stages climb from the bottom."""
    theme = canvas.theme
    draw_plate(canvas, rect)
    step = (rect.h - 12) / len(rungs)
    for index, rung in enumerate(rungs):
        y = round(rect.bottom - 6 - (index + 0.5) * step)
        badge = FRect(rect.x + _INSET, y - 15, 30, 30)
        canvas.box(badge, theme.accent if rung.is_current else theme.chosen, 8)
        if rung.is_cleared:
            canvas.image(art.sprite("tick", canvas.px(22), theme.accent), badge.center)
        else:
            ink = theme.on_accent if rung.is_current else theme.text
            canvas.text(str(rung.number), STRONG, ink, badge.center, "center", badge.w - 4)
        ink = theme.praise if rung.is_cleared else theme.text if rung.is_current else theme.muted
        at = badge.right + 8, y
        canvas.text(rung.label, CAPTION, ink, at, room=rect.right - at[0] - 5)


def draw_news(canvas: Canvas, rect: FRect, status: StatusLine) -> None:
    """The plate is only as large as its words need."""
    room, texts = rect.inflate(-16, -2), ((status.line, LABEL), (status.detail, SMALL))
    lines = sum(len(canvas.wrapped(*text, room.w)) for text in texts if text[0])
    plate = FRect(0, 0, round(max(canvas.width(*text) for text in texts)) + 40, 18 * lines + 14)
    plate.center = rect.center
    draw_plate(canvas, plate.clip(rect))
    bar.draw_status(canvas, room, status)
