"""A screen whose controls lie anywhere, with a focus that the arrows move by their places."""

import math
from collections.abc import Hashable

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Pointer, PointerAction, Press
from sweeper.draw.buttons import ButtonLook, button_width, draw_focus
from sweeper.draw.canvas import Canvas
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.scene import Scene
from sweeper.settings.commands import Command

_SIDEWAYS_COST = 3  # a control that is out of line counts as this many times further away


class FocusScreen(Scene):
    focus: Hashable = None

    def focusable(self) -> list[Control]:
        return [each for each in self.controls(self.host.canvas) if each.takes_focus]

    def spoken_focus(self) -> str:
        return self._focused(self.focusable()).label

    def press(self, press: Press) -> None:
        controls = self.focusable()
        focused = self._focused(controls)
        if press.direction:
            self.focus = _neighbour(focused, controls, press.direction).name
        elif not press.backs_out and (press.confirms or press.command is Command.OPEN):
            if focused.run:
                focused.run()
        else:
            super().press(press)

    def point(self, pointer: Pointer) -> None:
        if pointer.action in (PointerAction.MOVE, PointerAction.DOWN):
            for control in self.focusable():
                if control.rect.collidepoint(pointer.at):
                    self.focus = control.name
        super().point(pointer)

    def tips(self) -> list[Tip]:
        return self.choosing_tips(gettext("confirm"))

    def back_control(self, canvas: Canvas, header: FRect, label: str) -> Control:
        look = ButtonLook(label, key=self.back_key)
        corner = FRect(0, header.y, button_width(canvas, look) + 8, header.h)
        corner.right = header.right
        return button_control("back", look, corner, self.close, Command.LEAVE)

    def draw_controls(self, canvas: Canvas) -> None:
        for control in sorted(self.controls(canvas), key=lambda each: each.name == self.focus):
            self.draw_control(control, canvas)

    def draw_control(self, control: Control, canvas: Canvas) -> None:
        if control.name == self.focus:
            draw_focus(canvas, control.rect, control.radius)
        control.draw(canvas, control.rect)

    def _focused(self, controls: list[Control]) -> Control:
        return next((each for each in controls if each.name == self.focus), controls[0])


def _neighbour(start: Control, controls: list[Control], direction: tuple[int, int]) -> Control:
    """The nearest control in that direction, or `start` if there is none."""

    def gaps(other: FRect) -> tuple[float, float]:
        """The gaps to `other`: along the direction, and across it."""
        one = start.rect
        x = max(other.x - one.right, one.x - other.right)
        y = max(other.y - one.bottom, one.y - other.bottom)
        return (x, y) if direction[0] else (y, x)

    def is_ahead(other: FRect) -> bool:
        dx, dy = other.centerx - start.rect.centerx, other.centery - start.rect.centery
        along, across = gaps(other)
        is_in_another_row = direction[0] and across > max(along, start.rect.h)
        return dx * direction[0] + dy * direction[1] > 0 and along >= -1 and not is_in_another_row

    def distance(other: Control) -> float:
        along, across = gaps(other.rect)
        off_centre = math.dist(other.rect.center, start.rect.center)
        return along + _SIDEWAYS_COST * max(across, 0) + off_centre / 100

    return min((each for each in controls if is_ahead(each.rect)), key=distance, default=start)
