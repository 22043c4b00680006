"""Judging a game's clicks, and the screen of a level's pace."""

import gc
from statistics import median

import ms_toollib

from benchmarks.archive import REAL
from benchmarks.report import Line, milliseconds
from sweeper.base.job import finish
from sweeper.formats import read_replay
from sweeper.levels import EXPERT
from sweeper.pace.tallies import pace_of
from tests.support.paces import THREE_HABITS, store_wins
from tests.support.rig import Rig


def analyse(path):
    video = ms_toollib.AvfVideo(str(path))
    video.parse(), video.analyse()


def judging():
    pairs = []
    for path in REAL:
        if (replay := read_replay(path)).record.level == EXPERT and replay.won:
            ours = median(milliseconds(finish, pace_of(replay)) for _ in range(9))
            pairs.append((ours, median(milliseconds(analyse, path) for _ in range(9))))
    return map(median, zip(*pairs, strict=True))


def frames_of_an_opening(rig):
    frames = [milliseconds(rig.keys, "ctrl+p")]
    while rig.scene.busy:
        frames.append(milliseconds(rig.wait, 0))
    assert len(rig.scene.study.report.advice) == len(THREE_HABITS)
    rig.keys("escape")
    rig.wait(1, rate=2)
    return frames


def measure(scratch):
    gc.freeze()  # as the game does once it is loaded, which keeps full collections short
    if REAL:
        yield Line("Judging a real Expert game / ms_toollib", *judging(), "ms", 10)
    times, first = [], []
    for games in (7000, 100):
        with Rig(scratch / str(games), difficulty=EXPERT) as rig:
            store_wins(rig.player, games, THREE_HABITS)
            rig.settle(4)  # the store's worker sums the new games up, which would share the time
            rig.keys("ctrl+p", "escape")  # loads the screen's code
            first += frames_of_an_opening(rig)
            times.append(median(sum(frames_of_an_opening(rig)) for _ in range(15)))
    yield Line("Slowest frame while the games are judged / a frame", max(first), 1000 / 60, "ms", 1)
    yield Line("Opening the pace: 7,000 games / 100", *times, "ms", 2)
