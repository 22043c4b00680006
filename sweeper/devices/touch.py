"""From fingers to gestures: a tap, a long press, a drag and a pinch."""

import math

import pygame
from pygame.event import Event

from sweeper.devices.sdl import is_touchpad
from sweeper.play.clicks import Button
from sweeper.play.presses import Pointer, PointerAction
from sweeper.settings.bindings import Device

EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
LONG_PRESS_SECONDS = 0.4
SLIP_PIXELS = 12  # a finger may move this far and still tap
PINCH_A_STEP = 1.18  # about the ratio of one zoom to the next

Place = tuple[float, float]


class _Finger:
    def __init__(self, at: Place) -> None:
        self.start = self.at = at


class Fingers:
    """A move is made only by a finger that stayed alone and in its place."""

    def __init__(self) -> None:
        self._down: dict[object, _Finger] = {}
        self._pressed_since: float | None = None  # while it may yet be a tap or a long press
        self._is_dragging = False
        self._spread = 0.0  # of two fingers, at the last step of the zoom

    @property
    def waiting(self) -> bool:
        return self._pressed_since is not None

    def let_go(self) -> None:
        self._down.clear()
        self._pressed_since, self._is_dragging = None, False

    def read(self, event: Event, size: Place, now: float) -> list[Pointer]:
        key, at = (event.touch_id, event.finger_id), (event.x * size[0], event.y * size[1])
        if event.type == pygame.FINGERDOWN and not is_touchpad(event.touch_id):
            self._down[key] = _Finger(at)
            self._pressed_since = now if len(self._down) == 1 else None
            self._is_dragging, self._spread = len(self._down) > 1, self._distance()
        elif event.type == pygame.FINGERMOTION and key in self._down:
            return self._move(self._down[key], at)
        elif event.type == pygame.FINGERUP and (finger := self._down.pop(key, None)):
            self._spread = self._distance()
            return self._end_press(finger, Button.LEFT)
        return []

    def due(self, now: float) -> list[Pointer]:
        if self._pressed_since is None or now < self._pressed_since + LONG_PRESS_SECONDS:
            return []
        return self._end_press(next(iter(self._down.values())), Button.RIGHT)

    def _end_press(self, finger: _Finger, button: Button) -> list[Pointer]:
        if self._pressed_since is None:
            return []
        self._pressed_since = None
        actions = (PointerAction.DOWN, PointerAction.UP)
        return [Pointer(each, finger.start, button, device=Device.TOUCH) for each in actions]

    def _move(self, finger: _Finger, at: Place) -> list[Pointer]:
        if self.waiting and math.dist(finger.start, at) > SLIP_PIXELS:
            self._pressed_since, self._is_dragging = None, True
        if not self._is_dragging:
            return []
        count, (x, y), finger.at = len(self._down), finger.at, at
        moved = (at[0] - x) / count, (at[1] - y) / count
        drag = Pointer(PointerAction.DRAG, at, by=moved, start=finger.start, device=Device.TOUCH)
        return [drag, *self._pinch()]

    def _pinch(self) -> list[Pointer]:
        if not (self._spread and (spread := self._distance())):
            return []
        steps = math.trunc(math.log(spread / self._spread, PINCH_A_STEP))
        self._spread *= PINCH_A_STEP**steps
        (x, y), (other_x, other_y) = (finger.at for finger in self._down.values())
        middle = (x + other_x) / 2, (y + other_y) / 2
        pinch = Pointer(PointerAction.PINCH, middle, by=(0, steps), device=Device.TOUCH)
        return [pinch] if steps else []

    def _distance(self) -> float:
        return math.dist(*(each.at for each in self._down.values())) if len(self._down) == 2 else 0
