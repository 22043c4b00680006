"""Whether a stream runs, and where.

The streaming process holds a lock on a file, and the system names the holder. So a crash leaves
nothing that counts as running, and a process id is never taken from a stale file.
"""

import fcntl
import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sweeper.base import paths

_FLOCK = "hhqqi4x"  # Linux's struct flock: type, whence, start, length, pid


class Stream(NamedTuple):
    pid: int
    socket: Path | None  # None until the game is on screen


def state_file() -> Path:
    return paths.data_folder() / "stream"


def running() -> Stream | None:
    return _holder_of(state_file()) or next(filter(None, map(_holder_of, _deleted_files())), None)


def _deleted_files() -> Iterator[Path]:
    """Finds the state file among a running stream's open files, in case its folder was deleted."""
    name = f"{os.path.realpath(state_file())} (deleted)"
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # the process has ended, or is another account's
            if b"\0--host\0" in (process / "cmdline").read_bytes():
                yield from [each for each in (process / "fd").iterdir() if _target(each) == name]


def _target(descriptor: Path) -> str:
    try:
        return str(descriptor.readlink())
    except OSError:  # closed meanwhile
        return ""


def _holder_of(path: Path) -> Stream | None:
    try:
        with path.open("rb") as file:
            query = struct.pack(_FLOCK, fcntl.F_WRLCK, 0, 0, 0, 0)
            kind, *_, pid = struct.unpack(_FLOCK, fcntl.fcntl(file, fcntl.F_GETLK, query))
            socket, _, shown = file.read().partition(b"\n")
    except (FileNotFoundError, NotADirectoryError, ProcessLookupError):
        return None
    if kind == fcntl.F_UNLCK:
        return None
    return Stream(pid, Path(os.fsdecode(socket)) if shown else None)


class Claim:
    """The streaming process's lock on the state file. Raises BlockingIOError if it is taken."""

    def __init__(self) -> None:
        state_file().parent.mkdir(parents=True, exist_ok=True)
        # The file is never closed, so the lock lasts until the process has cleaned up and ended.
        self._file = os.open(state_file(), os.O_RDWR | os.O_CREAT, 0o600)
        fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        left_over = os.read(self._file, 4096).partition(b"\n")[0]
        self.left_over = Path(os.fsdecode(left_over)) if left_over else None
        self.write(None)

    def write(self, socket: Path | None, shown: bool = False) -> None:
        os.ftruncate(self._file, 0)
        if socket:
            os.pwrite(self._file, bytes(socket) + (b"\nshown" if shown else b"\n"), 0)
