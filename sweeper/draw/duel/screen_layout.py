"""Where the parts of a duel's screen lie."""

from typing import NamedTuple

from pygame import FRect

from sweeper.draw.buttons import side_by_side
from sweeper.draw.layout import FINGER, FRAME, MARGIN, WindowShape, cut, key_tips_strip, shape_of

RIM = 8  # around the tiles
_LEAST_SPACIOUS = 840  # from this width up, the cards can spare a margin


class DuelPlaces(NamedTuple):
    room: FRect  # for the tiles
    cards: list[FRect]
    news: FRect
    buttons: FRect
    is_spacious: bool = False  # the news is centred under the board, and the menu's button is small


def duel_places(bounds: FRect) -> DuelPlaces:
    shape, area = shape_of(bounds), FRect(4, 4, bounds.w - 8, key_tips_strip(bounds).y - 6)
    if shape is WindowShape.TALL:
        cards = side_by_side(cut(area, "top", min(area.h * 0.2, 170), 6), 2, area.w)
        buttons, news = cut(area, "bottom", FINGER + 4, 4), cut(area, "bottom", 52, 4)
        return DuelPlaces(area.inflate(-2 * RIM, -2 * RIM), cards, news, buttons)
    is_spacious = shape is WindowShape.ROOMY and bounds.w >= _LEAST_SPACIOUS
    if is_spacious:
        area.inflate_ip(bounds.w - 2 * MARGIN - area.w, 0)
        cut(area, "top", MARGIN - area.y, 0)
    is_low, gap = shape is WindowShape.LOW and area.w > 640, 18 if area.w > 900 else 6
    if not is_low:
        news = cut(area, "bottom", FINGER + 6, 6)
    side = min(area.h, area.w - 2 * (max(area.w * 0.17, 112) + gap), 900)
    width = min((area.w - side) / 2 - gap, 260 if is_low else 210)
    area.inflate_ip(side + 2 * (width + gap) - area.w, 0)
    cards = [cut(area, "left", width, gap), cut(area, "right", width, gap)]
    if is_low:
        buttons, news = (cut(card, "bottom", 96, 6) for card in cards)
        buttons = cut(buttons, "bottom", FINGER + 4)
    else:
        news = news.clip(cards[0].union(cards[1]).inflate(0, bounds.h))
        buttons = cut(news, "right", max(width, 190), gap).inflate(0, -4)
        if is_spacious:
            cut(news, "left", buttons.w, gap)
        cards = [
            card.inflate(0, min(width * 2.3, max(side * 0.8, 260), card.h) - card.h)
            for card in cards
        ]
    return DuelPlaces(area.inflate(-2 * RIM, -2 * RIM), cards, news, buttons, is_spacious)


def rim_strips(body: FRect) -> list[FRect]:
    """The four sides of a board's rim. A change of turn repaints only these."""
    inner = body.copy()
    return [cut(inner, side, RIM - FRAME, 0) for side in ("top", "bottom", "left", "right")]
