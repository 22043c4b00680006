"""A screen's controls. Drawing, aiming, focus, speech and the line of keys all follow from them."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sweeper.draw.buttons import ButtonLook, draw_button
from sweeper.draw.canvas import Canvas
from sweeper.draw.chrome_cache import CachedPart
from sweeper.draw.widgets import Target, draw_close
from sweeper.settings.commands import Command


class Control(NamedTuple):
    name: Hashable  # identifies the control, which is made anew in each frame
    label: str  # all that the control shows, as it is spoken
    rect: FRect
    run: Callable[[], object] | None  # None for a control that is only shown just now
    draw: Callable[[Canvas, FRect], object]
    radius: float = 10  # of the focus ring
    look: object = None  # what its picture depends on, which for a button is a `ButtonLook`
    command: Command | None = None  # the line of keys leaves out this command's tip
    is_announced: bool = False  # a listener hears its key after the screen's tips
    takes_focus: bool = True
    # Gives the targets within a control that has several, such as a row of tabs.
    inner_targets: Callable[[FRect], list[Target]] | None = None

    @property
    def key(self) -> str:
        return self.look.key if isinstance(self.look, ButtonLook) else ""

    @property
    def hides_its_key(self) -> bool:
        return isinstance(self.look, ButtonLook) and self.look.hides_key

    def targets(self) -> list[Target]:
        if self.inner_targets:
            return self.inner_targets(self.rect)
        return [Target(self.rect, self.run, self.name)] if self.run else []


def button_control(
    name: Hashable,
    look: ButtonLook,
    rect: FRect,
    run: Callable[[], object] | None,
    command: Command | None = None,
    is_announced: bool = False,
) -> Control:
    """A button that is named by a command stands for that command."""
    command = name if isinstance(name, Command) else command
    draw = partial(draw_button, look=look)
    return Control(
        name, look.label, rect, run, draw, look=look, command=command, is_announced=is_announced
    )


def close_control(rect: FRect, close: Callable[[], object]) -> Control:
    """The cross is for a pointer. Keys and pads have their own way back."""
    return Control("close", "", rect, close, draw_close, takes_focus=False)


def cached_parts(
    canvas: Canvas, controls: Iterable[Control], slide_offset: float = 0, waits: bool = False
) -> dict[Hashable, CachedPart]:
    """The controls as parts for a `ChromeCache`. `CachedPart` explains the two options."""
    return {
        each.name: CachedPart(
            each.rect,
            (each.look, canvas.hovered(each.rect), canvas.shows_keys),
            partial(_draw, each),
            slide_offset,
            waits,
        )
        for each in controls
    }


def _draw(control: Control, canvas: Canvas) -> None:
    control.draw(canvas, control.rect)
