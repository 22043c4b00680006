"""Where the menu's cards lie, in each shape of window."""

from typing import NamedTuple

from pygame import FRect

from sweeper.draw.buttons import side_by_side
from sweeper.draw.layout import FINGER, GAP, WindowShape, cut, key_tips_strip, shape_of

_WIDEST, _TALLEST, _TALLEST_COLUMN = 940, 660, 900
_LEAST_WIDE = 780  # from here up, three cards fit side by side
_WORDMARK_AND_BACK = 140, 130  # the room that they keep in a header that holds the buttons too


class MenuPlaces(NamedTuple):
    header: FRect
    play: FRect
    arcade: FRect
    daily_run: FRect  # empty in the smallest windows, where only Arcade's own menu leads to it
    duel: FRect
    daily: FRect
    learn: FRect
    medals: FRect
    buttons: FRect


def menu_places(bounds: FRect) -> MenuPlaces:
    shape, room = shape_of(bounds), key_tips_strip(bounds).y
    is_wide = shape is WindowShape.ROOMY and bounds.w >= _LEAST_WIDE
    gap, row = 12 if is_wide else 6, 34 if shape is WindowShape.CRAMPED else FINGER
    width = min(bounds.w - 2 * max(gap, GAP), _WIDEST)
    height = min(room - gap - 2, _TALLEST_COLUMN if shape is WindowShape.TALL else _TALLEST)
    area = FRect(round((bounds.w - width) / 2), round((room - height) / 2) + 2, width, height)
    header = cut(area, "top", row + 4 * is_wide, gap)
    if shape is WindowShape.LOW:
        left, right = _WORDMARK_AND_BACK
        buttons = FRect(header.x + left, header.y, header.w - left - right, row)
    else:
        buttons = cut(area, "bottom", row, gap)
    if is_wide:
        lower = cut(area, "bottom", area.h * 0.27, gap)
        play, daily = (cut(each, "left", width * 0.53, gap) for each in (area, lower))
        buttons = buttons.inflate(-width // 8 * 2, 0)
    else:
        if shape is WindowShape.TALL:
            play = cut(area, "top", area.h * 0.48, gap)
        else:
            play = cut(area, "left", width * 0.55, gap)
        card = min(area.h * 0.315, 140)
        lower = cut(area, "bottom", card * (1 if area.w >= 320 else 0.85), gap)
        daily = cut(area, "bottom", card * (1 if area.w >= 320 else 1.1), gap)
    learn, medals = side_by_side(lower, 2, lower.w, gap)
    duel = cut(area, "bottom", (area.h - gap) * (0.4 if is_wide else 0.5), gap)
    daily_run = FRect()
    if area.h >= 3.5 * FINGER:
        daily_run = cut(area, "bottom", FINGER, 6)
    elif area.w >= 360:
        daily_run = cut(area, "right", 136, 6)
    return MenuPlaces(header, play, area, daily_run, duel, daily, learn, medals, buttons)
