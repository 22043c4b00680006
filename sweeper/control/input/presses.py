"""Input as every front end hands it on: presses of keys and buttons, and the pointer."""

from enum import Enum, auto
from typing import NamedTuple

from sweeper.control.input.clicks import Button
from sweeper.settings.bindings import Device
from sweeper.settings.commands import DIRECTIONS, Command

_ARROWS = {"Up": Command.UP, "Down": Command.DOWN, "Left": Command.LEFT, "Right": Command.RIGHT}


class Press(NamedTuple):
    """A key or pad button went down, or repeats."""

    device: Device
    name: str
    command: Command | None
    text: str = ""  # the text that the key types
    repeat: int = 0  # how many times it has repeated
    pads: tuple[int, ...] = ()  # the number of the pad that made it, and then those of its copies

    @property
    def confirms(self) -> bool:
        return self.name == self.device.confirm

    @property
    def backs_out(self) -> bool:
        return self.name == self.device.back

    @property
    def stride(self) -> int:
        """The step size, which grows while a key is held, to cross a long list or a wide range."""
        return (1, 10, 100)[min(self.repeat // 12, 2)]

    @property
    def direction(self) -> tuple[int, int] | None:
        if self.confirms or self.backs_out:
            return None
        command = _ARROWS.get(self.name, self.command)
        return DIRECTIONS.get(command) if command else None


class PointerAction(Enum):
    MOVE = auto()
    DOWN = auto()
    UP = auto()
    WHEEL = auto()
    DRAG = auto()  # a finger slides
    PINCH = auto()


class Pointer(NamedTuple):
    action: PointerAction
    at: tuple[float, float]  # in logical pixels
    button: Button | None = None
    by: tuple[float, float] = (0, 0)  # right and down: a wheel's notches, or a drag's pixels
    ctrl: bool = False
    start: tuple[float, float] = (0, 0)  # where a drag began
    device: Device = Device.MOUSE

    def rows(self, row_pixels: float, rows_a_notch: int) -> float:
        """How far this scrolls a list. Dragging moves the rows with the finger."""
        if self.action is PointerAction.DRAG:
            return -self.by[1] / row_pixels
        return self.by[1] * rows_a_notch if self.action is PointerAction.WHEEL else 0
