"""The result of a game: as a card beside the board, or as a strip below it."""

from itertools import starmap
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from sweeper.control.result import Result
from sweeper.draw.board_layout import BoardPlaces
from sweeper.draw.buttons import ButtonLook, button_width, in_proportion, toolbar_buttons
from sweeper.draw.canvas import (
    BODY,
    CAPTION,
    CARD_RADIUS,
    HEAVY,
    SMALL,
    STRONG,
    TITLE,
    Canvas,
    Type,
)
from sweeper.draw.cards.new_medals import FULL_HEIGHT, LEAST_HEIGHT, caption_lines
from sweeper.draw.layout import cut
from sweeper.draw.widgets import draw_lines
from sweeper.medals.earning import Medal
from sweeper.settings.commands import Command
from sweeper.settings.themes import GOLD, ON_GOLD
from sweeper.words.numbers import fine_time_text
from sweeper.words.sentences import labelled

_INSET, _LINE, _FACT, _BUTTON, _GAP = 14, 18, 23, 40, 6
_LEAST_STRIP_TEXT, _TWO_ROWS = 216, 100
_BANNER = 38
_GOLDEN = ("#ffd43b", "#ff9a1f")


class Card(NamedTuple):
    """Where the parts of a result card lie."""

    rect: FRect
    time: FRect  # empty after a loss
    text: FRect
    medals: FRect  # empty without a new medal
    buttons: dict[Command, tuple[FRect, ButtonLook]]
    is_strip: bool


def place_card(
    canvas: Canvas,
    places: BoardPlaces,
    result: Result,
    buttons: dict[Command, ButtonLook],
    menu: ButtonLook,
) -> Card:
    """Places the card or a strip. A strip replaces the toolbar, so it has the `menu` button too."""
    if places.beside:
        return _place_beside(canvas, places.beside, places.body, result, buttons)
    return _place_strip(canvas, places.strip, result, buttons, menu)


def _place_beside(
    canvas: Canvas, room: FRect, body: FRect, result: Result, buttons: dict[Command, ButtonLook]
) -> Card:
    width = room.w - 2 * _INSET
    time = FRect(_INSET, _BANNER, width, 0 if result.winning_ms is None else 58)
    text = FRect(_INSET, time.bottom if time else 14, width, 0)
    text.h = sum(height for *_, height in _lines(canvas, result, width)) + 10
    text.h += _FACT * len(_fact_rows(canvas, result, width))
    spare = room.h - text.bottom - len(buttons) * (_BUTTON + _GAP) - _INSET - 2
    height = min(max(int(spare), LEAST_HEIGHT), FULL_HEIGHT) if result.new_medals else 0
    medals = FRect(_GAP, text.bottom + 2, room.w - 2 * _GAP, height)
    first = FRect(_INSET, medals.bottom + _GAP, width, _BUTTON)
    places = [first.move(0, index * (_BUTTON + _GAP)) for index in range(len(buttons))]
    rect = FRect(room.x, 0, room.w, places[-1].bottom + _INSET)
    rect.y = round(max(min(body.centery - rect.h / 2, room.bottom - rect.h), room.y))
    placed = {
        command: (place.move(rect.topleft), look)
        for (command, look), place in zip(buttons.items(), places, strict=True)
    }
    time, text, medals = (each.move(rect.topleft) for each in (time, text, medals))
    return Card(rect, time, text, medals, placed, False)


def _place_strip(
    canvas: Canvas,
    rect: FRect,
    result: Result,
    buttons: dict[Command, ButtonLook],
    menu: ButtonLook,
) -> Card:
    """The buttons stand beside the words, or where the strip is high enough, below them."""
    inner, is_one_row = rect.inflate(-16, 0), rect.h < _TWO_ROWS
    room = inner.w - _BUTTON - _GAP - _LEAST_STRIP_TEXT * is_one_row
    if sum(button_width(canvas, look) + _GAP for look in buttons.values()) > room:
        buttons = {command: look._replace(key="") for command, look in buttons.items()}
    widths = [button_width(canvas, look) for look in reversed(buttons.values())]
    row = FRect(inner.right - room, rect.bottom - 8 - _BUTTON, room, _BUTTON)
    words = FRect(inner.x + 4, rect.y, inner.w - 8, row.y - rect.y)
    if is_one_row:
        row.w = min(sum(widths) + _GAP * (len(widths) - 1), room)
        row.midright = inner.midright
        words = FRect(inner.x + _BUTTON + _GAP, rect.y, 0, rect.h)
        words.w = row.x - _GAP - words.x
    places = [FRect(inner.x, row.y, _BUTTON, _BUTTON), *in_proportion(row, widths)]
    is_won = result.winning_ms is not None
    time_share = 0.29 if result.new_medals else 0.36
    time = FRect(words.topleft, (min(words.w * time_share, 150) * is_won, words.h))
    text = FRect(time.right + _GAP, words.y, words.w - time.w - _GAP, words.h)
    if rect.w < rect.h:  # a column, with the time above the words
        places = toolbar_buttons(rect.inflate(-16, -16), len(places), rect.w)
        time = FRect(words.x, rect.y + 8, words.w, 48 * is_won)
        text = FRect(words.x, time.bottom, words.w, places[0].y - time.bottom)
    medals = FRect()
    if result.new_medals and rect.w < rect.h:
        medals = cut(text, "top", min(text.h * 0.45, 80), 0)
    elif result.new_medals:
        medals = cut(text, "left", min(text.h, text.w * 0.26, 80), 2)
    if places[0].w == _BUTTON:
        menu = menu._replace(label="")
    placed = {Command.MENU: (places[0], menu)}
    placed |= zip(buttons, zip(places[:0:-1], buttons.values(), strict=True), strict=True)
    return Card(rect, time, text, medals, placed, True)


