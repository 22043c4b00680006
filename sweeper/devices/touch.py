"""From fingers to gestures: a tap, a hold, a drag and a pinch."""

import math
from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import NamedTuple

from sweeper.control.input.clicks import Button
from sweeper.control.input.presses import Pointer, PointerAction
from sweeper.control.input.stray_input import Place, PressTarget
from sweeper.settings.bindings import Device

SLIP_PIXELS = 12  # a finger may move this far and still tap, if it stays on the same thing
PINCH_A_STEP = 1.18  # about the ratio of one zoom to the next
# A finger that lies still for this much longer than a hold takes is only gripping the device.
RESTING_SECONDS = 1.0
PINCH_WAIT_SECONDS = 0.3  # two holds at once wait this much longer, in case a pinch follows


class Hold(NamedTuple):
    seconds: float
    opens: bool = False  # a hold that opens acts on lifting, so a resting thumb opens nothing


class TouchScreen(NamedTuple):
    """What gestures need to know of the screen under the fingers."""

    target_at: Callable[[Place], PressTarget]
    is_stray: Callable[[Place], bool]  # true for a double tap's second half on something new
    hold: Callable[[], Hold]


class _State(Enum):
    UNDECIDED = auto()  # the finger may yet tap or hold
    SPENT = auto()  # the finger can make no move any more, but may still drag
    DRAGGING = auto()


class _Finger:
    def __init__(
        self, at: Place, target: PressTarget, landed_at: float, hold: Hold, state: _State
    ) -> None:
        self.target, self.landed_at, self.hold, self.state = target, landed_at, hold, state
        self.start = self.at = self.dragged_to = at
        self.anchor = at  # the place from which the finger's slip is measured
        self.age = 0.0

    @property
    def may_hold(self) -> bool:
        return self.state is _State.UNDECIDED and self.target.cell is not None

    @property
    def is_resting(self) -> bool:
        is_still = self.state is not _State.DRAGGING
        return is_still and self.age >= self.hold.seconds + RESTING_SECONDS


class Fingers:
    """The fingers on one touch screen. Each taps or holds by itself, until one of them slides.

    Times are on that screen's own clock, so a slow link to a page cannot stretch a tap to a hold.
    """

    def __init__(self, screen: TouchScreen) -> None:
        self._screen = screen
        self._down: dict[Hashable, _Finger] = {}
        self._spread = 0.0  # the distance between two dragging fingers at the last zoom step

    @property
    def holds(self) -> dict[PressTarget, float]:
        """The cells that are being held, each with how far the hold has got, up to 1."""
        holding = (finger for finger in self._down.values() if finger.may_hold)
        return {finger.target: min(finger.age / finger.hold.seconds, 1) for finger in holding}

    def let_go(self) -> None:
        self._down.clear()

    def land(self, key: Hashable, at: Place, now: float) -> None:
        self._age_to(now)
        # Slips are measured afresh from here. Otherwise a gripping thumb that has crept along
        # could cross the limit during this tap, and turn it into a drag.
        for other in self._down.values():
            other.anchor = other.at
        screen = self._screen
        state = _State.SPENT if screen.is_stray(at) else _State.UNDECIDED
        self._down[key] = _Finger(at, screen.target_at(at), now, screen.hold(), state)

    def move(self, key: Hashable, at: Place, now: float) -> list[Pointer]:
        if not (finger := self._down.get(key)):
            return []
        self._age_to(now)
        finger.at = at
        if math.dist(finger.anchor, at) > SLIP_PIXELS:
            self._begin_drag(finger)
        self._check_target(finger)
        return self._drag(finger) if finger.state is _State.DRAGGING else []

    def lift(self, key: Hashable, at: Place, now: float) -> list[Pointer]:
        self._age_to(now)
        if not (finger := self._down.pop(key, None)):
            return []
        self._spread, finger.at = self._distance(), at
        if finger.may_hold and finger.age >= finger.hold.seconds:
            return self._click(finger, Button.RIGHT)
        return self._click(finger, Button.LEFT)

    def due(self, now: float) -> list[Pointer]:
        self._age_to(now)
        holding = [each for each in self._down.values() if each.may_hold and not each.hold.opens]
        wait = PINCH_WAIT_SECONDS if len(holding) > 1 else 0
        if any(finger.age < finger.hold.seconds + wait for finger in holding):
            return []
        return [each for finger in holding for each in self._click(finger, Button.RIGHT)]

    def _age_to(self, now: float) -> None:
        for finger in self._down.values():
            finger.age = now - finger.landed_at
            flags = finger.may_hold and not finger.hold.opens
            if finger.state is _State.UNDECIDED and finger.is_resting and not flags:
                finger.state = _State.SPENT

    def _check_target(self, finger: _Finger) -> None:
        """Cancels a tap if the finger has reached another cell, or the screen changed under it."""
        if finger.state is _State.UNDECIDED and self._screen.target_at(finger.at) != finger.target:
            finger.state = _State.SPENT

    def _click(self, finger: _Finger, button: Button) -> list[Pointer]:
        self._check_target(finger)
        if finger.state is not _State.UNDECIDED:
            return []
        finger.state, actions = _State.SPENT, (PointerAction.DOWN, PointerAction.UP)
        return [Pointer(each, finger.at, button, device=Device.TOUCH) for each in actions]

    def _begin_drag(self, slid: _Finger) -> None:
        """Starts a drag, which all other fingers join, except those that are resting.

        A resting thumb that slips while another finger taps starts no drag, so the tap counts.
        """
        if slid.is_resting and any(each.state is _State.UNDECIDED for each in self._down.values()):
            slid.anchor = slid.dragged_to = slid.at
            return
        for finger in self._down.values():
            if finger.state is not _State.DRAGGING and (finger is slid or not finger.is_resting):
                finger.state = _State.DRAGGING
                self._spread = self._distance()

    def _drag(self, finger: _Finger) -> list[Pointer]:
        count, (x, y), finger.dragged_to = len(self._dragging()), finger.dragged_to, finger.at
        by = (finger.at[0] - x) / count, (finger.at[1] - y) / count
        drag = Pointer(
            PointerAction.DRAG, finger.at, by=by, start=finger.start, device=Device.TOUCH
        )
        return [drag, *self._pinch()]

    def _pinch(self) -> list[Pointer]:
        if not (self._spread and (spread := self._distance())):
            return []
        steps = math.trunc(math.log(spread / self._spread, PINCH_A_STEP))
        self._spread *= PINCH_A_STEP**steps
        (x, y), (other_x, other_y) = self._dragging()
        middle = (x + other_x) / 2, (y + other_y) / 2
        pinch = Pointer(PointerAction.PINCH, middle, by=(0, steps), device=Device.TOUCH)
        return [pinch] if steps else []

    def _dragging(self) -> list[Place]:
        return [each.dragged_to for each in self._down.values() if each.state is _State.DRAGGING]

    def _distance(self) -> float:
        return math.dist(*places) if len(places := self._dragging()) == 2 else 0
