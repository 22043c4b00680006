"""The two screens that could keep a player waiting."""

from random import Random
from statistics import median

from benchmarks.report import Line, milliseconds
from sweeper.levels import Level
from tests.support.history import store_games
from tests.support.player import win
from tests.support.rig import Rig


def measure(scratch):
    opening = []
    for games in (100_000, 100):
        store_games(scratch / str(games), games)
        with Rig(scratch / str(games)) as rig:
            rig.settle()
            times = []
            for _ in range(7):
                times.append(milliseconds(rig.keys, "g"))
                rig.keys("escape")
            opening.append(median(times))
    yield Line("Opening the statistics: 100,000 games / 100", *opening, "ms")

    with Rig(scratch / "replay", difficulty=Level(60, 36, 540)) as rig:
        win(rig.player)
        rig.keys("v")
        rng = Random(1)
        slowest = max(milliseconds(rig.scene.scrub, rng.random()) for _ in range(1000))
    yield Line("Slowest seek in a 60 x 36 replay / a frame", slowest, 1000 / 60, "ms", 1)
