"""Reads replay files in other processes: on every core, and with no frame held up."""

import gc
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from itertools import islice
from pathlib import Path
from threading import Thread

from sweeper.base.errors import FileError, SweeperError
from sweeper.base.translation import gettext
from sweeper.formats import Source, sources_in
from sweeper.game.game import PATH_INTERVAL_MS
from sweeper.rules import State
from sweeper.store.rows import Row

Read = list[Row | FileError]  # what came of one file

_MOST_PROCESSES, _FILES_A_TASK, _TASKS_A_PROCESS = 8, 8, 4
_WAIT_SECONDS = 0.05


def read_all(paths: Iterator[Path]) -> Generator[Read | None, None, None]:
    """In order, with None now and then while it waits. Only a few files are ever in memory."""
    tasks = iter(lambda: list(islice(paths, _FILES_A_TASK)), [])
    under_way = deque[Future[list[Read]]]()
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    # A fork would copy the window's threads in mid-step, and the store's lock.
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _begin)
    try:
        while True:
            for task in islice(tasks, processes * _TASKS_A_PROCESS - len(under_way)):
                under_way.append(pool.submit(_read_files, task))
            if not under_way:
                return
            if wait([under_way[0]], _WAIT_SECONDS).done:
                yield from under_way.popleft().result()
            else:
                yield None
    except BrokenExecutor:
        raise SweeperError(gettext("a process that was reading the files was ended")) from None
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _begin() -> None:
    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    Thread(target=end_with_the_parent, daemon=True).start()  # even if that is killed
    gc.set_threshold(100_000)  # a file makes thousands of tuples and no circles


def _read_files(paths: list[Path]) -> list[Read]:
    return list(map(_read_file, paths))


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
    # A set also notes the boards that were given up untouched.
    return [FileError(source.path, gettext("no cell is opened in it"))] * (source.member is None)
