"""Rebinding: the list of actions, one action's keys and buttons, and the wait for a new one."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from sweeper.devices.events import Press
from sweeper.draw.rows import Row
from sweeper.play.tips import Tip
from sweeper.scenes.dialog import Dialog
from sweeper.scenes.menu import Menu
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command

if TYPE_CHECKING:
    from sweeper.window.app import App

LISTEN_SECONDS = 6
MOST_NAMES = 4
_NOUNS = {Device.KEYBOARD: "key", Device.PAD: "pad button"}


class Keys(Menu):
    title = "Keys and buttons"
    width = 560

    def rows(self) -> list[Row]:
        app = self.app
        reset = partial(self.session.configure, keys={}, pad={}, key_preset="standard")
        text = "Every key and button goes back to its default."
        question = Dialog(app, "Reset all keys and buttons?", text, "Reset", reset, "Keep mine")
        return [*map(self._row, Command), Row("Reset all…", partial(app.push, question))]

    def tips(self) -> list[Tip]:
        return [self.arrows_tip("choose"), self.confirm_tip("change"), self.back_tip()]

    def _row(self, command: Command) -> Row:
        keys, pad = (table[command] for table in self.app.bindings)
        note = f"pad: {', '.join(pad)}" if pad else ""
        return Row(command.label, lambda: self.app.push(OneAction(self.app, command)), keys, note)


class OneAction(Menu):
    def __init__(self, app: "App", command: Command) -> None:
        super().__init__(app)
        self.title, self._command = command.label, command

    def rows(self) -> list[Row]:
        rows = []
        for device, noun in _NOUNS.items():
            names = self.app.bindings.names(self._command, device)
            listen = Listen(self.app, device, self._command, partial(self._offer, device))
            add = partial(self.app.push, listen) if len(names) < MOST_NAMES else None
            rows.append(Row(f"Add a {noun}…", add))
            for name in names:
                remove = partial(self._set, device, {self._command: _without(names, name)})
                removable = not self._is_last_way_in(self._command, device)
                rows.append(Row(f"Remove this {noun}", remove if removable else None, [name]))
        return rows

    def _is_last_way_in(self, command: Command, device: Device) -> bool:
        """The list of actions leads back here, so it always keeps a key and a button."""
        return command is Command.ACTIONS and len(self.app.bindings.names(command, device)) == 1

    def _offer(self, device: Device, name: str) -> None:
        bindings, command = self.app.bindings, self._command
        owner = bindings.command(name, device)
        change = {command: (name, *_without(bindings.names(command, device), name))}
        if owner is None or owner is command:
            self._set(device, change)
        elif self._is_last_way_in(owner, device):
            text = f"It is the only way to “{owner.label}”. Give that another one first."
            self.app.push(Dialog(self.app, f"{name} is in use", text, "OK"))
        else:
            change[owner] = _without(bindings.names(owner, device), name)
            text = f"It now does “{owner.label}”. Use it for “{command.label}” instead?"
            take = partial(self._set, device, change)
            self.app.push(
                Dialog(self.app, f"{name} is in use", text, "Use it here", take, "Cancel")
            )

    def _set(self, device: Device, change: dict[Command, tuple[str, ...]]) -> None:
        key = "pad" if device is Device.PAD else "keys"
        self.session.configure(**{key: {**getattr(self.session.settings, key), **change}})
        self.app.follow_settings()
        self.select(self.selected)


class Listen(Dialog):
    """Any key or button may be the answer, so waiting is the way out that always works."""

    def __init__(
        self, app: "App", device: Device, command: Command, offer: Callable[[str], None]
    ) -> None:
        super().__init__(app, f"Press a {_NOUNS[device]}", "", "Cancel")
        self._device, self._command, self._offer = device, command, offer
        self._seconds_left: float = LISTEN_SECONDS
        self.step(0)

    @property
    def busy(self) -> bool:
        return True

    def step(self, seconds: float) -> None:
        self._seconds_left -= seconds
        wait = math.ceil(self._seconds_left)
        self.text = f"It will do “{self._command.label}”. To cancel, wait {wait} s."
        if self._seconds_left <= 0:
            self.close()

    def picture(self) -> object:
        return self.text

    def press(self, press: Press) -> None:
        self.close()
        if (
            press.device is self._device
            and press.name
            and (press.name != "Esc" or self._command is Command.LEAVE)
        ):
            self._offer(press.name)

    def tips(self) -> list[Tip]:
        return [] if self._device is self.app.device is Device.PAD else [self.back_tip("cancel")]


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)
