"""The question and the lists, which take the board's place while they are open."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from sweeper.base.text import searched
from sweeper.base.translation import gettext
from sweeper.control.input.key_tips import Tip, arrows_name
from sweeper.control.prompts import Prompt
from sweeper.settings.bindings import Device
from sweeper.settings.commands import DIRECTIONS, Command
from sweeper.terminal.layouts import by_place
from sweeper.terminal.sheet import Sheet, cut, lines_of
from sweeper.words.sentences import in_passing

_ARROWS = {"Up": -1, "Left": -1, "Down": 1, "Right": 1, "Tab": 1}
_LIST_WIDTH = 68


class Question:
    """A prompt in the terminal. Enter says yes; any other key goes back."""

    def __init__(self, prompt: Prompt, close: Callable[[], None]) -> None:
        self._prompt, self.close = prompt, close

    def press(self, name: str, command: Command | None, text: str) -> None:
        self.close()
        if name == "Enter":
            self._prompt.grant()

    def tips(self) -> list[Tip]:
        yes, no = self._prompt.yes, self._prompt.no
        say_yes = partial(self.press, "Enter", None, "")
        if not no:
            return [Tip("Enter", gettext("close"), say_yes)]
        return [Tip("Enter", in_passing(yes), say_yes), Tip("Esc", in_passing(no), self.close, 1)]

    def draw(self, sheet: Sheet) -> None:
        width, room = min(sheet.width - 2, 70), sheet.height - 4
        lines = lines_of(self._prompt.text, width, room)
        top = max((sheet.height - len(lines)) // 2 - 1, 1)
        sheet.centre(top, self._prompt.title, "bold")
        for index, line in enumerate(lines):
            sheet.centre(top + 2 + index, line)


class Item(NamedTuple):
    label: str
    note: str
    run: Callable[[], object]
    synonyms: str = ""


class Chooser:
    """A list to pick from, which may filter as the player types."""

    def __init__(
        self,
        title: str,
        items: Sequence[Item],
        close: Callable[[], None],
        selected: int = 0,
        searchable: bool = False,
    ) -> None:
        self._title, self._items, self.close = title, items, close
        self._selected, self._searchable, self._query = selected, searchable, ""

    def press(self, name: str, command: Command | None, text: str) -> None:
        items = self._found()
        if self._searchable and (text or name == "Backspace"):
            self._query = (self._query + text.lower())[:20] if text else self._query[:-1]
            self._selected = 0
        elif name == "Esc" or command is Command.ACTIONS:
            self.close()
        elif items and (name == "Enter" or command is Command.OPEN):
            self._choose(items[self._selected])
        elif items:
            step = _ARROWS.get(name) or (sum(DIRECTIONS[command]) if command in DIRECTIONS else 0)
            self._selected = (self._selected + step) % len(items)

    def tips(self) -> list[Tip]:
        confirm = Tip("Enter", gettext("confirm"), partial(self.press, "Enter", None, ""))
        return [
            Tip(arrows_name(Device.KEYBOARD), gettext("choose"), None, 1),
            confirm,
            Tip("Esc", gettext("back"), self.close),
        ]

    def draw(self, sheet: Sheet) -> None:
        items, room = self._found(), max(sheet.height - 4, 1)
        width = min(sheet.width, _LIST_WIDTH)
        left, top = (sheet.width - width) // 2, max((sheet.height - len(self._items)) // 2 - 1, 1)
        search = ": " + (self._query or gettext("type to filter")) if self._searchable else ""
        sheet.put(left + 2, top, self._title + search, "bold")
        first = max(min(self._selected - room // 2, len(items) - room), 0)
        for index, item in list(enumerate(items))[first : first + room]:
            chosen = index == self._selected
            note = item.note if cell_len(item.label + item.note) + 4 <= width else ""
            label = cut(("> " if chosen else "  ") + item.label, width - 1)
            label = set_cell_size(label, width - cell_len(note) - 1)
            y, style = top + 2 + index - first, "reverse" if chosen else ""
            sheet.put(left, y, f"{label}{note} ", style, partial(self._choose, item))

    def _found(self) -> list[Item]:
        query = self._query
        return searched(self._items, query, attrgetter("label", "synonyms"), by_place(query))

    def _choose(self, item: Item) -> None:
        self.close()
        item.run()
