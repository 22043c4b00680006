"""Reads replay files in other processes: on every core, and with no frame held up."""

import gc
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from pathlib import Path

from sweeper.base import translation
from sweeper.base.errors import FileError, SweeperError
from sweeper.base.translation import gettext
from sweeper.formats import Source, sources_in
from sweeper.game.game import PATH_INTERVAL_MS
from sweeper.rules import State
from sweeper.store.rows import Row

Read = list[Row | FileError]  # what came of one file

_MOST_PROCESSES, _FILES_AHEAD = 8, 8
_WAIT_SECONDS = 0.05


def read_all(paths: Iterator[Path]) -> Generator[Read | None, None, None]:
    """In order, with None now and then while it waits. Only a few files are ever in memory.

    Each process has a pipe of its own, and they take turns. Unlike a pool's, such a process can be
    ended at any moment, and ends by itself if this one is killed.
    """
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    pipes, asked = list[Connection](), deque[Connection]()
    try:
        with ExitStack() as cleanup:
            for number, path in enumerate(paths):
                if number < processes:
                    pipes.append(_start_reader(cleanup))
                asked.append(pipe := pipes[number % processes])
                pipe.send(path)
                if len(asked) > processes * _FILES_AHEAD:
                    yield from _answer_from(asked.popleft())
            for pipe in asked:
                yield from _answer_from(pipe)
    except (EOFError, ConnectionError):
        raise SweeperError(gettext("a process that was reading the files was ended")) from None


def _start_reader(cleanup: ExitStack) -> Connection:
    # A fork would copy the window's threads in mid-step, and the store's lock.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=[theirs, translation.language()], daemon=True)
    process.start()
    theirs.close()
    for step in (ours.close, process.join, process.kill):
        cleanup.callback(step)
    return ours


def _answer_from(pipe: Connection) -> Iterator[Read | None]:
    while not pipe.poll(_WAIT_SECONDS):
        yield None
    yield pipe.recv()


def _serve(pipe: Connection, language: str) -> None:
    translation.use(language)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    gc.set_threshold(100_000)  # a file makes thousands of tuples and no circles
    with suppress(EOFError, ConnectionError):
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
        return [Row.imported(replay)]
    if source.member is not None:  # a set also notes the boards that were given up untouched
        return []
    return [FileError(source.path, gettext("no cell is opened in it"))]
