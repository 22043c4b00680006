"""Which pad plays which side of a duel between friends."""

from collections.abc import Collection, Sequence


class Seats:
    """A pad takes a free side with its first press. Until both are taken, it plays for both."""

    def __init__(self) -> None:
        self._pads: dict[int, int] = {}  # by side

    @property
    def are_taken(self) -> bool:
        return len(self._pads) == 2

    def admits(self, copies: Sequence[int], turn: int, plugged_in: Collection[int]) -> bool:
        """Whether a press may act in this turn. `copies` are the numbers of its pad."""
        self._pads = {side: pad for side, pad in self._pads.items() if pad in plugged_in}
        free = [side for side in (turn, 1 - turn) if side not in self._pads]
        if free and set(copies).isdisjoint(self._pads.values()):
            self._pads[free[0]] = copies[0]
        return not self.are_taken or self._pads[turn] in copies