def _lines(canvas: Canvas, result: Result, width: float) -> list[tuple[str, Type, int]]:
    """The card's lines of text. A win's headline is left out, because it is on the banner."""
    headline = canvas.wrapped(result.headline, TITLE, width) if result.winning_ms is None else []
    remark = canvas.wrapped(result.remark, BODY, width) if result.remark else []
    return [*((line, TITLE, 25) for line in headline), *((line, BODY, _LINE) for line in remark)]


def draw_card(canvas: Canvas, card: Card, result: Result) -> None:
    """Draws the empty card and a win's banner. Its other contents are cached separately."""
    theme, is_best = canvas.theme, result.is_new_best
    canvas.card(card.rect, GOLD if is_best else "")
    if result.winning_ms is not None and not card.is_strip:
        banner = FRect(card.rect.topleft, (card.rect.w, _BANNER))
        colours, ink = (_GOLDEN, ON_GOLD) if is_best else ((theme.accent,) * 2, theme.on_accent)
        _draw_banner(canvas, banner, colours)
        canvas.text(result.headline.upper(), TITLE, ink, banner.center, "center", banner.w - 16)


def _draw_banner(canvas: Canvas, rect: FRect, colours: tuple[str, str]) -> None:
    """Only its upper corners are round. Its colour changes from left to right."""
    place, stops = canvas.device(rect), Surface((2, 1))
    for x, colour in enumerate(colours):
        stops.set_at((x, 0), colour)
    layer = canvas.layer(place.move(canvas.origin))
    layer.box(FRect(rect.topleft, (rect.w, rect.h + CARD_RADIUS)), "#ffffff", CARD_RADIUS)
    tint = pygame.transform.smoothscale(stops, place.size)
    layer.surface.blit(tint, special_flags=pygame.BLEND_RGB_MULT)
    canvas.surface.blit(layer.surface, place)


def draw_text(canvas: Canvas, card: Card, result: Result, named: tuple[Medal, ...]) -> None:
    """`named` are the medals on show, which a strip names among its words."""
    if card.is_strip:
        _draw_strip_text(canvas, card, result, named)
    else:
        _draw_card_text(canvas, card, result)


def draw_time(canvas: Canvas, card: Card, final_ms: int, ms: int) -> None:
    large = Type(HEAVY, 36 if card.is_strip else 48)
    share = min((card.time.w - 8) / canvas.width(fine_time_text(final_ms), large), 1)
    style = large._replace(size=int(large.size * share))
    canvas.text(fine_time_text(ms), style, canvas.theme.text, card.time.center, "center")


def _draw_card_text(canvas: Canvas, card: Card, result: Result) -> None:
    theme, text, won = canvas.theme, card.text, result.winning_ms is not None
    y, remark = text.y, theme.praise if result.is_new_best else theme.muted
    for line, style, height in _lines(canvas, result, text.w):
        at = (text.centerx if won else text.x, y + height / 2)
        colour = theme.text if style is TITLE else remark
        canvas.text(line, style, colour, at, "center" if won else "midleft")
        y += height
    for index, (label, value) in enumerate(_fact_rows(canvas, result, text.w)):
        middle = y + 10 + (index + 0.5) * _FACT
        canvas.text(label, BODY, theme.muted, (text.x, middle))
        canvas.text(value, STRONG, theme.text, (text.right, middle), "midright", text.w)


def _fact_rows(canvas: Canvas, result: Result, width: float) -> list[tuple[str, str]]:
    """A value that is too long to stand beside its label stands below it."""
    rows = []
    for label, value in result.facts:
        fits = canvas.width(label, BODY) + _GAP + canvas.width(value, STRONG) <= width
        rows += [(label, value)] if fits else [(label, ""), ("", value)]
    return rows


def _draw_strip_text(canvas: Canvas, card: Card, result: Result, named: tuple[Medal, ...]) -> None:
    theme, text, room = canvas.theme, card.text, int((card.text.h - 6) // 15)
    remark = canvas.wrapped(result.remark, SMALL, text.w) if result.remark else []
    if named:  # a strip has no room for both
        remark = caption_lines(canvas, named, text.w, min(max(room - 1, 1), 2))
    elif result.brief and len(remark) > room - 2:
        remark = canvas.wrapped(result.brief, SMALL, text.w)
    style, ink = (CAPTION, theme.praise) if named else (SMALL, theme.text)
    lines = [
        (result.headline, STRONG, theme.praise if result.is_new_best else theme.text),
        *((line, style, ink) for line in remark),
        *((line, SMALL, theme.muted) for line in _facts_in_lines(canvas, result, text.w)),
    ][:room]
    draw_lines(canvas, lines, text.move(0, -1), step=min((text.h - 8) / len(lines), 19))


def _facts_in_lines(canvas: Canvas, result: Result, width: float) -> list[str]:
    """A label is never parted from its value. A fact that is too long for a line is left out."""
    lines: list[str] = []
    for fact in starmap(labelled, result.facts):
        if lines and canvas.width(f"{lines[-1]} · {fact}", SMALL) <= width:
            lines[-1] += f" · {fact}"
        elif canvas.width(fact, SMALL) <= width:
            lines.append(fact)
    return lines
