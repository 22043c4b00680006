"""A board as the player gets it just now. Each screen draws and speaks this one value."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from sweeper.levels import Level
from sweeper.play.marks import Mark
from sweeper.rules import CLOSED

if TYPE_CHECKING:
    from sweeper.play.hint_steps import HintSteps


class ShownOdds(NamedTuple):
    on_the_edge: dict[int, float]  # for the closed cells that touch a number
    elsewhere: float | None  # for each of the rest, if there are any


class ShownBoard(NamedTuple):
    level: Level
    view: bytes
    cursor: int  # the cell that is spoken
    mines_left: int | None  # None for a part of a board
    is_finished: bool = False
    marks: Mapping[int, Mark] = MappingProxyType({})
    odds: ShownOdds | None = None
    hint_steps: "HintSteps | None" = None

    def covered(self) -> "ShownBoard":
        """With nothing on it that stopped time could be used to think about."""
        view = bytes([CLOSED]) * self.level.area
        return ShownBoard(self.level, view, self.cursor, self.mines_left)
