"""Plays the streamed game through its page, in the system's Chromium."""

import json
import math
import os
import shutil
import time
from io import BytesIO

from PIL import Image, ImageColor
from pygame import FRect
from selenium import webdriver

from sweeper.draw import layout
from sweeper.draw.board.camera import Camera, largest_fit
from sweeper.settings.themes import LIGHT
from sweeper.stream.page_input import screen_for
from tests.support.desktop import require, saved, sweeper, wait_for

QUIET = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
    # Chromium prepares these pages of its own, which takes half of the time for its start.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    *["--no-sandbox"] * (os.geteuid() == 0),  # Chromium does not start as root with its sandbox
)
BUTTONS = {"left": 1, "right": 2}


def is_near(pixel, colour):
    """Parts of the picture come as JPEG of the highest quality, which rounds."""
    return math.dist(pixel, ImageColor.getrgb(colour)) < 5


def start_page(home, *options):
    result = sweeper(home, "stream", "start", "--browser", "--json", *options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["url"]


class Browser:
    def __init__(self, home, ratio=1, display=None):
        """With a display, it fills that in a window. Otherwise it has none."""
        require("chromium", "chromedriver")
        options, self.home, self.ratio = webdriver.ChromeOptions(), home, ratio
        options.binary_location = shutil.which("chromium")
        own = [f"--force-device-scale-factor={ratio}", "--kiosk" if display else "--headless"]
        for argument in (*QUIET, *own):
            options.add_argument(argument)
        options.add_experimental_option("excludeSwitches", ["enable-automation"])
        env = os.environ | ({"DISPLAY": display} if display else {})
        service = webdriver.ChromeService(shutil.which("chromedriver"), env=env)
        self.driver = webdriver.Chrome(options, service)
        self.script, self.close = self.driver.execute_script, self.driver.quit

    def send(self, command, **fields):
        return self.driver.execute_cdp_cmd(command, fields)

    @property
    def state(self):
        return self.script("return document.body.dataset.state")

    def wait_state(self, state):
        wait_for(lambda: self.state == state, f"the page to be {state}")

    def open(self, url):
        self.driver.get(url)
        self.wait_board()

    def resize(self, width, height):
        self.driver.set_window_size(width, height)

    def be_a_phone(self):
        self.ratio = 3
        size = {"width": 390, "height": 780, "deviceScaleFactor": 3, "mobile": True}
        self.send("Emulation.setDeviceMetricsOverride", **size)
        self.send("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)

    @property
    def screen(self):
        size = self.script("const r = game.getBoundingClientRect(); return [r.width, r.height]")
        return screen_for(*(round(side * self.ratio) for side in size), self.ratio)

    def grid(self):
        (width, height), scale, is_enlarged = self.screen
        room = layout.board_room(FRect(0, 0, width / scale, height / scale))
        camera = Camera(wait_for(lambda: saved(self.home), "the saved game").board.level)
        camera.largest_fit = largest_fit(room, is_enlarged)
        return camera.grid(room, scale)

    def screenshot(self):
        return Image.open(BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")

    def wait_board(self):
        """Until the board's frame shows where the page's size puts it."""

        def shows():
            board, picture = self.grid().window, self.screenshot()
            edges = [(board.x - 2, board.centery), (board.centerx, board.bottom + 1)]
            return all(is_near(picture.getpixel(at), LIGHT.frame) for at in edges)

        self.wait_state("playing")
        wait_for(shows, "the board")

    def place(self, cell):
        x, y = self.grid().rect(cell).center
        return {"x": x / self.ratio, "y": y / self.ratio}

    def click(self, cell, *buttons):
        """All of them go down, and then up."""
        place, held = self.place(cell), 0
        self.send("Input.dispatchMouseEvent", type="mouseMoved", **place)
        for kind in ("mousePressed", "mouseReleased"):
            for button in buttons or ["left"]:
                held ^= BUTTONS[button]
                fields = {"button": button, "buttons": held, "clickCount": 1, **place}
                self.send("Input.dispatchMouseEvent", type=kind, **fields)

    def tap(self, cell, seconds=0):
        """The page is told that the finger stayed for that long, but both ends come at once."""
        # No time can lie before the page's own start.
        wait_for(lambda: self.script("return performance.now()") > seconds * 1000, "an older page")
        place, now = self.place(cell), time.time()
        for kind, points, at in (("touchStart", [place], now - seconds), ("touchEnd", [], now)):
            self.send("Input.dispatchTouchEvent", type=kind, touchPoints=points, timestamp=at)

    def keys(self, *names):
        keys = webdriver.Keys
        typed = (getattr(keys, name.upper()) if len(name) > 1 else name for name in names)
        webdriver.ActionChains(self.driver).send_keys(*typed).perform()
