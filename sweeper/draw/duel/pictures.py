"""Duel's pictures: the two sides' badges, faces and cards, the board's rim and the news."""

from typing import NamedTuple

from pygame import FRect, Surface

from sweeper.control.face import Mood
from sweeper.draw import art
from sweeper.draw.arcade.scenery import draw_scenery
from sweeper.draw.board.tiles import Tiles
from sweeper.draw.canvas import CAPTION, CARD_RADIUS, LABEL, SMALL, Canvas, blend, heavy
from sweeper.draw.face import head_layers
from sweeper.draw.layout import cut
from sweeper.draw.medals import medal_picture
from sweeper.draw.picture_cache import PICTURES
from sweeper.draw.widgets import draw_lines
from sweeper.draw.world.backdrop import BODY_RADIUS
from sweeper.medals.earning import Medal
from sweeper.rules import ZERO
from sweeper.settings.themes import GOLD

COLOURS = ("#2166f0", "#d9590a")  # of the two sides; white can be read on both
_WHITE, _DARK, _GLOW = "#ffffff", "#2a2208", "#8a6cf0"
_PIPS_A_ROW = 13


class SideCard(NamedTuple):
    """All that a side's card shows."""

    side: int
    name: str
    head: str  # the computer's strength, or else empty
    mood: Mood
    score: int
    goal: int
    note: str
    is_urgent: bool  # the note stands on gold
    call: str  # only on the card whose turn it is
    tally: str
    medal: Medal | None


@PICTURES.keep
def badge(side: int, size: int) -> Surface:
    """A flag on a square for the first side, and on a disc for the second."""
    shape = f'<rect x="5" y="5" width="90" height="90" rx="{45 if side else 12}"'
    # It flies to the right, since a white flag to the left of its pole looks like a 1.
    flag = '<path d="M30 21H38V24L80 41L38 58V81H30z" fill="#fff"/>'
    drawing = f'{shape} fill="{COLOURS[side]}" stroke="#fff" stroke-width="3"/>{flag}'
    svg = f'<svg width="100" height="100" viewBox="0 0 100 100">{drawing}</svg>'
    return art.rasterise(svg, (size, size))


def claimed_tile(tiles: Tiles, side: int) -> Surface:
    if (key := ("claimed", side)) not in tiles.frames:
        tiles.frames[key] = tiles[ZERO].copy()
        tiles.frames[key].blit(badge(side, tiles.size))
    return tiles.frames[key]


def draw_ground(canvas: Canvas, at_rest: FRect, body: FRect) -> None:
    draw_scenery(canvas._replace(theme=canvas.theme._replace(accent=_GLOW)), at_rest, body)


def draw_rim(canvas: Canvas, _: FRect, body: FRect, side: int) -> None:
    canvas.box(body, COLOURS[side], BODY_RADIUS)


@PICTURES.keep
def head_picture(head: str, mood: Mood, size: int) -> Surface:
    face, *features = head_layers(mood, size)
    picture = (art.sprite(f"robot-{head}", size) if head else face).copy()
    picture.fblits((each, (0, 0)) for each in features)
    return picture


def draw_head(canvas: Canvas, place: FRect, head: str, mood: Mood) -> None:
    canvas.image(head_picture(head, mood, canvas.px(min(place.size))), place.center)


def draw_card(canvas: Canvas, rect: FRect, card: SideCard) -> None:
    theme, colour = canvas.theme, COLOURS[card.side]
    edge, thickness = (colour, 4) if card.call else (blend(colour, theme.panel, 0.45), 1.5)
    canvas.box(rect, theme.panel, CARD_RADIUS + 2, edge, thickness)
    is_upright = rect.h > 200
    room = rect.inflate(-rect.w * 0.12, -rect.h * 0.09 - 4)
    unit = room.h / (20 if is_upright else 8)
    call, note = cut(room, "bottom", max(2.3 * unit, 24), 3), cut(room, "bottom", 18, 2)
    pips = cut(room, "bottom", 2 * room.w / _PIPS_A_ROW if is_upright else 0, 0)
    if is_upright:
        head, name = cut(room, "top", min(5.6 * unit, room.w), 2), cut(room, "top", 2.2 * unit, 0)
        _draw_pips(canvas, pips, card)
    else:
        head, name = cut(room, "left", min(room.h, room.w * 0.36), 4), cut(room, "top", 18, 0)
    draw_head(canvas, head, card.head, card.mood)
    size = min(head.size)
    corner = head.centerx + size * 0.42, head.centery + size * 0.32
    canvas.image(badge(card.side, canvas.px(size * 0.38)), corner)
    if card.medal:
        place = cut(room, "right", room.w * 0.42, 0)
        canvas.image(medal_picture(card.medal, canvas.px(min(place.size))), place.center)
    style = heavy(min(name.h * 0.8, rect.w / 8))
    canvas.text(card.name.upper(), style, theme.text, name.center, "center", name.w)
    style, ink = heavy(min(room.h * 0.95, room.w * 0.62)), blend(colour, theme.text, 0.25)
    canvas.text(str(card.score), style, ink, room.center, "center")
    if card.is_urgent:
        canvas.box(note, GOLD, 9)
    ink = _DARK if card.is_urgent else theme.muted
    canvas.text(card.note, CAPTION, ink, note.center, "center", note.w - 4)
    if card.call:
        canvas.slab(call, colour, 10)
        style = heavy(min(call.h * 0.55, call.w / 9))
        canvas.text(card.call.upper(), style, _WHITE, call.move(0, -1).center, "center", call.w - 6)
    else:
        canvas.text(card.tally, CAPTION, theme.muted, call.center, "center", call.w)


def _draw_pips(canvas: Canvas, area: FRect, card: SideCard) -> None:
    step = area.w / _PIPS_A_ROW
    for index in range(card.goal):
        row, column = divmod(index, _PIPS_A_ROW)
        pip = FRect(area.x + (column + 0.1) * step, area.y + row * step, step * 0.8, step * 0.8)
        if index >= card.score:  # smaller too, for an eye that sees no colour
            pip.scale_by_ip(0.6)
        colour = COLOURS[card.side] if index < card.score else canvas.theme.edge
        canvas.box(pip, colour, step if card.side else 1.5)


def draw_news(canvas: Canvas, rect: FRect, line: str, detail: str) -> None:
    """Its panel is no larger than its words."""
    theme, room = canvas.theme, rect.inflate(-20, -4)
    most = int(room.h // 14)
    below = canvas.wrapped(detail, SMALL, room.w, most - 1) if detail else []
    style, step = (LABEL, 17) if room.w > 400 else (CAPTION._replace(size=12), 14)
    above = canvas.wrapped(line, style, room.w, most - len(below))
    lines = [(each, style, theme.text) for each in above]
    lines += [(each, SMALL, theme.praise) for each in below]
    panel = FRect(0, 0, max(canvas.width(*each[:2]) for each in lines) + 28, step * len(lines) + 14)
    panel.center = rect.center
    canvas.box(panel.clip(rect), theme.panel, 10, theme.edge)
    draw_lines(canvas, lines, room, "center", step)
