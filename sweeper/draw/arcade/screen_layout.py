"""Where the parts of Arcade's screens lie in the window."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from sweeper.draw import layout
from sweeper.draw.layout import FINGER, GAP, WindowShape, cut, shape_of

LARGEST_TILE = 72
RIM = 9  # from the tiles to the body's outer edge
_LEAST_FOR_COLUMNS = (760, 480)  # from here up, the figures stand on both sides of the board
_LARGEST = (1500, 1000)


class RunPlaces(NamedTuple):
    timer: FRect
    score: FRect
    combo: FRect
    lives: FRect
    banner: FRect  # the stage's twist or boss
    perks: FRect
    route: FRect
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


def run_places(bounds: FRect, has_a_boss: bool = False) -> RunPlaces:
    """A frame asks many times and gets the same rectangles, so copy one before changing it."""
    return _run_places(bounds.size, has_a_boss)


@lru_cache(maxsize=2)
def _run_places(size: tuple[float, float], has_a_boss: bool) -> RunPlaces:
    bounds = FRect((0, 0), size)
    area, (width, height) = _content(bounds), _LEAST_FOR_COLUMNS
    if shape_of(bounds) is WindowShape.TALL:
        return _in_rows(area, None)
    if bounds.w >= width and area.h >= height:
        return _in_columns(area, has_a_boss)
    # The figures stand at one side, so that the board has the whole height.
    side = cut(area, "right", min(max(area.w * 0.4, 244), 330), 6)
    return _in_rows(side.inflate(0, min(440 - side.h, 0)), area)


def _in_rows(area: FRect, board: FRect | None) -> RunPlaces:
    """With no place of its own, the `board` lies between the banner and the status."""
    top = cut(area, "top", 100, 4)
    combo = cut(top, "right", 100 if area.w > 300 else 76, 4)
    score = cut(top, "top", 50, 4)
    timer = cut(top, "left", top.w * 0.44, 4)
    banner, route = cut(area, "top", 56, 4), cut(area, "bottom", 18, 4)
    row = cut(area, "bottom", FINGER + 2, 4)
    toolbar = cut(row, "right", 116 if area.w > 300 else 2 * FINGER + 6, 6)
    status = area if board else cut(area, "bottom", 58, 2)
    room = _room(board or area)
    return RunPlaces(timer, score, combo, top, banner, row, route, room, status, toolbar)


def _in_columns(area: FRect, has_a_boss: bool) -> RunPlaces:
    is_short, width = area.h < 600, min(max(area.w * 0.18, 160), 220)
    left, right = cut(area, "left", width, 10), cut(area, "right", width, 10)
    banner = cut(area, "top", (80 if is_short else 104) if has_a_boss else 56, 4)
    route, status = cut(area, "bottom", 22 if is_short else 28, 2), cut(area, "bottom", 42, 4)
    route.inflate_ip(min(480 - route.w, 0), 0)
    toolbar = cut(right, "bottom", FINGER + 4)
    score, timer = cut(left, "top", 104), cut(right, "top", 104)
    combo, lives = cut(left, "top", width + 18), cut(left, "top", 104)
    room = _room(area)
    return RunPlaces(timer, score, combo, lives, banner, right, route, room, status, toolbar)


def _room(area: FRect) -> FRect:
    return area.inflate(-2 * RIM, -2 * RIM)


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
