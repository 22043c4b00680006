"""The fixed keys and buttons of one screen, which are not among the game's commands."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sweeper.play.presses import Press
from sweeper.play.tips import Tip
from sweeper.settings.bindings import Device

_ARROWS = {(1, 0): "Right", (-1, 0): "Left", (0, -1): "Up", (0, 1): "Down"}


class Shortcut(NamedTuple):
    label: str  # in the screen's list of them, if it has one
    keys: tuple[str, ...]
    pad: tuple[str, ...]
    run: Callable[[], object]
    word: str = ""  # in the hint line
    rank: int = 0

    def names(self, device: Device) -> tuple[str, ...]:
        return self.pad if device is Device.PAD else self.keys


def run_shortcut(shortcuts: list[Shortcut], press: Press) -> bool:
    """Whether there was one for that press. A key that moves the cursor counts as its arrow."""
    for name in (press.name, _ARROWS.get(press.direction or (0, 0))):
        for shortcut in shortcuts:
            if name in shortcut.names(press.device):
                shortcut.run()
                return True
    return False


def shortcut_tips(shortcuts: Iterable[Shortcut], device: Device) -> list[Tip]:
    return [Tip(s.names(device)[0], s.word, s.run, s.rank) for s in shortcuts if s.word]
