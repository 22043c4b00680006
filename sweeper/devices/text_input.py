"""Switches SDL's text input on only where it is needed.

While it is on, an input method such as Hangul's takes the letter keys for itself. While it is off,
SDL cannot tell which symbol a shifted key types, and `/` is one on many layouts.
"""

import atexit
import ctypes
from functools import partial

import pygame

from sweeper.devices.sdl import EventWatch, sdl

_SCANCODE_OFFSET = 16  # in SDL_KeyboardEvent
_SHIFTS = (pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT, pygame.KSCAN_RALT, pygame.KSCAN_MODE)
_SHIFTED = pygame.KMOD_SHIFT | pygame.KMOD_RALT | pygame.KMOD_MODE


def _start_with_shift(_: int, event: int) -> int:
    """Starts text input when Shift goes down. SDL calls this before it reads the next key."""
    is_press = ctypes.c_uint32.from_address(event).value == pygame.KEYDOWN
    if is_press and ctypes.c_int.from_address(event + _SCANCODE_OFFSET).value in _SHIFTS:
        sdl.SDL_StartTextInput()
    return 0


_watch = EventWatch(_start_with_shift)


def watch_for_shift() -> None:
    stop = partial(sdl.SDL_DelEventWatch, _watch, None)
    stop()
    sdl.SDL_AddEventWatch(_watch, None)
    atexit.register(stop)  # SDL must not call into an interpreter that is shutting down


def follow(in_a_text_field: bool) -> None:
    wanted = in_a_text_field or bool(pygame.key.get_mods() & _SHIFTED)
    if wanted != bool(sdl.SDL_IsTextInputActive()):
        (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()
