"""A screen of two panels under a title, which leads on to others."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.draw import art, layout
from sweeper.draw.backdrop import draw_backdrop
from sweeper.draw.buttons import ButtonLook, button_width, draw_button
from sweeper.draw.canvas import Canvas, Type
from sweeper.play.key_tips import Tip
from sweeper.scenes.parts.focus_screen import Control, FocusScreen
from sweeper.settings.commands import Command

_WIDEST, _TALLEST_PANEL = 920, 440


class TwoPanels(NamedTuple):
    header: FRect
    left: FRect
    right: FRect
    footer: FRect
    inset: float  # of a panel's content

    def inner(self, panel: FRect) -> FRect:
        return panel.inflate(-2 * self.inset, -2 * self.inset)


class TwoPanelScreen(FocusScreen):
    fills_window = True
    has_footer = True

    def places(self, canvas: Canvas) -> TwoPanels:
        bounds = canvas.bounds
        gap, row = (8, 38) if bounds.h < layout.ROOMY_HEIGHT else (12, 44)
        room, width = layout.key_tips_strip(bounds).y, min(bounds.w - 2 * gap, _WIDEST)
        rows = (1 + self.has_footer) * (row + gap)
        height = min(room - rows - gap - 4, _TALLEST_PANEL)
        header = FRect(
            round(bounds.centerx - width / 2), round((room - height - rows) / 2), width, row
        )
        left = FRect(header.x, header.bottom + gap, round(width * 0.57), height)
        right = FRect(left.right + gap, left.y, width - left.w - gap, height)
        return TwoPanels(header, left, right, header.move(0, row + height + 2 * gap), gap + 2)

    def tips(self) -> list[Tip]:
        return self.choosing_tips(gettext("confirm"))

    def commands_on_buttons(self) -> Collection[Command]:
        return [Command.LEAVE]

    def back_control(self, canvas: Canvas, label: str) -> Control:
        header, look = self.places(canvas).header, ButtonLook(label, key=self.back_key)
        corner = FRect(0, header.y, button_width(canvas, look) + 8, header.h)
        corner.right = header.right
        return Control("back", label, corner, self.close, partial(draw_button, look=look))

    def draw_header(self, canvas: Canvas, icon: str, title: str) -> None:
        header, text = self.places(canvas).header, canvas.theme.text
        draw_backdrop(canvas)
        canvas.image(art.sprite(icon, canvas.px(header.h - 2), text), header.midleft, "midleft")
        canvas.text(title, Type("RobotoBold", 24), text, (header.x + header.h + 8, header.centery))
