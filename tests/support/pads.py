"""SDL's virtual gamepad gives the events of a real one, through the controller mapping."""

import ctypes
import struct

import pygame

from sweeper.devices.sdl import sdl

UNKNOWN, GAMEPAD, WHEEL, FLIGHT_STICK, THROTTLE = 0, 1, 2, 4, 9  # SDL_JoystickType


class VirtualPad:
    def __init__(self, kind=GAMEPAD, axes=6, buttons=15, hats=0, maker=0, product=0):
        """SDL has a mapping only for the kind GAMEPAD."""
        description = struct.pack("7H", 1, kind, axes, buttons, hats, maker, product)
        self.index = sdl.SDL_JoystickAttachVirtualEx(ctypes.create_string_buffer(description, 128))
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(sdl.SDL_JoystickOpen(self.index))

    def set(self, part, number, value):
        getattr(sdl, f"SDL_JoystickSetVirtual{part}")(self.handle, number, value)

    def press(self, rig, *names):
        """Takes the names of a mapped pad's buttons, or the numbers of any pad's."""
        for name in names:
            for down in (1, 0):
                self.set("Button", button_named(name) if isinstance(name, str) else name, down)
                rig.wait(0.02)

    def tilt(self, rig, axis, amount, seconds):
        self.set("Axis", axis, int(amount * 32767))
        rig.wait(seconds)

    def unplug(self):
        if self.handle:
            sdl.SDL_JoystickDetachVirtual(self.index)
            sdl.SDL_JoystickClose(self.handle)
        self.handle = None


def button_named(name):
    return getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
