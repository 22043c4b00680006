"""What the loop asks of a scene, and what a scene may ask of the window."""

import math
from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING, Protocol

from pygame import FRect, Vector2

from sweeper.base.translation import gettext
from sweeper.control.controller import Controller
from sweeper.control.input.board_input import BoardInput
from sweeper.control.input.clicks import Button
from sweeper.control.input.key_tips import Tip, arrows_name, names_now
from sweeper.control.input.presses import Pointer, PointerAction, Press
from sweeper.control.input.shortcuts import Shortcut, run_shortcut, shortcut_for
from sweeper.control.input.stray_input import PressMap, PressTarget
from sweeper.control.status_line import StatusLine, status_line
from sweeper.devices.touch import Hold
from sweeper.draw.canvas import Canvas, Position
from sweeper.draw.chrome_cache import ChromeCache
from sweeper.draw.keycaps import place_tips
from sweeper.draw.layout import FINGER
from sweeper.draw.widgets import Target, nothing
from sweeper.fx.easing import ease_out
from sweeper.fx.sound import Sounds
from sweeper.game.record import Kind
from sweeper.game.replay import Replay
from sweeper.levels import Level
from sweeper.rules import Board
from sweeper.scenes.controls import Control
from sweeper.settings.bindings import Bindings, Device
from sweeper.settings.commands import Command
from sweeper.settings.pad_styles import PadStyle
from sweeper.settings.themes import Theme
from sweeper.words.keys import spoken_key

if TYPE_CHECKING:
    from sweeper.arcade.origins import WantedRun
    from sweeper.control.speech.spoken import Spoken
    from sweeper.fx.music import Music

EASE_SECONDS, _RISE = 0.16, 14


class ScreenOpener(Protocol):
    """The screens that one scene opens without importing another."""

    def watch(self, load: Callable[[], Replay], example: tuple[int, str] | None = None) -> None: ...

    def show_pace(self, level: Level) -> None: ...

    def show_statistics(self, kind: Kind | None = None) -> None: ...

    def play_board(self, replay: Replay, moves: int = 0, board: Board | None = None) -> None:
        """Plays on after `moves` moves. Passing the `board` by then saves replaying a long game."""

    def play_run(self, wanted: "WantedRun | None" = None) -> None: ...

    @property
    def copied(self) -> str: ...

    def copy(self, text: str, confirmation: str) -> None: ...

    def choose_custom_board(self) -> None: ...

    def start_next_lesson(self) -> None: ...

    def choose_skin(self) -> None: ...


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
    def theme(self) -> Theme:
        """The chosen theme, with the player's skin."""

    @property
    def bindings(self) -> Bindings: ...

    @property
    def all_bindings(self) -> Bindings:
        """All bindings, even of keys that a browser keeps while the game is in a page."""

    @property
    def pointer(self) -> Position | None:
        """The pointer's position, or None while it is outside the window."""

    @property
    def pad_style(self) -> PadStyle: ...

    @property
    def pads(self) -> dict[int, tuple[int, ...]]:
        """The number of each pad, with its own and its copies'. The one last used comes first."""

    @property
    def is_enlarged(self) -> bool:
        """Whether the picture fills a screen, so that tiles may be of any size."""

    @property
    def right_stick(self) -> Vector2: ...

    @property
    def holds(self) -> dict[PressTarget, float]:
        """The cells that fingers are holding, each with how far its hold has got, up to 1."""

    def push(self, scene: "Scene") -> None: ...

    def close(self, scene: "Scene") -> None: ...

    def close_overlays(self, but_the_top: bool = False) -> None: ...

    def is_on_top(self, scene: "Scene") -> bool: ...

    def is_open(self, scene: "Scene") -> bool: ...

    def redraw(self) -> None: ...

    def rumble(self, strength: float, seconds: float) -> None:
        """Shakes the pad, if one is in use."""


