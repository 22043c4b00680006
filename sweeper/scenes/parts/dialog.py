"""A question or a notice. Only Enter, A or its button says yes; any other key goes back."""

from functools import partial

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.control.input.key_tips import Tip
from sweeper.control.input.presses import Press
from sweeper.control.prompts import Prompt, notice
from sweeper.control.speech.spoken import Spoken
from sweeper.draw import layout
from sweeper.draw.buttons import ButtonLook, button_width
from sweeper.draw.canvas import BODY, TITLE, Canvas
from sweeper.draw.widgets import Target, draw_panel
from sweeper.scenes.controls import Control, button_control
from sweeper.scenes.scene import Host, Scene, key_for
from sweeper.settings.commands import Command
from sweeper.words.sentences import in_passing, sentence

_WIDTH, _PADDING, _LINE, _MOST_LINES = 420, 24, 20, 10
_LEAST_BUTTON, _GAP = 110, 10


class Dialog(Scene):
    is_a_prompt = True

    def __init__(self, host: Host, prompt: Prompt) -> None:
        super().__init__(host)
        self.title, self.text = prompt.title, prompt.text
        self._yes, self._no = prompt.yes, prompt.no
        self._on_yes, self._again = prompt.grant, prompt.said_again

    def press(self, press: Press) -> None:
        confirms = press.command is self._again if self._again else press.confirms
        self.run(Command.OPEN if confirms else Command.LEAVE)

    def run(self, command: Command) -> None:
        self.close()
        if command is Command.OPEN:
            self._on_yes()

    def tips(self) -> list[Tip]:
        no = [self.back_tip(in_passing(self._no))] if self._no else []
        return [
            Tip(self._yes_key, in_passing(self._yes) if no else gettext("close"), Command.OPEN),
            *no,
        ]

    def spoken(self) -> Spoken:
        return Spoken([self.title, self.text])

    def controls(self, canvas: Canvas) -> list[Control]:
        """Places the buttons from the right, each as wide as its words and its key need."""
        looks = {Command.OPEN: ButtonLook(self._yes, key=self._yes_key, primary=True)}
        if self._no:
            looks[Command.LEAVE] = ButtonLook(self._no, key=self.back_key)
        panel, buttons = self._panel(canvas), []
        right, widest = panel.right - _PADDING, (panel.w - 2 * _PADDING - _GAP) / len(looks)
        for command, look in looks.items():
            width = min(max(button_width(canvas, look), _LEAST_BUTTON), widest)
            rect = FRect(right - width, panel.bottom - 58, width, 40)
            buttons.append(button_control(command, look, rect, partial(self.run, command)))
            right -= width + _GAP
        return buttons

    def targets(self, canvas: Canvas) -> list[Target]:
        return [*super().targets(canvas), *self.panel_targets(canvas, self._panel(canvas))]

    def draw(self, canvas: Canvas) -> None:
        theme, panel = canvas.theme, self._panel(canvas)
        draw_panel(canvas, panel)
        left, room = panel.x + _PADDING, panel.w - 2 * _PADDING
        canvas.text(self.title, TITLE, theme.text, (left, panel.y + 34), room=room)
        for index, line in enumerate(self._lines(canvas)):
            canvas.text(line, BODY, theme.muted, (left, panel.y + 66 + index * _LINE))
        self.draw_controls(canvas)

    def _lines(self, canvas: Canvas) -> list[str]:
        width = layout.centred_panel(canvas.bounds, _WIDTH, 0).w
        return canvas.wrapped(self.text, BODY, width - 2 * _PADDING)[:_MOST_LINES]

    def _panel(self, canvas: Canvas) -> FRect:
        panel = layout.centred_panel(canvas.bounds, _WIDTH, 132 + _LINE * len(self._lines(canvas)))
        return panel.move(0, self.slide_offset)

    @property
    def _yes_key(self) -> str:
        device = self.host.input.device
        return key_for(self.host, self._again) if self._again else device.shown_key(device.confirm)


class Waiting(Dialog):
    """A dialog that shows while work runs in the background, and then shows the outcome.

    If the player has closed it by then, the outcome goes to the status line: a dialog that came up
    in the middle of a game would swallow a move.
    """

    def __init__(self, host: Host, title: str) -> None:
        super().__init__(host, notice(title, gettext("You can play on meanwhile.")))

    def finish(self, title: str, text: str) -> None:
        self.title, self.text = title, sentence(text)
        if not self.host.is_open(self):
            self.controller.say(f"{title}: {text}")

    def redraw_key(self) -> object:
        return self.title
