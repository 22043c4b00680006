"""What an open page tells the game besides keys and clicks: its size, its fingers, pasted text."""

from collections.abc import Hashable
from functools import partial
from threading import Event
from typing import NamedTuple

from sweeper.base.text import plain
from sweeper.control.input.presses import Pointer, Press
from sweeper.draw.layout import largest_scale
from sweeper.settings.bindings import Device
from sweeper.stream.messages import Copied, Message, Paste, Size, Touches, TouchKind
from sweeper.window.app import App

BROWSER_KEYS = ("F1", "F3", "F4", "F5", "F6", "F7", "F11", "F12")  # and any with Ctrl or Alt
LONGEST_SIDE = 4096


class Screen(NamedTuple):
    size: tuple[int, int]
    scale: float = 1
    is_enlarged: bool = False


def screen_for(width: float, height: float, ratio: float) -> Screen:
    """The screen for a page of that many device pixels.

    A page too small or too large for the game gets another size of the same shape, which the
    browser stretches. A page that is too small has its board as large as fits.
    """
    sides = max(width, 1), max(height, 1)
    fits = largest_scale(sides)
    stretch = max(min(1, LONGEST_SIDE / max(sides)), 1 / fits)
    width, height = (min(round(side * stretch), LONGEST_SIDE) for side in sides)
    return Screen((width, height), max(min(ratio, fits) * stretch, 1), fits < ratio)


def is_for_the_game(name: str) -> bool:
    """Whether a key keeps its command in a page. Esc does not: a slip would end the stream."""
    return not (name in (*BROWSER_KEYS, "Esc") or name.startswith(("Ctrl+", "Alt+")))


class PageInput:
    """The open pages. The screen fits the page that reported its size last, until all have gone.

    The public methods are for other threads, and hand the work to the game's thread.
    """

    def __init__(self, app: App) -> None:
        self._app, self._screens = app, dict[Hashable, Screen]()
        self._without_a_page = self._shown = Screen(app.display.window.size)

    def prepare(self) -> None:
        """Returns once the game is ready for guests, who may be anyone with the link."""
        self._app.soon(self._app.admit_guests)
        self._app.soon((done := Event()).set)
        done.wait()

    def hear(self, page: Hashable, message: Message) -> None:
        match message:
            case Size():
                self._app.soon(partial(self._resize, page, message))
            case Paste(text):
                self._app.soon(partial(self._paste, text))
            case Copied():
                self._app.soon(self._app.screens.confirm_copy)
            case Touches():
                self._app.soon(partial(self._touch, page, message))

    def part_from(self, page: Hashable) -> None:
        self._app.soon(self._app.let_go)
        self._app.soon(partial(self._note, page, None))

    def _resize(self, page: Hashable, size: Size) -> None:
        """Until a new page's first input, the tips are for the device that it is likely to have."""
        board_input = self._app.input
        if page not in self._screens and size.is_touched != (board_input.device is Device.TOUCH):
            board_input.device = Device.TOUCH if size.is_touched else Device.KEYBOARD
        self._note(page, screen_for(size.width, size.height, size.ratio))

    def _note(self, page: Hashable, screen: Screen | None) -> None:
        self._screens.pop(page, None)
        if screen:
            self._screens[page] = screen
        self._app.controller.is_in_a_page = bool(self._screens)
        self._app.reader.keep_to(is_for_the_game if self._screens else None)
        if (wanted := next(reversed(self._screens.values()), self._without_a_page)) != self._shown:
            self._shown = wanted
            self._app.display.resize_screen(*wanted)
        self._app.redraw()

    def _paste(self, text: str) -> None:
        app = self._app
        if app.scenes[-1].takes_text:
            app.deliver(Press(Device.KEYBOARD, "", None, plain(text.strip())))
        else:
            app.controller.pause_for(partial(app.screens.files.take_text, lambda: text))

    def _touch(self, page: Hashable, message: Touches) -> None:
        app, now = self._app, message.seconds
        for kind, finger, x, y in message.touches:
            fingers, bounds = app.reader.fingers_of(page), app.canvas.bounds
            at = x * bounds.w, y * bounds.h
            match kind:
                case TouchKind.START:
                    fingers.land(finger, at, now)
                case TouchKind.MOVE:
                    self._deliver(fingers.move(finger, at, now))
                case TouchKind.END:
                    self._deliver(fingers.lift(finger, at, now))
                case TouchKind.CANCEL:
                    fingers.let_go()
        self._deliver(app.reader.fingers_of(page).due(now))

    def _deliver(self, gestures: list[Pointer]) -> None:
        for gesture in gestures:
            self._app.deliver(gesture)
