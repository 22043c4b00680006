"""Spots a press that arrives twice: Steam shows the game a pad and also its own copy of it."""

from collections import defaultdict, deque
from collections.abc import Callable

ECHO_SECONDS = 0.08
_LATEST_BUTTON_SECONDS = 0.3  # a slow frame may come between a button and its echo
_REMEMBERED = 6  # presses of each pad


class _Counted:
    """A press, with the pad that reported it `first` and those that have reported it since."""

    def __init__(self, name: str, at: float, pad: int, control: object, is_a_button: bool) -> None:
        self.name, self.at, self.is_a_button = name, at, is_a_button
        self.held_by: object | None = control
        self.first, self.pads = pad, {pad}

    def may_echo(self, earlier: "_Counted") -> bool:
        are_buttons = self.is_a_button and earlier.is_a_button
        is_late = are_buttons and self.at - earlier.at > _LATEST_BUTTON_SECONDS
        return self.name == earlier.name and self.first not in earlier.pads and not is_late


class Echoes:
    """Counts a press once, however many copies of a pad report it while it is new or still held.

    A short time alone would not do for a stick. The copy has a dead zone of its own, so it may
    report a slow push much later than the real pad did.

    Two pads are in different hands once each has lately made a press without the other. From then
    on, neither is taken for the other's echo.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._presses: list[_Counted] = []
        self._lately = defaultdict[int, deque[_Counted]](lambda: deque(maxlen=_REMEMBERED))

    def counts(self, pad: int, control: object, name: str, is_a_button: bool) -> bool:
        """Notes what a control now holds ("" for nothing), and says whether that is a new press."""
        for press in self._presses:
            if press.held_by == control:
                press.held_by = None
        now = self._now()
        self._presses = [p for p in self._presses if p.held_by or now - p.at < ECHO_SECONDS]
        if not name:
            return False
        own = _Counted(name, now, pad, control, is_a_button)
        alike = [press for press in self._presses if own.may_echo(press)]
        echoed = next((press for press in alike if not self._are_apart(pad, press.first)), None)
        for press in alike:
            press.pads.add(pad)
            own.pads.add(press.first)
            if press is echoed:  # one report echoes one press, so later ones still await theirs
                break
        if not echoed:
            self._presses.append(own)
        self._lately[pad].append(echoed or own)
        return not echoed

    def copies(self, pad: int) -> tuple[int, ...]:
        """The pad's number, and then those of its copies."""
        others = {other for press in self._lately[pad] for other in press.pads} - {pad}
        return pad, *(other for other in others if not self._are_apart(pad, other))

    def forget(self, pad: int) -> None:
        self._presses = [press for press in self._presses if pad not in press.pads]
        self._lately.pop(pad, None)

    def _are_apart(self, one: int, other: int) -> bool:
        def was_alone(pad: int, without: int) -> bool:
            now = self._now()
            settled = (press for press in self._lately[pad] if now - press.at >= ECHO_SECONDS)
            return any(without not in press.pads for press in settled)

        return was_alone(one, other) and was_alone(other, one)