class Scene:
    """One screen or overlay on the host's stack. Only the topmost gets input."""

    fills_window = False
    is_a_prompt = False  # a question or a notice
    takes_any_key = False  # any key is the scene's answer, even one that would read out
    # A scene with a cache draws only what has changed, and draws its own line of keys.
    chrome: ChromeCache | None = None
    closed_by: Collection[Command] = ()  # the commands that open the scene close it again

    def __init__(self, host: Host) -> None:
        self.host = host
        self.controller, self.session = host.controller, host.controller.session
        self.opened_at = -math.inf  # on the host's clock
        self.held: Target | None = None  # the target pressed with the mouse and not yet let go
        self._unscrolled = 0.0  # scrolling left over, less than half a row

    @property
    def busy(self) -> bool:
        """Whether the scene needs every frame, even with no input."""
        return False

    @property
    def takes_text(self) -> bool:
        return False

    @property
    def content_key(self) -> object:
        """What the screen is about. When that changes, all on it counts as new to a click."""
        return None

    @property
    def theme(self) -> Theme:
        """The colours of a scene that fills the window, which the overlays above it take too."""
        return self.host.theme

    @property
    def music(self) -> "Music | None":
        """The music to play while the scene is on top."""
        return None

    @property
    def hold(self) -> Hold:
        return Hold(self.session.settings.hold_ms / 1000)

    @property
    def slide_offset(self) -> int:
        """How far below its place the scene still is, while it eases in."""
        age = self.host.time - self.opened_at
        if age >= EASE_SECONDS or self.session.settings.reduced_motion:
            return 0
        return round(_RISE * (1 - ease_out(age / EASE_SECONDS)))

    def shortcuts(self) -> list[Shortcut]:
        return []

    def press(self, press: Press) -> None:
        """Handles a key or button that the overlay has no other use for."""
        if run_shortcut(self.shortcuts(), press):
            return
        if press.backs_out or press.command in self.closed_by:
            self.close()
        elif press.command and press.command.on_every_screen:
            self.controller.run(press.command)

    def point(self, pointer: Pointer) -> None:
        """A target runs when the left button is pressed and released on it, or a finger is."""
        by_finger = pointer.device is Device.TOUCH
        if pointer.action is PointerAction.DRAG:
            target = self.target_at(pointer.start, by_finger)
            if target and target.slide:
                target.slide(_share(target.rect, pointer.at))
        presses = pointer.button is Button.LEFT
        if presses and pointer.action is PointerAction.DOWN:
            self.held = self.target_at(pointer.at, by_finger)
        if self.held and self.held.slide:
            self.held.slide(_share(self.held.rect, pointer.at))
        if presses and pointer.action is PointerAction.UP and self.held:
            target, self.held = self.held, None
            if by_finger or target.rect.collidepoint(pointer.at):
                target.run()

    def step(self, seconds: float) -> None:
        """Advances by one fixed step."""

    def work(self) -> None:
        """Does one slice of any long work, once in each turn of the loop."""

    def redraw_key(self) -> object:
        """A value that changes whenever the picture does without any input."""

    def controls(self, canvas: Canvas) -> list[Control]:
        """The scene's buttons and other controls. This is the only place that names them."""
        return []

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_controls(self, canvas: Canvas) -> None:
        for control in self.controls(canvas):
            control.draw(canvas, control.rect)

    def spoken(self) -> "Spoken":
        """All that `draw` shows, as it is spoken."""
        raise NotImplementedError

    def spoken_tips(self) -> list[Tip]:
        """The tips to speak, which include the keys that only the scene's buttons show."""
        announced = (each for each in self.controls(self.host.canvas) if each.is_announced)
        return [*self.tips(), *(Tip(each.key, each.label) for each in announced if each.key)]

    def in_words(self, tips: list[Tip]) -> list[str]:
        pad = self.host.canvas.pad
        return [f"{spoken_key(tip.key, pad)}: {tip.word}" for tip in tips]

    def status(self) -> StatusLine:
        """The status for the window's title. The scene that fills the window gives it."""
        return status_line(self.controller)

    def tips(self) -> list[Tip]:
        """The keys that matter now. A listener hears them all."""
        return []

    def shown_tips(self) -> list[Tip]:
        return self.tips_beside(self.controls(self.host.canvas))

    def tips_beside(self, controls: list[Control]) -> list[Tip]:
        """The line of keys, which repeats none of the controls and names no key to a finger."""
        by_finger = self.host.input.device is Device.TOUCH
        commands = [each.command for each in controls if each.command]
        keys = [each.key for each in controls if not each.hides_its_key]
        usable = (tip for tip in self.tips() if tip.is_a_gesture or not by_finger)
        return [tip for tip in usable if tip.command not in commands and tip.key not in keys]

    def targets(self, canvas: Canvas) -> list[Target]:
        """The first target that contains a point gets the click.

        A scene adds the places that are no controls, such as its board or its panel.
        """
        return [target for control in self.controls(canvas) for target in control.targets()]

    def run(self, command: Command) -> None:
        """Runs a tip that was clicked. In an overlay, leaving is going back."""
        if shortcut := shortcut_for(self.shortcuts(), command):
            shortcut.run()
        elif command is Command.LEAVE:
            self.close()

    def panel_targets(self, canvas: Canvas, panel: FRect) -> list[Target]:
        """An overlay's last targets: its panel swallows a click, and one beside it closes it."""
        return [Target(panel, nothing, "panel"), Target(canvas.bounds, self.close, "outside")]

    def target_at(self, position: Position, by_finger: bool = False) -> Target | None:
        return _target_at(self.all_targets(), position, by_finger)

    def all_targets(self) -> list[Target]:
        """The tips that can be clicked, and the scene's own targets."""
        canvas = self.host.canvas
        return [
            Target(rect, partial(self.run, run) if isinstance(run, Command) else run, tip.word)
            for rect, tip in place_tips(canvas, self.shown_tips(), canvas.bounds)
            if (run := tip.command)
        ] + self.targets(canvas)

    def press_map(self, by_finger: bool) -> PressMap:
        screen, targets, behind = (
            (self, self.content_key),
            self.all_targets(),
            self._press_map_behind(),
        )

        def aim_at(position: Position) -> PressTarget:
            target = _target_at(targets, position, by_finger)
            return PressTarget(screen, target.name) if target else behind(position)

        return aim_at

    def _press_map_behind(self) -> PressMap:
        """What a click aims at wherever there is no target."""
        nothing_there = PressTarget((self, self.content_key))
        return lambda _: nothing_there

    def scrolls(self, pointer: Pointer) -> bool:
        """Whether the event scrolls a list: the wheel, or a finger's drag begun off any slider."""
        if pointer.action is not PointerAction.DRAG:
            return pointer.action is PointerAction.WHEEL
        target = self.target_at(pointer.start, by_finger=True)
        return not (target and target.slide)

    def rows_scrolled(self, pointer: Pointer, row_pixels: float, rows_a_notch: int) -> int:
        """How many whole rows to scroll. The rest carries over, so a slow drag loses nothing."""
        self._unscrolled += pointer.rows(row_pixels, rows_a_notch)
        rows = round(self._unscrolled)
        self._unscrolled -= rows
        return rows

    def let_go(self) -> None:
        """Forgets held buttons, whose releases may never come or must do nothing."""
        self.held = None

    def close(self) -> None:
        self.host.close(self)

    def save(self) -> None:
        """Saves what is left to save, as the scene or the window closes."""

    def choosing_tips(self, confirm_word: str) -> list[Tip]:
        return [self.arrows_tip(gettext("choose")), self.confirm_tip(confirm_word), self.back_tip()]

    def confirm_tip(self, word: str) -> Tip:
        """This tip is not clickable: on its way there, the pointer would change the selection."""
        return Tip(self.host.input.device.confirm, word)

    @property
    def back_key(self) -> str:
        """The key for going back, to show on a button; none for a finger."""
        device = self.host.input.device
        return device.shown_key(device.back)

    def back_tip(self, word: str = "") -> Tip:
        return Tip(self.host.input.device.back, word or gettext("back"), Command.LEAVE)

    def way_out_tip(self) -> Tip:
        """For a game that a pad's B does not leave, because it flags there."""
        if self.host.canvas.pad:
            return Tip(bound_key(self.host, Command.MENU), gettext("menu"), None, 1)
        return self.back_tip()._replace(rank=1)

    def arrows_tip(self, word: str) -> Tip:
        return Tip(arrows_name(self.host.input.device), word, None, 1)


