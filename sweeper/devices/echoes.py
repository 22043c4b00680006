"""Spots a press that arrives twice: Steam shows the game a pad and also its own copy of it."""

from collections.abc import Callable

ECHO_SECONDS = 0.08


class _Counted:
    def __init__(self, name: str, at: float, pads: set[int], held_by: object | None) -> None:
        self.name, self.at, self.held_by = name, at, held_by
        self.pads = pads  # the pads that have reported this press


class Echoes:
    """Counts a press once, however many pads report it while it is new or still held.

    A short time alone would not do for a stick. The copy has a dead zone of its own, so it may
    report a slow push much later than the real pad did.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._presses: list[_Counted] = []

    def counts(self, pad: int, control: object, name: str) -> bool:
        """Notes what a control now holds ("" for nothing), and says whether that is a new press."""
        for press in self._presses:
            if press.held_by == control:
                press.held_by = None
        now = self._now()
        self._presses = [p for p in self._presses if p.held_by or now - p.at < ECHO_SECONDS]
        if not name:
            return False
        for press in self._presses:
            if press.name == name and pad not in press.pads:
                press.pads.add(pad)
                return False
        self._presses.append(_Counted(name, now, {pad}, control))
        return True

    def forget(self, pad: int) -> None:
        self._presses = [press for press in self._presses if pad not in press.pads]
