"""The replay and board files of competitive Minesweeper, told apart by their extension."""

from collections.abc import Callable
from pathlib import Path

from sweeper.base.errors import FileError
from sweeper.base.files import check_regular, new_file, read_limited
from sweeper.base.translation import gettext
from sweeper.formats import avf, evf, mbf, mvf, positions, rawvf, rmv
from sweeper.formats.buttons import to_replay
from sweeper.formats.mouse_log import MAX_BYTES, FormatError, MouseLog
from sweeper.game.replay import Replay
from sweeper.rules import State

READERS: dict[str, Callable[[bytes], MouseLog]] = {
    ".avf": avf.read,
    ".rmv": rmv.read,
    ".evf": evf.read,
    ".mvf": mvf.read,
    ".rawvf": rawvf.read,
    ".mbf": mbf.read,
    ".abf": mbf.read,  # Arbiter's boards have the same layout
}
WRITERS: dict[str, Callable[[Replay], bytes]] = {
    ".evf": evf.write,
    ".rawvf": rawvf.write,
    ".mbf": mbf.write,
}


def decode(data: bytes, extension: str) -> Replay:
    if not data:
        raise FormatError(gettext("the file is empty"))
    return to_replay(READERS[extension](data))


def read_replay(path: Path) -> Replay:
    extension = path.suffix.lower()
    if extension not in READERS:
        raise FileError(
            path,
            gettext("Sweeper reads only {extensions} files", extensions=", ".join(READERS)),
        )
    check_regular(path)
    try:
        return decode(read_limited(path, MAX_BYTES), extension)
    except FormatError as error:
        raise FileError(
            path,
            gettext(
                "cannot read it as {extension}: {reason}",
                extension=extension[1:].upper(),
                reason=error,
            ),
        ) from None


def read_position(path: Path) -> positions.Sight:
    check_regular(path)
    try:
        return positions.read_file(path, path)
    except positions.NoCountError as error:
        raise FileError(path, str(error)) from None


def write_replay(replay: Replay, path: Path, overwrite: bool = False) -> None:
    extension = path.suffix.lower()
    if extension not in WRITERS:
        raise FileError(
            path,
            gettext("Sweeper writes only {extensions} files", extensions=", ".join(WRITERS)),
        )
    if extension != ".mbf" and replay.state is State.READY:
        raise FileError(
            path, gettext("no cell was opened, so there is only a board to write, as .mbf")
        )
    try:
        data = WRITERS[extension](replay)
    except FormatError as error:
        raise FileError(
            path,
            gettext(
                "cannot write it as {extension}: {reason}",
                extension=extension[1:].upper(),
                reason=error,
            ),
        ) from None
    with new_file(path, overwrite) as draft:
        draft.write_bytes(data)
