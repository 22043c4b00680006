"""From what a terminal sends to the names of keys."""

import re
import sys
import time
from collections.abc import Iterable
from importlib import import_module

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message

from sweeper.base.errors import SweeperError
from sweeper.settings.bindings import Device, read_name
from sweeper.terminal.layouts import by_place

_ESC, _UNMISTAKABLE_ESC = "\x1b", "\x1b[27u"
_ESC_BEFORE_A_KEY = re.compile("\x1b(?=[^[O])")
_SEQUENCE_SECONDS = 0.05  # how long to wait for the rest of a split escape sequence


def read_key(event: events.Key) -> tuple[str, str]:
    """A key's name as bindings have it ("" if it has none), and what it types."""
    typed = event.is_printable and not event.key.startswith(("ctrl+", "alt+"))
    text = (event.character or "").lower() if typed else ""
    try:
        spelling = by_place(text).strip() or event.key.replace("shift+", "")
        return read_name(spelling, Device.KEYBOARD), text
    except SweeperError:
        return "", text


class _KeepsEscape(XTermParser):
    """A parser that reports every Esc. Textual's takes Esc and a quick next key for Alt with it.

    It may then drop the Esc, so Esc and Enter at "Start a new game?" would give up the game.
    """

    _escape_at: float | None = None

    def feed(self, data: str) -> Iterable[Message]:
        if data:  # empty data marks the end of input
            data = _ESC_BEFORE_A_KEY.sub(
                _UNMISTAKABLE_ESC, _ESC + data if self._escape_at else data
            )
            self._escape_at = time.monotonic() if data.endswith(_ESC) else None
            if not (data := data.removesuffix(_ESC)):
                return ()
        return super().feed(data)

    def tick(self) -> Iterable[Message]:
        if self._escape_at and time.monotonic() - self._escape_at > _SEQUENCE_SECONDS:
            self._escape_at = None
            return super().feed(_UNMISTAKABLE_ESC)
        return super().tick()


def keep_every_escape() -> None:
    driver = "win32" if sys.platform == "win32" else "linux_driver"
    import_module(f"textual.drivers.{driver}").XTermParser = _KeepsEscape  # type: ignore[attr-defined]
