"""The game clock."""

from collections.abc import Callable

# Front ends look at the clock at least once a second. A longer silence means that the process was
# not running: stopped, or asleep on Windows, whose monotonic clock runs on through sleep.
SLEEP_GAP_SECONDS = 3.0


class GameClock:
    def __init__(self, now: Callable[[], float], elapsed_ms: int = 0) -> None:
        self._now = now
        self._seconds = elapsed_ms / 1000
        self._seen = now()
        self._running = False

    @property
    def running(self) -> bool:
        return self._running

    def run(self, running: bool) -> None:
        self.read_ms()
        self._running = running

    def read_ms(self) -> int:
        now = self._now()
        if self._running and now - self._seen < SLEEP_GAP_SECONDS:
            self._seconds += now - self._seen
        self._seen = now
        return round(self._seconds * 1000)
