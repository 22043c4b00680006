"""The marks that hints put on cells. The game can import them without loading the solver."""

from enum import Enum

from sweeper.base.translation import N_
from sweeper.settings.themes import Theme

TOO_TANGLED = N_("This position is too tangled to work out exactly in the time allowed.")


class Mark(Enum):
    """A mark's value is the number whose colour it has. No two differ only as red and green do."""

    SAFE = 1
    MINE = 3
    LOOK = 7
    GUESS = 8

    def colour(self, theme: Theme) -> str:
        return theme.numbers[self.value - 1]
