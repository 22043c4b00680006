"""Which pad plays which side of a duel between friends."""

from collections.abc import Mapping, Sequence

# Each pad that is plugged in, with its own number and those of the copies that Steam shows of it.
Pads = Mapping[int, Sequence[int]]


class Seats:
    """A pad takes a free side with its first press. Until both are taken, it plays for both."""

    def __init__(self) -> None:
        self._pads: dict[int, int] = {}  # by side

    @property
    def are_taken(self) -> bool:
        return len(self._pads) == 2

    def side_of(self, copies: Sequence[int]) -> int | None:
        return next((side for side, pad in self._pads.items() if pad in copies), None)

    def take(self, copies: Sequence[int], wanted_side: int) -> bool:
        """Seats a pad that has no side yet, if one is free, and says whether it did."""
        free = [side for side in (wanted_side, 1 - wanted_side) if side not in self._pads]
        if is_new := bool(free) and self.side_of(copies) is None:
            self._pads[free[0]] = copies[0]
        return is_new

    def awaited_side(self, pads: Pads) -> int | None:
        """The side that a second pad, which is plugged in, would take."""
        if len(self._pads) != 1:
            return None
        ((side, pad),) = self._pads.items()
        return 1 - side if set(pads).difference(pads.get(pad, ())) else None

    def free_unplugged(self, pads: Pads) -> None:
        self._pads = {side: pad for side, pad in self._pads.items() if pad in pads}

    def clear(self) -> None:
        self._pads.clear()

    def swap(self) -> None:
        self._pads = {1 - side: pad for side, pad in self._pads.items()}
