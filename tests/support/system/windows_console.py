"""On Windows, plays the terminal game in a new console: an open, N, then Esc and Enter at once.

python -m tests.support.system.windows_console PROGRAM ...

The keys are put into the console's own queue, because Wine mangles an Esc from a Unix terminal.
"""

import ctypes
import os
import struct
import subprocess
import sys

from tests.support.desktop import wait_saved

_INPUT, _KEY_EVENT = -10, 1


def type_at_once(text):
    kernel = ctypes.windll.kernel32
    kernel.GetStdHandle.restype = ctypes.c_void_p
    records = b"".join(struct.pack("<HxxiHHHHI", _KEY_EVENT, 1, 1, 0, 0, ord(c), 0) for c in text)
    queue, written = ctypes.c_void_p(kernel.GetStdHandle(_INPUT)), ctypes.c_uint32()
    assert kernel.WriteConsoleInputW(queue, records, len(text), ctypes.byref(written))


def play(program, home):
    with subprocess.Popen([*program, "terminal", "--seed", "3"]) as game:
        try:
            wait_saved(home, bool)
            type_at_once("\r")
            wait_saved(home, lambda saved: len(saved.record.moves) == 1)
            type_at_once("n\x1b\r")
            wait_saved(home, lambda saved: len(saved.record.moves) != 1)
        finally:
            game.kill()


if __name__ == "__main__":
    if sys.argv[1] == "--inside":
        play(sys.argv[2:], os.environ["SWEEPER_HOME"])
    else:
        again = [sys.executable, "-m", __spec__.name, "--inside", *sys.argv[1:]]
        sys.exit(subprocess.call(again, creationflags=subprocess.CREATE_NEW_CONSOLE))
