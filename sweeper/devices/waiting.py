"""Sleeps until there is input.

`pygame.event.wait` wakes a thousand times a second. SDL's own wait, which pygame does not expose,
blocks on the window system and returns the moment that an event arrives.
"""

import ctypes
import math
import time

import pygame

from sweeper.devices.sdl import sdl

PAD_POLL_SECONDS = 0.008
UNFOCUSED_POLL_SECONDS = 0.1
_EVENT_WORDS, _ADD = 14, 0  # the size of SDL_Event, and SDL_ADDEVENT


def wait_for_input(seconds: float, focused: bool) -> None:
    if sdl.SDL_NumJoysticks() > 0:
        # Pads have to be polled, and SDL would do that every millisecond.
        time.sleep(min(seconds, PAD_POLL_SECONDS if focused else UNFOCUSED_POLL_SECONDS))
    else:
        sdl.SDL_WaitEventTimeout(None, math.ceil(seconds * 1000))


def take_events() -> list[pygame.Event]:
    """Takes the waiting events, without holding the interpreter's lock while SDL gathers them.

    One of SDL's own threads may be inside our event watchers, where it needs that lock, and SDL
    waits for it to come out. pygame's call would keep the lock, so both would wait for ever. A
    call through ctypes releases it.
    """
    sdl.SDL_PumpEvents()
    return pygame.event.get(pump=False)


def wake() -> None:
    """Ends a wait, from another thread.

    `pygame.event.post` could deadlock there, because it runs the event filters, and ours are
    written in Python. So this puts an event straight into SDL's queue, of a kind that we ignore.
    """
    unheeded = (ctypes.c_uint32 * _EVENT_WORDS)(pygame.CLIPBOARDUPDATE)
    sdl.SDL_PeepEvents(unheeded, 1, _ADD, 0, 0)
