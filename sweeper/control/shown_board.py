"""A board as the player sees it just now. Each screen draws and speaks this one value."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from sweeper.control.marks import Mark
from sweeper.levels import Level
from sweeper.rules import CLOSED, HOLE

if TYPE_CHECKING:
    from sweeper.arcade.run import Sign
    from sweeper.control.hint_steps import HintSteps


class ShownOdds(NamedTuple):
    on_the_edge: dict[int, float]  # the chance of a mine in each closed cell that touches a number
    elsewhere: float | None  # the chance in every other closed cell, if there is one


class ShownBoard(NamedTuple):
    level: Level
    view: bytes
    cursor: int  # the cell that is spoken
    mines_left: int | None  # None when only part of a board is shown
    is_finished: bool = False
    marks: Mapping[int, Mark] = MappingProxyType({})
    odds: ShownOdds | None = None
    hint_steps: "HintSteps | None" = None
    is_lost: bool = False
    signs: Mapping[int, "Sign"] = MappingProxyType({})  # Arcade's
    share_left: float = 0  # of the time that the signs count down
    owners: Mapping[int, int] = MappingProxyType({})  # in a duel, the side that each flag is of
    names: Mapping[int, str] = MappingProxyType({})  # spoken in place of a cell's usual name

    def covered(self) -> "ShownBoard":
        """This board with every cell closed, so that a pause cannot be used to think."""
        view = bytes([CLOSED]) * self.level.area
        if HOLE in self.view:  # the board keeps its shape
            view = bytes(HOLE if seen == HOLE else CLOSED for seen in self.view)
        return ShownBoard(self.level, view, self.cursor, self.mines_left)
