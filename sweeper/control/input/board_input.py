"""What keys and clicks on the board mean, the same in every front end."""

import math
from collections.abc import Callable
from enum import Enum, auto

from sweeper.control.controller import Controller
from sweeper.control.events import CursorNeeded, Event, GameBegan, PauseChanged
from sweeper.control.input.clicks import Button, Clicks
from sweeper.control.input.presses import Press
from sweeper.control.input.stray_input import Place, PressMap, PressTarget, StrayInputFilter
from sweeper.control.pauses import PauseCause
from sweeper.rules import is_number
from sweeper.settings.bindings import Device
from sweeper.settings.commands import DIRECTIONS, PAD_WHEN_FINISHED, ZOOMS, Command

STICK_CLICKS = ("LS", "RS")
POINTER_SLACK = 40  # pixels that the mouse must move to take the cursor from the keys


class CursorLook(Enum):
    """How the cursor is drawn. While it is hidden, a key shows it and makes no move."""

    RESTING = auto()  # faint, where the last game left it
    POINTED = auto()  # faint, under the pointer
    KEYED = auto()  # bold, and moved by keys or a pad
    HIDDEN = auto()


class BoardInput:
    """Turns presses into commands, and keeps input off the board that was not meant for it."""

    def __init__(self, controller: Controller, stray: StrayInputFilter) -> None:
        self.device = Device.KEYBOARD  # the device that was used last
        self._has_pressed = False
        self.cursor_look = CursorLook.RESTING
        self.clicks = Clicks(controller.session)
        self._rested_at: tuple[float, float] | None = None  # where the pointer last counted
        self._controller, self.session, self.stray = controller, controller.session, stray
        controller.listen(self._follow, lambda _: self.cursor_look is not CursorLook.HIDDEN)

    def for_another_board(self, controller: Controller) -> "BoardInput":
        """The input of a board that opens above this one. Only keys or a pad get a cursor."""
        other = BoardInput(controller, self.stray)
        other.cursor_look = CursorLook.HIDDEN if self.device.points else CursorLook.KEYED
        return other

    @property
    def uses_keys(self) -> bool:
        """Whether keys or a pad are in use, which is not known before their first press."""
        return self._has_pressed and not self.device.points

    def accepts(self, press: Press) -> bool:
        """Whether a press counts. Every press is checked here first, whichever scene it is for."""
        if press.device is Device.KEYBOARD and self.stray.is_stray_key():
            return False
        self.device, self._has_pressed = press.device, True
        self.stray.forget_the_click()
        return True

    def press(self, press: Press) -> None:
        """Handles a key or pad button that no overlay has taken."""
        session, command = self.session, press.command
        moves_it = command in (*DIRECTIONS, Command.NEXT_EDGE)
        if moves_it or (self.cursor_look is CursorLook.RESTING and command not in ZOOMS):
            self.cursor_look = CursorLook.KEYED
        if press.repeat and session.paused:
            return
        if session.dealing and press.backs_out:
            session.cancel_deal()
        elif session.shows_a_hint and press.backs_out and press.device is not Device.PAD:
            # A pad's B backs out, but it also flags, which is what a hint often asks for.
            session.coach.hide_hint()
        elif command and press.device is Device.PAD and session.game.board.finished:
            is_late = command in PAD_WHEN_FINISHED and (
                press.repeat or self._controller.has_just_ended
            )
            if not (is_late or (press.backs_out and command is Command.FLAG)):
                self._controller.run(PAD_WHEN_FINISHED.get(command, command))
        elif command:
            self._controller.run(command, press.device is Device.PAD and press.name in STICK_CLICKS)
        elif (press.name or press.text) and not press.name.startswith("Alt+"):
            session.uncover()  # any other key resumes, except Alt+Tab, which leaves the window

    def accepts_click(self, device: Device, place: Place, press_map: PressMap, slip: float) -> bool:
        """Whether a click or tap counts. Every one is checked here first."""
        if self.stray.is_stray_press(place, press_map, slip):
            return False
        self.stray.note_press(place, press_map)
        self.device, self._rested_at = device, place
        return True

    def cell_targets(self, screen: object) -> Callable[[int], PressTarget]:
        """Gives each cell's target, so that a double click does not chord on what it just opened.

        In a race the target stays the same when a cell opens, because racers do chord at once.
        """
        game, flag_mode = self.session.game, self.session.flag_mode
        view = game.board.view
        return lambda cell: PressTarget(
            screen, (flag_mode, game.is_raced or is_number(view[cell])), cell
        )

    def press_button(self, button: Button, cell: int | None) -> None:
        """Handles a mouse button or a finger that goes down on the board or the space around it."""
        self._mark(cell if self.device is Device.MOUSE else None)
        self.clicks.press(button, cell)

    def hover(self, place: tuple[float, float], cell: int | None) -> None:
        """Moves the cursor to the cell under the mouse, so that keys act where it points."""
        self._rested_at = self._rested_at or place
        is_nudge = math.dist(place, self._rested_at) <= POINTER_SLACK
        if self.cursor_look is CursorLook.KEYED and (cell is None or is_nudge):
            return
        self._rested_at = place
        if cell is not None and self.cursor_look is CursorLook.RESTING:
            self.device = Device.MOUSE  # so that the first key tips are for the mouse
        if cell is not None or self.cursor_look is CursorLook.POINTED:
            self._mark(cell)

    def set_away(self, cause: PauseCause, away: bool) -> None:
        """Pauses or resumes when the window loses or gains the focus, or is hidden or shown."""
        was_paused = self.session.paused
        self.session.set_pause(cause, away)
        if away:
            self.clicks.cancel()  # the release of a held button may never arrive
        elif was_paused and not self.session.paused:
            self.stray.uncovered_by_focus()

    def _mark(self, cell: int | None) -> None:
        self.cursor_look = CursorLook.HIDDEN if cell is None else CursorLook.POINTED
        if cell is not None:
            self.session.point_at(cell)

    def _follow(self, event: Event) -> None:
        match event:
            case CursorNeeded() if self.cursor_look is CursorLook.HIDDEN:
                self.cursor_look = CursorLook.KEYED
            case GameBegan(game):
                self.clicks.disarm()
                if game.record.start is not None:  # the cursor shows the cell to start at
                    self.cursor_look = CursorLook.KEYED
            case PauseChanged() if self.session.paused:
                self.clicks.disarm()
