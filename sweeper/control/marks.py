"""The marks that hints put on cells. The game can import them without loading the solver."""

from enum import Enum

from sweeper.base.translation import N_
from sweeper.settings.themes import Theme

TOO_TANGLED = N_("This position is too tangled to work out exactly in the time allowed.")


class Mark(Enum):
    """A mark has the colour of one of the board's numbers, and that number is its value.

    For colour-blind players, no two marks are told apart by red against green alone.
    """

    SAFE = 1
    MINE = 3
    LOOK = 7
    GUESS = 8

    def colour(self, theme: Theme) -> str:
        return theme.numbers[self.value - 1]
