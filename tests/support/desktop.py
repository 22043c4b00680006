"""Runs the real program on a private X server, and plays it with xdotool."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import ImageColor, ImageGrab
from pygame import FRect

from sweeper.devices.display import FULLSCREEN_SIZE
from sweeper.draw import layout
from sweeper.draw.board.camera import Camera, largest_fit
from sweeper.rules import State
from sweeper.settings.themes import LIGHT
from sweeper.store.reading import read_store
from tests.support import quick
from tests.support.player import closed_safe

ROOT = Path(__file__).parents[2]
SWEEPER = (sys.executable, "-m", "sweeper")


def wait_for(condition, what="the condition", seconds=30):
    """Looks ever less often, since looking takes the processor from what is waited for."""
    began = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, f"timed out waiting for {what}"
        time.sleep(min(0.01 + waited / 4, 0.1))
    return result


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def environment(home, **extra):
    unwanted = ("SDL_", "DISPLAY", "WAYLAND_DISPLAY", "GDK_SCALE", "XAUTHORITY")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    return {**kept, "SWEEPER_HOME": str(home), "PYTHONIOENCODING": "utf-8", **extra}


def sweeper(home, *arguments, **extra):
    """Runs a command to its end, with no display."""
    return subprocess.run(
        [*SWEEPER, *map(str, arguments)],
        env=environment(home, **extra),
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def saved(home):
    return read_store(Path(home), lambda _: None).saved


def wait_saved(home, condition):
    """For an instant between giving a game up and saving the next, there is none."""
    return wait_for(lambda: (game := saved(home)) and condition(game) and game, "the saved game")


class Desktop:
    def __init__(self, size=(1280, 900), window_manager=False, options=()):
        self.size, self.window_manager = size, window_manager
        self.processes = []
        read, write = os.pipe()
        command = [*self.server(), "-displayfd", str(write), "-noreset", *options]
        self._start([*command, "-nolisten", "tcp"], pass_fds=[write], stderr=subprocess.DEVNULL)
        os.close(write)
        with os.fdopen(read) as announcement:
            self.display = f":{int(announcement.readline())}"
        self.env = {"DISPLAY": self.display, "PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"}
        if window_manager:
            # Openbox runs its startup command once it manages windows.
            ready = "xprop -root -f READY 8s -set READY yes"
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            self._start(["openbox", "--startup", ready], env=self.env, **quiet)
            wait_for(lambda: "yes" in self.run("xprop", "-root", "READY"), "the window manager")

    def server(self):
        return ["Xvfb", "-screen", "0", "{}x{}x24".format(*self.size)]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in reversed(self.processes):
            process.terminate()
            try:
                process.communicate(timeout=5)
            except subprocess.TimeoutExpired:
                process.kill()
                process.communicate()

    def _start(self, command, **options):
        self.processes.append(subprocess.Popen(command, **options))
        return self.processes[-1]

    def run(self, *command):
        command = list(map(str, command))
        return subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=60
        ).stdout.strip()

    def python(self, script):
        env = environment(os.environ["SWEEPER_HOME"], DISPLAY=self.display)
        output = subprocess.check_output([sys.executable, "-c", script], env=env, cwd=ROOT)
        return output.decode().splitlines()[-1]

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def launch(self, home, *arguments, command=SWEEPER, cwd=ROOT, **extra):
        env = environment(home, DISPLAY=self.display, **extra)
        command = [*command, *map(str, arguments)]
        return self._start(command, env=env, cwd=cwd, stderr=subprocess.PIPE, text=True)

    def play(self, home, *arguments, **options):
        game = Game(self, self.launch(home, *arguments, **options), home)
        game.wait_title("— Sweeper")
        wait_for(lambda: "Paused" not in game.title() or game.saved().resume_state.paused, "focus")
        return game

    def windows_of(self, process):
        return self.xdotool("search", "--onlyvisible", "--pid", process.pid).split()

    def other_window(self):
        """Something else to give the focus to."""
        self._start(["xlogo", "-geometry", "40x40+0+0"], env=self.env, stderr=subprocess.DEVNULL)
        return wait_for(lambda: self.xdotool("search", "--onlyvisible", "--name", "xlogo"))


class Game:
    def __init__(self, desktop, process, home):
        self.desktop, self.process, self.home, self.scale = desktop, process, home, 1
        self.window = wait_for(self._find_window, "the window")

    def _find_window(self):
        assert self.process.poll() is None, self.process.stderr.read()
        found = self.desktop.windows_of(self.process)
        return found and found[-1]

    def title(self):
        text = self.desktop.run("xprop", "-id", self.window, "_NET_WM_NAME")
        if not text:  # SDL may replace its window while it sets up the surface
            self.window = self._find_window() or self.window
        return text.partition(" = ")[2].strip('"')

    def wait_title(self, words):
        wait_for(lambda: words in self.title(), f"the title to say {words!r}")

    def saved(self):
        return saved(self.home)

    def wait_saved(self, condition):
        return wait_saved(self.home, condition)

    def geometry(self):
        text = self.desktop.run("xwininfo", "-id", self.window)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return [int(re.search(rf"{name}: +(-?\d+)", text)[1]) for name in names]

    def size(self):
        return tuple(self.geometry()[2:])

    def resize(self, width, height):
        self.desktop.xdotool(
            "windowmove", self.window, 0, 0, "windowsize", self.window, width, height
        )
        wait_for(lambda: self.size() == (width, height), "the new size")

    def keys(self, *keys):
        self.desktop.xdotool("key", "--delay", 12, *keys)

    def open_a_list(self, key):
        """Returns once it dims the board. Only then does SDL report letters that are not Latin."""
        undimmed = self.screenshot().getpixel((2, 2))
        self.keys(key)
        wait_for(lambda: self.screenshot().getpixel((2, 2)) != undimmed, "the list")

    def grid(self):
        size, scale = self.size(), self.scale
        if fullscreen := size == self.desktop.size:
            scale = min(side / least for side, least in zip(size, FULLSCREEN_SIZE, strict=True))
        room = layout.board_room(FRect(0, 0, size[0] / scale, size[1] / scale))
        camera = Camera(self.saved().board.level)
        camera.largest_fit = largest_fit(room, fullscreen)
        return camera.grid(room, scale)

    def point(self, x, y, *then):
        left, top, *_ = self.geometry()
        self.desktop.xdotool("mousemove", left + int(x), top + int(y), *then)

    def at_cell(self, cell, *then):
        self.point(*self.grid().rect(cell).center, *then)

    def click(self, cell, button=1):
        self.at_cell(cell, "click", button)

    def screenshot(self):
        x, y, width, height = self.geometry()
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.desktop.display)

    def wait_board(self):
        """Until the board is drawn where the window's size puts it, and is in play."""

        def drawn():
            board, picture = self.grid().window, self.screenshot()
            edges = [(board.x - 2, board.centery), (board.centerx, board.bottom + 1)]
            return all(picture.getpixel(at) == ImageColor.getrgb(LIGHT.frame) for at in edges)

        wait_for(lambda: drawn() and "Paused" not in self.title(), "the board")

    def leave(self):
        self.keys("Escape")
        return self.ended()

    def ended(self):
        """What the program wrote on standard error, after checking that it ended well."""
        errors = self.process.communicate(timeout=15)[1]
        assert self.process.returncode == 0, errors
        return errors


