"""Three wheels of letters, on which a pad or a pointer signs a score."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase, digits

from pygame import FRect

from sweeper.arcade.scores import INITIALS, as_initials
from sweeper.base.translation import gettext, pgettext
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Pointer, PointerAction, Press
from sweeper.control.speech.spoken import Spoken
from sweeper.draw import layout
from sweeper.draw.arcade.wheels import REACH, ROW, draw_wheel, letter_place
from sweeper.draw.buttons import ButtonLook, side_by_side
from sweeper.draw.canvas import TITLE, Canvas
from sweeper.draw.widgets import Target, close_button, draw_panel
from sweeper.scenes.controls import Control, button_control, close_control
from sweeper.scenes.parts.focus_screen import FocusScreen
from sweeper.scenes.scene import Host
from sweeper.words.sentences import labelled

_BLANK, _DONE = " ", "done"
_LETTERS = ascii_uppercase + digits + _BLANK
_ORDER = (*range(INITIALS), _DONE)  # of the focus, from left to right
_WIDTH, _INSET, _TOP = 300, 16, 54
_WHEEL_HEIGHT = (2 * REACH + 1) * ROW


class LetterWheels(FocusScreen):
    """A wheel's control is named by its number. Typing a letter turns the wheel to it."""

    takes_text = True

    def __init__(self, host: Host, initials: str, sign: Callable[[str], object]) -> None:
        super().__init__(host)
        self.letters = list((initials or "A" * INITIALS).ljust(INITIALS, _BLANK))
        self._sign, self.focus = sign, 0

    def press(self, press: Press) -> None:
        if typed := as_initials(press.text):
            for letter in typed:
                if isinstance(self.focus, int):
                    self.letters[self.focus] = letter
                self._move_focus(1)
        elif not isinstance(wheel := self.focus, int):
            if press.direction in ((-1, 0), (0, -1)):
                self._move_focus(-1)
            else:
                super().press(press)
        elif press.direction:
            self._move_focus(press.direction[0])
            self._turn(wheel, press.direction[1])
        elif press.confirms:
            self._move_focus(1)
        else:
            super().press(press)

    def point(self, pointer: Pointer) -> None:
        if not self.scrolls(pointer):
            super().point(pointer)
            return
        at = pointer.start if pointer.action is PointerAction.DRAG else pointer.at
        for wheel, rect in enumerate(self._wheels(self.host.canvas)):
            if rect.collidepoint(at):
                self.focus = wheel
                self._turn(wheel, self.rows_scrolled(pointer, ROW, 1))

    def tips(self) -> list[Tip]:
        confirm = gettext("confirm") if self.focus == _DONE else gettext("next letter")
        return self.choosing_tips(confirm)

    def spoken(self) -> Spoken:
        return Spoken([gettext("Your initials")], self.spoken_focus())

    def controls(self, canvas: Canvas) -> list[Control]:
        controls = []
        for wheel, rect in enumerate(self._wheels(canvas)):
            letter = self.letters[wheel].strip() or pgettext("key", "Space")
            label = labelled(gettext("Letter {number}", number=wheel + 1), letter)
            shown = [self._letter(wheel, by) for by in range(-REACH, REACH + 1)]
            draw, letters = partial(draw_wheel, shown=shown), partial(self._letter_targets, wheel)
            controls.append(Control(wheel, label, rect, None, draw, inner_targets=letters))
        panel = self._panel(canvas)
        row = FRect(panel.x + _INSET, 0, panel.w - 2 * _INSET, layout.FINGER)
        row.bottom = panel.bottom - _INSET
        done = button_control(_DONE, ButtonLook(gettext("Done"), primary=True), row, self._finish)
        done = done._replace(label=labelled(done.label, " ".join(self._initials)))
        return [*controls, done, close_control(close_button(panel), self.close)]

    def targets(self, canvas: Canvas) -> list[Target]:
        return [*super().targets(canvas), *self.panel_targets(canvas, self._panel(canvas))]

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel(canvas)
        draw_panel(canvas, panel)
        at = panel.x + _INSET, panel.y + 28
        canvas.text(gettext("Your initials"), TITLE, canvas.theme.text, at, room=panel.w - 64)
        self.draw_controls(canvas)

    @property
    def _initials(self) -> str:
        return as_initials("".join(self.letters))

    def _panel(self, canvas: Canvas) -> FRect:
        height = _TOP + _WHEEL_HEIGHT + 12 + layout.FINGER + _INSET
        return layout.centred_panel(canvas.bounds, _WIDTH, height).move(0, self.slide_offset)

    def _wheels(self, canvas: Canvas) -> list[FRect]:
        panel = self._panel(canvas)
        area = FRect(panel.x + _INSET, panel.y + _TOP, panel.w - 2 * _INSET, _WHEEL_HEIGHT)
        return side_by_side(area, INITIALS, area.w, 12)

    def _letter_targets(self, wheel: int, rect: FRect) -> list[Target]:
        return [
            Target(letter_place(rect, by), partial(self._turn, wheel, by), (wheel, by))
            for by in range(-REACH, REACH + 1)
        ]

    def _letter(self, wheel: int, by: int) -> str:
        """The letter that far down a wheel. One that was typed in another script comes first."""
        letter = self.letters[wheel]
        letters = _LETTERS if letter in _LETTERS else letter + _LETTERS
        return letters[(letters.index(letter) + by) % len(letters)]

    def _turn(self, wheel: int, by: int) -> None:
        self.letters[wheel] = self._letter(wheel, by)

    def _move_focus(self, by: int) -> None:
        self.focus = _ORDER[min(max(_ORDER.index(self.focus) + by, 0), INITIALS)]

    def _finish(self) -> None:
        self.close()
        self._sign(self._initials)
