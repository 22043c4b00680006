"""Where everything stands on the screen of a run's choices."""

from typing import NamedTuple

from pygame import FRect

from sweeper.draw.buttons import in_rows, side_by_side
from sweeper.draw.layout import FINGER, WindowShape, cut, key_tips_strip, shape_of

LIFT = 10  # how far an upright card rises when it has the focus
_LARGEST = (1240, 800)
_LEAST_UPRIGHT = (740, 330)  # the room that upright cards need


class OfferPlaces(NamedTuple):
    score: FRect
    route: FRect
    lives: FRect
    menu: FRect
    heading: FRect
    choices: FRect
    perks: FRect
    clock: FRect


def offer_places(bounds: FRect) -> OfferPlaces:
    shape, height = shape_of(bounds), key_tips_strip(bounds).y
    is_roomy = shape is WindowShape.ROOMY
    margin = 20 if is_roomy else 10
    area = FRect(0, 0, min(bounds.w - 2 * margin, _LARGEST[0]), min(height - margin, _LARGEST[1]))
    area.center = bounds.centerx, height / 2 + 2
    side = cut(area, "right", 200, 18) if shape is WindowShape.LOW else area
    top = cut(side, "top", FINGER + 4 * is_roomy, 2)
    menu, lives = cut(top, "right", FINGER + 4), cut(top, "right", 90)
    if shape is WindowShape.LOW:
        score, route = cut(side, "top", 70), cut(side, "top", 30)
        perks, clock = cut(side, "bottom", 66, 20), cut(side, "bottom", 60)
    else:
        score = top if shape is WindowShape.TALL else cut(top, "left", 150 + 40 * is_roomy)
        route = cut(area, "top", 26, 2) if shape is WindowShape.TALL else top
        route = route.inflate(min(560 - route.w, 0), 0)
        if is_roomy:  # in the middle of the window
            route.w = 2 * min(area.centerx - top.x, route.w / 2)
            route.centerx = area.centerx
        foot = cut(area, "bottom", 58 if is_roomy and bounds.h > 640 else 38, 6)
        perks, clock = cut(foot, "left", 190), cut(foot, "right", min(foot.w, 200))
    is_tight = shape in (WindowShape.LOW, WindowShape.CRAMPED)
    heading = cut(area, "top", 46 if is_tight else 84 if bounds.h > 640 else 62, 4)
    return OfferPlaces(score, route, lives, menu, heading, area, perks, clock)


def card_places(area: FRect, count: int, tallest: float) -> list[FRect]:
    """Upright cards side by side where there is room, and else wide ones above each other."""
    if area.w >= max(_LEAST_UPRIGHT[0], count * 170) and area.h >= _LEAST_UPRIGHT[1]:
        row = FRect(area.x, 0, area.w, round(min(area.h - LIFT - 10, tallest)))
        row.y = round(area.centery - row.h / 2 + LIFT / 2)
        return side_by_side(row, count, 290, 26 if count < 4 else 14)
    rows = area.inflate(min(720 - area.w, -4), min(count * 170 - area.h, -4))
    return in_rows(rows, count, count, 9 if count < 4 else 7)


def is_upright(card: FRect) -> bool:
    return card.h > card.w


def finale_places(area: FRect) -> tuple[FRect, FRect, list[FRect]]:
    """The places of the beaten bosses, the score and the two buttons."""
    is_narrow = area.w < 480
    rest = area.inflate(min(760 - area.w, -8), min(480 - area.h, -8))
    foot = cut(rest, "bottom", 104 if is_narrow else 50, 12)
    buttons = in_rows(foot, 2, 2, 10) if is_narrow else side_by_side(foot, 2, 260, 14)
    score = cut(rest, "bottom", min(rest.h * 0.32, 110), 4)
    return rest, score, buttons
