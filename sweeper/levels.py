"""Board sizes, and the geometry of their cells. A cell is the number y * width + x."""

import re
from functools import lru_cache
from typing import NamedTuple

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext, ngettext

MIN_SIDE, MAX_SIDE = 5, 200
FIRST_OPENING = 9


class Level(NamedTuple):
    """A board's size and its count of mines."""

    width: int
    height: int
    mines: int

    @property
    def name(self) -> str:
        """The level's name, as written in settings and on the command line."""
        return _NAMES.get(self) or f"{self.width}x{self.height}/{self.mines}"

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def centre(self) -> int:
        return self.cell(self.width // 2, self.height // 2)

    @property
    def neighbours(self) -> list[tuple[int, ...]]:
        return _neighbour_table(self.width, self.height)

    def cell(self, x: int, y: int) -> int:
        return y * self.width + x

    def xy(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def distance(self, one: int, other: int) -> int:
        """The king's moves between two cells: the eight neighbours are at distance 1."""
        width = self.width
        return max(abs(one % width - other % width), abs(one // width - other // width))

    def within(self, cell: int, distance: int) -> list[int]:
        """The cells at that distance or nearer, with the cell itself."""
        x, y = self.xy(cell)
        columns = range(max(x - distance, 0), min(x + distance + 1, self.width))
        rows = range(max(y - distance, 0), min(y + distance + 1, self.height))
        return [row * self.width + column for row in rows for column in columns]

    def step(self, cell: int, dx: int, dy: int) -> int:
        """The cell that far away, stopping at the edges."""
        x, y = self.xy(cell)
        return self.cell(min(max(x + dx, 0), self.width - 1), min(max(y + dy, 0), self.height - 1))


BEGINNER = Level(9, 9, 10)
INTERMEDIATE = Level(16, 16, 40)
EXPERT = Level(30, 16, 99)
COMPETITION_BEGINNER = Level(8, 8, 10)
STANDARD = {"beginner": BEGINNER, "intermediate": INTERMEDIATE, "expert": EXPERT}
_NAMES = {level: name for name, level in STANDARD.items()}


def check_size(width: int, height: int) -> None:
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        raise SweeperError(
            ngettext(
                "a board is {least} to {limit} cell each way, not {width} x {height}",
                "a board is {least} to {limit} cells each way, not {width} x {height}",
                MAX_SIDE,
                least=MIN_SIDE,
                limit=MAX_SIDE,
                width=width,
                height=height,
            )
        )


def custom_level(width: int, height: int, mines: int) -> Level:
    check_size(width, height)
    most = width * height - FIRST_OPENING
    if not 1 <= mines <= most:
        raise SweeperError(
            ngettext(
                "a {width} x {height} board takes 1 to {most} mine, not {mines}",
                "a {width} x {height} board takes 1 to {most} mines, not {mines}",
                most,
                width=width,
                height=height,
                most=most,
                mines=mines,
            )
        )
    return Level(width, height, mines)


def parse_level(text: str) -> Level:
    """The inverse of `Level.name`, in any letter case."""
    name = text.strip().lower()
    if name in STANDARD:
        return STANDARD[name]
    if match := re.fullmatch(r"(\d{1,9}) *[x×] *(\d{1,9}) */ *(\d{1,9})", name):
        return custom_level(*map(int, match.groups()))
    raise SweeperError(
        gettext(
            "{text!r} is not beginner, intermediate, expert or a size and mines like 50x30/300",
            text=text,
        )
    )


@lru_cache(maxsize=8)
def _neighbour_table(width: int, height: int) -> list[tuple[int, ...]]:
    cells = list(range(width * height))
    table: list[tuple[int, ...]] = []

    def around(x: int, y: int) -> tuple[int, ...]:
        return tuple(
            cells[row * width + column]
            for row in range(max(y - 1, 0), min(y + 2, height))
            for column in range(max(x - 1, 0), min(x + 2, width))
            if (column, row) != (x, y)
        )

    offsets = (-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1)
    for y in range(height):
        if 0 < y < height - 1 and width > 2:
            # Zipping shifted slices builds the largest board's table ten times faster.
            first, end = y * width + 1, (y + 1) * width - 1
            table.append(around(0, y))
            table.extend(zip(*(cells[first + by : end + by] for by in offsets), strict=True))
            table.append(around(width - 1, y))
        else:
            table.extend(around(x, y) for x in range(width))
    return table
