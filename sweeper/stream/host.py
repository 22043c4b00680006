"""The process that `sweeper stream start` leaves behind: the game, with the server as its child."""

import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from sweeper.control.lifecycle import check_saved, leave_on_signals, open_saved_game
from sweeper.control.pauses import PauseCause
from sweeper.control.starting import StartOptions
from sweeper.stream import requests, server
from sweeper.stream.page import find_novnc
from sweeper.stream.state import Claim

if TYPE_CHECKING:
    from sweeper.stream.web import WebServer
    from sweeper.window.app import App


def host(size: tuple[int, int]) -> int:
    try:
        claim = Claim()
    except BlockingIOError:  # another start was quicker
        return 0
    if claim.left_over:
        server.remove_folder(claim.left_over)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # until the game sets its own handler
    socket = server.new_socket()
    try:
        claim.write(socket)
        with server.serving(socket, size) as display:
            for name in ("WAYLAND_DISPLAY", "GDK_SCALE"):
                os.environ.pop(name, None)
            # Resizing switches the monitor off, and SDL crashes once it learns of that by XRandR.
            os.environ.update(display, SDL_VIDEODRIVER="x11", SDL_VIDEO_X11_XRANDR="0")
            _play(claim, socket)
    finally:
        claim.write(None)
        server.remove_folder(socket)
    return 0


def _play(claim: Claim, socket: Path) -> None:
    import pygame

    from sweeper.devices.bursts import keep_every_press
    from sweeper.devices.display import Display
    from sweeper.devices.sdl import start_video
    from sweeper.window.app import App

    try:
        start_video()
        _event_filter = keep_every_press()
        with closing(open_saved_game(StartOptions(), PauseCause.UNWATCHED)) as controller:
            display = Display(fullscreen=True)
            display.enlarges_fullscreen = False  # a viewer shows it in a window
            app = App(controller, display)
            app.has_viewer = server.Viewers(socket)
            pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_ARROW)  # no window manager sets one
            leave_on_signals(app.leave)
            with closing(page := _PageOnRequest(socket, app)):
                requests.answer_with(socket, page.url)
                app.show_first_frame()
                claim.write(socket, shown=True)
                app.run()
    finally:
        pygame.quit()  # before the server goes, or Xlib would end the process
    check_saved(controller)


class _PageOnRequest:
    """The browser page. Its code is not loaded, and no port is open, until it is asked for."""

    def __init__(self, socket: Path, app: "App") -> None:
        from sweeper.stream.page_input import PageInput

        self._socket, self._page_input = socket, PageInput(app)
        self._web: WebServer | None = None

    def url(
        self, serve: bool = False, port: int | None = None, embedders: list[str] | None = None
    ) -> str | None:
        if serve:
            find_novnc()  # names what is missing, before an import can fail for it
            from sweeper.stream.web import WebServer

            self._web = self._web or WebServer(self._socket, self._page_input)
            self._web.listen(port, embedders)
            self._page_input.prepare()  # before anyone learns the link
        return self._web.url if self._web else None

    def close(self) -> None:
        if self._web:
            self._web.close()
