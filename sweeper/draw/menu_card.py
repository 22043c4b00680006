"""What the cards of the menu have in common."""

from pygame import FRect

from sweeper.draw.canvas import SMALL, TITLE, Canvas
from sweeper.draw.layout import cut


def inside(card: FRect) -> FRect:
    """The room for a card's content. A small card has a small margin."""
    is_large = card.h >= 116 and card.w >= 160
    return card.inflate(-28, -22) if is_large else card.inflate(-16, -12)


def draw_heading(canvas: Canvas, room: FRect, title: str, note: str = "") -> bool:
    """Takes the heading's row off the room. Says whether the note had a place beside the title."""
    is_large, title = room.h >= 90, title.upper()
    style = TITLE if is_large else TITLE._replace(size=16)
    row = cut(room, "top", 26 if is_large else 20, 4 if is_large else 2)
    canvas.text(title, style, canvas.theme.text, row.midleft, room=row.w)
    has_room = canvas.width(title, style) + canvas.width(note, SMALL) + 8 <= row.w
    if has_room:
        canvas.text(note, SMALL, canvas.theme.muted, row.midright, "midright")
    return has_room
