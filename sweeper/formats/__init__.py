"""The replay and board files of competitive Minesweeper, told apart by their extension."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sweeper.base.errors import FileError
from sweeper.base.files import check_regular, new_file, read_limited
from sweeper.base.text import escaped, plain
from sweeper.base.translation import fill, gettext
from sweeper.formats import avf, evf, evfs, mbf, mvf, positions, rawvf, rmv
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
BOARDS = (".mbf", ".abf")
REPLAYS = (*(each for each in READERS if each not in BOARDS), evfs.EXTENSION)
EXTENSIONS = (*REPLAYS, *BOARDS, positions.EXTENSION)
_LONGEST_NAME = 200  # the limit for the name of a player, a program or a member of a set


class Source(NamedTuple):
    """One replay or board, not yet read: a whole file, or a member of a set."""

    path: Path
    data: bytes
    member: str | None = None

    def read(self, path_interval_ms: int = 0) -> Replay:
        extension = self.path.suffix.lower() if self.member is None else ".evf"
        with _naming(self.path, extension, self.member):
            return decode(self.data, extension, path_interval_ms)


class ReplaySet(NamedTuple):
    sources: list[Source]
    fault: FileError | None  # the error that cut the set short, if any


# A file's content. A board is a replay of no moves.
Content = positions.PositionView | Replay | ReplaySet


def decode(data: bytes, extension: str, path_interval_ms: int = 0) -> Replay:
    if not data:
        raise FormatError(gettext("the file is empty"))
    log = READERS[extension](data)
    program, player = log.origin.program[:_LONGEST_NAME], log.origin.player[:_LONGEST_NAME]
    log.origin = log.origin._replace(program=program, player=escaped(player)[:_LONGEST_NAME])
    return to_replay(log, path_interval_ms)


def sources_in(path: Path) -> Iterator[Source]:
    if (extension := path.suffix.lower()) not in (*REPLAYS, *BOARDS):
        text = gettext("Sweeper reads only {extensions} files as replays and boards")
        raise FileError(path, fill(text, extensions=", ".join((*REPLAYS, *BOARDS))))
    check_regular(path)
    data = read_limited(path, MAX_BYTES)
    if extension != evfs.EXTENSION:
        yield Source(path, data)
        return
    with _naming(path, extension):
        for name, member in evfs.members(data):
            yield Source(path, member, plain(name[:_LONGEST_NAME]))


def read_content(path: Path) -> Content:
    if path.suffix.lower() == positions.EXTENSION:
        return _read_position(path)
    sources: list[Source] = []
    try:
        sources.extend(sources_in(path))
    except FileError as error:
        if not sources:
            raise
        return ReplaySet(sources, error)
    return ReplaySet(sources, None) if sources[1:] else sources[0].read()


def read_replay(path: Path) -> Replay:
    first, *others = sources_in(path)
    if others:
        raise FileError(path, gettext("it is a set of replays; open it in the window to pick one"))
    return first.read()


def _read_position(path: Path) -> positions.PositionView:
    check_regular(path)
    try:
        return positions.read_file(path, path)
    except positions.NoCountError as error:
        raise FileError(path, str(error)) from None


@contextmanager
def _naming(path: Path, extension: str, member: str | None = None) -> Iterator[None]:
    try:
        yield
    except FormatError as error:
        if member is None:
            text = gettext("cannot read it as {extension}: {reason}")
        else:
            text = gettext("cannot read its replay {member!r} as {extension}: {reason}")
        reason = fill(text, member=member, extension=extension[1:].upper(), reason=error)
        raise FileError(path, reason) from None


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
        text = gettext("cannot write it as {extension}: {reason}")
        raise FileError(path, fill(text, extension=extension[1:].upper(), reason=error)) from None
    with new_file(path, overwrite) as draft:
        draft.write_bytes(data)
