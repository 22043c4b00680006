"""Repeats held directions, for keys, d-pad and stick alike."""

from sweeper.control.input.presses import Press
from sweeper.settings.bindings import Device

DELAY_SECONDS, KEY_INTERVAL_SECONDS = 0.28, 0.06
# A pad starts slowly enough to stop on a cell, and gains speed to cross a board.
PAD_FIRST_SECONDS, PAD_FASTEST_SECONDS, PAD_GAIN = 0.11, 0.03, 0.86


class Repeater:
    """Repeats the latest of the held directions along each axis, so two make a diagonal."""

    def __init__(self) -> None:
        self._held: dict[object, Press] = {}  # by physical control, the oldest first
        self._due = 0.0

    @property
    def active(self) -> bool:
        return bool(self._held)

    def hold(self, control: object, press: Press, now: float) -> None:
        if press.direction or press.name == "Backspace":
            self._held.pop(control, None)
            self._held[control] = press
            self._due = now + DELAY_SECONDS

    def release(self, control: object) -> None:
        self._held.pop(control, None)

    def release_all(self) -> None:
        self._held.clear()

    def due(self, now: float) -> list[Press]:
        if not self._held or now < self._due:
            return []
        latest = {_axis(press): control for control, press in self._held.items()}
        for control in latest.values():
            press = self._held[control]
            self._held[control] = press._replace(repeat=press.repeat + 1)
        presses = [self._held[control] for control in latest.values()]
        self._due = now + min(map(_interval, presses))
        return presses


def _axis(press: Press) -> int | None:
    return press.direction.index(0) if press.direction else None


def _interval(press: Press) -> float:
    if press.device is not Device.PAD:
        return KEY_INTERVAL_SECONDS
    return max(PAD_FIRST_SECONDS * PAD_GAIN ** min(press.repeat - 1, 99), PAD_FASTEST_SECONDS)
