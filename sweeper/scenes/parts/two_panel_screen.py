"""A screen of two panels under a title, which leads on to others."""

from typing import NamedTuple

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.draw import art, layout
from sweeper.draw.canvas import HEAVY, Canvas, Type
from sweeper.draw.layout import WindowShape, shape_of
from sweeper.draw.world.backdrop import draw_backdrop
from sweeper.scenes.controls import Control
from sweeper.scenes.parts.focus_screen import FocusScreen

_WIDEST, _TALLEST_PANEL = 920, 440


class TwoPanels(NamedTuple):
    header: FRect
    left: FRect
    right: FRect
    inset: float  # the margin around a panel's content

    def inner(self, panel: FRect) -> FRect:
        return panel.inflate(-2 * self.inset, -2 * self.inset)


class TwoPanelScreen(FocusScreen):
    fills_window = True
    lower_height = 0  # the right panel's height on a tall screen, where it lies below the left

    def places(self, canvas: Canvas) -> TwoPanels:
        bounds, shape = canvas.bounds, shape_of(canvas.bounds)
        gap, row = (12, 44)
        if shape is not WindowShape.ROOMY:
            gap, row = 8, 38 if shape is WindowShape.CRAMPED else layout.FINGER
        room, width = layout.key_tips_strip(bounds).y, min(bounds.w - 2 * gap, _WIDEST)
        is_tall = shape is WindowShape.TALL
        rows = row + gap
        height = min(room - rows - gap - 4, _TALLEST_PANEL + is_tall * self.lower_height)
        header = FRect(
            round(bounds.centerx - width / 2), round((room - height - rows) / 2), width, row
        )
        left = FRect(header.x, header.bottom + gap, round(width * 0.57), height)
        right = FRect(left.right + gap, left.y, width - left.w - gap, height)
        if is_tall:
            left.size = width, height - self.lower_height - gap
            right = FRect(left.x, left.bottom + gap, width, self.lower_height)
        return TwoPanels(header, left, right, gap + 2)

    def header_button(self, canvas: Canvas) -> Control:
        return self.back_control(canvas, self.places(canvas).header, gettext("Back"))

    def draw_header(self, canvas: Canvas, icon: str, title: str, tint: str = "") -> None:
        header, text = self.places(canvas).header, canvas.theme.text
        draw_backdrop(canvas)
        canvas.image(
            art.sprite(icon, canvas.px(header.h - 2), tint or text), header.midleft, "midleft"
        )
        at = header.x + header.h + 8, header.centery
        room = self.header_button(canvas).rect.x - layout.GAP - at[0]
        canvas.text(title, Type(HEAVY, 26), text, at, room=room)
