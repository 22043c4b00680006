"""What an open page tells the game besides keys and clicks: its size, its fingers, pasted text."""

from collections.abc import Hashable
from functools import partial
from typing import Any, NamedTuple

import pygame

from sweeper.draw.layout import MIN_WINDOW
from sweeper.play.clicks import Button
from sweeper.play.presses import Pointer, PointerAction, Press
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command
from sweeper.window.app import App

BROWSER_KEYS = ("F1", "F3", "F4", "F5", "F6", "F7", "F11", "F12")  # and any with Ctrl or Alt
LONGEST_SIDE = 4096
_FINGERS = {
    "touchstart": pygame.FINGERDOWN,
    "touchmove": pygame.FINGERMOTION,
    "touchend": pygame.FINGERUP,
}
_TOUCH_SCREEN = 1
_Touch = tuple[str, int, float, float]  # its kind, its finger, and its place from 0 to 1


class Screen(NamedTuple):
    size: tuple[int, int]
    scale: float = 1
    is_enlarged: bool = False


def screen_for(width: float, height: float, ratio: float) -> Screen:
    """For a page of that many device pixels.

    One that is too small or too large for the game gets another size of the same shape, which the
    browser stretches. A small one, such as a phone's, has its board as large as fits.
    """
    sides = max(width, 1), max(height, 1)
    fits = min(side / least for side, least in zip(sides, MIN_WINDOW, strict=True))
    stretch = max(min(1, LONGEST_SIDE / max(sides)), 1 / fits)
    width, height = (min(round(side * stretch), LONGEST_SIDE) for side in sides)
    return Screen((width, height), max(min(ratio, fits) * stretch, 1), fits < ratio)


def is_for_the_game(name: str) -> bool:
    """Esc only goes back: leaving by a slip would end the stream, which only a shell can start."""
    return not (name in (*BROWSER_KEYS, "Esc") or name.startswith(("Ctrl+", "Alt+")))


class Visitors:
    """The open pages. The screen suits the one that told its size last, until all have gone.

    The public methods are for the web server's thread. They check what a page says there, where a
    fault ends only that page's socket, and leave the rest to the game's.
    """

    def __init__(self, app: App) -> None:
        self._app, self._screens = app, dict[Hashable, Screen]()
        self._without_a_page = self._shown = Screen(app.display.window.size)

    def hear(self, page: Hashable, message: dict[str, Any]) -> None:
        match message["kind"]:
            case "size":
                screen = screen_for(message["width"], message["height"], message["ratio"])
                self._app.soon(partial(self._note, page, screen))
            case "paste":
                self._app.soon(partial(self._paste, str(message["text"])))
            case "touches":
                self._app.soon(partial(self._touch, list(map(_read_touch, message["touches"]))))

    def part_from(self, page: Hashable) -> None:
        self._app.soon(self._app.let_go)
        self._app.soon(partial(self._note, page, None))

    def _note(self, page: Hashable, screen: Screen | None) -> None:
        self._screens.pop(page, None)
        if screen:
            self._screens[page] = screen
        self._app.reader.keep_to(is_for_the_game if self._screens else None)
        if (wanted := next(reversed(self._screens.values()), self._without_a_page)) != self._shown:
            self._shown = wanted
            self._app.display.resize_screen(*wanted)
        self._app.redraw()

    def _paste(self, text: str) -> None:
        pygame.scrap.put_text(text.replace("\0", "").encode(errors="replace").decode())
        self._app.deliver(Press(Device.KEYBOARD, "", Command.PASTE))

    def _touch(self, touches: list[_Touch]) -> None:
        app = self._app
        for kind, finger, x, y in touches:
            if kind == "hold":
                at = x * app.canvas.bounds.w, y * app.canvas.bounds.h
                for action in (PointerAction.DOWN, PointerAction.UP):
                    app.deliver(Pointer(action, at, Button.RIGHT, device=Device.TOUCH))
            elif kind in _FINGERS:
                event = pygame.Event(
                    _FINGERS[kind], touch_id=_TOUCH_SCREEN, finger_id=finger, x=x, y=y
                )
                app.handle(event)
            else:  # the browser has taken the gesture for itself
                app.reader.let_go()


def _read_touch(touch: dict[str, Any]) -> _Touch:
    x, y = (max(0.0, min(1.0, float(touch[name]))) for name in "xy")
    return str(touch["kind"]), int(touch["finger"]), x, y
