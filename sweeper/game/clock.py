"""The system's time, which is read here alone, and the stopwatch of a game."""

import sys
import time
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

_SHORTEST_SLEEP_SECONDS = 0.5


def without_sleep(fine: Callable[[], float], awake: Callable[[], float]) -> Callable[[], float]:
    """A clock as precise as `fine` that, like the coarse `awake`, stops during system sleep."""
    slept = fine() - awake()

    def now() -> float:
        nonlocal slept
        seconds = fine()
        if (ahead := seconds - awake()) > slept + _SHORTEST_SLEEP_SECONDS:
            slept = ahead
        return seconds - slept

    return now


# `awake_seconds` stands still while the machine sleeps, and runs on while this process is stopped.
if sys.platform == "win32":
    import ctypes

    def _unbiased_seconds() -> float:
        ticks = ctypes.c_uint64()
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
        return ticks.value / 10_000_000

    awake_seconds = without_sleep(time.perf_counter, _unbiased_seconds)
else:
    awake_seconds = time.monotonic


class Clock(NamedTuple):
    """The source of the time and the date. It is passed around so that tests can move both."""

    now: Callable[[], float]  # steady seconds, for lengths of time
    unix_ms: Callable[[], int]  # the wall clock, which may be wrong and may jump

    def today(self) -> date:
        return date.fromtimestamp(self.unix_ms() // 1000)


SYSTEM_CLOCK = Clock(awake_seconds, lambda: max(time.time_ns() // 1_000_000, 1))


class GameClock:
    """A stopwatch. It counts all time between starting and stopping, however seldom it is read."""

    def __init__(self, now: Callable[[], float], elapsed_ms: int = 0) -> None:
        self._now = now
        self._earlier_seconds = elapsed_ms / 1000
        self._started_at: float | None = None

    @property
    def running(self) -> bool:
        return self._started_at is not None

    def run(self, running: bool) -> None:
        if running != self.running:
            self._earlier_seconds = self._seconds()
            self._started_at = self._now() if running else None

    def read_ms(self) -> int:
        return round(self._seconds() * 1000)

    def _seconds(self) -> float:
        if self._started_at is None:
            return self._earlier_seconds
        return self._earlier_seconds + (self._now() - self._started_at)
