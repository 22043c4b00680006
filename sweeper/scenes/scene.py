"""What the loop asks of a scene, and what a scene may ask of the window."""

from functools import partial
from typing import Protocol

from pygame import Vector2

from sweeper.base.translation import gettext
from sweeper.draw.canvas import Canvas, Position
from sweeper.draw.keycaps import place_tips
from sweeper.draw.widgets import Target
from sweeper.fx.sound import Sounds
from sweeper.game.replay import Replay
from sweeper.play.board_input import BoardInput
from sweeper.play.clicks import Button
from sweeper.play.controller import Controller
from sweeper.play.presses import Pointer, PointerAction, Press
from sweeper.play.status_line import StatusLine, status_line
from sweeper.play.tips import Tip, arrows_name
from sweeper.settings.bindings import Bindings
from sweeper.settings.commands import Command


class ScreenOpener(Protocol):
    """The screens that one scene opens without importing another."""

    def watch(self, replay: Replay) -> None: ...

    def play_board(self, replay: Replay, moves: int = 0) -> None: ...

    def choose_custom_board(self) -> None: ...


class Host(Protocol):
    """All that a scene knows of the window that shows it."""

    controller: Controller
    input: BoardInput
    sounds: Sounds
    time: float  # for animation, in seconds; the game's own time is its clock's

    @property
    def screens(self) -> ScreenOpener: ...

    @property
    def canvas(self) -> Canvas: ...

    @property
    def bindings(self) -> Bindings: ...

    @property
    def pointer(self) -> Position | None:
        """None outside the window."""

    @property
    def right_stick(self) -> Vector2: ...

    def push(self, scene: "Scene") -> None: ...

    def close(self, scene: "Scene") -> None: ...

    def close_overlays(self, but_the_top: bool = False) -> None: ...

    def is_on_top(self, scene: "Scene") -> bool: ...

    def is_open(self, scene: "Scene") -> bool: ...

    def redraw(self) -> None: ...


class Scene:
    """One screen or overlay on the host's stack. Only the topmost gets input."""

    fills_window = False

    def __init__(self, host: Host) -> None:
        self.host = host
        self.controller, self.session = host.controller, host.controller.session
        self.held: Target | None = None  # pressed with the mouse, and not yet let go

    @property
    def busy(self) -> bool:
        """Whether it needs every frame, even with no input."""
        return False

    def press(self, press: Press) -> None:
        """What an overlay does with a key or button that it has no other use for."""
        if press.backs_out:
            self.close()
        elif press.command and press.command.on_every_screen:
            self.controller.run(press.command)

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
        return status_line(self.controller)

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
        canvas = self.host.canvas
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
        self.host.close(self)

    def confirm_tip(self, word: str) -> Tip:
        """Not for clicking: on its way there, the pointer would change the selection."""
        return Tip(self.host.input.device.confirm, word)

    def back_tip(self, word: str = "") -> Tip:
        return Tip(self.host.input.device.back, word or gettext("back"), Command.LEAVE)

    def arrows_tip(self, word: str) -> Tip:
        return Tip(arrows_name(self.host.input.device), word, None, 1)
