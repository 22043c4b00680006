"""Importing an archive, and opening a file near the limits."""

import os
import re
import subprocess
import sys
import time

from benchmarks.report import Line, milliseconds
from tests.support.archives import write_archive
from tests.support.builders import long_evf
from tests.support.desktop import ROOT, SWEEPER, environment
from tests.support.rig import Rig

FILES = 7000
REAL = sorted(ROOT.parent.glob("shared/replays/*.avf"))
BEFORE_THE_EVENTS = re.compile(rb"\[[0-3]\|.*?\].*?(?=.[\x00\x01]\x01)", re.DOTALL)
PEER = """
import pathlib, sys, ms_toollib
for path in pathlib.Path(sys.argv[1]).rglob("*.avf"):
    video = ms_toollib.AvfVideo(str(path))
    video.parse(), video.analyse()
"""
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def run(home, *command):
    """Runs a command, and gives its seconds and the peak memory of its largest process."""
    start = time.perf_counter()
    peak = subprocess.check_output(
        [sys.executable, "-c", PEAK, *command], env=environment(home), cwd=ROOT
    )
    return time.perf_counter() - start, float(peak)


def copies_of_real_files(folder):
    """Fills a folder with copies of real replays, with times shifted so that each is a new game."""
    folder.mkdir()
    for number in range(FILES):
        data = bytearray(REAL[number % len(REAL)].read_bytes())
        first = BEFORE_THE_EVENTS.search(data).end()
        for place in range(first + 80, len(data) - 8, 8):
            if not (seconds := data[place + 6] << 8 | data[place + 2]):
                break
            data[place + 6], data[place + 2] = divmod(seconds + number // len(REAL), 256)
        (folder / f"{number}.avf").write_bytes(data)
    return folder


def turns_until_it_is_reviewed(rig, path):
    turns = [milliseconds(rig.app.screens.files.open, path)]
    while rig.scene.busy:
        turns.append(milliseconds(rig.wait, 0))
        time.sleep(0.004)
    assert rig.scene.playhead.at_end
    return turns


def measure(scratch):
    archives = {"made-up": write_archive(scratch / "made-up", FILES)}
    if REAL:
        archives["real"] = copies_of_real_files(scratch / "real")
    for name, folder in archives.items():
        os.sync()
        seconds, _ = run(scratch / f"{name} home", *SWEEPER, "import", folder)
        peer, _ = run(scratch, sys.executable, "-c", PEER, folder)
        yield Line(f"Importing {FILES:,} {name} replays / ms_toollib", seconds, peer, "s", 5)
    parts = archives["made-up"], archives["made-up"] / "0"
    memory = [run(scratch / f"{each.name} again", *SWEEPER, "import", each)[1] for each in parts]
    yield Line("An import's memory: 7,000 files / 1,000", *memory, "MiB")
    (path := scratch / "long.evf").write_bytes(long_evf(255, 249_000))
    with Rig(scratch / "c") as rig:
        turns = turns_until_it_is_reviewed(rig, path)
    yield Line("Longest wait in opening a file at the limits / a second", max(turns), 1000, "ms")
