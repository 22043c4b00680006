"""Long work in short slices, so that it never holds up a frame and needs no thread."""

import time
from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")
# Work is a generator that yields often: its progress from 0 to 1, or None if that is unknown.
Work = Generator[float | None, None, T]

SLICE_SECONDS = 0.006


def finish(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def within(seconds: float, work: Work[T]) -> Work[T]:
    """Runs the work, and raises TimeoutError once its slices add up to `seconds`."""
    try:
        while seconds > 0:
            start = time.perf_counter()
            progress = next(work)
            seconds -= time.perf_counter() - start
            yield progress
    except StopIteration as end:
        result: T = end.value
        return result
    raise TimeoutError


def as_step(number: int, count: int, work: Work[T]) -> Work[T]:
    """Runs the work as one of `count` equal steps, and yields the progress of them all."""
    try:
        while True:
            yield (number + (next(work) or 0)) / count
    except StopIteration as end:
        result: T = end.value
        return result


class Job(Generic[T]):
    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.progress = 0.0
        self.done = False
        self.result: T | None = None

    def advance(self, seconds: float = SLICE_SECONDS) -> None:
        deadline = time.perf_counter() + seconds
        try:
            while not self.done:
                self.progress = max(self.progress, next(self._work) or 0)
                if time.perf_counter() >= deadline:
                    break
        except StopIteration as end:
            self.done, self.result = True, end.value
