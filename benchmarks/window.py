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

from pygame import FRect

from benchmarks.report import Line, percentile
from sweeper.draw.board_layout import places
from sweeper.levels import EXPERT
from tests.support.desktop import ROOT, SWEEPER, Desktop, wait_for
from tests.support.player import Player, begin, closed_safe

SCREEN = (1280, 900)
BARE = (sys.executable, "benchmarks/bare.py")
F_KEY = 41
STARTS, IDLE_SECONDS, CLICKS = 21, 10, 400


class Screen:
    """The X server's own pixels, so that every program is timed by what a player would see."""

    def __init__(self, folder):
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._map = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._map[:100])
        self._start, self._pitch = header[0] + header[19] * 12, header[12]

    def row(self, x, y, length):
        place = self._start + y * self._pitch + x * 4
        return self._map[place : place + length * 4]

    def ms_until_changed(self, act, *row):
        before, start = self.row(*row), time.perf_counter()
        result = act()
        while self.row(*row) == before:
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
    place = (300, 300, 40)
    wait_for(lambda: not any(screen.row(*place)[::4]), "an empty screen")
    private = {"HOME": str(home), "GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1"}
    private["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
    ms, process = screen.ms_until_changed(
        lambda: desktop.launch(home, command=command, **private), *place
    )
    time.sleep(0.3)
    memory = megabytes(process)
    process.terminate()
    process.communicate()
    return ms, memory


def click_latencies(game, screen, pauses):
    """The times from a right click or the F key, in turn, to the mine counter's change."""
    xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xlib.XOpenDisplay(game.desktop.display.encode()))

    def click():
        for down in (True, False):
            if len(times) % 2:
                xtest.XTestFakeKeyEvent(connection, F_KEY, down, 0)
            else:
                xtest.XTestFakeButtonEvent(connection, 3, down, 0)
        xlib.XFlush(connection)

    saved, (x, y, width, height) = game.saved(), game.geometry()
    game.at_cell(closed_safe(saved.record, saved.board)[0])
    counter = places(FRect(0, 0, width, height), game.grid()).counter
    times = []
    for pause in pauses:
        time.sleep(pause)
        row = (x + int(counter.x), y + int(counter.y + counter.h * 0.68), int(counter.w))
        times.append(screen.ms_until_changed(click, *row)[0])
    xlib.XCloseDisplay(connection)
    return times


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
        yield Line("Exec to first frame / GNOME Mines", ms["sweeper"], ms["gnome"], "ms", 1)
        yield Line("Memory / bare window", memory["sweeper"], memory["bare"], "MiB", 1.5)

        bare = desktop.launch(home, command=BARE)
        time.sleep(1)
        flipping = cpu_percent(bare)
        bare.terminate()
        game, rng = desktop.play(home), Random(1)
        # Some clicks come after a long pause, when the loop has slowed its polling.
        pauses = [2.1 if index % 40 == 0 else rng.uniform(0.02, 0.08) for index in range(CLICKS)]
        latency = percentile(click_latencies(game, screen, pauses), 99)
        yield Line("Input to picture, 99th percentile / a frame", latency, 1000 / 60, "ms", 1)
        time.sleep(1)  # let the last flag's animation end
        yield Line("CPU with no input / 60 Hz flips", cpu_percent(game.process), flipping, "%", 0.5)
        desktop.xdotool("windowfocus", desktop.other_window())
        game.wait_title("Paused")
        yield Line("CPU unfocused / 60 Hz flips", cpu_percent(game.process), flipping, "%", 0.1)
