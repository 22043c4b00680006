"""Holds the screensaver off while a gamepad is played, which no desktop counts as activity."""

import ctypes
from contextlib import suppress

import pygame

from sweeper.devices.sdl import handle_of, sdl


class _WindowInfo(ctypes.Structure):
    """SDL_SysWMinfo, as it is on X11."""

    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("system", ctypes.c_int),
        ("connection", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 56),
    )


def hold_off(window: pygame.Window, holds: bool) -> None:
    is_held = not pygame.display.get_allow_screensaver()
    if holds == is_held:
        return
    pygame.display.set_allow_screensaver(not holds)
    if not holds and pygame.display.get_driver() == "x11":
        _release_the_x_server(window)


def _release_the_x_server(window: pygame.Window) -> None:
    """Resumes the X server's own screensaver.

    SDL suspends that one if no desktop's screensaver answers on D-Bus, but never resumes it.
    """
    sdl.SDL_GetVersion(ctypes.byref(info := _WindowInfo()))
    if sdl.SDL_GetWindowWMInfo(handle_of(window), ctypes.byref(info)):
        with suppress(OSError):  # without this library SDL has suspended nothing
            ctypes.CDLL("libXss.so.1").XScreenSaverSuspend(ctypes.c_void_p(info.connection), False)
