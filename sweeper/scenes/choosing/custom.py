"""Choosing a board of any size."""

from functools import partial

from sweeper.base.errors import SweeperError
from sweeper.base.translation import N_, gettext
from sweeper.control.input.presses import Pointer, PointerAction, Press
from sweeper.control.status_line import best_and_won_text
from sweeper.devices.clipboard import entered_text
from sweeper.draw.rows import Choice, Number, Primary, Row
from sweeper.levels import (
    COMPETITION_BEGINNER,
    FIRST_OPENING,
    MAX_SIDE,
    MIN_SIDE,
    STANDARD,
    Level,
    custom_level,
)
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.scenes.scene import Host
from sweeper.words.numbers import share_text
from sweeper.words.sentences import sentence

PRESETS = {
    COMPETITION_BEGINNER: N_("Competition Beginner"),
    Level(30, 30, 240): N_("Dense"),
    Level(50, 30, 300): N_("Wide"),
    Level(100, 100, 2000): N_("Huge"),
    Level(200, 200, 8000): N_("Largest"),
}


class Custom(ListScreen):
    """Presets, and a slider for each of a board's three numbers."""

    heading = N_("Custom board")
    confirm_word = N_("play")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        level = self.session.settings.difficulty
        last = self.controller.saver.state.last_custom or next(iter(PRESETS))
        self.level = last if level in STANDARD.values() else level
        self._typing_in: int | None = None  # the row whose number the next digit continues
        self._pointed_at: int | None = None

    def rows(self) -> list[Row]:
        level, sides = self.level, range(MIN_SIDE, MAX_SIDE + 1)
        mines = range(1, max(level.area - FIRST_OPENING, 1) + 1)
        play, device = None if self._refusal() else self._play, self.host.input.device
        return [
            Choice(
                gettext("Preset"),
                gettext(PRESETS[level]) if level in PRESETS else gettext("Your own"),
                self._next_preset,
                play,
            ),
            Number(gettext("Width"), level.width, sides, partial(self._set, "width"), play),
            Number(gettext("Height"), level.height, sides, partial(self._set, "height"), play),
            Number(gettext("Mines"), level.mines, mines, partial(self._set, "mines"), play),
            Primary(gettext("Play"), play, [device.shown_key(device.confirm)]),
        ]

    def footer(self) -> tuple[str, bool]:
        if refusal := self._refusal():
            return refusal, True
        share = self.level.mines / self.level.area
        density = gettext("{share} mines", share=share_text(share))
        return f"{density} · {best_and_won_text(self.controller, self.level)}", False

    def press(self, press: Press) -> None:
        text = entered_text(press)
        if not (text.isdecimal() or press.name == "Backspace") or not 1 <= self.selected <= 3:
            self._typing_in = None
            super().press(press)
            return
        # The first digit replaces the number, as in a selected text field.
        keep = self._typing_in == self.selected or not text
        digits = str(self.level[self.selected - 1]) if keep else ""
        digits = (digits + text)[:5] if text else digits[:-1]
        self._set(Level._fields[self.selected - 1], int(digits or 0))
        self._typing_in, self.selects_on_hover = self.selected, False

    def point(self, pointer: Pointer) -> None:
        """A field that was clicked or typed in keeps the digits while the mouse moves away."""
        before, self._pointed_at = self._pointed_at, self.row_at(pointer.at)
        if pointer.action is not PointerAction.MOVE:
            self._typing_in, self.selects_on_hover = None, False
        elif self._pointed_at == self._typing_in != before:  # the mouse comes back to the field
            self._typing_in = None
        super().point(pointer)

    def _refusal(self) -> str:
        try:
            custom_level(*self.level)
        except SweeperError as error:
            return f"{sentence(str(error))}."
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
