"""A screenful of styled characters, and the places on it that can be clicked."""

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len

from sweeper.base.text import plain, shortened, wrapped


def cut(text: str, room: int) -> str:
    return shortened(text, lambda text: cell_len(text) <= room) if room > 0 else ""


def lines_of(text: str, room: int, most: int) -> list[str]:
    """By columns, of which a Chinese sign takes two."""
    lines = wrapped(text, lambda text: cell_len(text) <= room, most)
    return [cut(line, room) for line in lines]


class Sheet:
    """Styles are written as Rich reads them, such as "bold #ff0000 on #000000"."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._rows = [[(" ", "")] * width for _ in range(height)]
        self._targets: list[tuple[range, int, Callable[[], object]]] = []

    def put(
        self, x: int, y: int, text: str, style: str = "", run: Callable[[], object] | None = None
    ) -> int:
        """Returns the column after the text."""
        start = x
        for character in plain(text):
            columns = 1 if character.isascii() else cell_len(character)
            if columns and 0 <= y < self.height and 0 <= x <= self.width - columns:
                self._rows[y][x : x + columns] = [(character, style), ("", style)][:columns]
            x += columns
        if run:
            self._targets.append((range(start, x), y, run))
        return x

    def centre(self, y: int, text: str, style: str = "") -> None:
        text = cut(text, self.width)
        self.put(max((self.width - cell_len(text)) // 2, 0), y, text, style)

    def target_at(self, x: int, y: int) -> Callable[[], object] | None:
        return next((run for span, row, run in self._targets if row == y and x in span), None)

    def runs(self) -> list[list[tuple[str, str]]]:
        """Each row, as stretches of one style."""
        return [
            [
                ("".join(map(itemgetter(0), run)), style)
                for style, run in groupby(row, itemgetter(1))
            ]
            for row in self._rows
        ]
