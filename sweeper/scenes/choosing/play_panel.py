"""Arcade, the modes and the levels, as a panel of the menu."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.controller import Controller
from sweeper.control.status_line import best_text
from sweeper.draw.board.surface import tiles_for
from sweeper.draw.buttons import in_proportion, in_rows, side_by_side
from sweeper.draw.canvas import CAPTION, LABEL, SMALL, STRONG, Canvas
from sweeper.draw.layout import FINGER, WindowShape, shape_of
from sweeper.draw.widgets import draw_lines
from sweeper.game.modes import FAMILIES, GRADE_NAMES, NO_GUESS_MODES, Mode
from sweeper.levels import MAX_SIDE, STANDARD, Level
from sweeper.rules import CLOSED, QUESTION
from sweeper.scenes.choosing.arcade_card import ArcadeCard
from sweeper.scenes.controls import Control
from sweeper.settings.commands import Command
from sweeper.words.levels import short_title, size_text

CUSTOM = "custom"
LEVELS: list[Level | str] = [*STANDARD.values(), CUSTOM]


class _Rows(NamedTuple):
    arcade: FRect
    modes: FRect
    grades: FRect  # empty for a mode that has none
    meaning: FRect
    levels: FRect


class PlayPanel:
    """Below Arcade's card the mode comes first, because choosing a level starts the game."""

    def __init__(self, controller: Controller, pick: Callable[[Level | str], object]) -> None:
        self.controller, self.session, self._pick = controller, controller.session, pick
        self._arcade = ArcadeCard(controller)

    @property
    def level_in_use(self) -> Level | str:
        level = self.session.settings.difficulty
        return level if level in LEVELS else CUSTOM

    def controls(self, canvas: Canvas, inner: FRect) -> Iterator[Control]:
        rows, settings = self._rows(canvas, inner), self.session.settings
        yield Control(
            Command.ARCADE,
            self._arcade.label(),
            rows.arcade,
            partial(self.controller.run, Command.ARCADE),
            self._arcade.draw,
            12,
        )
        pairs = -(-len(LEVELS) // 2)
        cards = in_rows(rows.levels, len(LEVELS), pairs if rows.levels.h > pairs * 58 else 1, 8)
        for level, rect in zip(LEVELS, cards, strict=True):
            pick, draw = partial(self._pick, level), partial(self._draw_level, level)
            label = _label(self._level_lines(level), level == self.level_in_use)
            yield Control(level, label, rect, pick, draw)
        names = [gettext(family.traits.name) for family in FAMILIES]
        tabs = in_proportion(rows.modes, [canvas.width(name, LABEL) + 24 for name in names], 0)
        for family, name, rect in zip(FAMILIES, names, tabs, strict=True):
            yield self._mode_control(family, name, settings.mode_of(family), rect, _draw_mode)
        if rows.grades:
            tabs = side_by_side(rows.grades, len(NO_GUESS_MODES), 100, 0)
            for (grade, mode), rect in zip(NO_GUESS_MODES.items(), tabs, strict=True):
                yield self._mode_control(
                    grade, gettext(GRADE_NAMES[grade]), mode, rect, _draw_grade
                )

    def draw(self, canvas: Canvas, inner: FRect) -> None:
        """Draws the panel, apart from its controls."""
        theme, rows = canvas.theme, self._rows(canvas, inner)
        canvas.box(rows.modes, theme.frame, 10)
        lines = canvas.wrapped(gettext(self.session.settings.mode.traits.meaning), SMALL, inner.w)
        meaning = [(line, SMALL, theme.muted) for line in lines]
        draw_lines(canvas, meaning, rows.meaning.move(0, -2), "center")

    def _rows(self, canvas: Canvas, inner: FRect) -> _Rows:
        card = 64 if inner.h >= 380 else FINGER
        control = 32 if shape_of(canvas.bounds) is WindowShape.CRAMPED else FINGER
        has_grades = self.session.settings.mode.family is Mode.NO_GUESS
        modes = FRect(inner.x, inner.y + card + (12 if card > FINGER else 6), inner.w, control)
        grades = FRect(inner.x, modes.bottom + 3, inner.w, control * has_grades)
        meaning = FRect(inner.x, grades.bottom, inner.w, 40)
        levels = FRect(inner.x, meaning.bottom, inner.w, inner.bottom - meaning.bottom)
        return _Rows(FRect(inner.topleft, (inner.w, card)), modes, grades, meaning, levels)

    def _mode_control(
        self,
        name: str,
        title: str,
        mode: Mode,
        rect: FRect,
        draw: Callable[[str, bool, Canvas, FRect], object],
    ) -> Control:
        def switch() -> None:
            if not is_in_use:
                self.controller.switch_to(mode=mode)

        is_in_use = mode is self.session.settings.mode
        label = f"{_label([title], is_in_use)}. {gettext(mode.traits.meaning)}"
        return Control(name, label, rect, switch, partial(draw, title, is_in_use))

    def _level_lines(self, choice: Level | str) -> list[str]:
        level = choice if isinstance(choice, Level) else self.session.settings.difficulty
        title = short_title(level) if isinstance(choice, Level) else gettext("Custom")
        if choice == CUSTOM != self.level_in_use:
            return [title, gettext("Any size"), gettext("up to {side} × {side}", side=MAX_SIDE)]
        kind = self.session.settings._replace(difficulty=level).kind
        return [title, size_text(kind.level), best_text(self.controller.saver.best(kind).best_ms)]

    def _draw_level(self, choice: Level | str, canvas: Canvas, rect: FRect) -> None:
        theme, in_use = canvas.theme, choice == self.level_in_use
        canvas.box(
            rect, theme.chosen if in_use else theme.panel, 10, theme.muted if in_use else theme.edge
        )
        x, anchor, room = rect.centerx, "center", rect.w - 8
        if rect.w >= 230:
            _draw_small_board(canvas, choice, (rect.x + 58, rect.centery))
            x, anchor, room = rect.x + 116, "midleft", rect.w - 122
        step = min(rect.h // 3.6, 19)
        looks = (STRONG, theme.text, -step), (SMALL, theme.muted, 1), (SMALL, theme.muted, step)
        for text, (style, colour, dy) in zip(self._level_lines(choice), looks, strict=True):
            canvas.text(text, style, colour, (x, rect.centery + dy), anchor, room)


def _label(lines: list[str], is_in_use: bool) -> str:
    return ", ".join([*lines, gettext("in use")] if is_in_use else lines)


def _draw_mode(name: str, is_in_use: bool, canvas: Canvas, rect: FRect) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.frame, 10)
    if is_in_use:
        canvas.box(rect.inflate(-6, -6), theme.tab, 7)
    colour = theme.text if is_in_use else theme.tab_text
    canvas.text(name, LABEL, colour, rect.center, "center", rect.w - 8)


def _draw_grade(name: str, is_in_use: bool, canvas: Canvas, rect: FRect) -> None:
    """A grade is drawn lighter than a mode: only a word, underlined while in use."""
    theme = canvas.theme
    canvas.box(rect, theme.panel, 10)
    canvas.text(name, CAPTION, theme.text if is_in_use else theme.muted, rect.center, "center")
    if is_in_use:
        width = canvas.width(name, CAPTION)
        canvas.box(FRect(rect.centerx - width / 2, rect.centery + 10, width, 2), theme.text)


def _draw_small_board(canvas: Canvas, choice: Level | str, centre: tuple[float, float]) -> None:
    """A few tiles in the shape of the level, or one with a question mark."""
    if isinstance(choice, Level):
        columns, rows = round(choice.width / 4.4) + 1, round(choice.height / 4.4) + 1
        size, seen = 11, CLOSED
    else:
        columns, rows, size, seen = 1, 1, 34, QUESTION
    side = canvas.px(size)
    tile = tiles_for(canvas.theme, side, canvas.scale)[seen]
    x, y = canvas.px(centre[0]) - side * columns // 2, canvas.px(centre[1]) - side * rows // 2
    canvas.surface.fblits(
        (tile, (x + c * side, y + r * side)) for c in range(columns) for r in range(rows)
    )
