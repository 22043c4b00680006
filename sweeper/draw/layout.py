"""From a window's size to rectangles. Drawing and hit-testing both use this."""

import math
from enum import Enum, auto
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from pygame import FRect, Rect

from sweeper.levels import Level

# The smallest screen for each of the three layouts: the usual, the tall and the low one.
SMALL_WINDOW, UPRIGHT_PHONE, SIDEWAYS_PHONE = SMALLEST_SCREENS = (560, 420), (390, 664), (844, 390)
MIN_WINDOW = (390, 390)
DEFAULT_WINDOW = (1000, 720)
MAX_TILE = 44
FRAME = 3
SIGN_ROOM = 12  # beside a board that scrolls, so that its arrows cover no cell
MARGIN = 16
ROOMY_HEIGHT = 560  # from here up, controls are large enough for a finger
FINGER = 40
GAP = 8
# The low layout's side column is this wide. It holds what is otherwise above and below the board.
_COLUMN = 240
_WIDE_SCREEN = (860, 576)  # in fullscreen, a wide screen is this high and at least this wide


@lru_cache(maxsize=4)
def largest_scale(size: tuple[float, float]) -> float:
    """The largest scale at which one of the layouts still fits a screen of that size."""
    return max(min(size[0] / width, size[1] / height) for width, height in SMALLEST_SCREENS)


class WindowShape(Enum):
    TALL = auto()  # as an upright phone: what would stand side by side is stacked
    LOW = auto()  # as a phone on its side: what would stand above and below a board is beside it
    CRAMPED = auto()  # a small window, with controls sized for a mouse; never a phone
    ROOMY = auto()


def shape_of(bounds: FRect) -> WindowShape:
    if bounds.h > UPRIGHT_PHONE[1] - 1 and bounds.w < min(bounds.h * 0.85, 800):
        return WindowShape.TALL
    if bounds.h < SMALL_WINDOW[1] - 1:
        return WindowShape.LOW
    return WindowShape.CRAMPED if bounds.h < ROOMY_HEIGHT else WindowShape.ROOMY


def cut(
    area: FRect, side: Literal["top", "bottom", "left", "right"], length: float, gap: float = GAP
) -> FRect:
    """Takes a row or a column off one side of the area, which shrinks by that and a gap."""
    strip, length = area.copy(), round(length)
    if side in ("left", "right"):
        strip.w, area.w = length, area.w - length - gap
        area.x += (length + gap) * (side == "left")
        strip.x = strip.x if side == "left" else area.right + gap
    else:
        strip.h, area.h = length, area.h - length - gap
        area.y += (length + gap) * (side == "top")
        strip.y = strip.y if side == "top" else area.bottom + gap
    return strip


class Metrics(NamedTuple):
    """The heights of all that stands above and below a board, from the top."""

    top: int
    header: int
    pad: int  # the body's rim, also at the sides
    status: int
    toolbar: int
    key_tips: int
    face: int  # the face and the LEDs are within the header
    led: int
    bar: int = 0  # a row kept above the header for the picker, the wordmark and the best time


# The heights leave 17 px tiles on 16 rows in the smallest window, and 34 px in the default one.
_TIGHT = Metrics(3, 46, 6, 31, 36, 26, 38, 34)
_ROOMY = Metrics(4, 58, 8, 36, 42, 28, 46, 42)
_LARGE = Metrics(12, 66, 10, 48, 46, 40, 52, 44)
# Fullscreen enlarges everything, so slimmer parts can pay for a bar. Its sum is that of _ROOMY.
_WIDE = Metrics(3, 42, 5, 31, 36, 28, 36, 32, bar=31)
_TALL = Metrics(4, 54, 8, 112, 54, 28, 44, 40, bar=44)
_LOW = Metrics(3, 0, 6, 0, 0, 22, 40, 36)


def metrics(bounds: FRect) -> Metrics:
    match shape_of(bounds):
        case WindowShape.ROOMY if bounds.w >= _WIDE_SCREEN[0] and bounds.h < _WIDE_SCREEN[1] + 1:
            return _WIDE
        case WindowShape.ROOMY:
            return _ROOMY if bounds.h < 940 else _LARGE
        case WindowShape.TALL:
            return _TALL
        case WindowShape.LOW:
            return _LOW
        case WindowShape.CRAMPED:
            return _TIGHT


