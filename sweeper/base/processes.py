"""A function that runs in another process, at the far end of a pipe."""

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
    """Unlike a pool's, it can be ended at any moment, and ends by itself if this one is killed."""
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
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    translation.use(language)
    with suppress(*HUNG_UP):
        server(pipe)
