"""Menus that filter their rows as the player types."""

from operator import attrgetter

from pygame import FRect

from sweeper.base.text import searched
from sweeper.base.translation import N_, gettext
from sweeper.control.input.presses import Press
from sweeper.control.speech.spoken import Spoken
from sweeper.devices.clipboard import entered_text
from sweeper.draw.canvas import SMALL, Canvas
from sweeper.draw.rows import Row
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.scenes.scene import Host


class SearchList(ListScreen):
    takes_text = True
    invitation = N_("Type to filter")
    most_letters, field_width = 40, 200

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.query = ""
        self._by_place = ""  # the query as the same keys would type it on a US keyboard
        self.is_selected = False  # whether the query is selected, so that typing replaces it

    def all_rows(self) -> list[Row]:
        raise NotImplementedError

    def rows(self) -> list[Row]:
        rows = self.all_rows()
        if not self.query:
            return rows
        return searched(rows, self.query, attrgetter("label", "synonyms"), self._by_place)

    def content_height(self) -> float:
        return sum(self.heights(self.all_rows()))  # the panel keeps still while typing

    def press(self, press: Press) -> None:
        if text := entered_text(press):
            is_letter = len(press.name) == len(text) == 1 and not text.isascii()
            self.type(text, press.name if is_letter else text)
        elif press.name == "Backspace":
            self.set_query("" if self.is_selected else self.query[:-1], self._by_place[:-1])
        else:
            super().press(press)

    def spoken(self) -> Spoken:
        spoken = super().spoken()
        return spoken._replace(before=[*spoken.before, self.query or gettext(self.invitation)])

    def type(self, text: str, by_place: str) -> None:
        kept = 0 if self.is_selected else len(self.query)
        self.set_query(self.query[:kept] + text, self._by_place[:kept] + by_place)

    def set_query(self, query: str, by_place: str) -> None:
        self.query = query[: self.most_letters]
        self._by_place = by_place[: len(self.query)]
        self.selected, self.first, self.is_selected = 0, 0, False

    @property
    def header_height(self) -> int:
        """In a narrow list the field has a line of its own."""
        return super().header_height + 36 * self.is_narrow

    def draw_header(self, canvas: Canvas, rect: FRect) -> None:
        width = self.field_width
        theme, field = canvas.theme, FRect(rect.right - width, rect.centery - 15, width, 30)
        title = FRect(rect.x, rect.y, rect.w - width - 10, rect.h)
        if self.is_narrow:
            title, field = rect, FRect(rect.x, rect.bottom - 4, rect.w + 28, 30)
        super().draw_header(canvas, title)
        canvas.box(field, theme.window, 8, theme.edge)
        text, left = canvas.end_of(self.query, SMALL, field.w - 24), field.x + 10
        if self.is_selected:
            canvas.box(FRect(left - 2, field.y + 5, canvas.width(text, SMALL) + 4, 20), theme.frame)
        colour = theme.text if text else theme.muted
        canvas.text(text or f" {gettext(self.invitation)}", SMALL, colour, (left, field.centery))
        canvas.box(FRect(left + canvas.width(text, SMALL), field.y + 7, 1.5, 16), theme.cursor)


class FixedSearchList(SearchList):
    """A long list that stays open below whatever is chosen from it."""

    width = 680

    def __init__(self, host: Host, title: str, rows: list[Row], warning: str) -> None:
        super().__init__(host)
        self.title, self._rows, self._warning = title, rows, warning

    def all_rows(self) -> list[Row]:
        return self._rows

    def footer(self) -> tuple[str, bool] | None:
        return (self._warning, True) if self._warning else None
