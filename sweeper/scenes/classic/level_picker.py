"""The level picker, open in its corner of the bar while the board stays on screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Pointer, PointerAction, Press
from sweeper.control.speech.spoken import Spoken
from sweeper.draw import bar
from sweeper.draw.board_layout import BoardPlaces
from sweeper.draw.buttons import draw_focus, draw_tabs
from sweeper.draw.canvas import LABEL, Canvas
from sweeper.draw.widgets import Target
from sweeper.levels import Level
from sweeper.scenes.controls import Control
from sweeper.scenes.scene import Host, Scene
from sweeper.settings.commands import WAYS_IN, Command
from sweeper.words.levels import board_text


class LevelPicker(Scene):
    def __init__(
        self,
        host: Host,
        places: Callable[[Canvas], BoardPlaces],
        pick: Callable[[Level | None], object],
    ) -> None:
        """`places` gives the game's layout. `pick` is given None for a custom board."""
        super().__init__(host)
        self._places, self._pick = places, pick
        level = self.session.settings.difficulty
        self.choice = level if level in bar.TAB_LEVELS else None

    @property
    def slide_offset(self) -> int:
        return 0  # it opens over the closed picker, which would show behind it

    def press(self, press: Press) -> None:
        index = bar.TAB_LEVELS.index(self.choice)
        if press.direction:
            index = min(max(index + sum(press.direction), 0), len(bar.TAB_LEVELS) - 1)
            self.choice = bar.TAB_LEVELS[index]
        elif press.backs_out:
            self.close()
        elif press.confirms or press.command is Command.OPEN:
            self._confirm(self.choice)
        elif press.command is Command.LEVEL:
            step = -1 if press.name == "LB" else 1
            self.choice = bar.TAB_LEVELS[(index + step) % len(bar.TAB_LEVELS)]
        elif press.command in WAYS_IN:
            self.close()
            self.controller.run(press.command)
        else:
            super().press(press)

    def point(self, pointer: Pointer) -> None:
        if pointer.action in (PointerAction.MOVE, PointerAction.DOWN):
            for rect, level in self._tabs(self.host.canvas):
                if rect.collidepoint(pointer.at):
                    self.choice = level
        super().point(pointer)

    def controls(self, canvas: Canvas) -> list[Control]:
        def targets(_: FRect) -> list[Target]:
            return [
                Target(rect, partial(self._confirm, level), ("tab", level)) for rect, level in tabs
            ]

        def draw(canvas: Canvas, row: FRect) -> None:
            titles = {bar.tab_title(level): rect for rect, level in tabs}
            draw_focus(canvas, row.inflate(-2, -2), 9)
            draw_tabs(canvas, titles, bar.tab_title(self.choice), LABEL, is_focused=True)

        tabs = self._tabs(canvas)
        row, confirm = tabs[0][0].union(tabs[-1][0]), partial(self._confirm, self.choice)
        return [Control("levels", self._spoken_choice, row, confirm, draw, inner_targets=targets)]

    def targets(self, canvas: Canvas) -> list[Target]:
        return [*super().targets(canvas), Target(canvas.bounds, self.close, "outside")]

    def draw(self, canvas: Canvas) -> None:
        self.draw_controls(canvas)

    def tips(self) -> list[Tip]:
        return self.choosing_tips(gettext("confirm"))

    def spoken(self) -> Spoken:
        return Spoken([Command.LEVEL.label], self._spoken_choice)

    @property
    def _spoken_choice(self) -> str:
        title = bar.tab_title(self.choice)
        return f"{title}, {board_text(self.choice)}" if self.choice else title

    def _tabs(self, canvas: Canvas) -> list[tuple[FRect, Level | None]]:
        where = self._places(canvas)
        return bar.open_tabs(canvas, where.left, where.counter)

    def _confirm(self, level: Level | None) -> None:
        self.close()
        self._pick(level)
