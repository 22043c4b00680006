"""Spots input that would act on something that the player did not aim at."""

import math
from collections.abc import Callable
from typing import NamedTuple

FOCUS_CLICK_SECONDS = 0.05  # SDL itself drops the click that gives focus only within 10 ms
DOUBLE_CLICK_SECONDS = 0.5  # what Windows and macOS allow, and enough for a double tap

Place = tuple[float, float]


class PressTarget(NamedTuple):
    """What a press at some place would act on. Equal targets act on the same thing."""

    screen: object
    control: object = None  # a control's name, or what decides a press's effect on a cell
    cell: int | None = None


# Gives the target at each place, as the screen was when the map was made.
PressMap = Callable[[Place], PressTarget]


class StrayInputFilter:
    """Remembers when the window got the focus, and what was on screen at the last click."""

    def __init__(self, now: Callable[[], float], keys_down: Callable[[], int] = lambda: 0) -> None:
        self._now, self._keys_down = now, keys_down
        self._keys_at_focus = 0
        self._focused_at = self._clicked_at = -math.inf
        self._last_click: tuple[Place, PressMap] | None = None
        self._is_held, self._is_answered = False, True

    def uncovered_by_focus(self) -> None:
        self._focused_at, self._keys_at_focus = self._now(), self._keys_down()

    def note_press(self, place: Place, press_map: PressMap) -> None:
        """Remembers a press and what was on screen. Call it before the press has any effect."""
        self._last_click, self._is_held = (place, press_map), True
        self._clicked_at, self._is_answered = self._now(), False

    def note_release(self, place: Place) -> None:
        """Times a double click from this release, unless its press was stray.

        If stray presses counted, quick clicking would never get through.
        """
        if self._is_held and self._last_click:
            _, map_then = self._last_click
            self.note_press(place, map_then)
        self._is_held = False

    def note_answer(self, shown_at: float) -> None:
        """Times a double click from the frame that answered its first half.

        A slow screen could otherwise use up the whole time, and let the second half through.
        """
        if not self._is_answered:
            self._clicked_at, self._is_answered = shown_at, True

    def is_stray_press(self, place: Place, press_map: PressMap, slip: float) -> bool:
        """Whether a press gave the focus, or is a double click's second half on something new.

        `slip` is how far a double click of that device may move, in the unit of `place`.
        """
        if self._now() - self._focused_at < FOCUS_CLICK_SECONDS:
            return True
        if not self._last_click or self._now() - self._clicked_at >= DOUBLE_CLICK_SECONDS:
            return False
        last_place, map_then = self._last_click
        return math.dist(place, last_place) <= slip and map_then(place) != press_map(place)

    def is_stray_key(self) -> bool:
        """Whether a press is really the first repeat of a key held since before the focus came."""
        held, self._keys_at_focus = self._keys_at_focus, 0
        return bool(held and held & self._keys_down())

    def forget_the_click(self) -> None:
        """Forgets the last click after a key press, so the next click is not half of a double."""
        self._last_click = None