def key_tips_strip(bounds: FRect) -> FRect:
    height = metrics(bounds).key_tips
    return FRect(0, bounds.h - height, bounds.w, height)


def side_column(bounds: FRect, width: float = _COLUMN) -> FRect:
    """The column beside the board in the low layout."""
    return FRect(bounds.w - GAP - width, 4, width, key_tips_strip(bounds).y - 6)


def toolbar_area(bounds: FRect) -> FRect:
    """The toolbar has one row of buttons, or three in the low layout."""
    if shape_of(bounds) is WindowShape.LOW:
        return cut(side_column(bounds), "bottom", 3 * FINGER + 12)
    height = metrics(bounds).toolbar
    return FRect(GAP, key_tips_strip(bounds).y - height, bounds.w - 2 * GAP, height - 2)


def board_room(bounds: FRect) -> FRect:
    """The space for a board's tiles."""
    sizes, shape, right = metrics(bounds), shape_of(bounds), bounds.w
    side, top = sizes.top + sizes.pad, sizes.top + sizes.bar + sizes.header
    below = sizes.pad + sizes.status + sizes.toolbar + sizes.key_tips
    if shape is WindowShape.LOW:
        top, right = top + sizes.pad, side_column(bounds).x - 2
    return FRect(side, top, right - 2 * side, bounds.h - top - below)


def centred_panel(bounds: FRect, width: float, height: float) -> FRect:
    """An overlay's panel: of that size, if there is room above the line of keys."""
    room = key_tips_strip(bounds).y
    width, height = min(width, bounds.w - 2 * GAP), min(height, room - 2 * GAP)
    return FRect(round((bounds.w - width) / 2), round((room - height) / 2), width, height)


class Grid(NamedTuple):
    """Where a board's cells are, in device pixels."""

    level: Level
    tile: int
    x: int  # x and y are the corner of the first cell
    y: int
    window: Rect  # the part of the board that shows
    scale: float

    def rect(self, cell: int) -> Rect:
        return Rect(self.corner(cell), (self.tile, self.tile))

    def corner(self, cell: int) -> tuple[int, int]:
        row, column = divmod(cell, self.level.width)
        return self.x + column * self.tile, self.y + row * self.tile

    def place(self, position: tuple[float, float]) -> tuple[float, float]:
        """Converts a logical position to cells from the board's corner."""
        x, y = position[0] * self.scale, position[1] * self.scale
        return (x - self.x) / self.tile, (y - self.y) / self.tile

    def cell_at(self, position: tuple[float, float]) -> int | None:
        # Rounded, because a device pixel divided by the scale and multiplied again may fall short.
        x, y = (math.floor(round(each * self.scale, 3)) for each in position)
        if not self.window.collidepoint(x, y):
            return None
        return self.level.cell((x - self.x) // self.tile, (y - self.y) // self.tile)

    def is_near(self, position: tuple[float, float]) -> bool:
        """Whether a logical position is on the board, or less than a cell away from it."""
        around = self.window.inflate(2 * self.tile, 2 * self.tile)
        return around.collidepoint(position[0] * self.scale, position[1] * self.scale)

    @property
    def logical_window(self) -> FRect:
        return FRect([side / self.scale for side in self.window])

    def body(self, rim: float) -> FRect:
        """The logical window with a rim, and with room for the signs of a board that scrolls."""
        rim += SIGN_ROOM * self.scrolls
        return self.logical_window.inflate(2 * rim, 2 * rim)

    @property
    def columns(self) -> range:
        return self._span(self.window.x - self.x, self.window.w)

    @property
    def rows(self) -> range:
        return self._span(self.window.y - self.y, self.window.h)

    @property
    def scrolls(self) -> bool:
        return self.window.size != (self.tile * self.level.width, self.tile * self.level.height)

    def goes_on(self, direction: tuple[int, int]) -> bool:
        """Whether more of the board lies beyond that edge of what shows."""
        whole = Rect(self.x, self.y, self.tile * self.level.width, self.tile * self.level.height)
        return whole.contains(self.window.move(direction))

    def moved(self, dx: int, dy: int) -> Self:
        return self._replace(x=self.x + dx, y=self.y + dy, window=self.window.move(dx, dy))

    def _span(self, start: int, length: int) -> range:
        return range(start // self.tile, -(-(start + length) // self.tile))
