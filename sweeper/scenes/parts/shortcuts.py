"""The fixed keys and buttons of one screen, which are not among the game's commands."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sweeper.play.key_tips import Tip
from sweeper.play.presses import Press
from sweeper.settings.bindings import Bindings, Device
from sweeper.settings.commands import DIRECTIONS

_ARROWS = {(1, 0): "Right", (-1, 0): "Left", (0, -1): "Up", (0, 1): "Down"}


class Shortcut(NamedTuple):
    label: str  # in the screen's list of them, if it has one
    keys: tuple[str, ...]
    pad: tuple[str, ...]
    run: Callable[[], object]
    word: str = ""  # in the line of keys
    rank: int = 0

    def names(self, bindings: Bindings, device: Device) -> list[str]:
        """Without the keys that move the cursor, as A does among the WASD keys."""
        moving = {name for each in DIRECTIONS for name in bindings.names(each, device)}
        own = self.pad if device is Device.PAD else self.keys
        return [name for name in own if name in _ARROWS.values() or name not in moving]


def run_shortcut(shortcuts: list[Shortcut], press: Press) -> bool:
    """Whether there was one for that press. A key that moves the cursor counts as its arrow."""
    name = _ARROWS[press.direction] if press.direction else press.name
    for shortcut in shortcuts:
        if name in (shortcut.pad if press.device is Device.PAD else shortcut.keys):
            shortcut.run()
            return True
    return False


def shortcut_tips(shortcuts: Iterable[Shortcut], bindings: Bindings, device: Device) -> list[Tip]:
    return [
        Tip(name, each.word, each.run, each.rank)
        for each in shortcuts
        if each.word
        for name in each.names(bindings, device)[:1]
    ]
