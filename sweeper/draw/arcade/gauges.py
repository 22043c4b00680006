"""What stands around Arcade's board: the countdown, the score, the combo, the lives."""

from functools import lru_cache

from pygame import FRect, Surface, Vector2

from sweeper.arcade.tuning import MOST_COMBO
from sweeper.base.translation import gettext
from sweeper.control.face import Mood
from sweeper.control.status_line import StatusLine
from sweeper.draw import art, bar
from sweeper.draw.arcade.colours import HEART
from sweeper.draw.arcade.lettering import draw_figure
from sweeper.draw.canvas import LABEL, SMALL, Canvas, Position, Type, heavy
from sweeper.draw.face import head_layers
from sweeper.words.arcade import combo_text
from sweeper.words.levels import mines_left_text
from sweeper.words.numbers import count_text

SEGMENTS = 16  # of the combo's ring
LEAST_HEADED_COMBO = 120  # a narrower plate needs all its room for the ring
_HEADING, _INSET = Type("RobotoBold", 12), 12
_LEAST_ROOMY = 74  # a panel of this height has a heading


def draw_plate(canvas: Canvas, rect: FRect, heading: str = "") -> None:
    theme = canvas.theme
    canvas.box(rect, theme.panel, 12, theme.edge if theme.is_flat else theme.chosen)
    if heading and rect.h >= _LEAST_ROOMY:
        at, room = (rect.x + _INSET, rect.y + 18), rect.w - 2 * _INSET
        canvas.text(heading.upper(), _HEADING, canvas.theme.muted, at, room=room)


def dial_of(plate: FRect, has_a_heading: bool) -> FRect:
    """The part of a plate that is clear of its round corners and of its heading."""
    if has_a_heading and plate.h >= _LEAST_ROOMY:
        return FRect(plate.x + 5, plate.y + 27, plate.w - 10, plate.h - 32)
    return plate.inflate(-20, -4) if plate.h < _LEAST_ROOMY else plate.inflate(-8, -8)


def landing_of(plate: FRect) -> Position:
    """Where something that flies to a plate leaves its figure readable."""
    return plate.right - min(44, plate.w / 4), plate.y + 18


def timer_track(rect: FRect) -> FRect:
    height, foot = (10, 23) if rect.h >= _LEAST_ROOMY else (5, 11)
    return FRect(rect.x + _INSET, rect.bottom - foot, rect.w - 2 * _INSET, height)


def draw_timer(canvas: Canvas, rect: FRect, time: str, length: int, colour: str, cap: str) -> None:
    """`length` is the bar's, in pixels, which is full at the `cap`.

    For a relaxed run, the figure and the bar show the stage's progress.
    """
    theme, track = canvas.theme, timer_track(rect)
    size, y = (38, rect.y + 52) if rect.h >= _LEAST_ROOMY else (25, rect.y + 18)
    ink = theme.text if colour == theme.accent else colour
    draw_figure(canvas, time, size, ink, (track.x, y), track.w)
    if track.w > size * 2.1 + 34:
        canvas.text(cap, SMALL, theme.muted, (track.right, y + size / 6), "midright")
    canvas.box(track, theme.chosen, track.h / 2)
    if length:
        canvas.box(FRect(track.topleft, (max(length, track.h), track.h)), colour, track.h / 2)


def draw_score(
    canvas: Canvas, rect: FRect, points: int, target: str, is_best: bool, times: int
) -> None:
    """`times` is the door's multiplier, which stands beside the score."""
    theme, room = canvas.theme, rect.w - 2 * _INSET
    is_roomy = rect.h >= _LEAST_ROOMY
    size, y = (38, rect.y + 52) if is_roomy else (rect.h * 0.48, rect.y + rect.h * 0.35)
    if times > 1:
        chip = FRect(rect.right - _INSET - 28, y - 10, 28, 20)
        canvas.box(chip, theme.praise, 6)
        canvas.text(combo_text(times), heavy(14), theme.window, chip.center, "center")
        room -= chip.w + 4
    colour = theme.praise if is_best else theme.text
    draw_figure(canvas, count_text(points), size, colour, (rect.x + _INSET, y), room)
    _draw_foot(canvas, rect, target, theme.praise if is_best else theme.muted)


def _draw_foot(canvas: Canvas, rect: FRect, text: str, colour: str) -> None:
    at = rect.x + _INSET, rect.bottom - min(rect.h / 4, 18)
    canvas.text(text, SMALL, colour, at, room=rect.w - _INSET - 5)


def draw_combo(canvas: Canvas, rect: FRect, combo: int, lit: int, swell: float, mood: Mood) -> None:
    """The ring has `lit` segments towards the next step. The figure swells as it rises."""
    theme, has_a_heading = canvas.theme, rect.h > rect.w > LEAST_HEADED_COMBO
    side = min(rect.w - 24, rect.h - 42) if has_a_heading else min(rect.size) - 10
    x, y = rect.centerx, rect.centery + 11 * has_a_heading
    colour = theme.praise if combo > MOST_COMBO / 2 else theme.accent
    for index in range(SEGMENTS):
        image, offset = _segment(canvas.px(side), index, colour if index < lit else theme.chosen)
        canvas.image(image, (x + offset.x / canvas.scale, y + offset.y / canvas.scale))
    for layer in head_layers(mood, canvas.px(side * 0.38)):
        canvas.image(layer, (x, y - side * 0.14))
    ink, size = colour if combo > 1 else theme.muted, side * (0.25 + 0.06 * swell)
    draw_figure(canvas, combo_text(combo), size, ink, (x, y + side * 0.19), side * 0.56, 0.53)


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
    return (rect.x + _INSET + 8 + 22 * life, rect.y + 16), 24


def draw_lives(canvas: Canvas, rect: FRect, lives: int, most: int, mines_left: int) -> None:
    draw_plate(canvas, rect, gettext("Lives"))
    for life in range(most):
        centre, size = heart_place(rect, life)
        colour = HEART if life < lives else canvas.theme.chosen
        canvas.image(art.sprite("heart", canvas.px(size), colour), centre)
    theme, text = canvas.theme, mines_left_text(mines_left)
    if canvas.width(text, SMALL) <= rect.w - _INSET - 5:
        _draw_foot(canvas, rect, text, theme.text)
    else:
        x, y = rect.x + _INSET + 8, rect.bottom - min(rect.h / 4, 18) - 1
        canvas.image(art.sprite("mine", canvas.px(20), theme.muted, theme.panel), (x, y))
        canvas.text(str(mines_left), LABEL, theme.text, (x + 13, y))


def draw_news(canvas: Canvas, rect: FRect, status: StatusLine) -> None:
    """The plate is only as large as its words need."""
    if not (status.line or status.detail):
        return
    room, texts = rect.inflate(-16, -2), ((status.line, LABEL), (status.detail, SMALL))
    lines = sum(len(canvas.wrapped(*text, room.w)) for text in texts if text[0])
    plate = FRect(0, 0, round(max(canvas.width(*text) for text in texts)) + 40, 18 * lines + 14)
    plate.center = rect.center
    draw_plate(canvas, plate.clip(rect))
    bar.draw_status(canvas, room, status)
