"""The real program from outside: start-up, memory, idle CPU, and input to picture."""

import compileall
import ctypes
import mmap
import re
import struct
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from pygame import Rect

from benchmarks.frames import FRAME_MS, packed
from benchmarks.report import Line, percentile
from sweeper.levels import EXPERT
from tests.support.desktop import ROOT, SWEEPER, Desktop, Game, wait_for
from tests.support.player import Player, begin, closed_safe

SCREEN = (1280, 900)
BARE = (sys.executable, "benchmarks/bare.py")
LEFT, RIGHT = 1, 3
STARTS, IDLE_SECONDS = 21, 10
TURNS, CLICKS_A_TURN = 4, 8  # the game and the bare window take turns, to share the machine's load


class Screen:
    """The X server's own pixels, so that every program is timed by what a player would see."""

    def __init__(self, folder):
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._map = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._map[:100])
        self._start, self._pitch = header[0] + header[19] * 12, header[12]

    def pixels(self, area):
        x, y, width, height = area
        places = (self._start + row * self._pitch + x * 4 for row in range(y, y + height))
        return b"".join(self._map[place : place + width * 4] for place in places)

    def ms_until_changed(self, act, area):
        before, start = self.pixels(area), time.perf_counter()
        result = act()
        while self.pixels(area) == before:
            assert time.perf_counter() - start < 10, "the picture did not change"
            time.sleep(0.0002)
        return (time.perf_counter() - start) * 1000, result


def megabytes(process):
    return (
        int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024
    )


def cpu_percent(process):
    def nanoseconds():
        tasks = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        return sum(int(task.read_text().split()[0]) for task in tasks)

    before = nanoseconds()
    time.sleep(IDLE_SECONDS)
    return (nanoseconds() - before) / IDLE_SECONDS / 1e7


