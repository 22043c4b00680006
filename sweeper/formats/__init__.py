"""The replay and board files of competitive Minesweeper, told apart by their extension."""

import os
from collections.abc import Callable
from pathlib import Path

from sweeper.errors import SweeperError
from sweeper.files import read_limited
from sweeper.formats import avf, evf, mbf, mvf, rawvf, rmv
from sweeper.formats.buttons import to_replay
from sweeper.formats.recording import MAX_BYTES, FormatError, Recording
from sweeper.replay import Replay
from sweeper.rules import State

READERS: dict[str, Callable[[bytes], Recording]] = {
    ".avf": avf.read,
    ".rmv": rmv.read,
    ".evf": evf.read,
    ".mvf": mvf.read,
    ".rawvf": rawvf.read,
    ".mbf": mbf.read,
}
WRITERS: dict[str, Callable[[Replay], bytes]] = {
    ".evf": evf.write,
    ".rawvf": rawvf.write,
    ".mbf": mbf.write,
}


def decode(data: bytes, extension: str) -> Replay:
    if not data:
        raise FormatError("the file is empty")
    return to_replay(READERS[extension](data))


def read_replay(path: Path) -> Replay:
    extension = path.suffix.lower()
    if extension not in READERS:
        raise SweeperError(f"{path}: Sweeper reads only {', '.join(READERS)} files")
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113 (those raise)
        # Reading a pipe could wait for ever.
        raise SweeperError(f"{path}: not a regular file")
    try:
        return decode(read_limited(path, MAX_BYTES), extension)
    except FormatError as error:
        raise SweeperError(f"{path}: cannot read it as {extension[1:].upper()}: {error}") from None


def write_replay(replay: Replay, path: Path, overwrite: bool = False) -> None:
    extension = path.suffix.lower()
    if extension not in WRITERS:
        raise SweeperError(f"{path}: Sweeper writes only {', '.join(WRITERS)} files")
    if extension != ".mbf" and replay.state is State.READY:
        raise SweeperError(
            f"{path}: no cell was opened, so there is only a board to write, as .mbf"
        )
    data = WRITERS[extension](replay)
    # An old file gives way only to a whole new one.
    target = path.with_name(f".{path.name}.new") if overwrite else path
    created = False
    try:
        with target.open("wb" if overwrite else "xb") as file:
            created = True
            file.write(data)
        target.replace(path)
    except FileExistsError:
        raise SweeperError(f"{path} exists already; --force replaces it") from None
    except OSError as error:
        if created:
            target.unlink(missing_ok=True)
        raise SweeperError(f"{path}: {error.strerror}") from None
