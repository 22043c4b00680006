"""Which key or pad button runs which command."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.settings.commands import PAD_WHEN_SPEAKING, WAYS_IN, Command

KeyMap = Mapping[Command, tuple[str, ...]]

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
SYMBOLS = frozenset(chr(code) for code in range(33, 127) if not chr(code).isalpha())
KEY_NAMES = (
    *("Up", "Down", "Left", "Right", "Enter", "Esc", "Space", "Tab", "Backspace"),
    *("Insert", "Delete", "Home", "End", "PageUp", "PageDown"),
    *(f"F{number}" for number in range(1, 13)),
    *LETTERS,
    *SYMBOLS,
)
PAD_NAMES = (
    *("Up", "Down", "Left", "Right", "A", "B", "X", "Y"),
    *("LB", "RB", "LT", "RT", "LS", "RS", "Back", "Start"),
)
_SPELLINGS = {"return": "enter", "escape": "esc", "comma": ",", "slash": "/", "plus": "+"}


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    TOUCH = auto()
    PAD = auto()

    @property
    def points(self) -> bool:
        return self in (Device.MOUSE, Device.TOUCH)

    def shown_key(self, *names: str) -> str:
        """Which of these keys or buttons a control shows: the first, or none to a finger."""
        return names[0] if names and self is not Device.TOUCH else ""

    # Overlays accept these keys whatever the bindings, so no rebinding can lock a player out.
    @property
    def confirm(self) -> str:
        return "A" if self is Device.PAD else "Enter"

    @property
    def back(self) -> str:
        return "B" if self is Device.PAD else "Esc"


class Bindings(NamedTuple):
    keys: KeyMap
    pad: KeyMap

    def names(self, command: Command, device: Device) -> tuple[str, ...]:
        return (self.pad if device is Device.PAD else self.keys)[command]

    def command(self, name: str, device: Device) -> Command | None:
        return next((each for each in Command if name in self.names(each, device)), None)


def bind(preset: str, keys: KeyMap, pad: KeyMap, speaks: bool, wasd: str = "WASD") -> Bindings:
    """Builds the bindings: the player's choices override the preset, which overrides defaults.

    `wasd` is what those four keys are labelled on the layout in use.
    """
    defaults: KeyMap = {command: command.keys for command in Command}
    if preset == "wasd":
        cluster = zip((Command.UP, Command.LEFT, Command.DOWN, Command.RIGHT), wasd, strict=True)
        hand = {command: (key, *command.keys) for command, key in cluster}
        hand |= {Command.OPEN: ("R", "Enter"), Command.FLAG: ("F", "Space", "/")}
        defaults = _overlaid(defaults, hand)
    buttons = _overlaid({each: each.pad for each in Command}, PAD_WHEN_SPEAKING if speaks else {})
    return Bindings(_with_a_way_in(defaults, keys), _with_a_way_in(buttons, pad))


def _with_a_way_in(defaults: KeyMap, own: KeyMap) -> KeyMap:
    """Applies the player's bindings, but never leaves both the menu and the action list unbound."""
    table = _overlaid(defaults, own)
    if any(table[command] for command in WAYS_IN):
        return table
    return _overlaid(table, {command: defaults[command] for command in WAYS_IN})


def _overlaid(below: KeyMap, above: KeyMap) -> KeyMap:
    taken = {name for names in above.values() for name in names}
    return {
        command: above.get(command, tuple(name for name in names if name not in taken))
        for command, names in below.items()
    }


def read_name(text: str, device: Device) -> str:
    """Turns a key or button as a person writes it, such as "ctrl+k", into its proper name."""
    rest, prefix = text.replace(" ", "").lower().replace("cmd+", "ctrl+"), ""
    rest = rest.replace("alt+ctrl+", "ctrl+alt+")
    for modifier in () if device is Device.PAD else ("ctrl+", "alt+"):
        if rest.startswith(modifier):
            rest, prefix = rest.removeprefix(modifier), prefix + modifier.capitalize()
    for name in PAD_NAMES if device is Device.PAD else KEY_NAMES:
        if name.lower() == _SPELLINGS.get(rest, rest):
            return prefix + name
    if device is Device.PAD:
        raise SweeperError(gettext("{text!r} is not a pad button", text=text))
    raise SweeperError(gettext("{text!r} is not a key", text=text))
