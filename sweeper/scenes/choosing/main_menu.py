"""The menu: levels and modes, the daily boards, and the way to every other screen."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import accumulate, pairwise

from pygame import FRect

from sweeper.base.translation import N_, gettext
from sweeper.draw.buttons import ButtonLook, draw_button, side_by_side
from sweeper.draw.canvas import CAPTION, LABEL, SMALL, STRONG, TITLE, Canvas
from sweeper.draw.tiles import tiles_for
from sweeper.game.modes import CHOOSABLE, GRADE_NAMES, NO_GUESS_MODES, Mode
from sweeper.levels import MAX_SIDE, STANDARD, Level
from sweeper.play.daily import streak, streak_text
from sweeper.play.presses import Press
from sweeper.play.spoken import Spoken
from sweeper.play.status_line import best_text
from sweeper.rules import CLOSED, QUESTION
from sweeper.scenes.choosing.calendar import Calendar
from sweeper.scenes.parts.focus_screen import Control
from sweeper.scenes.parts.two_panel_screen import TwoPanelScreen
from sweeper.scenes.scene import Host, key_for
from sweeper.settings.commands import Command
from sweeper.words.levels import short_title, size_text

CUSTOM = "custom"
LEVELS: list[Level | str] = [*STANDARD.values(), CUSTOM]
_SCREENS = {
    Command.STATISTICS: N_("Statistics"),
    Command.SETTINGS: N_("Settings"),
    Command.HELP: N_("Learn"),
    Command.ACTIONS: N_("All actions"),
    Command.LEAVE: N_("Leave"),
}
_UNGRADED = [mode for mode in CHOOSABLE if not mode.traits.grade]
_MODES = {mode: mode.traits.meaning for mode in (*_UNGRADED, *NO_GUESS_MODES.values())}


class MainMenu(TwoPanelScreen):
    """It opens with the focus on the level in use, so it is the level picker too."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.focus = self._level_in_use
        self.calendar = Calendar(self.controller, self._play_daily)

    def press(self, press: Press) -> None:
        index = LEVELS.index(self.focus) if self.focus in LEVELS else None
        sideways = press.direction[0] if press.direction else 0
        if press.command is Command.LEVEL:
            step = -1 if press.name == "LB" else 1
            self.focus = LEVELS[0 if index is None else (index + step) % len(LEVELS)]
        elif sideways and index is not None and index + sideways < len(LEVELS):
            self.focus = LEVELS[max(index + sideways, 0)]
        elif sideways and index is not None:  # and not to whichever past day lies nearest
            self.focus = "today"
        elif press.command is Command.MENU:
            self.close()
        elif press.command in _SCREENS and not press.backs_out:
            self.controller.run(press.command)
        else:
            super().press(press)

    def controls(self, canvas: Canvas) -> list[Control]:
        places = self.places(canvas)
        return [
            *self._play_controls(canvas, places.inner(places.left)),
            *self.calendar.controls(places.inner(places.right)),
            *self._screen_controls(places.footer),
            self.back_control(canvas, gettext("Back to the game")),
        ]

    def spoken(self) -> Spoken:
        days = streak(self.controller)
        return Spoken(
            [gettext("Menu")], self.spoken_focus(), on_request=[streak_text(days)] * bool(days)
        )

    def draw(self, canvas: Canvas) -> None:
        theme, places = canvas.theme, self.places(canvas)
        inner = places.inner(places.left)
        self.draw_header(canvas, "icon", gettext("Sweeper"))
        for panel in (places.left, places.right):
            canvas.box(panel, theme.panel, 14, theme.edge)
        title, _, modes, meaning = _play_rows(inner)
        canvas.text(gettext("Play"), TITLE, theme.text, title.midleft)
        tabs = _mode_places(canvas, modes)
        heading = tabs[-len(GRADE_NAMES)].union(tabs[-1])
        for group in (tabs[0].union(tabs[1]), heading):
            canvas.box(group, theme.frame, 10)
        canvas.text(gettext("No guess"), CAPTION, theme.muted, heading.move(0, -9).midtop, "center")
        lines = canvas.wrapped(gettext(_MODES[self.session.settings.mode]), SMALL, inner.w)
        for index, line in enumerate(lines):
            y = meaning.centery + 2 + (index - (len(lines) - 1) / 2) * 16
            canvas.text(line, SMALL, theme.muted, (meaning.centerx, y), "center")
        self.calendar.draw(canvas, places.inner(places.right))
        self.draw_controls(canvas)

    @property
    def _level_in_use(self) -> Level | str:
        level = self.session.settings.difficulty
        return level if level in LEVELS else CUSTOM

    def _play_controls(self, canvas: Canvas, inner: FRect) -> Iterator[Control]:
        _, cards, modes, _ = _play_rows(inner)
        half = FRect(cards.x, cards.y, cards.w, (cards.h - 8) / 2)
        rects = [r for y in (0, half.h + 8) for r in side_by_side(half.move(0, y), 2, cards.w, 8)]
        for level, rect in zip(LEVELS, rects, strict=True):
            pick, draw = partial(self._pick, level), partial(self._draw_level, level)
            label = _label(self._level_lines(level), level == self._level_in_use)
            yield Control(level, label, rect, pick, draw)
        for mode, rect in zip(_MODES, _mode_places(canvas, modes), strict=True):
            switch, draw = partial(self._switch_mode, mode), partial(self._draw_mode, mode)
            label = _label([_mode_name(mode)], mode is self.session.settings.mode)
            label = f"{label}. {gettext(_MODES[mode])}"
            yield Control(mode, label, rect.inflate(-6, -6), switch, draw, 7)

    def _screen_controls(self, row: FRect) -> Iterator[Control]:
        for command, rect in zip(_SCREENS, side_by_side(row, len(_SCREENS), row.w, 8), strict=True):
            key = "" if command is Command.LEAVE else key_for(self.host, command)  # Esc goes back
            is_new = command is Command.HELP and self.controller.is_newcomer
            look = ButtonLook(gettext(_SCREENS[command]), key=key, dot=is_new)
            run, draw = partial(self.controller.run, command), partial(draw_button, look=look)
            yield Control(command, look.label, rect, run, draw)

    def _pick(self, level: Level | str) -> None:
        if isinstance(level, Level):
            self.close()
            self.controller.switch_to(difficulty=level)
        else:
            self.host.screens.choose_custom_board()

    def _switch_mode(self, mode: Mode) -> None:
        if mode is not self.session.settings.mode:
            self.controller.switch_to(mode=mode)

    def _play_daily(self, day: date) -> None:
        self.close()
        self.controller.offer_daily(day)

    def _level_lines(self, choice: Level | str) -> list[str]:
        level = choice if isinstance(choice, Level) else self.session.settings.difficulty
        title = short_title(level) if isinstance(choice, Level) else gettext("Custom")
        if choice == CUSTOM != self._level_in_use:
            return [title, gettext("Any size"), gettext("up to {side} × {side}", side=MAX_SIDE)]
        kind = self.session.settings._replace(difficulty=level).kind
        return [title, size_text(kind.level), best_text(self.controller.saver.best(kind).best_ms)]

    def _draw_level(self, choice: Level | str, canvas: Canvas, rect: FRect) -> None:
        theme, in_use = canvas.theme, choice == self._level_in_use
        canvas.box(
            rect, theme.chosen if in_use else theme.panel, 10, theme.muted if in_use else theme.edge
        )
        x, anchor, room = rect.centerx, "center", rect.w - 8
        if rect.w >= 230:
            _draw_small_board(canvas, choice, (rect.x + 58, rect.centery))
            x, anchor, room = rect.x + 116, "midleft", rect.w - 122
        looks = (STRONG, theme.text, -19), (SMALL, theme.muted, 1), (SMALL, theme.muted, 19)
        for text, (style, colour, dy) in zip(self._level_lines(choice), looks, strict=True):
            canvas.text(text, style, colour, (x, rect.centery + dy), anchor, room)

    def _draw_mode(self, mode: Mode, canvas: Canvas, rect: FRect) -> None:
        theme, chosen = canvas.theme, mode is self.session.settings.mode
        canvas.box(rect, theme.tab if chosen else theme.frame, 7)
        name, style = _mode_name(mode), LABEL if rect.h > 34 else CAPTION
        colour = theme.text if chosen else theme.tab_text
        canvas.text(name, style, colour, rect.center, "center", rect.w - 2)


