"""Runs a function in another process, and talks to it through a pipe."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from sweeper.base import translation

Server = Callable[[Connection], object]
HUNG_UP = (EOFError, ConnectionError)


@contextmanager
def in_a_process(server: Server) -> Iterator[Connection]:
    """Yields a pipe to `server` in a new process, which is killed when the block ends.

    Unlike a pool's worker, it can be killed at any moment, and it exits if its parent dies.
    """
    # A fork would copy the window's threads in mid-step, and the store's lock.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(
        target=_run, args=[server, theirs, translation.language()], daemon=True
    )
    with ours:
        process.start()
        theirs.close()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _run(server: Server, pipe: Connection, language: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl+C
    translation.use(language)
    with suppress(*HUNG_UP):
        server(pipe)
