"""From the presses and releases of three buttons to opens, flags and chords."""

from sweeper.controls.events import Button
from sweeper.rules import Action


class Buttons:
    def __init__(self) -> None:
        self._held: set[Button] = set()
        self._spent = False
        self.armed: Action | None = None  # what letting go would do

    def press(self, button: Button, flaggable: bool) -> Action | None:
        self._spent &= bool(self._held)
        self._held.add(button)
        if self._spent:
            return None
        if button is Button.MIDDLE or len(self._held) > 1:
            self.armed = Action.CHORD
        elif button is Button.LEFT:
            self.armed = Action.OPEN
        elif flaggable:
            return Action.FLAG
        else:
            # Half of a chord, or else a wasted right click, which its release will show.
            self.armed = Action.FLAG
        return None

    def spend(self, button: Button) -> None:
        """This press had another use, so no button makes a move until all are let go."""
        self._held.add(button)
        self._spent, self.armed = True, None

    def release(self, button: Button) -> Action | None:
        if button not in self._held:
            return None
        self._held.remove(button)
        action, self.armed = self.armed, None
        return action

    def cancel(self) -> None:
        self._held.clear()
        self.armed = None
