"""What the plain game needs to know of help: how a cell is marked, and that it may fail."""

from enum import Enum

from sweeper.base.translation import N_
from sweeper.settings.themes import Theme

TOO_TANGLED = N_("This position is too tangled to work out exactly in the time allowed.")


class Mark(Enum):
    """Each has the colour of this number. No two differ only as red does from green."""

    SAFE = 1
    MINE = 3
    LOOK = 7
    GUESS = 8

    def colour(self, theme: Theme) -> str:
        return theme.numbers[self.value - 1]
