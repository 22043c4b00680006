"""Threads that run the store's disk work in order, so that play never waits for it."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import TypeVar

from sweeper.store import disk

T = TypeVar("T")


class _Queue:
    """Runs its jobs one after another, on a thread of its own."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self.put = self._jobs.put
        self.thread = threading.Thread(target=self._run, name=name, daemon=True)
        self.thread.start()

    def stop(self) -> None:
        self._jobs.put(None)
        self.thread.join()

    def _run(self) -> None:
        while job := self._jobs.get():
            job()


class Worker:
    """Tasks run one after another. Their answers wait until the owner collects them.

    Syncs have their own thread, so that no long task keeps a move off the disk. A task still waits
    for the syncs that were asked for before it, because it may remove what their files replace.
    """

    def __init__(self) -> None:
        self._tasks, self._syncs = _Queue("store"), _Queue("sync")
        self._answers: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._awaited = 0
        self._unsynced: set[Path] = set()

    @property
    def running(self) -> bool:
        return self._tasks.thread.is_alive()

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
            synced.wait()
            try:
                self._answers.put(partial(done, task()))
            except Exception as error:
                self._answers.put(partial(failed, error))

        self._awaited += 1
        synced = threading.Event()
        self._syncs.put(synced.set)
        self._tasks.put(run)

    def sync(self, path: Path) -> None:
        """Queues a sync. Requests for one path that pile up behind a slow disk share one."""

        def run() -> None:
            self._unsynced.discard(path)
            with suppress(OSError):  # a failing disk is reported by the next write
                disk.sync(path)

        if path not in self._unsynced:
            self._unsynced.add(path)
            self._syncs.put(run)

    def collect(self, wait: bool = False) -> None:
        while self.busy and (wait or not self._answers.empty()):
            answer = self._answers.get()
            self._awaited -= 1
            answer()

    def stop(self) -> None:
        """Ends the threads, after they have run all that is queued."""
        self._tasks.stop()
        self._syncs.stop()
