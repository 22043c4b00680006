"""Sorts pygame's input events into presses and pointer events."""

from collections.abc import Callable, Hashable

import pygame
from pygame.event import Event

from sweeper.control.input.clicks import Button
from sweeper.control.input.presses import Pointer, PointerAction, Press
from sweeper.control.input.stray_input import PressTarget
from sweeper.devices import gamepad, keyboard
from sweeper.devices.repeat import Repeater
from sweeper.devices.sdl import is_touchpad
from sweeper.devices.touch import Fingers, TouchScreen
from sweeper.settings.bindings import Device
from sweeper.settings.options import Settings

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)

Input = Press | Pointer


class InputReader:
    """Knows the bindings, where the pointer is, and which keys, buttons and fingers are down."""

    def __init__(
        self, settings: Settings, screen: TouchScreen, is_ctrl_down_elsewhere: Callable[[], bool]
    ) -> None:
        self._is_ctrl_down_elsewhere = is_ctrl_down_elsewhere
        self.pads = gamepad.Gamepads()
        self.pointer: tuple[float, float] | None = None  # None outside the window
        self._pointer_at_start = pygame.mouse.get_pos(desktop=True)
        self._repeater, self._screen, self._fingers = Repeater(), screen, Fingers(screen)
        self._remote_fingers: dict[Hashable, Fingers] = {}
        self._modifiers = 0  # as of the event being read; pygame reports only the latest state
        self._left_acts_as = Button.LEFT  # what the left button acts as: RIGHT during a Ctrl+click
        self._typed = ""  # the last key's text, which SDL reports again as TEXTINPUT
        self._is_usable: Callable[[str], bool] | None = None
        self.rebind(settings)

    @property
    def held(self) -> bool:
        """Whether something is held that acts without further events."""
        return self._repeater.active or bool(self._fingers.holds or self.pads.right_stick)

    @property
    def holds(self) -> dict[PressTarget, float]:
        """The cells that fingers are holding, each with how far its hold has got."""
        screens = self._fingers, *self._remote_fingers.values()
        return {target: share for each in screens for target, share in each.holds.items()}

    def fingers_of(self, page: Hashable) -> Fingers:
        """The fingers on one page of the stream, which is a touch screen with its own clock."""
        self.pointer = None
        return self._remote_fingers.setdefault(page, Fingers(self._screen))

    def rebind(self, settings: Settings) -> None:
        self._settings = settings
        bindings = self.all_bindings = settings.bindings(keyboard.wasd_labels())
        keys = keyboard.for_this_layout(bindings.keys).items()
        usable = {command: tuple(filter(self._is_usable, names)) for command, names in keys}
        self.bindings = bindings._replace(keys=usable)

    def keep_to(self, is_usable: Callable[[str], bool] | None) -> None:
        """Unbinds keys that fail `is_usable`, so no button or tip names them. None undoes that."""
        self._is_usable = is_usable
        self.rebind(self._settings)

    def let_go(self) -> None:
        self._repeater.release_all()
        self.pads.right_stick.update()
        self._fingers.let_go()
        self._remote_fingers.clear()

    def due(self, now: float) -> list[Input]:
        """The key repeats and finger holds that are due by `now`."""
        return [*self._repeater.due(now), *self._fingers.due(now)]

    def read(
        self, event: Event, now: float, size: tuple[float, float], to_logical: float
    ) -> list[Input]:
        """Translates an event. `size` is in logical pixels; `to_logical` scales points to them."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT):
            return [*self._key(event, now)]
        if event.type in _MOUSE and not getattr(event, "touch", False):
            return [*self._mouse(event, to_logical)]
        if event.type in FINGER_EVENTS:
            return [*self._finger(event, size, now)]
        if event.type in gamepad.EVENTS and (change := self.pads.read(event)):
            control, name = change
            self._repeater.release(control)
            pads = self.pads.copies(event.instance_id)
            return [self._press(control, Device.PAD, name, "", now, pads)] if name else []
        if event.type == pygame.WINDOWLEAVE:
            self.pointer = None
            return [Pointer(PointerAction.MOVE, (-1, -1))]
        if event.type == pygame.KEYMAPCHANGED:
            self.rebind(self._settings)
        return []

    def _key(self, event: Event, now: float) -> list[Press]:
        if event.type == pygame.TEXTINPUT:  # what an input method or a dead key has composed
            text, self._typed = event.text.removeprefix(self._typed), ""
            return [Press(Device.KEYBOARD, "", None, text)] if text else []
        self._modifiers = event.mod
        if event.type == pygame.KEYUP:
            for index in range(2):
                self._repeater.release((event.scancode, index))
            return []
        self._typed = event.unicode
        return [
            self._press((event.scancode, index), Device.KEYBOARD, name, text, now)
            for index, (name, text) in enumerate(keyboard.read_key(event))
        ]

    def _mouse(self, event: Event, to_logical: float) -> list[Pointer]:
        with_ctrl = bool(self._modifiers & keyboard.CTRL)
        if event.type == pygame.MOUSEWHEEL:
            # The wheel's precise values are not used: pygame drops the events in which their sum
            # has not reached a whole notch, so a slow touchpad would lose most of its distance.
            by = (event.x, -event.y)
            if self._modifiers & pygame.KMOD_SHIFT and not event.x:
                by = (-event.y, 0)
            return [Pointer(PointerAction.WHEEL, self.pointer or (-1, -1), by=by, ctrl=with_ctrl)]
        at = self.pointer = (event.pos[0] * to_logical, event.pos[1] * to_logical)
        if event.type == pygame.MOUSEMOTION:
            return [] if self._is_a_resting_pointer(event) else [Pointer(PointerAction.MOVE, at)]
        if event.button > Button.RIGHT.value:
            return []
        button, down = Button(event.button), event.type == pygame.MOUSEBUTTONDOWN
        if button is Button.LEFT and down:
            flags = with_ctrl or self._is_ctrl_down_elsewhere()
            self._left_acts_as = Button.RIGHT if flags else Button.LEFT
        action = PointerAction.DOWN if down else PointerAction.UP
        return [Pointer(action, at, self._left_acts_as if button is Button.LEFT else button)]

    def _finger(self, event: Event, size: tuple[float, float], now: float) -> list[Pointer]:
        self.pointer = None
        key, at = (event.touch_id, event.finger_id), (event.x * size[0], event.y * size[1])
        if event.type == pygame.FINGERMOTION:
            return self._fingers.move(key, at, now)
        if event.type == pygame.FINGERUP:
            return self._fingers.lift(key, at, now)
        if not is_touchpad(event.touch_id):
            self._fingers.land(key, at, now)
        return []

    def _is_a_resting_pointer(self, motion: Event) -> bool:
        """Whether a motion only comes from the window opening under a resting pointer."""
        is_still = getattr(motion, "rel", None) == (0, 0)
        return is_still and pygame.mouse.get_pos(desktop=True) == self._pointer_at_start

    def _press(
        self,
        control: object,
        device: Device,
        name: str,
        text: str,
        now: float,
        pads: tuple[int, ...] = (),
    ) -> Press:
        press = Press(device, name, self.bindings.command(name, device), text, pads=pads)
        self._repeater.hold(control, press, now)
        return press
