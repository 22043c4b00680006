"""The figures of the finished game, each with what it means."""

from itertools import starmap

from pygame import FRect

from sweeper.base.translation import N_, gettext
from sweeper.draw.canvas import SMALL, STRONG, TITLE, Canvas
from sweeper.draw.rows import Row, Switch
from sweeper.draw.widgets import PADDING, draw_selection
from sweeper.game.measures import measures
from sweeper.game.replay import Replay
from sweeper.play.presses import Press
from sweeper.play.tips import Tip
from sweeper.scenes.menu import Menu
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.settings.options import OPTIONS
from sweeper.words.figures import explained_figures, explained_measures


class Explained(Row):
    height = 52

    def __init__(self, name: str, value: str, meaning: str) -> None:
        super().__init__(name, None, note=meaning)
        self._value = value

    def draw(self, canvas: Canvas, rect: FRect, selected: bool) -> None:
        theme, inner = canvas.theme, rect.inflate(-2 * PADDING, 0)
        if selected:
            draw_selection(canvas, rect, theme.chosen)
        canvas.text(self.label, STRONG, theme.text, (inner.x, rect.y + 16))
        canvas.text(self._value, TITLE, theme.text, (inner.right, rect.y + 16), "midright")
        canvas.text(self.note, SMALL, theme.muted, (inner.x, rect.y + 36), room=inner.w)


class FiguresScreen(Menu):
    """For the game on the table, or for a replay."""

    heading = N_("Figures of this game")

    def __init__(self, host: Host, replay: Replay) -> None:
        super().__init__(host)
        figures = replay.figures
        explained = [*explained_figures(figures), *explained_measures(figures, measures(replay))]
        self._figures = list(starmap(Explained, explained))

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
