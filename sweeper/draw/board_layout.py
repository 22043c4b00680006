"""Where the body of a board, and all that stands around it, lie in the window."""

from typing import NamedTuple

from pygame import FRect

from sweeper.draw.layout import (
    FINGER,
    GAP,
    SIGN_ROOM,
    SMALL_WINDOW,
    Grid,
    WindowShape,
    board_room,
    cut,
    key_tips_strip,
    metrics,
    shape_of,
    side_column,
    toolbar_area,
)

FOLDED_PICKER_WIDTH = 128
_WORDMARK_HEIGHTS = (40, 32, 28, 24)
_LEAST_SHARED_TOOLBAR = 970  # in a narrower one, the wordmark would come and go with the buttons
_NARROW_BAR, _WORDMARK_GAP = 480, 112  # in a narrow bar, the corners leave the wordmark a gap
CARD_WIDTHS = (196, 272)
_TALLEST_STRIP, _WIDEST_EXERCISE = 80, 480
_NARROW_PANEL, _WIDEST_PANEL, _TALLEST_PANEL = 176, 220, 390
_TALL_STRIP, _TALL_EXERCISE_CARD, _LOW_EXERCISE_COLUMN = 180, 200, 420


class BoardPlaces(NamedTuple):
    body: FRect  # around the board, the counter, the face and the clock
    counter: FRect
    face: FRect
    clock: FRect
    # The level picker's room is in the body if that is wide, or else in the window's corner.
    left: FRect
    right: FRect  # the best time's room, placed like `left`
    status: FRect
    toolbar: FRect
    beside: FRect | None  # the room for a card beside the body, if there is enough
    strip: FRect  # for a card below the body, in place of the status and the toolbar


def led_width(characters: int, height: float) -> float:
    """The width of an LED display: three digits, or (five characters) four and a colon."""
    return round(height * (1.77 if characters <= 3 else 2.5))


def places(bounds: FRect, grid: Grid, clock_characters: int = 3) -> BoardPlaces:
    if (shape := shape_of(bounds)) is WindowShape.LOW:
        return _low_places(bounds, grid, clock_characters, side_column(bounds))
    sizes, key_tips, tall = metrics(bounds), key_tips_strip(bounds), shape is WindowShape.TALL
    body = _body(bounds, grid)
    # The reach runs from the face's middle to the far end of the clock at its widest.
    reach = sizes.face / 2 + GAP + led_width(5, sizes.led)
    body.inflate_ip(max(2 * (reach + sizes.pad) - body.w, 0), 0)
    corner = FRect(GAP, GAP, bounds.centerx - GAP, sizes.toolbar - 2)
    if sizes.bar:
        width = bounds.centerx - GAP - (_WORDMARK_GAP if bounds.w < _NARROW_BAR else GAP) / 2
        corner = FRect(GAP, sizes.top, width, min(sizes.bar - 2, FINGER))
    elif body.y < corner.bottom + 2:
        corner.w = body.x - GAP - 2
    in_the_body = not sizes.bar and (corner.w < FOLDED_PICKER_WIDTH or body.w > bounds.w * 0.8)
    if in_the_body and body.w / 2 - reach < FOLDED_PICKER_WIDTH + 2 * GAP:
        body.x, body.w = sizes.top, bounds.w - 2 * sizes.top
    face = FRect(0, 0, sizes.face, sizes.face)
    face.center = body.centerx, body.y + sizes.header / 2
    counter, clock = _leds(face, sizes.led, clock_characters)
    if in_the_body:
        left = FRect(body.x + GAP, 0, body.w / 2 - reach - 2 * GAP, corner.h)
        left.centery = face.centery
    else:
        counter.x, clock.right, left = body.x + sizes.pad, body.right - sizes.pad, corner
    right = left.move(bounds.w - left.right - left.x, 0)
    toolbar = toolbar_area(bounds)
    status = FRect(GAP, body.bottom, toolbar.w, min(toolbar.y - body.bottom, max(sizes.status, 52)))
    strip_top = max(body.bottom + 5, key_tips.y - (_TALL_STRIP if tall else _TALLEST_STRIP))
    strip_width = min(max(body.w, 980), bounds.w - 2 * sizes.top)
    strip = FRect(bounds.centerx - strip_width / 2, strip_top, strip_width, key_tips.y - strip_top)
    beside = None if tall else _beside(bounds, body, right.bottom)
    return BoardPlaces(body, counter, face, clock, left, right, status, toolbar, beside, strip)


def _body(bounds: FRect, grid: Grid) -> FRect:
    sizes, board = metrics(bounds), grid.logical_window
    if grid.scrolls:
        board.inflate_ip(2 * SIGN_ROOM, 2 * SIGN_ROOM)
    above = sizes.header or sizes.pad
    return FRect(
        board.x - sizes.pad, board.y - above, board.w + 2 * sizes.pad, board.h + above + sizes.pad
    )


def _low_places(bounds: FRect, grid: Grid, clock_characters: int, column: FRect) -> BoardPlaces:
    sizes, toolbar, strip = metrics(bounds), toolbar_area(bounds), column.copy()
    face = cut(strip, "top", sizes.face, 6).inflate(sizes.face - column.w, 0)
    counter, clock = _leds(face, sizes.led, clock_characters)
    right = cut(strip, "top", FINGER, 6)
    left = cut(right, "left", column.w / 2 - 3, 6)
    status = FRect(column.x, left.bottom, column.w, toolbar.y - left.bottom)
    body = _body(bounds, grid)
    return BoardPlaces(body, counter, face, clock, left, right, status, toolbar, None, strip)


