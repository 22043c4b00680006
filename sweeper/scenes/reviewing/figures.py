"""The figures of the finished game, each with what it means."""

from itertools import starmap

from sweeper.base.translation import N_, gettext
from sweeper.draw.rows import Described, Row, Switch
from sweeper.game.figures import Figures
from sweeper.game.measures import Measures
from sweeper.play.key_tips import Tip
from sweeper.play.presses import Press
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.settings.options import OPTIONS
from sweeper.words.figures import explained


class FiguresScreen(ListScreen):
    """For the current game, or for a replay."""

    heading = N_("Figures of this game")

    def __init__(self, host: Host, figures: Figures, measures: Measures) -> None:
        super().__init__(host)
        self._figures = list(starmap(Described, explained(figures, measures)))

    def rows(self) -> list[Row]:
        label, on = gettext(OPTIONS["always_figures"].label), self.session.settings.always_figures
        switch = Switch(label, on, lambda on: self.controller.configure(always_figures=on))
        return [switch, *self._figures]

    def press(self, press: Press) -> None:
        if press.command is Command.FIGURES:
            self.close()
        else:
            super().press(press)

    def tips(self) -> list[Tip]:
        change = [] if self.selected else [self.confirm_tip(gettext("change"))]
        return [self.arrows_tip(gettext("scroll")), *change, self.back_tip()]
