"""Keeps every key press of a viewer, however closely a slow link bunches them.

SDL takes a release and a press of one key within 2 ms for auto-repeat, and pygame drops repeats.
A stream's display has its own auto-repeat switched off. So whatever SDL marks as a repeat there is
a real press, and the mark is removed before pygame sees it.
"""

import ctypes

import pygame

from sweeper.devices.sdl import sdl
from sweeper.devices.x11 import X11

_Filter = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)
_REPEAT_OFFSET = 13  # in SDL_KeyboardEvent


def keep_every_press() -> object:
    """Installs an SDL event filter, and returns it. Keep it for as long as events are read."""
    X11().stop_auto_repeat()
    pygames_filter, its_data = _Filter(), ctypes.c_void_p()
    sdl.SDL_GetEventFilter(ctypes.byref(pygames_filter), ctypes.byref(its_data))

    def as_fresh(_: int, event: int) -> int:
        if ctypes.c_uint32.from_address(event).value == pygame.KEYDOWN:
            ctypes.c_uint8.from_address(event + _REPEAT_OFFSET).value = 0
        return int(pygames_filter(its_data, event))

    ours = _Filter(as_fresh)
    sdl.SDL_SetEventFilter(ours, None)
    return ours
