"""Lets a frame that is running late leave new pictures to the next one."""

from collections.abc import Callable

# One more picture and the rest of the frame can take 20 ms at 4K.
_LATE_SECONDS, _CATCHING_UP_SECONDS = 0.008, 0.004


class FrameBudget:
    """Whoever draws the frame has to draw another soon, if `has_postponed` is true afterwards."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.has_postponed = False
        self._until: float | None = None

    def begin_frame(self, began: float) -> None:
        """A frame that has to catch up counts from its first new picture, so that it makes some."""
        self._until = None if self.has_postponed else began + _LATE_SECONDS
        self.has_postponed = False

    def postpones(self) -> bool:
        """Ask before making a picture that could wait."""
        if self._until is None:
            self._until = self.now() + _CATCHING_UP_SECONDS
        elif self.now() > self._until:
            self.has_postponed = True
        return self.has_postponed


UNLIMITED = FrameBudget(lambda: 0)
