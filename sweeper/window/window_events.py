"""What the desktop does to the window: it resizes, moves, hides, unfocuses and closes it."""

import pygame

from sweeper.control.controller import Controller
from sweeper.control.pauses import PauseCause
from sweeper.control.saver import Saver
from sweeper.devices.display import Display
from sweeper.window.stack import SceneStack

_CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)
_RESHAPING = (
    *(pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED),
    *(pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWDISPLAYCHANGED),
)
_PAUSES = {
    pygame.WINDOWFOCUSLOST: (PauseCause.BLUR, True),
    pygame.WINDOWFOCUSGAINED: (PauseCause.BLUR, False),
    pygame.WINDOWMINIMIZED: (PauseCause.HIDDEN, True),
    pygame.WINDOWHIDDEN: (PauseCause.HIDDEN, True),
    pygame.WINDOWRESTORED: (PauseCause.HIDDEN, False),
    pygame.WINDOWMAXIMIZED: (PauseCause.HIDDEN, False),
    pygame.WINDOWSHOWN: (PauseCause.HIDDEN, False),
}
EVENTS = {*_CLOSING, *_RESHAPING, *_PAUSES}


def follow(
    event: pygame.Event, controller: Controller, display: Display, stack: SceneStack
) -> None:
    """Follows one of `EVENTS`. Restoring a window both reshapes it and ends a pause."""
    if event.type in _RESHAPING:
        stack.forget_the_picture()
        _save_the_shape(display, controller.saver, event.type == pygame.WINDOWSIZECHANGED)
    if event.type in _PAUSES:
        stack.set_away(*_PAUSES[event.type])
    if event.type in _CLOSING:
        controller.leave()


def _save_the_shape(display: Display, saver: Saver, has_a_new_size: bool) -> None:
    """Saves the window's state. Its size is saved only when not maximised or fullscreen."""
    before = display.fullscreen, display.maximised, display.monitor_name
    display.follow_the_desktop()
    if (display.fullscreen, display.maximised, display.monitor_name) != before:
        saver.save(
            fullscreen=display.fullscreen,
            maximised=display.maximised,
            monitor=display.monitor_name,
        )
    if has_a_new_size and not (display.fullscreen or display.maximised):
        width, height = display.size_to_remember
        saver.save(window_width=width, window_height=height)
