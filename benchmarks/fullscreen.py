"""Runs a benchmark in fullscreen at 1080p and at 4K, each in a process of its own."""

import os
import pickle
import subprocess
import sys
import time
from pathlib import Path

from tests.support.desktop import ROOT, Desktop
from tests.support.rig import Rig

SCREENS = {"1080p": (1920, 1080), "4K": (3840, 2160)}


def on_each_screen(module, scratch):
    """The lines of a module that calls `report_in_fullscreen` when it is run."""
    for screen, size in SCREENS.items():
        with Desktop(size) as desktop:
            command = [sys.executable, "-m", module, scratch / screen, screen]
            env = {**os.environ, "DISPLAY": desktop.display}
            yield from pickle.loads(subprocess.check_output(command, cwd=ROOT, env=env))


def let_frames_run_late(rig):
    """The rig's clock stands still within a turn, so the game could not tell that one is late."""
    turn, began = rig.app.turn, 0.0

    def timed_turn():
        nonlocal began
        began = time.perf_counter()
        turn()

    rig.app.turn = timed_turn
    rig.app._budget.now = lambda: rig.player.now() + time.perf_counter() - began


def report_in_fullscreen(run):
    home, screen = sys.argv[1:]
    with Rig(Path(home), driver="x11") as rig:
        rig.keys("f11")
        rig.wait(1)
        assert rig.app.canvas.surface.size == SCREENS[screen]
        sys.stdout.buffer.write(pickle.dumps(list(run(rig, screen))))
