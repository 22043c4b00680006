"""Repeats a held direction, for keys, d-pad and stick alike."""

from sweeper.play.presses import Press

DELAY_SECONDS, INTERVAL_SECONDS = 0.28, 0.06


class Repeater:
    """Of the directions that are held, repeats the one that was pressed last."""

    def __init__(self) -> None:
        self._held: dict[object, Press] = {}  # by physical control; the latest one repeats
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

    def due(self, now: float) -> Press | None:
        if not self._held or now < self._due:
            return None
        self._due = now + INTERVAL_SECONDS
        control, press = self._held.popitem()
        self._held[control] = press._replace(repeat=press.repeat + 1)
        return self._held[control]
