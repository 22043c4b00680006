"""The top bar and the status line."""

from functools import lru_cache

from pygame import FRect, Surface

from sweeper.base.translation import gettext
from sweeper.draw import art, layout
from sweeper.draw.canvas import LABEL, SMALL, Canvas
from sweeper.draw.widgets import draw_switch
from sweeper.game.record import Kind, Mode
from sweeper.levels import STANDARD, Level
from sweeper.play.status_line import StatusLine
from sweeper.settings.themes import LED_BACK, LED_LIT, LED_UNLIT, Theme
from sweeper.words.levels import kind_title, short_title
from sweeper.words.numbers import led_text

PICKER_TOP, PICKER_HEIGHT = 12, 32


def draw_led(canvas: Canvas, rect: FRect, value: int | None) -> None:
    """Three digits, or an unlit display for None."""
    place = canvas.device(rect)
    canvas.surface.blit(_led(led_text(value), place.size, canvas.scale, canvas.theme), place)


@lru_cache(maxsize=4)
def _led(text: str, size: tuple[int, int], scale: float, theme: Theme) -> Surface:
    canvas = Canvas(Surface(size), scale, theme)
    canvas.clear()
    canvas.box(canvas.bounds, LED_BACK, 6)
    height = canvas.px(7) * 5  # a multiple of five keeps a glyph's width whole
    for place, character in enumerate(text):
        centre = (canvas.bounds.centerx + (place - 1) * 23, canvas.bounds.centery)
        canvas.image(art.glyph("led", "8", height, LED_UNLIT), centre)
        if character != " ":
            canvas.image(art.glyph("led", character, height, LED_LIT), centre)
    return canvas.surface


def level_tabs(canvas: Canvas) -> list[tuple[FRect, Level | None]]:
    """A tab for each level and one, with None, for any other; no tabs where the picker folds up."""
    tabs, x = [], layout.MARGIN + 2.0
    for level in (*STANDARD.values(), None):
        width = round(canvas.width(_tab_title(level), LABEL)) + 22
        tabs.append((FRect(x, PICKER_TOP + 2, width, PICKER_HEIGHT - 4), level))
        x += width
    return tabs if x + 12 <= layout.bar(canvas.bounds).counter.x else []


def _tab_title(level: Level | None) -> str:
    return short_title(level) if level else gettext("Custom")


def folded_picker() -> FRect:
    return FRect(layout.MARGIN, PICKER_TOP, 132, PICKER_HEIGHT)


def no_guess_switch() -> FRect:
    return FRect(layout.MARGIN, PICKER_TOP + PICKER_HEIGHT + 2, 104, 22)


def draw_picker(canvas: Canvas, kind: Kind, no_guess: bool) -> None:
    theme, level, switch = canvas.theme, kind.level, no_guess_switch()
    draw_switch(canvas, FRect(switch.x + 2, switch.centery - 8, 28, 16), no_guess)
    colour = theme.text if no_guess or canvas.hovered(switch) else theme.muted
    canvas.text(gettext("No guess"), SMALL, colour, (switch.x + 37, switch.centery))
    daily = kind.mode is Mode.DAILY  # which has no tab
    if tabs := level_tabs(canvas):
        canvas.box(tabs[0][0].union(tabs[-1][0]).inflate(4, 4), theme.frame, 9)
        for rect, tab in tabs:
            chosen = not daily and tab == (level if level in STANDARD.values() else None)
            if chosen:
                canvas.box(rect, theme.tab, 7)
            colour = theme.text if chosen or canvas.hovered(rect) else theme.tab_text
            canvas.text(_tab_title(tab), LABEL, colour, rect.center, "center")
    else:
        rect = folded_picker()
        canvas.box(rect, theme.panel, 8, theme.muted if canvas.hovered(rect) else theme.edge)
        title = kind_title(kind) if daily else short_title(level)
        canvas.text(
            title,
            LABEL,
            theme.text,
            (rect.x + 12, rect.centery),
            room=rect.w - 38,
        )
        canvas.chevron((rect.right - 16, rect.centery), -90, theme.muted)


def draw_best(canvas: Canvas, best: str, won: str) -> None:
    right = canvas.bounds.w - layout.MARGIN
    canvas.text(best, LABEL, canvas.theme.text, (right, 29), "midright")
    canvas.text(won, SMALL, canvas.theme.muted, (right, 48), "midright")


def draw_status(canvas: Canvas, status: StatusLine) -> None:
    theme, middle = canvas.theme, canvas.bounds.centerx
    room = canvas.bounds.w - 2 * layout.MARGIN
    top = layout.STATUS_TOP + 9
    if status.detail:
        colour = theme.warning if status.warning else theme.muted
        lines = [(status.line, LABEL, theme.text), (status.detail, SMALL, colour)]
    elif canvas.width(status.line, LABEL) <= room:
        lines, top = [(status.line, LABEL, theme.text)], top + 7
    else:
        first, *rest = canvas.wrapped(status.line, SMALL, room)
        lines = [(first, SMALL, theme.text), (" ".join(rest), SMALL, theme.text)]
    for index, (text, style, colour) in enumerate(lines):
        canvas.text(text, style, colour, (middle, top + index * 17), "center", room)


def draw_progress(canvas: Canvas, share: float) -> None:
    track = FRect(canvas.bounds.centerx - 118, layout.BAR_HEIGHT - 8, 236, 4)
    canvas.box(track, canvas.theme.frame, 2)
    canvas.box(FRect(track.x, track.y, track.w * share, 4), canvas.theme.cursor, 2)
