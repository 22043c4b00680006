"""Where the parts of Arcade's screens lie in the window."""

from typing import NamedTuple

from pygame import FRect

from sweeper.draw import layout
from sweeper.draw.layout import FINGER, GAP, SIGN_ROOM, Grid, WindowShape, cut, shape_of

LARGEST_TILE = 72
RIM = 9  # from the tiles to the body's outer edge
_LEAST_WIDE = 760  # from here up, the figures stand in columns beside the board
_LARGEST = (1500, 1000)


class RunPlaces(NamedTuple):
    timer: FRect
    score: FRect
    combo: FRect
    lives: FRect
    stage: FRect
    ladder: FRect  # empty where there is no room for it
    room: FRect  # for the tiles
    status: FRect
    toolbar: FRect


def _content(bounds: FRect, largest: tuple[int, int] = _LARGEST) -> FRect:
    bottom = layout.key_tips_strip(bounds).y
    margin = 16 if bounds.w >= 900 and bounds.h >= 640 else 6
    side = 32 if bounds.w > layout.DEFAULT_WINDOW[0] else margin
    area = FRect(0, 0, min(bounds.w - 2 * side, largest[0]), min(bottom - margin - 4, largest[1]))
    area.center = bounds.centerx, (bottom + margin - 4) / 2
    return FRect(*map(round, area))


def run_places(bounds: FRect) -> RunPlaces:
    area, shape = _content(bounds), shape_of(bounds)
    if shape is WindowShape.LOW:
        return _beside(area)
    is_tall = shape is WindowShape.TALL
    return _stacked(area, is_tall) if is_tall or bounds.w < _LEAST_WIDE else _in_columns(area)


def _stacked(area: FRect, is_tall: bool) -> RunPlaces:
    strip = cut(area, "top", 72 if is_tall else 52, 4)
    score = cut(strip, "left", (strip.w - strip.h) / 2 - 4, 4)
    combo = cut(strip, "left", strip.h, 4)
    lives = FRect(strip.right - 72, strip.y + 4, 66, strip.h / 2 - 2)
    timer = cut(area, "top", 36 if is_tall else 26, 4)
    toolbar = cut(area, "bottom", 52 if is_tall else 34, 4)
    status = cut(area, "bottom", 76 if is_tall else 38, 4)
    return RunPlaces(timer, score, combo, lives, strip, FRect(), _room(area), status, toolbar)


def _in_columns(area: FRect) -> RunPlaces:
    is_short, width = area.h < 480, min(max(area.w * 0.17, 150), 210)
    left, right = cut(area, "left", width, 10), cut(area, "right", width, 10)
    timer = cut(area, "top", 34 if is_short else 46, 6)
    status = cut(area, "bottom", 38 if is_short else 44, 6)
    toolbar = cut(right, "bottom", 4 * (FINGER + 6) - 6)
    score, stage = cut(left, "top", 104), cut(right, "top", 104)
    combo = cut(left, "top", min(width + 18, left.h - 82))
    lives = cut(left, "top", 74)
    right.h = min(right.h, 7 * 38 + 12)
    return RunPlaces(timer, score, combo, lives, stage, right, _room(area), status, toolbar)


def _beside(area: FRect) -> RunPlaces:
    """The low layout: gauges and buttons stand at the sides, so the board has the whole height."""
    left, right = cut(area, "left", 140), cut(area, "right", 272)
    score, lives = cut(left, "top", 104), cut(left, "bottom", 74)
    timer, stage = cut(right, "top", 34, 6), cut(right, "top", 104, 6)
    toolbar = cut(right, "bottom", 2 * FINGER + 6, 6)
    return RunPlaces(timer, score, left, lives, stage, FRect(), _room(area), right, toolbar)


def _room(area: FRect) -> FRect:
    return area.inflate(-2 * RIM, -2 * RIM)


def tile_room(bounds: FRect) -> FRect:
    return run_places(bounds).room


def body_of(grid: Grid) -> FRect:
    rim = RIM + SIGN_ROOM * grid.scrolls
    return FRect([side / grid.scale for side in grid.window]).inflate(2 * rim, 2 * rim)


class TablePlaces(NamedTuple):
    """Two panels, side by side or one above the other, and a row of buttons."""

    first: FRect
    second: FRect
    buttons: FRect


def table_places(bounds: FRect, first_share: float = 0.5) -> TablePlaces:
    """`first_share` is the first panel's part of the height, where the two are stacked."""
    is_tall = shape_of(bounds) is WindowShape.TALL
    area = _content(bounds, (920, 760 if is_tall else 560))
    gap = GAP if area.h < 480 or is_tall else 14
    buttons = cut(area, "bottom", FINGER if area.h < 480 else 46, gap)
    if is_tall:
        return TablePlaces(cut(area, "top", area.h * first_share - gap / 2, gap), area, buttons)
    return TablePlaces(cut(area, "left", (area.w - gap) / 2, gap), area, buttons)
