"""From a click to its picture: through the page in Chromium, and through TigerVNC's own viewer."""

import ctypes
import json
import time
from contextlib import closing
from random import Random
from statistics import median

from pygame import FRect

from benchmarks.report import Line
from benchmarks.window import Screen
from sweeper.draw import layout
from sweeper.draw.board.camera import Camera
from sweeper.draw.board_layout import places
from sweeper.levels import BEGINNER
from tests.support.desktop import Desktop, sweeper
from tests.support.system.browser import Browser, start_page

SIZE, CLICKS, ROUNDS = (1000, 720), 60, 3


def latencies(desktop, screen):
    """The times from right clicks to the mine counter's change on the client's display."""
    xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xlib.XOpenDisplay(desktop.display.encode()))

    def click():
        for down in (True, False):
            xtest.XTestFakeButtonEvent(connection, 3, down, 0)
        xlib.XFlush(connection)

    bounds, rng, times = FRect(0, 0, *SIZE), Random(1), []
    grid = Camera(BEGINNER).grid(layout.board_room(bounds), 1)
    counter = places(bounds, grid).counter
    row = int(counter.x), int(counter.y + counter.h * 0.68), int(counter.w), 1
    time.sleep(3)  # for the client to settle
    desktop.xdotool("mousemove", *grid.rect(40).center)
    for _ in range(CLICKS):
        time.sleep(rng.uniform(0.3, 0.4))  # let the last flag's animation end
        times.append(screen.ms_until_changed(click, row)[0])
    xlib.XCloseDisplay(connection)
    return times


def measure(scratch):
    home, page, viewer = scratch / "home", [], []
    url = start_page(home)
    socket = json.loads(sweeper(home, "stream", "status", "--json").stdout)["socket"]
    try:
        with Desktop(SIZE, True, ("-fbdir", str(scratch), "-nocursor")) as desktop:
            screen = Screen(scratch)
            for _ in range(ROUNDS):
                with closing(Browser(home, display=desktop.display)) as browser:
                    browser.open(url)
                    page += latencies(desktop, screen)
                command = ["xtigervncviewer", "-FullScreen", "-MenuKey=", socket]
                client = desktop.launch(home, command=command, HOME=str(scratch))
                viewer += latencies(desktop, screen)
                client.terminate()
                client.communicate()
    finally:
        sweeper(home, "stream", "stop")
    measure = "Click to picture in the stream, median: page / VNC viewer"
    yield Line(measure, median(page), median(viewer), "ms", 2)
