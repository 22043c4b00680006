"""What the loop asks of a scene."""

from functools import partial
from typing import TYPE_CHECKING

from sweeper.devices.events import Pointer, PointerAction, Press
from sweeper.draw.canvas import Canvas, Position
from sweeper.draw.keycaps import place_tips
from sweeper.draw.widgets import Target
from sweeper.play.clicks import Button
from sweeper.play.status_line import StatusLine, status_line
from sweeper.play.tips import Tip
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command

if TYPE_CHECKING:
    from sweeper.window.app import App


class Scene:
    fills_window = False

    def __init__(self, app: "App") -> None:
        self.app = app
        self.session = app.session
        self.held: Target | None = None  # pressed with the mouse, and not yet let go

    @property
    def busy(self) -> bool:
        """Whether it needs every frame, even with no input."""
        return False

    def press(self, press: Press) -> None:
        """What an overlay does with a key or button that it has no other use for."""
        if press.backs_out:
            self.close()
        elif press.command in (Command.FULLSCREEN, Command.THEME, Command.SOUND, Command.LEAVE):
            self.app.play.run(press.command)

    def point(self, pointer: Pointer) -> None:
        """A target runs when the left button is pressed and released on it."""
        left = pointer.button is Button.LEFT
        if left and pointer.action is PointerAction.DOWN:
            self.held = self.target_at(pointer.at)
        if self.held and self.held.slide:
            rect, (x, y) = self.held.rect, pointer.at
            share = (x - rect.x) / rect.w if rect.w > rect.h else (y - rect.y) / rect.h
            self.held.slide(min(max(share, 0), 1))
        if left and pointer.action is PointerAction.UP and self.held:
            target, self.held = self.held, None
            if target.rect.collidepoint(pointer.at):
                target.run()

    def step(self, seconds: float) -> None:
        """Advances by one fixed step."""

    def work(self) -> None:
        """Does one slice of any long work, once in each turn of the loop."""

    def picture(self) -> object:
        """A value that changes whenever the picture does without any input."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def status(self) -> StatusLine:
        """For the window's title, from the scene that fills it."""
        return status_line(self.session)

    def tips(self) -> list[Tip]:
        return []

    def targets(self, canvas: Canvas) -> list[Target]:
        """The first that holds a point gets the click."""
        return []

    def run(self, command: Command) -> None:
        """Runs a tip that was clicked. In an overlay, leaving is going back."""
        if command is Command.LEAVE:
            self.close()

    def target_at(self, position: Position) -> Target | None:
        canvas = self.app.canvas
        tips = [
            Target(rect, partial(self.run, run) if isinstance(run, Command) else run)
            for rect, tip in place_tips(canvas, self.tips())
            if (run := tip.command)
        ]
        return next((t for t in tips + self.targets(canvas) if t.rect.collidepoint(position)), None)

    def let_go(self) -> None:
        """Forgets held buttons, whose releases may never come or must do nothing."""
        self.held = None

    def close(self) -> None:
        self.app.close(self)

    def confirm_tip(self, word: str) -> Tip:
        """Not for clicking: on its way there, the pointer would change the selection."""
        return Tip(self.app.device.confirm, word)

    def back_tip(self, word: str = "back") -> Tip:
        return Tip(self.app.device.back, word, Command.LEAVE)

    def arrows_tip(self, word: str) -> Tip:
        return Tip("D-pad" if self.app.device is Device.PAD else "Arrows", word, None, 1)
