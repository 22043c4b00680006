"""Notices that the player is dragging the window, on systems where that stops the game's loop.

While a window is moved or resized on Windows, or resized on macOS, SDL does not return from
reading events. All that it still does is tell its watchers, many times a second, that the window
was exposed. So a run of such events within one read means that the read is stuck in a drag.
"""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sweeper.devices.sdl import EventWatch, sdl

_WINDOW_EVENT, _EXPOSED = 0x200, 3
_KIND_OFFSET = 12  # in SDL_WindowEvent
# Any read may bring a few exposures, but it brings them all at once.
LEAST_EXPOSURES, LEAST_SECONDS = 4, 0.08


class DragWatch:
    def __init__(self, now: Callable[[], float], follow: Callable[[bool], object]) -> None:
        """`follow` gets True from within the stuck read, and False once that has returned."""
        self._now, self._follow = now, follow
        self._exposed_at: list[float] = []
        self._is_dragged = False
        self._watch = EventWatch(self._note)

    @contextmanager
    def reading_events(self) -> Iterator[None]:
        sdl.SDL_AddEventWatch(self._watch, None)
        try:
            yield
        finally:
            sdl.SDL_DelEventWatch(self._watch, None)
            self._exposed_at.clear()
            if self._is_dragged:
                self._is_dragged = False
                self._follow(False)

    def _note(self, _: int, event: int) -> int:
        is_exposure = (
            ctypes.c_uint32.from_address(event).value == _WINDOW_EVENT
            and ctypes.c_uint8.from_address(event + _KIND_OFFSET).value == _EXPOSED
        )
        if is_exposure and not self._is_dragged:
            (times := self._exposed_at).append(self._now())
            if len(times) >= LEAST_EXPOSURES and times[-1] - times[0] >= LEAST_SECONDS:
                self._is_dragged = True
                self._follow(True)
        return 0
