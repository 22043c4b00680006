"""python -m benchmarks [NAME ...] prints each measure beside what it is compared with."""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks.report import HEADING

NAMES = ("window", "frames", "saving", "solver", "screens", "archive")

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
print(HEADING)
for name in sys.argv[1:] or NAMES:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SWEEPER_HOME"] = scratch
        for line in import_module(f"benchmarks.{name}").measure(Path(scratch)):
            print(line, flush=True)