def _leds(face: FRect, height: float, clock_characters: int) -> tuple[FRect, FRect]:
    """The counter and the clock, next to the face."""
    counter, clock = (
        FRect(0, face.centery - height / 2, led_width(characters, height), height)
        for characters in (3, clock_characters)
    )
    counter.right, clock.x = face.x - 1.5 * GAP, face.right + 1.5 * GAP
    return counter, clock


def _beside(bounds: FRect, body: FRect, top: float) -> FRect | None:
    free = bounds.w - body.right
    width = min(free - 20, CARD_WIDTHS[1])
    x = body.right + min((free - width) / 2, 28)
    room = FRect(x, top + 12, width, max(body.bottom - top, key_tips_strip(bounds).y - 120) - 12)
    return room if width >= CARD_WIDTHS[0] and room.h >= 340 else None


def wordmark_place(where: BoardPlaces, taken: list[FRect]) -> FRect | None:
    """The first free place for the wordmark: above the body, or else beside the toolbar.

    The board never makes way for it, so a board that fills the window leaves it none.
    """
    body, bar = where.body, where.toolbar
    sizes = [FRect(0, 0, 4 * height, height) for height in _WORDMARK_HEIGHTS]
    candidates = [e.move_to(center=(body.centerx, max(body.y / 2, body.y - e.h))) for e in sizes]
    if bar.w >= _LEAST_SHARED_TOOLBAR:
        candidates.append(sizes[-1].move_to(midleft=(2 * GAP, bar.centery)))
    inside = (each for each in candidates if each.x >= GAP and each.y >= 2)
    return next((e for e in inside if e.inflate(GAP, 2).collidelist([body, *taken]) < 0), None)


class BoardArea(NamedTuple):
    """The part of the window that a board and its surroundings have, and the figures' panel."""

    bounds: FRect
    panel: FRect | None = None


def area_with_panel(bounds: FRect, unhindered: BoardPlaces) -> BoardArea:
    """The figures panel lies opposite the card if there is room; otherwise the board makes way."""
    if room := unhindered.beside:
        panel = FRect(0, 0, min(room.w, _WIDEST_PANEL), min(room.h, _TALLEST_PANEL))
        panel.midright = bounds.w - room.x, unhindered.body.centery
        return BoardArea(bounds, panel.clamp(FRect(0, room.y, bounds.w, room.h)))
    rest = FRect(0, 0, bounds.w - _NARROW_PANEL - GAP, bounds.h)
    if rest.w < SMALL_WINDOW[0] or shape_of(bounds) is WindowShape.LOW:
        return BoardArea(bounds)
    height = unhindered.toolbar.y - 2 * GAP
    panel = FRect(rest.right, 0, _NARROW_PANEL, min(height, _TALLEST_PANEL))
    panel.y = GAP + (height - panel.h) // 2
    return BoardArea(rest, panel)


class ExercisePlaces(NamedTuple):
    body: FRect
    counter: FRect
    face: FRect
    clock: FRect
    card: FRect  # the card at its greatest height
    toolbar: FRect


def exercise_room(bounds: FRect) -> FRect:
    """The space for a lesson's tiles. Its card is beside them, or below on a tall screen."""
    room, sizes, card = board_room(bounds), metrics(bounds), _exercise_card(bounds)
    if shape_of(bounds) is WindowShape.TALL:
        top = sizes.top + sizes.header
        return FRect(room.x, top, room.w, card.y - GAP - sizes.pad - top)
    right = card.x - GAP - sizes.pad
    room.x = max(room.x, right - _WIDEST_EXERCISE)
    room.size = right - room.x, room.h + max(sizes.status - GAP, 0)
    return room


def exercise_places(bounds: FRect, grid: Grid) -> ExercisePlaces:
    if shape_of(bounds) is WindowShape.LOW:
        column = side_column(bounds, _LOW_EXERCISE_COLUMN)
        low, toolbar = _low_places(bounds, grid, 3, column), cut(column, "bottom", FINGER)
        card = _exercise_card(bounds)
        return ExercisePlaces(low.body, low.counter, low.face, low.clock, card, toolbar)
    sizes, game = metrics(bounds), places(bounds, grid)
    body, counter, face, clock = game.body, game.counter, game.face, game.clock
    width = grid.window.w / grid.scale + 2 * (sizes.pad + SIGN_ROOM * grid.scrolls)
    body.w = max(width, 2 * (counter.w + GAP + sizes.pad) + face.w)
    body.centerx = face.centerx = grid.window.centerx / grid.scale
    counter.x, clock.right = body.x + sizes.pad, body.right - sizes.pad
    return ExercisePlaces(body, counter, face, clock, _exercise_card(bounds), game.toolbar)


def _exercise_card(bounds: FRect) -> FRect:
    sizes = metrics(bounds)
    room = key_tips_strip(bounds).y - sizes.toolbar
    if shape_of(bounds) is WindowShape.LOW:  # the card lies between the face and the toolbar
        return side_column(bounds, _LOW_EXERCISE_COLUMN).inflate(0, -2 * (FINGER + 6))
    if shape_of(bounds) is WindowShape.TALL:
        return FRect(GAP, room - GAP - _TALL_EXERCISE_CARD, bounds.w - 2 * GAP, _TALL_EXERCISE_CARD)
    card = FRect(0, 0, min(round(bounds.w * 0.4), 300), room - 2 * GAP)
    card.right = round(min(bounds.centerx + (_WIDEST_EXERCISE + card.w) / 2, bounds.w - GAP))
    card.y = GAP
    return card
