"""A wheel of letters, with the chosen one in its middle."""

from collections.abc import Sequence

from pygame import FRect

from sweeper.draw.canvas import Canvas, Type, blend
from sweeper.draw.layout import FINGER

REACH = 2  # how many letters show on each side of the chosen one
ROW = FINGER
_SIZES = (28, 20, 15)  # by the distance from the middle


def letter_place(wheel: FRect, below_the_middle: int) -> FRect:
    return FRect(wheel.x, wheel.y + (REACH + below_the_middle) * ROW, wheel.w, ROW)


def draw_wheel(canvas: Canvas, wheel: FRect, shown: Sequence[str]) -> None:
    theme = canvas.theme
    canvas.box(wheel, theme.window, 10, theme.edge)
    inks = theme.window, theme.text, blend(theme.muted, theme.window, 0.2)
    for by, letter in enumerate(shown, -REACH):
        place, size, ink = letter_place(wheel, by), _SIZES[abs(by)], inks[abs(by)]
        if not by or canvas.hovered(place):
            canvas.box(place.inflate(-10, -2), theme.chosen if by else theme.praise, 8)
        if letter.strip():
            canvas.text(letter, Type("RobotoBold", size), ink, place.center, "center")
        else:  # a blank is a line, as in the player's row of the table
            canvas.box(
                FRect(place.centerx - size / 3, place.centery + size / 3, size / 1.5, 2), ink
            )
