"""What the game's commands do on a screen that is not the board."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Press
from sweeper.settings.bindings import Bindings, Device
from sweeper.settings.commands import DIRECTIONS, Command


class Shortcut(NamedTuple):
    command: Command  # the shortcut has this command's keys and buttons
    run: Callable[[], object]
    # The label in the screen's list of actions, if the command's own would mislead.
    label: str = ""
    word: str = ""  # the shortcut's name in the line of keys
    rank: int = 0
    pad: str = ""  # an extra pad button on this screen, as a pad has too few for all commands

    def names(self, bindings: Bindings, device: Device) -> tuple[str, ...]:
        names = bindings.names(self.command, device)
        return (self.pad, *names) if device is Device.PAD and self.pad else names


def yielding_to(bindings: Bindings, shortcuts: list[Shortcut]) -> list[Shortcut]:
    """Drops each extra pad button that the player has bound to one of these commands."""
    taken = {name for each in shortcuts for name in bindings.pad[each.command]}
    return [each._replace(pad="") if each.pad in taken else each for each in shortcuts]


def shortcut_for(shortcuts: Iterable[Shortcut], command: Command | None) -> Shortcut | None:
    return next((each for each in shortcuts if each.command is command), None)


def run_shortcut(shortcuts: list[Shortcut], press: Press) -> bool:
    """Returns whether the press ran a shortcut. An arrow is a direction whatever the bindings."""
    by_button = (
        each for each in shortcuts if press.device is Device.PAD and each.pad == press.name
    )
    command = next((c for c, way in DIRECTIONS.items() if way == press.direction), press.command)
    by_command = None if press.backs_out else shortcut_for(shortcuts, command)
    if shortcut := next(by_button, None) or by_command:
        shortcut.run()
    return shortcut is not None


def shortcut_tips(shortcuts: Iterable[Shortcut], bindings: Bindings, device: Device) -> list[Tip]:
    return [
        Tip(name, each.word, each.command, each.rank)
        for each in shortcuts
        if each.word
        for name in each.names(bindings, device)[:1]
    ]