def arrows(level, start, end):
    (x, y), (to_x, to_y) = level.xy(start), level.xy(end)
    sideways = ["Right"] * (to_x - x) + ["Left"] * (x - to_x)
    return sideways + ["Down"] * (to_y - y) + ["Up"] * (y - to_y)


def opened(desktop, home, *arguments):
    game = desktop.play(home, "--seed", 3, *arguments)
    game.keys("Return")
    return game, game.wait_saved(lambda saved: saved.board.state is State.PLAYING)


def after_moves(game, count):
    return game.wait_saved(lambda saved: len(saved.record.moves) >= count)


def require(*programs):
    """For Linux's programs. Skips where one is missing, but never in CI on Linux."""
    if sys.platform != "linux":
        pytest.skip(f"it drives {programs[0]}, as only the tests on Linux do")
    for program in programs:
        if not shutil.which(program):
            missing(program)


def missing(what):
    if quick.is_on:
        pytest.fail(f"this test needs {what}, so mark it with pytest.mark.system")
    must_be_there = os.environ.get("CI") and sys.platform == "linux"
    (pytest.fail if must_be_there else pytest.skip)(f"{what} is not installed")


def win_by_keys(home, press):
    """Opens every safe cell, knowing the mines from the saved game. `press` takes names of keys."""
    game = wait_saved(home, bool)
    level, cursor = game.board.level, game.resume_state.cursor
    while not game.board.finished:
        target = closed_safe(game.record, game.board)[0] if game.record.mines else cursor
        press(*arrows(level, cursor, target), "Return")
        cursor, made = target, len(game.record.moves)
        game = wait_saved(home, lambda game, made=made: len(game.record.moves) > made)
        assert game.record.moves[made].cell == target, "a key was lost or came twice"
    assert game.board.state is State.WON


needs_unix_names = pytest.mark.skipif(
    sys.platform == "win32", reason="on Windows a link needs a privilege, and every name is text"
)
