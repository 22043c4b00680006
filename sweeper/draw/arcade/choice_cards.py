"""A door or a perk on offer: upright where there is room, and else as a wide card."""

from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from sweeper.arcade.tuning import Door
from sweeper.draw import art
from sweeper.draw.arcade.offer_layout import is_upright
from sweeper.draw.arcade.perks import draw_badge
from sweeper.draw.arcade.twist_pictures import draw_twist_picture
from sweeper.draw.canvas import BODY, STRONG, Canvas, blend, filled, heavy
from sweeper.draw.layout import cut
from sweeper.settings.themes import Theme
from sweeper.words.offers import ChoiceWords

HALO = 36  # how far the light around the focused card reaches
_RADIUS, _RIM, _FOCUS_RIM = 16, 2, 3
_DOOR_COLOURS = {Door.CALM: "#5cd9ff", Door.BOLD: "#5cffa8", Door.HARD: "#ff6bc8"}


class ChoiceCard(NamedTuple):
    words: ChoiceWords
    colour: str
    twist: str | None = None  # a door has its twist's key, or an empty one
    perks: tuple[str, ...] = ()  # the keys of the badges that any other card shows
    reward_sprite: str = ""

    @property
    def is_a_door(self) -> bool:
        return self.twist is not None


def door_colour(door: Door, theme: Theme) -> str:
    return theme.text if theme.is_flat else _DOOR_COLOURS[door]


def draw_card(canvas: Canvas, rect: FRect, card: ChoiceCard) -> None:
    """Draws on a layer of its own. The focus is no part of it, so it is drawn only once."""
    _draw_body(canvas, rect, card)
    (_draw_upright if is_upright(rect) else _draw_wide)(canvas, rect, card)


def draw_halo(canvas: Canvas, rect: FRect, card: ChoiceCard) -> None:
    """The light and the heavier rim of the focused card, on a layer that lies behind it."""
    theme, top = canvas.theme, _top_radius(rect, card)
    if not theme.is_flat:
        shrink = 3  # it is blurred while it is small
        room = rect.inflate(2 * HALO, 2 * HALO)
        small = filled((round(room.w / shrink), round(room.h / shrink)), card.colour, alpha=0)
        inset = -2 * round((HALO - 2) / shrink)
        _fill_shape(small, small.get_rect().inflate(inset, inset), card.colour, top / shrink, 5)
        light = pygame.transform.gaussian_blur(small, 4 if is_upright(rect) else 2)
        light = pygame.transform.smoothscale(light, room.size)
        pygame.transform.scale(light, canvas.surface.size, canvas.surface)
    rim = canvas.device(rect.inflate(2 * _FOCUS_RIM, 2 * _FOCUS_RIM))
    colour = theme.cursor if theme.is_flat else blend(card.colour, "white", 0.7)
    radii = ((radius + _FOCUS_RIM) * canvas.scale for radius in (top, _RADIUS))
    _fill_shape(canvas.surface, rim, colour, *radii)


def _top_radius(rect: FRect, card: ChoiceCard) -> float:
    return rect.w / 2 if card.is_a_door and is_upright(rect) else _RADIUS