def start_once(desktop, screen, home, command):
    place = (300, 300, 40, 1)
    wait_for(lambda: not any(screen.pixels(place)[::4]), "an empty screen")
    private = {"HOME": str(home), "GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1"}
    private["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
    ms, process = screen.ms_until_changed(
        lambda: desktop.launch(home, command=command, **private), place
    )
    time.sleep(0.3)
    memory = megabytes(process)
    process.terminate()
    process.communicate()
    return ms, memory


class Mouse:
    """Sends its input from this process, since starting xdotool takes longer than an answer."""

    def __init__(self, desktop):
        self._xlib, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._xlib.XOpenDisplay.restype = ctypes.c_void_p
        self._connection = ctypes.c_void_p(self._xlib.XOpenDisplay(desktop.display.encode()))

    def move(self, area):
        self._xtest.XTestFakeMotionEvent(self._connection, -1, *area.center, 0)
        self._xlib.XFlush(self._connection)

    def click(self, button):
        for down in (True, False):
            self._xtest.XTestFakeButtonEvent(self._connection, button, down, 0)
        self._xlib.XFlush(self._connection)

    def close(self):
        self._xlib.XCloseDisplay(self._connection)


def ms_to_answer(mouse, screen, area, pause):
    """The time from a right click, after that pause, to a change of the area under it."""
    mouse.move(area)
    time.sleep(pause)
    return screen.ms_until_changed(lambda: mouse.click(RIGHT), area)[0]


def game_latencies(game, mouse, screen, pauses):
    """For each pair of pauses, a flag's time during a great opening and another's after it."""
    grid, corner = game.grid(), game.geometry()[:2]
    mine, far_side, first, second = (
        Rect(grid.rect(EXPERT.cell(*xy))).move(corner) for xy in ((9, 9), (29, 15), (1, 1), (1, 6))
    )

    def open_anew():
        mouse.move(mine)
        mouse.click(LEFT)
        game.keys("ctrl+r")  # a lost game is tried again with no question
        time.sleep(0.5)
        mouse.move(far_side)
        mouse.click(LEFT)

    open_anew()
    mouse.move(first)
    time.sleep(0.14)
    before = screen.pixels(first)
    for _ in range(20):
        time.sleep(0.01)
        assert screen.pixels(first) == before, "the opening alone would pass for an answer"
    for during, after in pauses:
        open_anew()
        yield ms_to_answer(mouse, screen, first, during), ms_to_answer(mouse, screen, second, after)
    game.wait_saved(lambda saved: saved.board.opened > 300 and len(saved.record.moves) == 3)


def bare_latencies(bare, mouse, screen, pauses):
    area = Rect(200, 200, 30, 30).move(bare.geometry()[:2])
    for pair in pauses:
        yield tuple(ms_to_answer(mouse, screen, area, pause) for pause in pair)


def input_to_picture(desktop, screen, home):
    with closing(Player(home, difficulty=EXPERT)) as player:
        player.begin(packed(EXPERT))
        player.open(EXPERT.area - 1)
    ours, beside, rng = [], [], Random(1)
    with closing(Mouse(desktop)) as mouse:
        for _ in range(TURNS):
            pauses = [(rng.uniform(0.15, 0.3), rng.uniform(1, 1.1)) for _ in range(CLICKS_A_TURN)]
            game = desktop.play(home)
            game.wait_board()
            ours += game_latencies(game, mouse, screen, pauses)
            game.process.terminate()
            game.process.wait()
            bare = Game(desktop, desktop.launch(home, "--answer", command=BARE), home)
            beside += bare_latencies(bare, mouse, screen, pauses)
            bare.process.terminate()
            bare.process.wait()
    for index, when in ((1, "at rest"), (0, "during an opening")):
        times = [[pair[index] for pair in pairs] for pairs in (ours, beside)]
        for rank, words in ((50, "median"), (90, "90th percentile")):
            figures = (percentile(each, rank) for each in times)
            yield Line(f"Input to picture {when}, {words} / bare window", *figures, "ms")
        yield Line(f"Input to picture {when}, slowest / a frame", max(times[0]), FRAME_MS, "ms", 1)


def measure(scratch):
    home = scratch / "home"
    compileall.compile_dir(ROOT / "sweeper", quiet=1)  # as pip does on installing
    with closing(Player(home, difficulty=EXPERT)) as player:
        begin(player)
        for _ in range(100):
            player.open(closed_safe(player.record, player.board)[0])
    programs = {"sweeper": SWEEPER, "bare": BARE, "gnome": ("gnome-mines", "--big")}
    with Desktop(SCREEN, options=("-fbdir", str(scratch), "-nocursor")) as desktop:
        screen, runs = Screen(scratch), {name: [] for name in programs}
        for _ in range(STARTS):
            for name, command in programs.items():
                runs[name].append(start_once(desktop, screen, home, command))
        ms, memory = ({n: median(run[i] for run in runs[n]) for n in runs} for i in (0, 1))
        yield Line("Exec to first frame / GNOME Mines", ms["sweeper"], ms["gnome"], "ms", 1.1)
        yield Line("Memory / bare window", memory["sweeper"], memory["bare"], "MiB", 1.7)

        bare = desktop.launch(home, command=BARE)
        time.sleep(1)
        flipping = cpu_percent(bare)
        bare.terminate()
        game = desktop.play(home)
        game.click(closed_safe(game.saved().record, game.saved().board)[0], RIGHT)
        time.sleep(1)  # let the flag's animation end
        yield Line("CPU with no input / 60 Hz flips", cpu_percent(game.process), flipping, "%", 0.5)
        desktop.xdotool("windowfocus", desktop.other_window())
        game.wait_title("Paused")
        yield Line("CPU unfocused / 60 Hz flips", cpu_percent(game.process), flipping, "%", 0.1)
        game.process.terminate()
        game.process.wait()
        yield from input_to_picture(desktop, screen, scratch / "clicks")
