"""Sorts pygame's input events into presses and pointer events."""

import pygame
from pygame.event import Event

from sweeper.devices import gamepad, keyboard
from sweeper.devices.repeat import Repeater
from sweeper.play.clicks import Button
from sweeper.play.presses import Pointer, PointerAction, Press
from sweeper.settings.bindings import Device
from sweeper.settings.options import Settings

_BUTTON_ACTIONS = {
    pygame.MOUSEBUTTONDOWN: PointerAction.DOWN,
    pygame.MOUSEBUTTONUP: PointerAction.UP,
}


class InputReader:
    """Knows the bindings, where the pointer is, and which keys and buttons are held."""

    def __init__(self, settings: Settings) -> None:
        self.pads = gamepad.Gamepads()
        self.repeater = Repeater()
        self.pointer: tuple[float, float] | None = None  # None outside the window
        self.rebind(settings)

    @property
    def held(self) -> bool:
        """Whether something is held that acts without further events."""
        return self.repeater.active or bool(self.pads.right_stick)

    def rebind(self, settings: Settings) -> None:
        self.settings = settings
        bindings = settings.bindings(keyboard.wasd_labels())
        self.bindings = bindings._replace(keys=keyboard.for_this_layout(bindings.keys))

    def read(self, event: Event, now: float, points_to_logical: float) -> Press | Pointer | None:
        if event.type == pygame.KEYDOWN:
            key = keyboard.read_key(event)
            return key and self._press(event.scancode, Device.KEYBOARD, *key, now)
        if event.type == pygame.KEYUP:
            self.repeater.release(event.scancode)
        elif event.type in gamepad.EVENTS and (change := self.pads.read(event)):
            control, name = change
            self.repeater.release(control)
            return self._press(control, Device.PAD, name, "", now) if name else None
        elif event.type == pygame.MOUSEMOTION or event.type in _BUTTON_ACTIONS:
            at = self.pointer = (event.pos[0] * points_to_logical, event.pos[1] * points_to_logical)
            if event.type == pygame.MOUSEMOTION:
                return Pointer(PointerAction.MOVE, at)
            if event.button <= Button.RIGHT.value:
                return Pointer(_BUTTON_ACTIONS[event.type], at, Button(event.button))
        elif event.type == pygame.MOUSEWHEEL:
            mods = pygame.key.get_mods()
            wheel = (event.precise_x, -event.precise_y)
            if mods & pygame.KMOD_SHIFT and not event.precise_x:
                wheel = (-event.precise_y, 0)
            ctrl = bool(mods & keyboard.CTRL)
            return Pointer(PointerAction.WHEEL, self.pointer or (-1, -1), None, wheel, ctrl)
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = None
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            self.pads.plug(event.device_index)
        elif event.type == pygame.KEYMAPCHANGED:
            self.rebind(self.settings)
        return None

    def _press(self, control: object, device: Device, name: str, text: str, now: float) -> Press:
        press = Press(device, name, self.bindings.command(name, device), text)
        self.repeater.hold(control, press, now)
        return press