def key_for(host: Host, command: Command) -> str:
    """The key or button to show on a control; none for a finger."""
    device, session = host.input.device, host.controller.session
    if command is Command.NEW and session.game.board.finished and device is Device.KEYBOARD:
        command = Command.OPEN
    return device.shown_key(*names_now(session, host.bindings, command, device))


def bound_key(host: Host, command: Command) -> str:
    """Like `key_for`, for a screen where the state of the game below makes no difference."""
    device = host.input.device
    return device.shown_key(*host.bindings.names(command, device))


def _share(rect: FRect, at: Position) -> float:
    share = (at[0] - rect.x) / rect.w if rect.w > rect.h else (at[1] - rect.y) / rect.h
    return min(max(share, 0), 1)


def _target_at(targets: list[Target], position: Position, by_finger: bool) -> Target | None:
    """A finger that just misses a small target gets it all the same."""
    for each in targets if by_finger else ():
        if each.overhangs and _finger_sized(each.rect).collidepoint(position):
            return each
    hit = next((each for each in targets if each.rect.collidepoint(position)), None)
    if hit and hit.is_passive:
        return None
    if by_finger and not (hit and hit.rect.h <= 2 * FINGER):
        near = (each for each in targets if _finger_sized(each.rect).collidepoint(position))
        return next((each for each in near if not each.is_passive), None)
    return hit


def _finger_sized(rect: FRect) -> FRect:
    return rect.inflate(max(FINGER - rect.w, 0), max(FINGER - rect.h, 0))
