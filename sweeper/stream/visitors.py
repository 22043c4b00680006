"""What an open page tells the game besides keys and clicks: its size, its fingers, pasted text."""

import asyncio
import time
from functools import partial
from typing import Any, NamedTuple

import pygame

from sweeper.devices.touch import LONG_PRESS_SECONDS
from sweeper.draw.layout import MIN_WINDOW
from sweeper.play.presses import Press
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
_SURELY_LONG_SECONDS = LONG_PRESS_SECONDS + 0.1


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
    """The screen suits the page that told its size last, and is as before once all have gone."""

    def __init__(self, app: App) -> None:
        self.app, self.screens = app, dict["Visitor", Screen]()
        self._without_a_page = self._shown = Screen(app.display.window.size)

    def arrive(self) -> "Visitor":
        return Visitor(self)

    def follow(self) -> None:
        """On the game's thread."""
        screens = list(self.screens.values())
        self.app.reader.keep_to(is_for_the_game if screens else None)
        if (screen := screens[-1] if screens else self._without_a_page) != self._shown:
            self._shown = screen
            self.app.display.resize_screen(*screen)
        self.app.redraw()


class Visitor:
    """On the web server's thread, so it leaves all to `App.soon`."""

    def __init__(self, visitors: Visitors) -> None:
        self._visitors, self._app = visitors, visitors.app
        self._touched_at = 0.0, 0.0  # on the page's clock and on ours

    async def take(self, message: dict[str, Any]) -> None:
        app, kind = self._app, message["kind"]
        if kind == "size":
            self._show(screen_for(message["width"], message["height"], message["ratio"]))
        elif kind == "paste":
            app.soon(partial(self._paste, str(message["text"])))
        elif kind == "touchcancel":
            app.soon(app.reader.let_go)
        else:
            await self._keep_its_length(kind, message["seconds"])
            place = {name: min(max(float(message[name]), 0), 1) for name in "xy"}
            finger = {"touch_id": _TOUCH_SCREEN, "finger_id": int(message["finger"])}
            app.soon(partial(pygame.event.post, pygame.Event(_FINGERS[kind], place | finger)))

    def close(self) -> None:
        self._app.soon(self._app.reader.let_go)
        self._show(None)

    async def _keep_its_length(self, kind: str, seconds: float) -> None:
        """A slow link may bring a long press's start and end together. As a tap, it would open."""
        if kind == "touchstart":
            self._touched_at = seconds, time.monotonic()
        elif kind == "touchend" and seconds - self._touched_at[0] >= LONG_PRESS_SECONDS:
            await asyncio.sleep(self._touched_at[1] + _SURELY_LONG_SECONDS - time.monotonic())

    def _show(self, screen: Screen | None) -> None:
        def note() -> None:
            screens.pop(self, None)
            screens.update({self: screen} if screen else {})
            self._visitors.follow()

        screens = self._visitors.screens
        self._app.soon(note)

    def _paste(self, text: str) -> None:
        pygame.scrap.put_text(text.replace("\0", "").encode(errors="replace").decode())
        self._app.scenes[-1].press(Press(Device.KEYBOARD, "", Command.PASTE))