def _fill_shape(surface: Surface, rect: Rect, colour: str, top: float, bottom: float) -> None:
    """A box whose upper corners may be as round as an arch. `disc` is too costly at that size."""
    upper, lower = (min(int(radius), (rect.w - 1) // 2) for radius in (top, bottom))
    for radius, y in ((upper, rect.y + upper), (lower, rect.bottom - lower - 1)):
        for x in (rect.x + radius, rect.right - radius - 1):
            pygame.draw.aacircle(surface, colour, (x, y), radius)
        surface.fill(colour, (rect.x + radius, y - radius, rect.w - 2 * radius, 2 * radius + 1))
    surface.fill(colour, (rect.x, rect.y + upper, rect.w, rect.h - upper - lower))


def _draw_body(canvas: Canvas, rect: FRect, card: ChoiceCard) -> None:
    theme, top, surface = canvas.theme, _top_radius(rect, card), canvas.surface
    for inset, colour in ((0, card.colour), (_RIM, theme.window)):
        place = canvas.device(rect.inflate(-2 * inset, -2 * inset))
        radii = ((radius - inset) * canvas.scale for radius in (top, _RADIUS))
        _fill_shape(surface, place, colour, *radii)
    if not theme.is_flat:  # the card's own light falls in from above
        bands = max(round(rect.h / 4), 1)
        for band in range(bands):
            y, end = (place.y + place.h * each // bands for each in (band, band + 1))
            tint = blend(theme.window, card.colour, 0.07 + 0.27 * (1 - band / bands) ** 2)
            surface.fill(tint, (place.x, y, place.w, end - y), pygame.BLEND_RGB_MAX)


def _draw_upright(canvas: Canvas, rect: FRect, card: ChoiceCard) -> None:
    theme, words, area = canvas.theme, card.words, rect.inflate(-24, -26)
    unit = min(rect.h / 400, 1.1) if card.is_a_door else 1
    if words.outcome:
        _draw_outcome(canvas, cut(area, "bottom", 44 * unit, 4), card)
    elif len(card.perks) > 1:  # in line with the cards beside it
        cut(area, "bottom", 44, 4)
    meaning = cut(area, "bottom", 58 * unit if card.is_a_door else 84, 0)
    _draw_lines(canvas, meaning, words.meaning, is_centred=True)
    if words.board:
        row = cut(area, "bottom", 22 * unit, 0)
        canvas.text(words.board, STRONG, theme.text, row.center, "center", row.w)
    row = cut(area, "bottom", 40 * unit, 4)
    _draw_name(canvas, row, card, min(27 * unit, rect.w / 9), "center")
    if words.kind:
        cut(area, "top", 8 * unit, 0)
        row = cut(area, "top", 28 * unit, 8 * unit)
        canvas.text(words.kind.upper(), heavy(17), theme.text, row.center, "center", row.w * 0.55)
    _draw_picture(canvas, area.inflate(-area.w * 0.26, 0), card)


def _draw_wide(canvas: Canvas, rect: FRect, card: ChoiceCard) -> None:
    theme, words = canvas.theme, card.words
    area = rect.inflate(-20, -16 if rect.h > 100 else -10)
    if words.outcome and card.is_a_door and rect.w < 480:
        _draw_outcome(canvas, cut(area, "bottom", 28, 3), card)
    elif words.outcome:
        plate = cut(area, "right", 124 if card.is_a_door else 84)
        _draw_outcome(
            canvas, plate.inflate(0, min(70 if words.seconds else 36, plate.h) - plate.h), card
        )
    side = min(area.h * (1.2 if card.is_a_door else 1), rect.w * 0.23)
    _draw_picture(canvas, cut(area, "left", side, 12), card)
    area.inflate_ip(0, min((110 if card.is_a_door else 72) - area.h, 0))
    row = cut(area, "top", min(area.h * (0.3 if card.is_a_door else 0.42), 26), 0)
    _draw_name(canvas, row, card, min(row.h, 21), "midleft")
    if words.board:
        row, facts = cut(area, "top", 17, 0), f"{words.kind.upper()} · {words.board}"
        canvas.text(facts, STRONG._replace(size=13), theme.text, row.midleft, room=row.w)
    _draw_lines(canvas, area, words.meaning, is_centred=False)


def _draw_name(canvas: Canvas, row: FRect, card: ChoiceCard, size: float, anchor: str) -> None:
    name = card.words.name.upper()
    size = min(size, size * (row.w - 6) / canvas.width(name, heavy(size)))
    canvas.text(name, heavy(size), card.colour, getattr(row, anchor), anchor, row.w)


def _draw_picture(canvas: Canvas, room: FRect, card: ChoiceCard) -> None:
    if card.twist is not None:
        draw_twist_picture(canvas, room, card.twist)
        return
    square = FRect(0, 0, *(min(room.w, room.h, 124),) * 2)
    square.center = room.center
    if len(card.perks) == 1:
        draw_badge(canvas, square, card.perks[0])
        return
    side = square.w * 0.47
    corners = ("topleft", "topright", "bottomleft", "bottomright")
    for key, corner in zip(card.perks, corners, strict=True):
        place = FRect(0, 0, side, side)
        setattr(place, corner, getattr(square, corner))
        draw_badge(canvas, place, key)


def _draw_outcome(canvas: Canvas, plate: FRect, card: ChoiceCard) -> None:
    theme, words = canvas.theme, card.words
    canvas.box(plate, theme.window, 10, theme.edge if theme.is_flat else "")
    row, style = plate.inflate(-18, -8), heavy(min(plate.h * 0.52, 17))
    if not card.is_a_door:
        canvas.text(words.outcome, heavy(14), theme.warning, row.center, "center", plate.w - 6)
        return
    if words.seconds and plate.w < 160:
        place = cut(row, "bottom", row.h / 2, 0)
        canvas.text(words.seconds, style, theme.praise, place.center, "center", place.w)
    elif words.seconds:
        place = cut(row, "right", canvas.width(words.seconds, style), 4)
        canvas.text(words.seconds, style, theme.praise, place.midright, "midright")
    icon = cut(row, "left", 20, 4)
    sprite = art.sprite(card.reward_sprite, canvas.px(icon.w), card.colour, theme.window)
    canvas.image(sprite, icon.center)
    canvas.text(words.outcome, style, theme.text, row.midleft, room=row.w)


def _draw_lines(canvas: Canvas, area: FRect, text: str, is_centred: bool) -> None:
    """Wraps the text in the largest type that the area holds."""
    for size in range(15, 9, -1):
        style, step = BODY._replace(size=size), size * 1.22
        lines = canvas.wrapped(text, style, area.w)
        if len(lines) * step <= area.h:
            break
    x, anchor = (area.centerx, "center") if is_centred else (area.x, "midleft")
    top = area.y + min((area.h - len(lines) * step) / 2, 4)
    colour = blend(canvas.theme.muted, canvas.theme.text, 0.5)
    for index, line in enumerate(lines):
        canvas.text(line, style, colour, (x, top + step * (index + 0.5)), anchor)
