"""A default layout for a pad that SDL has no mapping for.

Wheels, throttles, and even mice and keyboards are joysticks to the system, and those must not play.
"""

import pygame
from pygame.joystick import JoystickType

from sweeper.devices.sdl import sdl

_PAD_KINDS = (0, 1, 3, 8)  # by SDL_JoystickType: unknown, gamepad, arcade stick and arcade pad
_AXES, _BUTTONS = range(2, 9), range(8, 25)  # a mouse has fewer buttons, and a keyboard more
_MOST_TILT_AT_REST = 0.35  # a pedal or a lever rests at one end

_FIRST_BUTTONS = ("a", "b", "x", "y", "leftshoulder", "rightshoulder")
_TRIGGERS = ("lefttrigger", "righttrigger")
_LAST_BUTTONS = ("back", "start", "leftstick", "rightstick")
# Only the left stick and the d-pad are mapped. Pads differ in their other axes, and a trigger that
# was mistaken for the right stick would rest at one end, and so scroll for ever.
_DIRECTIONS = "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"


def give_a_layout(index: int) -> bool:
    """Makes the joystick a gamepad if it looks like one, and says whether it did."""
    if sdl.SDL_JoystickGetDeviceType(index) not in _PAD_KINDS:
        return False
    try:
        joystick = pygame.Joystick(index)
    except pygame.error:  # it is unplugged again
        return False
    try:
        return (
            _looks_like_a_pad(joystick)
            and sdl.SDL_GameControllerAddMapping(_mapping(joystick)) >= 0
        )
    finally:
        joystick.quit()


def _looks_like_a_pad(joystick: JoystickType) -> bool:
    sdl.SDL_JoystickUpdate()  # reads where the axes rest
    return (
        joystick.get_numaxes() in _AXES
        and joystick.get_numbuttons() in _BUTTONS
        and all(abs(joystick.get_axis(axis)) < _MOST_TILT_AT_REST for axis in (0, 1))
    )


def _mapping(joystick: JoystickType) -> bytes:
    has_triggers = joystick.get_numbuttons() >= 10
    names = _FIRST_BUTTONS + _TRIGGERS * has_triggers + _LAST_BUTTONS
    buttons = ",".join(f"{name}:b{number}" for number, name in enumerate(names))
    # A star in place of the name tells SDL to keep the joystick's own.
    return f"{joystick.get_guid()},*,{buttons},{_DIRECTIONS},".encode()
