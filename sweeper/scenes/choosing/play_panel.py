"""The Play card of the menu: the modes and the levels."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.controller import Controller
from sweeper.control.status_line import best_text
from sweeper.draw.buttons import in_proportion, in_rows, side_by_side
from sweeper.draw.canvas import CAPTION, LABEL, SMALL, STRONG, Canvas
from sweeper.draw.layout import FINGER, WindowShape, cut, shape_of
from sweeper.draw.menu_card import draw_heading, inside
from sweeper.draw.miniatures import draw_miniature
from sweeper.draw.widgets import draw_lines
from sweeper.game.modes import FAMILIES, GRADE_NAMES, NO_GUESS_MODES, Mode
from sweeper.levels import MAX_SIDE, STANDARD, Level
from sweeper.rules import CLOSED, QUESTION
from sweeper.scenes.controls import Control
from sweeper.words.levels import short_title, size_text

CUSTOM = "custom"
LEVELS: list[Level | str] = [*STANDARD.values(), CUSTOM]


class _Rows(NamedTuple):
    heading: FRect  # empty on a low card
    modes: FRect
    grades: FRect  # empty for a mode that has none
    meaning: FRect
    levels: FRect


class PlayPanel:
    """The mode comes first, because choosing a level starts the game."""

    def __init__(self, controller: Controller, pick: Callable[[Level | str], object]) -> None:
        self.controller, self.session, self._pick = controller, controller.session, pick

    @property
    def level_in_use(self) -> Level | str:
        level = self.session.settings.difficulty
        return level if level in LEVELS else CUSTOM

    def controls(self, canvas: Canvas, card: FRect) -> Iterator[Control]:
        rows, settings = self._rows(canvas, card), self.session.settings
        cards = in_rows(rows.levels, len(LEVELS), 2, 8)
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

    def draw(self, canvas: Canvas, card: FRect, focus: Hashable) -> None:
        """Draws the card, apart from its controls. It explains the mode that has the `focus`."""
        theme, rows = canvas.theme, self._rows(canvas, card)
        canvas.card(card)
        if rows.heading:
            draw_heading(canvas, inside(card), gettext("Play"))
        canvas.box(rows.modes, theme.track, 10)
        settings = self.session.settings
        modes: dict[Hashable, Mode] = {family: settings.mode_of(family) for family in FAMILIES}
        modes.update(NO_GUESS_MODES.items())
        text = gettext(modes.get(focus, settings.mode).traits.meaning)
        lines = canvas.wrapped(text, SMALL, rows.meaning.w)
        meaning = [(line, SMALL, theme.muted) for line in lines]
        draw_lines(canvas, meaning, rows.meaning.move(0, -2), "center")

    def _rows(self, canvas: Canvas, card: FRect) -> _Rows:
        room = inside(card) if card.w >= 400 else card.inflate(-16, -16).move(0, -1)
        control = 32 if shape_of(canvas.bounds) is WindowShape.CRAMPED else FINGER
        has_grades = self.session.settings.mode.family is Mode.NO_GUESS
        has_a_heading = card.w >= 400 and card.h >= 340
        heading = cut(room, "top", 34 * has_a_heading, 0)
        modes, grades = cut(room, "top", control, 3), cut(room, "top", control * has_grades, 0)
        meaning = cut(room, "top", 38, 0)
        room.h -= 3  # for the card's lower side
        return _Rows(heading, modes, grades, meaning, room)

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
        words, anchor, step = rect.inflate(-10, -10), "center", min(rect.h // 4, 19)
        if rect.w >= 160:
            picture, anchor = cut(words, "left", min(rect.w * 0.7 - 72, 104), 8), "midleft"
        else:
            step = 15
            picture = cut(words, "top", words.h - 3 * step - 2, 2)
        _draw_small_board(canvas, choice, picture.inflate(-picture.w / 8, 0))
        title, *more = self._level_lines(choice)
        lines = [(title, STRONG, theme.text), *((line, SMALL, theme.muted) for line in more)]
        draw_lines(canvas, lines, words, anchor, step)


def _label(lines: list[str], is_in_use: bool) -> str:
    return ", ".join([*lines, gettext("in use")] if is_in_use else lines)


def _draw_mode(name: str, is_in_use: bool, canvas: Canvas, rect: FRect) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.track, 10)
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


def _draw_small_board(canvas: Canvas, choice: Level | str, room: FRect) -> None:
    """A few tiles in the shape of the level, or one with a question mark."""
    if isinstance(choice, Level):
        columns, rows = round(choice.width / 4.4) + 1, round(choice.height / 4.4) + 1
        tile = min(room.w / 8, room.h / 5, 13)  # the same for all levels, so that they compare
        draw_miniature(canvas, " ".join([chr(CLOSED) * columns] * rows), room, tile)
    else:
        draw_miniature(canvas, chr(QUESTION), room, 34)
