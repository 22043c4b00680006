"""From a window's size to rectangles. Drawing and hit-testing both use this."""

import math
from typing import NamedTuple, Self

from pygame import FRect, Rect

from sweeper.levels import Level

MIN_WINDOW = (560, 420)
DEFAULT_WINDOW = (1000, 720)
MAX_TILE = 44
FRAME = 3
SIGN_ROOM = 12  # beside a board that scrolls, so that its arrows cover no cell
MARGIN = 16
ROOMY_HEIGHT = 560  # from here up, controls are large enough for a finger
FINGER = 40


class Metrics(NamedTuple):
    """The heights of all that stands above and below a board, from the top."""

    top: int
    header: int
    pad: int  # the body's rim, also at the sides
    status: int
    toolbar: int
    key_tips: int
    face: int  # these two are in the header
    led: int


# The first six leave 17 px tiles on 16 rows in the smallest window, and 34 px in the default one.
_TIGHT = Metrics(3, 46, 6, 31, 36, 26, 38, 34)
_ROOMY = Metrics(4, 58, 8, 36, 42, 28, 46, 42)
_TALL = Metrics(12, 66, 10, 48, 46, 40, 52, 44)


def metrics(bounds: FRect) -> Metrics:
    if bounds.h < ROOMY_HEIGHT:
        return _TIGHT
    return _ROOMY if bounds.h < 940 or bounds.w < 640 else _TALL


def key_tips_strip(bounds: FRect) -> FRect:
    height = metrics(bounds).key_tips
    return FRect(0, bounds.h - height, bounds.w, height)


def board_room(bounds: FRect) -> FRect:
    """The space for a board's tiles."""
    sizes = metrics(bounds)
    side = sizes.top + sizes.pad
    return FRect(side, sizes.top + sizes.header, bounds.w - 2 * side, bounds.h - sum(sizes[:6]))


class Grid(NamedTuple):
    """Where a board's cells are, in device pixels."""

    level: Level
    tile: int
    x: int  # of the first cell
    y: int
    window: Rect  # the part of the board that shows
    scale: float

    def rect(self, cell: int) -> Rect:
        return Rect(self.corner(cell), (self.tile, self.tile))

    def corner(self, cell: int) -> tuple[int, int]:
        row, column = divmod(cell, self.level.width)
        return self.x + column * self.tile, self.y + row * self.tile

    def place(self, position: tuple[float, float]) -> tuple[float, float]:
        """A logical position in cells from the board's corner."""
        x, y = position[0] * self.scale, position[1] * self.scale
        return (x - self.x) / self.tile, (y - self.y) / self.tile

    def cell_at(self, position: tuple[float, float]) -> int | None:
        # Rounded, because a device pixel divided by the scale and multiplied again may fall short.
        x, y = (math.floor(round(each * self.scale, 3)) for each in position)
        if not self.window.collidepoint(x, y):
            return None
        return self.level.cell((x - self.x) // self.tile, (y - self.y) // self.tile)

    @property
    def columns(self) -> range:
        return self._span(self.window.x - self.x, self.window.w)

    @property
    def rows(self) -> range:
        return self._span(self.window.y - self.y, self.window.h)

    @property
    def scrolls(self) -> bool:
        return self.window.size != (self.tile * self.level.width, self.tile * self.level.height)

    def moved(self, dx: int, dy: int) -> Self:
        return self._replace(x=self.x + dx, y=self.y + dy, window=self.window.move(dx, dy))

    def _span(self, start: int, length: int) -> range:
        return range(start // self.tile, -(-(start + length) // self.tile))
