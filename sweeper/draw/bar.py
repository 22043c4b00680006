"""The counter and the clock, the level picker, the best time and the status line."""

import math
from functools import lru_cache

from pygame import FRect, Surface

from sweeper.base.translation import gettext
from sweeper.control.status_line import StatusLine
from sweeper.draw import art
from sweeper.draw.board_layout import FOLDED_PICKER_WIDTH
from sweeper.draw.buttons import draw_tabs, in_proportion
from sweeper.draw.canvas import LABEL, SMALL, Canvas, filled
from sweeper.draw.layout import GAP, WindowShape, shape_of
from sweeper.draw.widgets import draw_lines, draw_meter
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.levels import STANDARD, Level
from sweeper.settings.themes import LED_BACK, LED_LIT, LED_UNLIT, Theme
from sweeper.words.levels import kind_title, short_title

TAB_LEVELS = (*STANDARD.values(), None)  # None stands for any other level
_DIGIT_WIDTH = 0.523  # of the display's height


def draw_led(canvas: Canvas, rect: FRect, text: str, ground: str) -> None:
    """`text` may hold digits, spaces and a colon. `ground` is the colour around the display."""
    place = canvas.device(rect)
    canvas.surface.blit(_led(text, place.size, canvas.scale, canvas.theme, ground), place)


def draw_rolling_led(
    canvas: Canvas, rect: FRect, before: str, text: str, ground: str, roll: float
) -> None:
    """Draws the digits that differ from `before` on their way in, as on a mechanical counter.

    `roll` is how far they have yet to go: 1 for a whole digit from below, and -1 from above.
    """
    draw_led(canvas, rect, text, ground)
    place, width = canvas.device(rect), rect.h * _DIGIT_WIDTH
    old, new = (
        _led(each, place.size, canvas.scale, canvas.theme, ground) for each in (before, text)
    )
    for index, (was, digit) in enumerate(zip(before, text, strict=True)):
        if was != digit:
            left = rect.centerx + (index - len(text) / 2) * width
            slot = canvas.device(FRect(left, rect.y + 2, width, rect.h - 4))
            wheel, source = (
                canvas.surface.subsurface(slot.clip(canvas.surface.get_rect())),
                slot.move(-place.x, -place.y),
            )
            y = round(roll * slot.h)
            wheel.blit(new, (0, y), source)
            wheel.blit(old, (0, y - math.copysign(slot.h, roll)), source)


@lru_cache(maxsize=6)
def _led(text: str, size: tuple[int, int], scale: float, theme: Theme, ground: str) -> Surface:
    canvas = Canvas(filled(size, ground), scale, theme)
    bounds = canvas.bounds
    back, lit = LED_BACK, LED_LIT
    if theme.skin:
        from sweeper.draw.board import skin

        back, lit = skin.led_colours(theme.skin)
    canvas.box(bounds, back, 6)
    height = canvas.px(bounds.h * 0.16) * 5  # a multiple of five keeps a glyph's width whole
    widths = [bounds.h * (0.2 if character == ":" else _DIGIT_WIDTH) for character in text]
    x = bounds.centerx - sum(widths) / 2
    for character, width in zip(text, widths, strict=True):
        centre, x = (x + width / 2, bounds.centery), x + width
        if character == ":":
            for dy in (-0.2 * bounds.h, 0.1 * bounds.h):
                canvas.box(FRect(centre[0] - 2, centre[1] + dy, 4, 4), lit)
        elif not theme.skin:
            canvas.image(art.glyph("led", "8", height, LED_UNLIT), centre)
            if character != " ":
                canvas.image(art.glyph("led", character, height, lit), centre)
        elif character != " ":
            canvas.image(skin.digit(theme.skin, character, canvas.px(bounds.h * 0.9)), centre)
    return canvas.surface


def level_tabs(canvas: Canvas, room: FRect) -> list[tuple[FRect, Level | None]]:
    """The closed picker's tabs. It has none where it folds up."""
    return _row_of_tabs(canvas, room) if sum(_tab_widths(canvas)) + GAP <= room.w else []


