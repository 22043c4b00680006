"""Reads replay files in other processes: on every core, and with no frame held up."""

import gc
import os
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from multiprocessing.connection import Connection
from pathlib import Path

from sweeper.base.errors import FileError, SweeperError
from sweeper.base.processes import HUNG_UP, in_a_process
from sweeper.base.translation import gettext
from sweeper.formats import Source, sources_in
from sweeper.game.game import PATH_INTERVAL_MS
from sweeper.rules import State
from sweeper.store.rows import GameRow

Read = list[GameRow | FileError]  # the games and errors of one file

_MOST_PROCESSES, _FILES_AHEAD = 8, 8
_WAIT_SECONDS = 0.05


def read_all(paths: Iterator[Path]) -> Generator[Read | None, None, None]:
    """Yields each file's games in order, and None while it waits. Few files are in memory.

    Each process has a pipe of its own, and they take turns.
    """
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    pipes, asked = list[Connection](), deque[Connection]()
    try:
        with ExitStack() as cleanup:
            for number, path in enumerate(paths):
                if number < processes:
                    pipes.append(cleanup.enter_context(in_a_process(_serve)))
                asked.append(pipe := pipes[number % processes])
                pipe.send(path)
                if len(asked) > processes * _FILES_AHEAD:
                    yield from _answer_from(asked.popleft())
            for pipe in asked:
                yield from _answer_from(pipe)
    except HUNG_UP:
        raise SweeperError(gettext("a process that was reading the files was ended")) from None


def _answer_from(pipe: Connection) -> Iterator[Read | None]:
    while not pipe.poll(_WAIT_SECONDS):
        yield None
    yield pipe.recv()


def _serve(pipe: Connection) -> None:
    gc.set_threshold(100_000)  # a file makes thousands of tuples and no reference cycles
    while True:
        pipe.send(_read_file(pipe.recv()))


def _read_file(path: Path) -> Read:
    found: Read = []
    try:
        for source in sources_in(path):
            found += _read_game(source)
    except FileError as error:
        found.append(error)
    return found


def _read_game(source: Source) -> Read:
    try:
        replay = source.read(PATH_INTERVAL_MS)
    except FileError as error:
        return [error]
    if replay.state is not State.READY:
        return [GameRow.imported(replay)]
    if source.member is not None:  # a set also notes the boards that were given up untouched
        return []
    return [FileError(source.path, gettext("no cell is opened in it"))]
