"""The screen of the high scores."""

from collections.abc import Hashable

from sweeper.arcade.scores import Score
from sweeper.arcade.tuning import RULES
from sweeper.base.translation import gettext
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.shortcuts import Shortcut
from sweeper.control.speech.spoken import Spoken
from sweeper.draw.arcade import table
from sweeper.draw.arcade.screen_layout import table_places
from sweeper.draw.buttons import ButtonLook
from sweeper.draw.canvas import Canvas
from sweeper.draw.chrome_cache import CachedPart, part
from sweeper.scenes.arcade.panel_screen import PanelScreen
from sweeper.scenes.controls import Control
from sweeper.settings.commands import Command
from sweeper.words import arcade as words

_FIRST_RULES = 1  # those of 3.0.0


class HighScoresScreen(PanelScreen):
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