def _row_of_tabs(canvas: Canvas, room: FRect) -> list[tuple[FRect, Level | None]]:
    """The tabs side by side, which reach beyond the picker's room if they must."""
    widths, window = _tab_widths(canvas), canvas.bounds.inflate(-2 * GAP, 0)
    row = FRect(room.topleft, (min(sum(widths), window.w), room.h))
    if sum(widths) + GAP > room.w:
        if shape_of(canvas.bounds) is WindowShape.TALL:
            row.w = window.w  # so that no scrap of the best time shows beside them
        row.clamp_ip(window)
    return list(zip(in_proportion(row, widths, 0), TAB_LEVELS, strict=True))


def open_tabs(canvas: Canvas, room: FRect, counter: FRect) -> list[tuple[FRect, Level | None]]:
    """The open picker's tabs. Where a row would cover the counter, they drop down as a list."""
    row, first = _row_of_tabs(canvas, room), folded_picker(room)
    if counter.collidelist([rect for rect, _ in row]) < 0:
        return row
    return [(first.move(0, index * first.h), level) for index, level in enumerate(TAB_LEVELS)]


def picker_rect(canvas: Canvas, room: FRect) -> FRect:
    """The part of its room that the closed picker takes."""
    tabs = level_tabs(canvas, room)
    return tabs[0][0].union(tabs[-1][0]) if tabs else folded_picker(room)


def _tab_widths(canvas: Canvas) -> list[int]:
    return [round(canvas.width(tab_title(level), LABEL)) + 20 for level in TAB_LEVELS]


def tab_title(level: Level | None) -> str:
    return short_title(level) if level else gettext("Custom")


def folded_picker(room: FRect) -> FRect:
    return FRect(room.topleft, (min(FOLDED_PICKER_WIDTH, room.w), room.h))


def draw_picker(canvas: Canvas, room: FRect, kind: Kind) -> None:
    theme, level = canvas.theme, kind.difficulty
    daily = kind.mode is Mode.DAILY  # a daily board has no tab
    if tabs := level_tabs(canvas, room):
        chosen = "" if daily else tab_title(level if level in STANDARD.values() else None)
        draw_tabs(canvas, {tab_title(tab): rect for rect, tab in tabs}, chosen, LABEL)
    else:
        rect = folded_picker(room)
        canvas.box(rect, theme.panel, 10, theme.muted if canvas.hovered(rect) else theme.edge)
        title = kind_title(kind) if daily else short_title(level)
        canvas.text(title, LABEL, theme.text, (rect.x + 11, rect.centery), room=rect.w - 34)
        canvas.chevron((rect.right - 15, rect.centery), -90, theme.muted)


def draw_two_lines(canvas: Canvas, room: FRect, lines: tuple[str, str], right: bool) -> None:
    """Draws one line above another, such as the best time above the games won."""
    x, anchor = (room.right - 4, "midright") if right else (room.x + 4, "midleft")
    step = min(room.h / 2, 17)
    looks = (LABEL, canvas.theme.text, -8), (SMALL, canvas.theme.tab_text, step - 8)
    for text, (style, colour, dy) in zip(lines, looks, strict=True):
        canvas.text(text, style, colour, (x, room.centery + dy), anchor, room.w - 4)


def lines_in(status: FRect) -> int:
    """How many lines of text the status has room for."""
    return max(int(status.h // 18), 2)


def draw_status(canvas: Canvas, rect: FRect, status: StatusLine) -> None:
    theme, most = canvas.theme, lines_in(rect)
    colour = theme.warning if status.warning else theme.muted
    details = (
        canvas.wrapped(status.detail, SMALL, rect.w, most - most // 2) if status.detail else []
    )
    most -= len(details)
    style = SMALL if most == 2 and canvas.width(status.line, LABEL) > rect.w else LABEL
    lines = [(line, style, theme.text) for line in canvas.wrapped(status.line, style, rect.w, most)]
    lines += [(line, SMALL, colour) for line in details]
    step = min((rect.h - 2) / max(len(lines), 2), 18)
    draw_lines(canvas, lines, rect.move(0, 0.5), "center", step)


def draw_progress(canvas: Canvas, status: FRect, share: float) -> None:
    draw_meter(canvas, FRect(status.centerx - 118, status.bottom - 6, 236, 4), share)
