"""Teaches a first run one line at a time, each when it first matters."""

from collections.abc import Callable

from sweeper.arcade.moves import RunStep
from sweeper.arcade.run import Deed
from sweeper.base.translation import N_, gettext

LESSON_SECONDS = 7.0  # news of the same move goes first, and takes some of this


# The rarest occasion comes first. The news of a guess explains itself in every run.
_LESSONS: dict[str, Callable[[RunStep], object]] = {
    N_("A move that takes two numbers or more is a pattern, and earns a bonus."): (
        lambda step: step.earned.pattern
    ),
    N_("Proved moves hurt a boss, and patterns hit hard."): (
        lambda step: any(each.deed is Deed.IS_HURT for each in step.happenings)
    ),
    N_("The run ends with the clock. Each new stage adds time."): (
        lambda step: step.after.is_short_of_time
    ),
    N_("The numbers proved that move, so it earns points."): lambda step: step.earned.points,
    N_("Proved moves fill the ring. The combo multiplies your points."): (
        lambda step: step.earned.points and step.after.combo > 1
    ),
}


class Tutor:
    def __init__(self, is_needed: bool) -> None:
        self._untold = dict(_LESSONS) if is_needed else {}
        self._lesson, self._until = "", 0.0

    def follow(self, step: RunStep, now: float) -> None:
        """A lesson that finds another on show waits for its next occasion."""
        if step.after.ending or step.after.stage.is_cleared:
            self._until = now
        elif now >= self._until:
            for lesson, matters in self._untold.items():
                if matters(step):
                    self._lesson, self._until = lesson, now + LESSON_SECONDS
                    del self._untold[lesson]
                    return

    def line(self, now: float) -> str:
        return gettext(self._lesson) if now < self._until else ""
