"""A short text: typed in any script, or picked letter by letter with a pointer or a pad."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sweeper.base.translation import gettext, pgettext
from sweeper.control.input.presses import Press
from sweeper.control.speech.spoken import Spoken
from sweeper.devices.clipboard import entered_text
from sweeper.draw import layout
from sweeper.draw.buttons import ButtonLook, side_by_side
from sweeper.draw.canvas import BODY, TITLE, Canvas
from sweeper.draw.layout import WindowShape, shape_of
from sweeper.draw.widgets import Target, close_button, draw_panel
from sweeper.scenes.controls import Control, button_control, close_control
from sweeper.scenes.parts.focus_screen import FocusScreen
from sweeper.scenes.scene import Host

_LETTERS = "1234567890abcdefghijklmnopqrstuvwxyz-_.'"
_WIDTH, _INSET, _KEY, _GAP, _TOP = 520, 12, 40, 4, 98


def _rows(canvas: Canvas, letters: str) -> list[str]:
    """Splits the letters into rows, shorter on a tall screen so that each key fits a finger."""
    length = 8 if shape_of(canvas.bounds) is WindowShape.TALL else 10
    return [letters[start : start + length] for start in range(0, len(letters), length)]


class TextEntry(FocusScreen):
    """The focus begins on "Done", so that Enter ends the typing."""

    takes_text = True

    def __init__(
        self, host: Host, title: str, text: str, most_letters: int, keep: Callable[[str], object]
    ) -> None:
        super().__init__(host)
        self.title, self.text, self._most_letters, self._keep = title, text, most_letters, keep
        self.focus = "done"
        self._is_shifted = not text

    def press(self, press: Press) -> None:
        if text := entered_text(press):
            self.focus = "done"
            self._add(text)
        elif press.name == "Backspace":
            self._erase()
        else:
            super().press(press)

    def spoken(self) -> Spoken:
        return Spoken([self.title, self.text or gettext("Type a text")], self.spoken_focus())

    def controls(self, canvas: Canvas) -> list[Control]:
        letters = _rows(canvas, _LETTERS.upper() if self._is_shifted else _LETTERS)
        rows: list[dict[str, tuple[str, Callable[[], object]]]] = [
            {each.lower(): (each, partial(self._add, each)) for each in row} for row in letters
        ]
        rows.append(
            {
                "shift": (pgettext("on-screen key: shift", "Capital"), self._shift),
                "space": (pgettext("on-screen key", "Space"), partial(self._add, " ")),
                "erase": (gettext("Erase"), self._erase),
                "done": (gettext("Done"), self._finish),
            }
        )
        panel, controls = self._panel(canvas), []
        for index, row in enumerate(rows):
            line = FRect(panel.x + _INSET, 0, panel.w - 2 * _INSET, _KEY)
            line.y = panel.y + _TOP + index * (_KEY + _GAP)
            places = side_by_side(line, len(row), line.w, _GAP)
            for rect, (name, (label, run)) in zip(places, row.items(), strict=True):
                look = ButtonLook(label, primary=name == "done")
                controls.append(button_control(name, look, rect, run))
        return [*controls, close_control(close_button(panel), self.close)]

    def targets(self, canvas: Canvas) -> list[Target]:
        return [*super().targets(canvas), *self.panel_targets(canvas, self._panel(canvas))]

    def draw(self, canvas: Canvas) -> None:
        theme, panel = canvas.theme, self._panel(canvas)
        draw_panel(canvas, panel)
        canvas.text(
            self.title, TITLE, theme.text, (panel.x + _INSET, panel.y + 28), room=panel.w - 64
        )
        field = FRect(panel.x + _INSET, panel.y + 50, panel.w - 2 * _INSET, 36)
        canvas.box(field, theme.window, 8, theme.edge)
        text = canvas.shortened(self.text, BODY, field.w - 24)
        canvas.text(text, BODY, theme.text, (field.x + 10, field.centery))
        caret = FRect(field.x + 11 + canvas.width(text, BODY), field.y + 9, 1.5, 18)
        canvas.box(caret, theme.cursor)
        self.draw_controls(canvas)

    def _panel(self, canvas: Canvas) -> FRect:
        height = _TOP + (len(_rows(canvas, _LETTERS)) + 1) * (_KEY + _GAP) + _INSET - _GAP
        return layout.centred_panel(canvas.bounds, _WIDTH, height).move(0, self.slide_offset)

    def _add(self, text: str) -> None:
        self.text = (self.text + text)[: self._most_letters]
        self._is_shifted = text == " "

    def _erase(self) -> None:
        self.text = self.text[:-1]

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _finish(self) -> None:
        self.close()
        self._keep(self.text.strip())
