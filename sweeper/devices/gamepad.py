"""Gamepads, through SDL's controller mapping."""

import ctypes
import math
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2
from pygame.event import Event

from sweeper.base.translation import gettext
from sweeper.devices.echoes import Echoes
from sweeper.devices.sdl import sdl
from sweeper.game.clock import awake_seconds
from sweeper.settings.pad_styles import PadStyle

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

# A stick counts as pushed above one tilt and as released below another, so it cannot flutter.
PUSHED, RELEASED = 0.55, 0.35
SCROLL_DEAD_ZONE = 0.25
THINKING_SECONDS = 120  # for this long after a press, a pad still counts as being played
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "Back",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("Left", "Right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("Up", "Down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "RT"),
}
# By SDL_GameControllerType: PS3, PS4 and PS5; the Switch's Pro pad and its Joy-Cons.
_STYLES = dict.fromkeys((3, 4, 7), PadStyle.PLAYSTATION)
_STYLES |= dict.fromkeys((5, 11, 12, 13), PadStyle.NINTENDO)
_RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)


class Gamepads:
    """All pads that are plugged in. The left stick and the triggers are read as buttons."""

    def __init__(self, now: Callable[[], float] = awake_seconds) -> None:
        self._now, self._echoes = now, Echoes(now)
        self._pressed_at = -math.inf
        self._pads: dict[int, Controller] = {}
        self._there_at_start: set[int] = set()
        self._pushed: dict[object, str] = {}
        self._in_use: int | None = None
        self.right_stick = Vector2()
        self.style = PadStyle.XBOX  # of the labels on the pad that was used last

    def start(self) -> None:
        """Looks for pads. That can be slow, so it is called only once the first frame is up."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # a system without gamepad support still plays
            controller.init()  # announces the pads already plugged in, too
        indices = range(sdl.SDL_NumJoysticks())
        self._there_at_start = set(map(sdl.SDL_JoystickGetDeviceInstanceID, indices))

    def meet(self, index: int) -> str:
        """Lets a new joystick play if it is a pad. Returns what to tell the player."""
        if sdl.SDL_IsGameController(index):
            self.plug(index)
            return ""
        from sweeper.devices.unknown_pads import give_a_layout  # few players have one

        if is_a_pad := give_a_layout(index):
            self.plug(index)
        if sdl.SDL_JoystickGetDeviceInstanceID(index) in self._there_at_start:
            return ""  # the owner of a steering wheel need not be told at every start
        if is_a_pad:
            return gettext("Unknown gamepad: its buttons may differ from those shown")
        return gettext("That device cannot be used as a gamepad")

    def plug(self, index: int) -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # the pad may be unplugged again by now
            pad = controller.Controller(index)
            self._pads[pad.as_joystick().get_instance_id()] = pad

    def unplug(self, instance: int) -> bool:
        """Forgets a pad, and returns whether it was the one in use."""
        self._pads.pop(instance, None)
        self._echoes.forget(instance)
        self.right_stick.update()
        return instance == self._in_use

    def read(self, event: Event) -> tuple[object, str] | None:
        """The physical control that changed, and the name that it now holds ("" for none)."""
        if event.type == pygame.CONTROLLERAXISMOTION and event.axis in _RIGHT_STICK:
            beyond = max(abs(event.value) / 32767 - SCROLL_DEAD_ZONE, 0) / (1 - SCROLL_DEAD_ZONE)
            self.right_stick[_RIGHT_STICK.index(event.axis)] = math.copysign(beyond, event.value)
            if beyond:
                self._pressed_at = self._now()
            return None
        if event.type == pygame.CONTROLLERAXISMOTION:
            control = (event.instance_id, "axis", event.axis)
            tilt, before = event.value / 32767, self._pushed.get(control, "")
            name = _AXES.get(event.axis, ("", ""))[tilt > 0]
            if abs(tilt) < (RELEASED if name == before else PUSHED):
                name = ""
            if name == before:
                return None
            self._pushed[control] = name
        else:
            control = (event.instance_id, "button", event.button)
            is_down = event.type == pygame.CONTROLLERBUTTONDOWN
            name = _BUTTONS.get(event.button, "") if is_down else ""
        is_a_button = event.type != pygame.CONTROLLERAXISMOTION
        if not self._echoes.counts(event.instance_id, control, name, is_a_button):
            return control, ""
        self._in_use, self.style = event.instance_id, _style_of(event.instance_id)
        self._pressed_at = self._now()
        return control, name

    def copies(self, instance: int) -> tuple[int, ...]:
        return self._echoes.copies(instance)

    @property
    def plugged_in(self) -> dict[int, tuple[int, ...]]:
        """Each pad with its `copies`. The one that was used last comes first."""
        pads = sorted(self._pads, key=lambda pad: pad != self._in_use)
        return {pad: self.copies(pad) for pad in pads}

    @property
    def is_played(self) -> bool:
        return self._now() - self._pressed_at < THINKING_SECONDS

    def rumble(self, strength: float, seconds: float) -> None:
        if self._in_use in self._pads:
            self._pads[self._in_use].rumble(strength**2, 0.7 * strength, round(seconds * 1000))


def _style_of(instance: int) -> PadStyle:
    """The style of the labels on a pad's buttons.

    Steam presents every pad as an Xbox pad, and the real one behind it may change. SDL knows the
    real type only of a pad that is open, so the open pad is asked, at every press.
    """
    sdl.SDL_GameControllerFromInstanceID.restype = ctypes.c_void_p
    pad = ctypes.c_void_p(sdl.SDL_GameControllerFromInstanceID(instance))
    return _STYLES.get(sdl.SDL_GameControllerGetType(pad), PadStyle.XBOX)
