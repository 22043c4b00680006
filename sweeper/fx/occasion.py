"""What decides how grand a move's effects are, beside the move itself."""

from typing import NamedTuple

from sweeper.rules import Change, State

BREATH_SECONDS = 0.07


class Occasion(NamedTuple):
    is_new_best: bool = False
    is_raced: bool = False
    was_forced: bool = False  # a guess that Lucky mode has made safe
    flashes: bool = True  # and shakes; a gentle effect does neither

    def breath_seconds(self, change: Change) -> float:
        """How long a mine holds its breath. A race, or a run that goes on, has no time for it."""
        return BREATH_SECONDS if change.after.state is State.LOST and not self.is_raced else 0
