"""The screen of the high scores, and the base of all Arcade's screens that have no board."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect, Rect

from sweeper.arcade.scores import Score
from sweeper.arcade.tuning import RULES
from sweeper.base.translation import gettext
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.shortcuts import Shortcut
from sweeper.control.speech.spoken import Spoken
from sweeper.control.status_line import StatusLine
from sweeper.draw.arcade import table
from sweeper.draw.arcade.colours import arcade_theme
from sweeper.draw.arcade.scenery import draw_scenery
from sweeper.draw.arcade.screen_layout import table_places
from sweeper.draw.board.surface import BoardSurface, tiles_for
from sweeper.draw.buttons import ButtonLook, side_by_side
from sweeper.draw.canvas import Canvas
from sweeper.draw.chrome_cache import CachedPart, ChromeCache, part
from sweeper.draw.keycaps import tips_part
from sweeper.draw.layout import Grid
from sweeper.levels import BEGINNER
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.parts.focus_screen import FocusScreen
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.settings.themes import Theme
from sweeper.words import arcade as words

_FIRST_RULES = 1  # those of 3.0.0
_WIDEST_BUTTON = 220
_OFF_THE_WINDOW = Rect(-99, -99, 0, 0)  # the cache and the confetti need a board, so it lies here


class TableScreen(FocusScreen):
    """Panels and controls in front of Arcade's landscape, drawn only where they change."""

    fills_window = True
    chrome: ChromeCache

    def __init__(self, host: Host, arcade: Arcade) -> None:
        super().__init__(host)
        self.arcade, self.chrome = arcade, ChromeCache(draw_scenery, in_turn=True)

    @property
    def theme(self) -> Theme:
        stage = self.arcade.run.stage
        return arcade_theme(self.session.settings.theme, stage.number, stage.plan.boss)

    @property
    def slide_offset(self) -> int:
        return 0

    def status(self) -> StatusLine:
        return StatusLine(gettext("Arcade"))

    def _draw_panels(self, canvas: Canvas, parts: dict[Hashable, CachedPart]) -> BoardSurface:
        """Draws the panels under the controls, and returns a surface for effects above them.

        A control whose name is among the parts is shown by that part.
        """
        controls = self.controls(canvas)
        for control in controls:
            look = control.label, control.look, self.focus, canvas.hovered(control.rect)
            draw = partial(self.draw_control, control)
            parts.setdefault(control.name, CachedPart(control.rect.inflate(8, 8), look, draw))
        tips = self.tips_beside(controls) if self.host.is_on_top(self) else []
        parts["tips"] = tips_part(canvas, tips)
        no_board = Grid(BEGINNER, 1, 0, 0, _OFF_THE_WINDOW, canvas.scale)
        last = self.chrome.draw(canvas, FRect(), no_board, parts)
        return BoardSurface(canvas.surface, no_board, tiles_for(canvas.theme, 1, 1), b"", last, [])

    def _buttons(self, row: FRect, buttons: dict[Command, ButtonLook]) -> list[Control]:
        rects = side_by_side(row, len(buttons), _WIDEST_BUTTON, 10)
        return [
            button_control(each, look, rect, partial(self.run, each))
            for rect, (each, look) in zip(rects, buttons.items(), strict=True)
        ]


class HighScoresScreen(TableScreen):
    """The scores of 3.0.0 were made under other rules, so they have a page of their own."""

    closed_by = (Command.STATISTICS,)
    focus = Command.LEAVE
    _rules = RULES

    def tips(self) -> list[Tip]:
        return [self.back_tip()]

    def controls(self, canvas: Canvas) -> list[Control]:
        looks = {Command.LEAVE: ButtonLook(gettext("Back"), key=self.back_key)}
        if any(self.arcade.saver.scores.table(each, _FIRST_RULES) for each in (False, True)):
            label = gettext("Scores of 3.0") if self._rules == RULES else gettext("High scores")
            looks[Command.CHART] = ButtonLook(label)
        return self._buttons(table_places(canvas.bounds).buttons, looks)

    def shortcuts(self) -> list[Shortcut]:
        has_two_pages = len(self.controls(self.host.canvas)) > 1
        return [Shortcut(Command.CHART, self._turn_the_page)] * has_two_pages

    def spoken(self) -> Spoken:
        lines = [line for each in self._tables() for line in table_lines(*each)]
        return Spoken(lines, self.spoken_focus())

    def draw(self, canvas: Canvas) -> None:
        places, tables = table_places(canvas.bounds), self._tables()
        first, second = places.first, places.second
        panels = (first, second) if tables[1:] else (first.union(second),)
        parts: dict[Hashable, CachedPart] = {
            place: part(panels[place], table.draw_table, *each) for place, each in enumerate(tables)
        }
        self._draw_panels(canvas, parts)

    def _tables(self) -> list[tuple[str, list[Score]]]:
        scores, rules = self.arcade.saver.scores, self._rules
        both = ((table_title(each, rules), scores.table(each, rules)) for each in (False, True))
        return [(title, rows) for title, rows in both if rows or rules == RULES]

    def _turn_the_page(self) -> None:
        self._rules = _FIRST_RULES if self._rules == RULES else RULES


def table_title(is_relaxed: bool, rules: int) -> str:
    title = words.table_title(is_relaxed)
    return f"{title} · 3.0" if rules == _FIRST_RULES else title


def table_lines(title: str, scores: list[Score]) -> list[str]:
    rows = [words.row_text(place, score) for place, score in enumerate(scores)]
    return [title, *(rows or [words.no_scores_text()])]
