"""Two things about an X11 desktop that SDL does not tell."""

import ctypes
import os
from typing import NamedTuple


class Desktop(NamedTuple):
    scale: float = 1  # X11 leaves scaling to each program
    managed: bool = True  # whether a window manager runs


def describe_desktop() -> Desktop:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XGetDefault.restype = ctypes.c_char_p
    xlib.XInternAtom.restype = xlib.XGetSelectionOwner.restype = ctypes.c_ulong
    connection = ctypes.c_void_p(xlib.XOpenDisplay(None))
    if not connection:
        return Desktop()
    dpi = xlib.XGetDefault(connection, b"Xft", b"dpi")
    manager = xlib.XInternAtom(connection, b"WM_S%d" % xlib.XDefaultScreen(connection), False)
    managed = bool(xlib.XGetSelectionOwner(connection, ctypes.c_ulong(manager)))
    xlib.XCloseDisplay(connection)
    try:
        scale = round(float(dpi) / 96 * 4) / 4 if dpi else int(os.environ.get("GDK_SCALE", 1))
    except ValueError:
        scale = 1
    return Desktop(max(scale, 1), managed)
