"""The desktop's monitors. SDL gives their places in the points that windows are sized in."""

import ctypes
from typing import NamedTuple

import pygame
from pygame import Rect

from sweeper.devices.sdl import handle_of, sdl

_LEAST_RATE = 60  # a virtual screen reports none


class Monitor(NamedTuple):
    number: int = 0

    @classmethod
    def named(cls, name: str) -> "Monitor":
        """The monitor of that name, or the first one if it is no longer there."""
        monitors = map(cls, range(pygame.display.get_num_displays()))
        return next((monitor for monitor in monitors if monitor.name == name), cls())

    @classmethod
    def showing(cls, window: pygame.Window) -> "Monitor":
        return cls(max(sdl.SDL_GetWindowDisplayIndex(handle_of(window)), 0))

    @property
    def name(self) -> str:
        """What the monitor is remembered by: its corner on the desktop, or "" for the first.

        Its number may change as monitors come and go, and two monitors may have one model name.
        """
        return "{},{}".format(*self.bounds.topleft) if self.number else ""

    @property
    def bounds(self) -> Rect:
        sdl.SDL_GetDisplayBounds(self.number, bounds := (ctypes.c_int * 4)())
        return Rect(*bounds)

    @property
    def usable_size(self) -> tuple[int, int]:
        """Its size without the desktop's panels."""
        sdl.SDL_GetDisplayUsableBounds(self.number, bounds := (ctypes.c_int * 4)())
        return bounds[2], bounds[3]

    @property
    def place_for_a_window(self) -> tuple[int, int]:
        """A position that SDL understands. On the first monitor, the desktop may choose."""
        place = (
            pygame.WINDOWPOS_CENTERED | self.number if self.number else pygame.WINDOWPOS_UNDEFINED
        )
        return place, place

    @property
    def refresh_rate(self) -> int:
        return max(pygame.display.get_desktop_refresh_rates()[self.number], _LEAST_RATE)
