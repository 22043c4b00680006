"""Choosing a board of any size."""

from functools import partial

from sweeper.base.errors import SweeperError
from sweeper.draw.rows import Choice, Number, Primary, Row
from sweeper.levels import FIRST_OPENING, MAX_SIDE, MIN_SIDE, STANDARD, Level, custom_level
from sweeper.play.presses import Press
from sweeper.play.status_line import record_text
from sweeper.play.tips import Tip
from sweeper.scenes.menu import Menu
from sweeper.scenes.scene import Host

PRESETS = {
    Level(8, 8, 10): "Competitive Beginner",
    Level(30, 30, 240): "Dense",
    Level(50, 30, 300): "Wide",
    Level(100, 100, 2000): "Huge",
    Level(200, 200, 8000): "Largest",
}


class Custom(Menu):
    title = "Custom board"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        level = self.session.settings.difficulty
        self.level = next(iter(PRESETS)) if level in STANDARD.values() else level
        self._typing_in: int | None = None

    def rows(self) -> list[Row]:
        level, sides = self.level, range(MIN_SIDE, MAX_SIDE + 1)
        mines = range(1, max(level.area - FIRST_OPENING, 1) + 1)
        play = None if self._refusal() else self._play
        return [
            Choice("Preset", PRESETS.get(level, "Your own"), self._next_preset, play),
            Number("Width", level.width, sides, partial(self._set, "width"), play),
            Number("Height", level.height, sides, partial(self._set, "height"), play),
            Number("Mines", level.mines, mines, partial(self._set, "mines"), play),
            Primary("Play", play),
        ]

    def footer(self) -> tuple[str, bool]:
        if refusal := self._refusal():
            return refusal, True
        share = self.level.mines / self.level.area
        return f"{share:.0%} mines · {record_text(self.controller, self.level)}", False

    def tips(self) -> list[Tip]:
        return [self.arrows_tip("choose"), self.confirm_tip("play"), self.back_tip()]

    def press(self, press: Press) -> None:
        if not (press.text.isdigit() or press.name == "Backspace") or not 1 <= self.selected <= 3:
            self._typing_in = None
            super().press(press)
            return
        # The first digit replaces the number, as in a selected text field.
        keep = self._typing_in == self.selected or not press.text
        digits = str(self.level[self.selected - 1]) * keep
        digits = (digits + press.text)[:5] if press.text else digits[:-1]
        self._set(Level._fields[self.selected - 1], int(digits or 0))
        self._typing_in = self.selected

    def _refusal(self) -> str:
        try:
            custom_level(*self.level)
        except SweeperError as error:
            return f"{str(error).capitalize()}."
        return ""

    def _set(self, field: str, value: int) -> None:
        self.level = self.level._replace(**{field: value})

    def _next_preset(self, step: int) -> None:
        presets = list(PRESETS)
        index = presets.index(self.level) + step if self.level in PRESETS else 0
        self.level = presets[index % len(presets)]

    def _play(self) -> None:
        self.host.close_overlays()
        self.controller.switch_to(difficulty=self.level)
