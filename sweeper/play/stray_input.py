"""Spots input that was meant for what covered the board, and would otherwise land on a mine."""

import math
from collections.abc import Callable

FOCUS_CLICK_SECONDS = 0.05  # SDL itself drops the click that gives focus only within 10 ms
DOUBLE_CLICK_SECONDS = 0.25


class StrayInputFilter:
    """Remembers how and when the board was last uncovered."""

    def __init__(
        self, now: Callable[[], float], slip: float, keys_down: Callable[[], int] = lambda: 0
    ) -> None:
        """`slip` is how far a double click may move, in the unit of the front end's places."""
        self._now, self._slip, self._keys_down = now, slip, keys_down
        self._keys_at_focus = 0
        self._focused_at = self._clicked_at = -math.inf
        self._clicked_place = (0.0, 0.0)

    def uncovered_by_focus(self) -> None:
        self._focused_at, self._keys_at_focus = self._now(), self._keys_down()

    def uncovered_by_click(self, place: tuple[float, float]) -> None:
        self._clicked_at, self._clicked_place = self._now(), place

    def is_stray_click(self, place: tuple[float, float]) -> bool:
        """The click that gave the focus, or the second half of a double click."""
        now = self._now()
        return now - self._focused_at < FOCUS_CLICK_SECONDS or (
            now - self._clicked_at < DOUBLE_CLICK_SECONDS
            and math.dist(place, self._clicked_place) <= self._slip
        )

    def is_stray_key(self) -> bool:
        """The first repeat of a key held since before the focus came looks like a press."""
        held, self._keys_at_focus = self._keys_at_focus, 0
        return bool(held and held & self._keys_down())
