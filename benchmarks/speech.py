"""How long the loop is held up while speech starts, and what speaking adds to a move."""

import os
import time
from contextlib import closing
from statistics import median

from benchmarks.report import Line, milliseconds
from sweeper.levels import EXPERT
from tests.support.player import begin
from tests.support.rig import Rig
from tests.support.system.speech import Dispatcher

STEPS = 200


def frame(rig):
    """One frame and its sleep, in which the voice's thread may take the GIL and keep it."""
    time.sleep(0.001)
    rig.wait(0)


def step_ms(rig):
    return median(milliseconds(rig.keys, key) for key in ("left", "right") * STEPS)


def measure(scratch):
    with closing(Dispatcher()) as dispatcher, Rig(scratch, difficulty=EXPERT) as rig:
        os.environ.update(dispatcher.env)
        begin(rig.player)
        rig.wait(2)
        silent = step_ms(rig)
        times = [milliseconds(rig.keys, "f8")]
        while not dispatcher.texts():
            times += [milliseconds(frame, rig) for _ in range(50)]
        yield Line("Longest frame while speech starts / a frame", max(times), 1000 / 60, "ms", 1)
        yield Line("A step of the cursor: spoken / silent", step_ms(rig), silent, "ms", 2)
