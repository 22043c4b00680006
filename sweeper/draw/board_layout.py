"""Where the body of a board, and all that stands around it, lie in the window."""

from typing import NamedTuple

from pygame import FRect

from sweeper.draw.layout import MIN_WINDOW, SIGN_ROOM, Grid, board_room, key_tips_strip, metrics

FOLDED_PICKER_WIDTH = 128
CARD_WIDTHS = (196, 272)
_TALLEST_STRIP, _WIDEST_EXERCISE = 80, 480
_NARROW_PANEL, _WIDEST_PANEL, _TALLEST_PANEL = 176, 220, 390
_GAP = 8


class Places(NamedTuple):
    body: FRect  # around the board, the counter, the face and the clock
    counter: FRect
    face: FRect
    clock: FRect
    left: FRect  # free for the level picker: in the body where that is wide, or else in the corner
    right: FRect  # the same for the best time
    status: FRect
    toolbar: FRect
    beside: FRect | None  # the room for a card beside the body, if there is enough
    strip: FRect  # for a card below the body, in place of the status and the toolbar


def led_width(characters: int, height: float) -> float:
    """For three digits, or with five characters for four digits and a colon."""
    return round(height * (1.77 if characters <= 3 else 2.5))


def places(bounds: FRect, grid: Grid, clock_characters: int = 3) -> Places:
    sizes, key_tips = metrics(bounds), key_tips_strip(bounds)
    board = FRect([side / grid.scale for side in grid.window])
    if grid.scrolls:
        board.inflate_ip(2 * SIGN_ROOM, 2 * SIGN_ROOM)
    body = board.inflate(2 * sizes.pad, 0)
    body.y, body.h = board.y - sizes.header, board.h + sizes.header + sizes.pad
    # From the middle to the far end of the clock at its widest.
    reach = sizes.face / 2 + _GAP + led_width(5, sizes.led)
    body.inflate_ip(max(2 * (reach + sizes.pad) - body.w, 0), 0)
    corner = FRect(_GAP, _GAP, bounds.centerx - _GAP, sizes.toolbar - 2)
    if body.y < corner.bottom + 2:
        corner.w = body.x - _GAP - 2
    in_the_body = corner.w < FOLDED_PICKER_WIDTH or body.w > bounds.w * 0.8
    if in_the_body and body.w / 2 - reach < FOLDED_PICKER_WIDTH + 2 * _GAP:
        body.x, body.w = sizes.top, bounds.w - 2 * sizes.top
    face = FRect(0, 0, sizes.face, sizes.face)
    face.center = body.centerx, body.y + sizes.header / 2
    counter, clock = (
        FRect(0, face.centery - sizes.led / 2, led_width(characters, sizes.led), sizes.led)
        for characters in (3, clock_characters)
    )
    if in_the_body:
        counter.right, clock.x = face.x - 1.5 * _GAP, face.right + 1.5 * _GAP
        left = FRect(body.x + _GAP, 0, body.w / 2 - reach - 2 * _GAP, corner.h)
        left.centery = face.centery
    else:
        counter.x, clock.right, left = body.x + sizes.pad, body.right - sizes.pad, corner
    right = left.move(bounds.w - left.right - left.x, 0)
    toolbar = FRect(_GAP, key_tips.y - sizes.toolbar, bounds.w - 2 * _GAP, sizes.toolbar - 2)
    status = FRect(_GAP, body.bottom, toolbar.w, min(toolbar.y - body.bottom, 52))
    strip_top = max(body.bottom + 5, key_tips.y - _TALLEST_STRIP)
    strip_width = min(max(body.w, 980), bounds.w - 2 * sizes.top)
    strip = FRect(bounds.centerx - strip_width / 2, strip_top, strip_width, key_tips.y - strip_top)
    beside = _beside(bounds, body, right.bottom)
    return Places(body, counter, face, clock, left, right, status, toolbar, beside, strip)


def _beside(bounds: FRect, body: FRect, top: float) -> FRect | None:
    free = bounds.w - body.right
    width = min(free - 20, CARD_WIDTHS[1])
    x = body.right + min((free - width) / 2, 28)
    room = FRect(x, top + 12, width, max(body.bottom - top, key_tips_strip(bounds).y - 120) - 12)
    return room if width >= CARD_WIDTHS[0] and room.h >= 340 else None


class BoardArea(NamedTuple):
    """The part of the window that a board and its surroundings have, and the figures' panel."""

    bounds: FRect
    panel: FRect | None = None


def area_with_panel(bounds: FRect, unhindered: Places) -> BoardArea:
    """The panel lies opposite the card where that has room. Otherwise the board makes way."""
    if room := unhindered.beside:
        panel = FRect(0, 0, min(room.w, _WIDEST_PANEL), min(room.h, _TALLEST_PANEL))
        panel.midright = bounds.w - room.x, unhindered.body.centery
        return BoardArea(bounds, panel.clamp(FRect(0, room.y, bounds.w, room.h)))
    rest = FRect(0, 0, bounds.w - _NARROW_PANEL - _GAP, bounds.h)
    if rest.w < MIN_WINDOW[0]:
        return BoardArea(bounds)
    height = unhindered.toolbar.y - 2 * _GAP
    panel = FRect(rest.right, 0, _NARROW_PANEL, min(height, _TALLEST_PANEL))
    panel.y = _GAP + (height - panel.h) // 2
    return BoardArea(rest, panel)


class ExercisePlaces(NamedTuple):
    body: FRect
    counter: FRect
    face: FRect
    clock: FRect
    card: FRect  # as high as it may be
    toolbar: FRect


def exercise_room(bounds: FRect) -> FRect:
    """The space for the tiles of a lesson, whose card always stands beside them."""
    room, sizes, card = board_room(bounds), metrics(bounds), _exercise_card(bounds)
    right = card.x - _GAP - sizes.pad
    room.x = max(room.x, right - _WIDEST_EXERCISE)
    room.size = right - room.x, room.h + sizes.status - _GAP
    return room


def exercise_places(bounds: FRect, grid: Grid) -> ExercisePlaces:
    sizes, game = metrics(bounds), places(bounds, grid)
    body, counter, face, clock = game.body, game.counter, game.face, game.clock
    width = grid.window.w / grid.scale + 2 * (sizes.pad + SIGN_ROOM * grid.scrolls)
    body.w = max(width, 2 * (counter.w + _GAP + sizes.pad) + face.w)
    body.centerx = face.centerx = grid.window.centerx / grid.scale
    counter.x, clock.right = body.x + sizes.pad, body.right - sizes.pad
    return ExercisePlaces(body, counter, face, clock, _exercise_card(bounds), game.toolbar)


def _exercise_card(bounds: FRect) -> FRect:
    sizes = metrics(bounds)
    room = key_tips_strip(bounds).y - sizes.toolbar
    card = FRect(0, 0, min(round(bounds.w * 0.4), 300), room - 2 * _GAP)
    card.right = round(min(bounds.centerx + (_WIDEST_EXERCISE + card.w) / 2, bounds.w - _GAP))
    card.y = _GAP
    return card
