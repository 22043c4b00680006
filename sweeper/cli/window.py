"""Opens the window: for the usual start, and for `sweeper replay`."""

import sys
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING, Any

from sweeper.cli import garbage

if TYPE_CHECKING:
    from sweeper.control.starting import StartOptions

# None in `sys.modules` makes an import fail, and pygame loads without these optional parts.
_UNUSED_OF_PYGAME: dict[str, Any] = {"pygame._debug": None, "pygame.system": None}


def has_no_console() -> bool:
    """Whether this is `sweeper.exe` or `pythonw` on Windows, with its output not redirected."""
    return sys.platform == "win32" and sys.__stdout__ is None


def open_window(start: "StartOptions | None" = None) -> int:
    sys.modules.update(_UNUSED_OF_PYGAME)
    from sweeper.devices.sdl import start_video

    # Connecting to the display is mostly waiting, so the rest of the game loads meanwhile.
    loading = Thread(target=import_module, args=["sweeper.window.main"])
    loading.start()
    try:
        start_video()
    finally:
        loading.join()
    from sweeper.window.main import shown_window

    with shown_window(start) as app:
        garbage.collect_from_now_on()
        app.run()
    return 0
