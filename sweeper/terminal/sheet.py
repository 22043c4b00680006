"""A screenful of styled characters, and the places on it that can be clicked."""

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rich.cells import cell_len

from sweeper.base.text import plain, shortened, wrapped


def cut(text: str, room: int) -> str:
    return shortened(text, lambda text: cell_len(text) <= room) if room > 0 else ""


def lines_of(text: str, room: int, most: int) -> list[str]:
    """Wraps text to `room` columns. A Chinese character takes two."""
    lines = wrapped(text, lambda text: cell_len(text) <= room, most)
    return [cut(line, room) for line in lines]


class TextTarget(NamedTuple):
    columns: range
    row: int
    label: str
    run: Callable[[], object]


class Sheet:
    """A grid of characters with styles in Rich's notation, such as "bold #ff0000 on #000000"."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._rows = [[(" ", "")] * width for _ in range(height)]
        self._targets: list[TextTarget] = []

    def put(
        self, x: int, y: int, text: str, style: str = "", run: Callable[[], object] | None = None
    ) -> int:
        """Writes text, which calls `run` when clicked. Returns the column after the text."""
        start = x
        for character in plain(text):
            columns = 1 if character.isascii() else cell_len(character)
            if columns and 0 <= y < self.height and 0 <= x <= self.width - columns:
                self._rows[y][x : x + columns] = [(character, style), ("", style)][:columns]
            x += columns
        if run:
            self._targets.append(TextTarget(range(start, x), y, text, run))
        return x

    def centre(self, y: int, text: str, style: str = "") -> None:
        text = cut(text, self.width)
        self.put(max((self.width - cell_len(text)) // 2, 0), y, text, style)

    def target_at(self, x: int, y: int) -> TextTarget | None:
        return next((each for each in self._targets if y == each.row and x in each.columns), None)

    def runs(self) -> list[list[tuple[str, str]]]:
        """Each row, as stretches of one style."""
        rows = (groupby(row, itemgetter(1)) for row in self._rows)
        return [[("".join(map(itemgetter(0), run)), style) for style, run in row] for row in rows]
