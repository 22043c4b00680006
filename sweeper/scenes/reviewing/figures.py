"""The figures of the finished game, each with what it means."""

from collections.abc import Callable
from itertools import starmap
from typing import NamedTuple

from sweeper.base.translation import N_, gettext
from sweeper.control.input.key_tips import Tip
from sweeper.draw.rows import Described, Row, Switch
from sweeper.game.figures import Figures
from sweeper.game.measures import Measures
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.settings.options import OPTIONS
from sweeper.words.figures import explained


class PanelSwitch(NamedTuple):
    """Whether the figures stand beside the board. A review has its own, apart from the game's."""

    is_on: Callable[[], bool]
    turn: Callable[[bool], object]


class FiguresScreen(ListScreen):
    """Lists the figures of the current game or of a replay."""

    heading = N_("Figures of this game")
    closed_by = (Command.FIGURES,)

    def __init__(
        self, host: Host, figures: Figures, measures: Measures, panel: PanelSwitch
    ) -> None:
        super().__init__(host)
        self._panel_switch = panel
        self._figures = list(starmap(Described, explained(figures, measures)))

    def rows(self) -> list[Row]:
        label, (is_on, turn) = gettext(OPTIONS["always_figures"].label), self._panel_switch
        return [Switch(label, is_on(), turn), *self._figures]

    def tips(self) -> list[Tip]:
        change = [] if self.selected else [self.confirm_tip(gettext("change"))]
        return [self.arrows_tip(gettext("scroll")), *change, self.back_tip()]
