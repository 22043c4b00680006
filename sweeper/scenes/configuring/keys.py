"""Rebinding: the list of actions, one action's keys and buttons, and the wait for a new one."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sweeper.base.translation import N_, fill, gettext
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Press
from sweeper.control.prompts import Prompt
from sweeper.control.speech.spoken import Spoken
from sweeper.draw.rows import Row
from sweeper.scenes.parts.dialog import Dialog
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.scenes.scene import Host
from sweeper.settings.bindings import Device
from sweeper.settings.commands import WAYS_IN, Command
from sweeper.words.keys import key_label

LISTEN_SECONDS = 6
MOST_NAMES = 4


class _Words(NamedTuple):
    add: str
    remove: str
    press: str


_WORDS = {
    Device.KEYBOARD: _Words(N_("Add a key…"), N_("Remove this key"), N_("Press a key")),
    Device.PAD: _Words(
        N_("Add a pad button…"), N_("Remove this pad button"), N_("Press a pad button")
    ),
}


class _BothDevices(ListScreen):
    @property
    def keycaps_pad(self) -> None:
        """These lists always draw keyboard keycaps, and name pad buttons in words."""


class Keys(_BothDevices):
    """Every command with its keys and buttons."""

    heading = N_("Keys and buttons")
    confirm_word = N_("change")
    width = 560

    def rows(self) -> list[Row]:
        reset = partial(self.controller.configure, keys={}, pad={}, key_preset="standard")
        title = gettext("Reset all keys and buttons?")
        text = gettext("Every key and button goes back to its default.")
        question = Prompt(title, text, gettext("Reset"), gettext("Keep mine"), reset)
        ask = partial(self.controller.ask, question)
        return [*map(self._row, Command), Row(gettext("Reset all…"), ask)]

    def _row(self, command: Command) -> Row:
        keys, pad = (table[command] for table in self.host.all_bindings)
        buttons = ", ".join(key_label(name, self.host.pad_style) for name in pad)
        note = gettext("pad: {buttons}", buttons=buttons) if pad else ""
        return Row(command.label, lambda: self.host.push(OneAction(self.host, command)), keys, note)


class OneAction(_BothDevices):
    """Adds and removes the keys and buttons of one command."""

    def __init__(self, host: Host, command: Command) -> None:
        super().__init__(host)
        self.title, self._command = command.label, command

    def rows(self) -> list[Row]:
        rows = []
        for device, words in _WORDS.items():
            names = self.host.all_bindings.names(self._command, device)
            listen = Listen(self.host, device, self._command, partial(self._offer, device))
            add = partial(self.host.push, listen) if len(names) < MOST_NAMES else None
            rows.append(Row(gettext(words.add), add))
            for name in names:
                remove = partial(self._set, device, {self._command: _without(names, name)})
                removable = not self._is_last_way_in(self._command, device)
                keys = [] if device is Device.PAD else [name]
                note = key_label(name, self.host.pad_style) if device is Device.PAD else ""
                rows.append(Row(gettext(words.remove), remove if removable else None, keys, note))
        return rows

    def _is_last_way_in(self, command: Command, device: Device) -> bool:
        """The menu and the list of actions lead back here, so one must keep a key and a button."""
        left = sum(len(self.host.all_bindings.names(each, device)) for each in WAYS_IN)
        return command in WAYS_IN and left == 1

    def _offer(self, device: Device, name: str) -> None:
        bindings, command = self.host.all_bindings, self._command
        owner = bindings.command(name, device)
        change = {command: (name, *_without(bindings.names(command, device), name))}
        pad = self.host.pad_style if device is Device.PAD else None
        title = gettext("{name} is in use", name=key_label(name, pad))
        if owner is None or owner is command:
            self._set(device, change)
        elif self._is_last_way_in(owner, device):
            text = gettext("It is the only way to “{action}”. Give that another one first.")
            self.controller.tell(title, fill(text, action=owner.label))
        else:
            change[owner] = _without(bindings.names(owner, device), name)
            text = gettext("It now does “{old}”. Use it for “{new}” instead?")
            text = fill(text, old=owner.label, new=command.label)
            yes, no = gettext("Use it here"), gettext("Cancel")
            self.controller.ask(Prompt(title, text, yes, no, partial(self._set, device, change)))

    def _set(self, device: Device, change: dict[Command, tuple[str, ...]]) -> None:
        key = "pad" if device is Device.PAD else "keys"
        self.controller.configure(**{key: {**getattr(self.session.settings, key), **change}})
        self.select(self.selected)


class Listen(Dialog):
    """Waits for a new key or button. Any may be the answer, so the sure way out is to wait."""

    takes_any_key = True

    def __init__(
        self, host: Host, device: Device, command: Command, offer: Callable[[str], None]
    ) -> None:
        super().__init__(host, Prompt(gettext(_WORDS[device].press), "", gettext("Cancel")))
        self._device, self._command, self._offer = device, command, offer
        self._seconds_left: float = LISTEN_SECONDS
        self.step(0)

    @property
    def busy(self) -> bool:
        return True

    def step(self, seconds: float) -> None:
        self._seconds_left -= seconds
        self.text = self._text_for(self._seconds_left)
        if self._seconds_left <= 0:
            self.close()

    def redraw_key(self) -> object:
        return self.text

    def spoken(self) -> Spoken:
        return Spoken([self.title, self._text_for(LISTEN_SECONDS)])

    def _text_for(self, seconds: float) -> str:
        text = gettext("It will do “{action}”. To cancel, wait {seconds} s.")
        return fill(text, action=self._command.label, seconds=math.ceil(seconds))

    def press(self, press: Press) -> None:
        self.close()
        cancels = press.name == "Esc" and self._command is not Command.LEAVE
        if press.device is self._device and press.name and not cancels:
            self._offer(press.name)

    def tips(self) -> list[Tip]:
        return [self.back_tip(gettext("cancel"))] if self._yes_key else []

    @property
    def _yes_key(self) -> str:
        """The key for going back cancels, unless it could be the answer."""
        if self.host.input.device is Device.PAD:
            is_an_answer = self._device is Device.PAD
        else:
            is_an_answer = self._device is Device.KEYBOARD and self._command is Command.LEAVE
        return "" if is_an_answer else self.back_key


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)
