"""A thread that runs the store's disk work in order, so that play never waits for it."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import TypeVar

from sweeper.store import disk

T = TypeVar("T")


class Worker:
    """Tasks run one after another. Their answers wait until the owner collects them."""

    def __init__(self) -> None:
        self._tasks: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._answers: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._awaited = 0
        self._unsynced: set[Path] = set()
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    @property
    def busy(self) -> bool:
        """Whether `collect` still has an answer to give."""
        return self._awaited > 0

    def submit(
        self,
        task: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object],
    ) -> None:
        """Queues a task. `collect` later calls `done` or `failed` on the caller's own thread."""

        def run() -> None:
            try:
                self._answers.put(partial(done, task()))
            except Exception as error:
                self._answers.put(partial(failed, error))

        self._awaited += 1
        self._tasks.put(run)

    def sync(self, path: Path) -> None:
        """Queues a sync. Requests for one path that pile up behind a slow disk share one."""

        def run() -> None:
            self._unsynced.discard(path)
            with suppress(OSError):  # a failing disk is reported by the next write
                disk.sync(path)

        if path not in self._unsynced:
            self._unsynced.add(path)
            self._tasks.put(run)

    def collect(self, wait: bool = False) -> None:
        while self.busy and (wait or not self._answers.empty()):
            answer = self._answers.get()
            self._awaited -= 1
            answer()

    def stop(self) -> None:
        """Ends the thread, after it has run every queued task."""
        self._tasks.put(None)
        self._thread.join()

    def _run(self) -> None:
        while task := self._tasks.get():
            task()
