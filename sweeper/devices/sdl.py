"""Starting SDL, and the way to those of its functions that pygame does not expose."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from sweeper.base import translation
from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.devices import x11

# Except on Windows, a library's symbols are found through any module that links to it.
sdl = ctypes.CDLL("SDL2" if sys.platform == "win32" else pygame.base.__file__)
# A function that SDL calls with each event's address, before the event is queued.
EventWatch = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)
_INIT_VIDEO, _FULLSCREEN, _MAXIMISED = 0x20, 1, 0x80
_MOUSE_AS_TOUCH = -1


@contextmanager
def quiet_libraries() -> Iterator[None]:
    """Silences standard error, where libraries complain of each device that SDL tries in vain."""
    if sys.__stderr__ is None:  # a packaged game on Windows
        yield
        return
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as sink:  # noqa: PTH123
            os.dup2(sink.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_TOUCH_MOUSE_EVENTS", "0")  # fingers have gestures of their own
    for variable in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
        # The class ties the window to the desktop entry. pygame has set it to the script's name.
        os.environ[variable] = "sweeper"
    # Over Bluetooth, PlayStation pads rumble only in a mode that this hint switches on. On Windows
    # the pad would stay in that mode after we end, and older games cannot read it there.
    if sys.platform != "win32":
        for pad in ("PS4", "PS5"):
            os.environ.setdefault(f"SDL_JOYSTICK_HIDAPI_{pad}_RUMBLE", "1")
    if _may_use_x11():
        with suppress(OSError):  # a system without X11's library
            x11.ignore_errors()
    try:
        with quiet_libraries():
            if not pygame.display.get_init():
                # Unlike pygame's init, this call lets other threads run meanwhile.
                sdl.SDL_InitSubSystem(_INIT_VIDEO)
            pygame.display.init()
    except pygame.error as error:
        raise SweeperError(
            gettext("no display to open a window on: {reason}", reason=error)
        ) from None
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise SweeperError(gettext("no display to open a window on"))
    if driver == "x11":
        # Plain shared memory beats OpenGL at showing a software surface. Wayland lacks it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    if driver == "wayland" and not _has_egl():
        raise SweeperError(
            gettext(
                "Wayland needs EGL to show a window, and it is missing; on Debian or Ubuntu, "
                "install libegl1, libegl-mesa0 and libwayland-egl1"
            )
        )
    pygame.font.init()
    from sweeper.draw.fonts import can_draw  # it has loaded meanwhile, on another thread

    translation.limit_to(can_draw)


def _may_use_x11() -> bool:
    """Whether SDL may pick X11, which it prefers even on Wayland, if XWayland offers a display.

    SDL cannot be asked, because the handler of X errors has to be set before it starts.
    """
    drivers = os.environ.get("SDL_VIDEODRIVER") or "x11"
    return bool(os.environ.get("DISPLAY")) and "x11" in drivers.lower()


def _has_egl() -> bool:
    """Whether EGL can be loaded. Without it, SDL crashes as it opens a window on Wayland."""
    try:
        ctypes.CDLL("libwayland-egl.so.1")
    except OSError:
        return False
    with quiet_libraries():
        return bool(sdl.SDL_GL_LoadLibrary(None) == 0)


def is_fullscreen(window: pygame.Window) -> bool:
    return bool(_flags_of(window) & _FULLSCREEN)


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags_of(window) & _MAXIMISED)


def _flags_of(window: pygame.Window) -> int:
    return int(sdl.SDL_GetWindowFlags(handle_of(window)))


def handle_of(window: pygame.Window) -> ctypes.c_void_p:
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


def is_touchpad(touch_id: int) -> bool:
    """Whether a touch device is a touchpad, whose fingers point at nothing on the screen."""
    return touch_id == _MOUSE_AS_TOUCH or sdl.SDL_GetTouchDeviceType(ctypes.c_int64(touch_id)) > 0
