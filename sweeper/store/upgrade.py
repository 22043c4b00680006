"""Lets a front end show how far a long upgrade or repair at the start has got."""

from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager
from threading import Event

from sweeper.store.history_file import HistoryFile
from sweeper.store.repair.recovery import Recovered

# Opens a front end's display of progress. Entering it gives a function to call with the share done.
Watch = Callable[[], AbstractContextManager[Callable[[float], object]]]

UNWATCHED_SECONDS = 0.4  # a quicker upgrade shows nothing, rather than a flash
_FRAME_SECONDS = 0.1


def recover_watched(file: HistoryFile, watch: Watch) -> Recovered:
    """Recovers on another thread, and shows the progress on this one.

    An exception from the display, as when the player closes the window, stops the work. That is
    safe at any moment, because a recovery changes no file.
    """
    share, is_stopped = 0.0, Event()

    def advance(done: float) -> None:
        nonlocal share
        if is_stopped.is_set():
            raise CancelledError
        share = done

    with ThreadPoolExecutor(1) as thread:
        work = thread.submit(file.recover, advance)
        try:
            if not wait([work], UNWATCHED_SECONDS).done:
                with watch() as show:
                    show(share)
                    while not wait([work], _FRAME_SECONDS).done:
                        show(share)
        finally:
            is_stopped.set()
    return work.result()
