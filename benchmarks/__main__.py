"""python -m benchmarks [NAME ...] prints each measure beside what it is compared with."""

import os
import shutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks.report import HEADING

NAMES = (
    *("window", "frames", "arcade", "duel", "menu", "saving", "solver"),
    *("screens", "archive", "pace", "page", "speech"),
)
PROGRAMS = {
    "window": ("Xvfb", "xdotool", "xprop", "xwininfo", "xlogo", "gnome-mines"),
    "saving": ("cc",),
    "speech": ("speech-dispatcher",),
    "page": ("Xtigervnc", "xtigervncviewer", "chromium", "chromedriver", "openbox"),
}

os.environ["PATH"] += f"{os.pathsep}/usr/games"  # where Debian has GNOME Mines
names = sys.argv[1:] or NAMES
if missing := [p for name in names for p in PROGRAMS.get(name, ()) if not shutil.which(p)]:
    raise SystemExit(
        f"The benchmarks need {', '.join(missing)}. .ci/packages lists Debian's packages, "
        "but for gnome-mines."
    )
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", LANGUAGE="en")
print(HEADING)
for name in names:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SWEEPER_HOME"] = scratch
        for line in import_module(f"benchmarks.{name}").measure(Path(scratch)):
            print(line, flush=True)
