"""Where the parts of Arcade's screens lie in the window."""

from typing import NamedTuple

from pygame import FRect

from sweeper.draw import layout
from sweeper.draw.layout import FINGER, GAP, SIGN_ROOM, Grid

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


def _cut(area: FRect, side: str, length: float, gap: float = GAP) -> FRect:
    """Takes a strip off one side of the area, which shrinks by that and a gap."""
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


def run_places(bounds: FRect) -> RunPlaces:
    area = _content(bounds)
    if layout.is_low(bounds):
        return _beside(area)
    is_stacked = layout.is_tall(bounds) or bounds.w < _LEAST_WIDE
    return _stacked(area, layout.is_tall(bounds)) if is_stacked else _in_columns(area)


def _stacked(area: FRect, is_tall: bool) -> RunPlaces:
    strip = _cut(area, "top", 72 if is_tall else 52, 4)
    score = _cut(strip, "left", (strip.w - strip.h) / 2 - 4, 4)
    combo = _cut(strip, "left", strip.h, 4)
    lives = FRect(strip.right - 72, strip.y + 4, 66, strip.h / 2 - 2)
    timer = _cut(area, "top", 36 if is_tall else 26, 4)
    toolbar = _cut(area, "bottom", 52 if is_tall else 34, 4)
    status = _cut(area, "bottom", 76 if is_tall else 38, 4)
    return RunPlaces(timer, score, combo, lives, strip, FRect(), _room(area), status, toolbar)


def _in_columns(area: FRect) -> RunPlaces:
    is_short, width = area.h < 480, min(max(area.w * 0.17, 150), 210)
    left, right = _cut(area, "left", width, 10), _cut(area, "right", width, 10)
    timer = _cut(area, "top", 34 if is_short else 46, 6)
    status = _cut(area, "bottom", 38 if is_short else 44, 6)
    toolbar = _cut(right, "bottom", 4 * (FINGER + 6) - 6)
    score, stage = _cut(left, "top", 104), _cut(right, "top", 104)
    combo = _cut(left, "top", min(width + 18, left.h - 82))
    lives = _cut(left, "top", 74)
    right.h = min(right.h, 7 * 38 + 12)
    return RunPlaces(timer, score, combo, lives, stage, right, _room(area), status, toolbar)


def _beside(area: FRect) -> RunPlaces:
    """The low layout: gauges and buttons stand at the sides, so the board has the whole height."""
    left, right = _cut(area, "left", 140), _cut(area, "right", 272)
    score, lives = _cut(left, "top", 104), _cut(left, "bottom", 74)
    timer, stage = _cut(right, "top", 34, 6), _cut(right, "top", 104, 6)
    toolbar = _cut(right, "bottom", 2 * FINGER + 6, 6)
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
    area = _content(bounds, (920, 760 if layout.is_tall(bounds) else 560))
    gap = GAP if area.h < 480 or layout.is_tall(bounds) else 14
    buttons = _cut(area, "bottom", FINGER if area.h < 480 else 46, gap)
    if layout.is_tall(bounds):
        return TablePlaces(_cut(area, "top", area.h * first_share - gap / 2, gap), area, buttons)
    return TablePlaces(_cut(area, "left", (area.w - gap) / 2, gap), area, buttons)
