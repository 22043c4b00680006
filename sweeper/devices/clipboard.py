"""Reads the clipboard, and the text that a press enters into a field."""

from contextlib import suppress

import pygame

from sweeper.base.errors import SweeperError
from sweeper.base.text import plain
from sweeper.base.translation import gettext
from sweeper.control.input.presses import Press
from sweeper.settings.commands import Command

MOST_ENTERED = 1000  # the most letters taken from one paste; enough for the longest field


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (UnicodeDecodeError, pygame.error):
        raise SweeperError(gettext("it is not UTF-8 text")) from None


def entered_text(press: Press) -> str:
    """What a press types or pastes into a field, as one printable line."""
    text = press.text
    if press.command is Command.PASTE and not (text or press.confirms or press.backs_out):
        with suppress(SweeperError):
            text = clipboard_text().strip()
    return plain(text[:MOST_ENTERED])
