"""Which key or pad button runs which command."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from sweeper.commands import Command

Table = Mapping[Command, tuple[str, ...]]


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    PAD = auto()


class Bindings(NamedTuple):
    keys: Table
    pad: Table

    def names(self, command: Command, device: Device) -> tuple[str, ...]:
        return (self.pad if device is Device.PAD else self.keys)[command]

    def command(self, name: str, device: Device) -> Command | None:
        return next((each for each in Command if name in self.names(each, device)), None)


DEFAULT_BINDINGS = Bindings(
    {command: command.keys for command in Command}, {command: command.pad for command in Command}
)
