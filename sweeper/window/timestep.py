"""The loop's timing: how many fixed steps each turn takes, and when the next frame is due."""

import math

from sweeper.devices.display import Display

LEAST_STEP_RATE = 240


class Timestep:
    """Follows the refresh rate of the window's monitor, which changes when the window is moved."""

    def __init__(self, display: Display, now: float) -> None:
        self._display = display
        self.last_turn = now  # when the loop's latest turn began
        self.frame_due = now
        self._unstepped = 0.0  # real time less stepped time: within half a step, either way

    @property
    def frame_seconds(self) -> float:
        return 1 / self._display.refresh_rate

    @property
    def step_seconds(self) -> float:
        """A frame is a whole number of steps, so that every frame moves things equally far."""
        return self.frame_seconds / math.ceil(LEAST_STEP_RATE / self._display.refresh_rate)

    @property
    def is_frame_due(self) -> bool:
        return self.last_turn >= self.frame_due - self.step_seconds / 4

    def begin_turn(self, now: float) -> int:
        """Returns the number of steps that have come due since the last turn.

        A turn is never exactly on time. So the number is rounded, and the rest is carried over.
        """
        seconds, step = now - self.last_turn, self.step_seconds
        steps = round((self._unstepped + seconds) / step)
        self._unstepped += seconds - steps * step
        self.last_turn = now
        return steps

    def note_frame(self) -> None:
        """Schedules the next frame, as one is being drawn.

        If this frame is about on time, the next is counted from when this one was due, so that
        small delays do not add up. After a rest, it is counted from the latest step.
        """
        is_on_time = abs(self.last_turn - self.frame_due) < self.frame_seconds / 2
        start = self.frame_due if is_on_time else self.last_turn - self._unstepped
        self.frame_due = start + self.frame_seconds