def _label(lines: list[str], is_in_use: bool) -> str:
    return ", ".join([*lines, gettext("in use")] if is_in_use else lines)


def _mode_name(mode: Mode) -> str:
    grade = mode.traits.grade
    return gettext(GRADE_NAMES[grade] if grade else mode.traits.name)


def _mode_places(canvas: Canvas, row: FRect) -> list[FRect]:
    """Each as wide as its name needs. The three grades stand apart from the other two modes."""
    widths = [canvas.width(_mode_name(mode), CAPTION) + 22 for mode in _MODES]
    widths.insert(len(_UNGRADED), 6)
    edges = [round(row.x + row.w * edge / sum(widths)) for edge in accumulate(widths, initial=0)]
    spans = [span for index, span in enumerate(pairwise(edges)) if index != len(_UNGRADED)]
    return [FRect(left, row.y, right - left, row.h) for left, right in spans]


def _play_rows(inner: FRect) -> tuple[FRect, FRect, FRect, FRect]:
    """For the title, the levels, the modes and what the mode means."""
    title, control = (34, 46) if inner.h >= 380 else (24, 38)
    meaning = FRect(inner.x, inner.bottom - 34, inner.w, 34)
    modes = FRect(inner.x, meaning.y - control, inner.w, control)
    cards = FRect(inner.x, inner.y + title + 6, inner.w, modes.y - inner.y - title - 28)
    return FRect(inner.topleft, (inner.w, title)), cards, modes, meaning


def _draw_small_board(canvas: Canvas, choice: Level | str, centre: tuple[float, float]) -> None:
    """A few tiles in the shape of the level, or one with a question mark."""
    if isinstance(choice, Level):
        columns, rows, size, seen = (
            round(choice.width / 4.4) + 1,
            round(choice.height / 4.4) + 1,
            11,
            CLOSED,
        )
    else:
        columns, rows, size, seen = 1, 1, 34, QUESTION
    side = canvas.px(size)
    tile = tiles_for(canvas.theme, side, canvas.scale)[seen]
    x, y = canvas.px(centre[0]) - side * columns // 2, canvas.px(centre[1]) - side * rows // 2
    canvas.surface.fblits(
        (tile, (x + c * side, y + r * side)) for c in range(columns) for r in range(rows)
    )
