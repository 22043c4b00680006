"""What the player has copied."""

import pygame

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (UnicodeDecodeError, pygame.error):
        raise SweeperError(gettext("it is not UTF-8 text")) from None
