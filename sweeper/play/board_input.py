"""What keys and clicks on the board mean, the same in every front end."""

from collections.abc import Callable

from sweeper.play.clicks import Button, Clicks
from sweeper.play.controller import Controller
from sweeper.play.events import Event, GameBegan, PauseChanged
from sweeper.play.pauses import PauseCause
from sweeper.play.presses import Press
from sweeper.play.stray_input import StrayInputFilter
from sweeper.settings.bindings import Device
from sweeper.settings.commands import PAD_WHEN_FINISHED, ZOOM_STEPS


class BoardInput:
    """Turns presses into commands, and keeps input off the board that was not meant for it."""

    def __init__(self, controller: Controller, stray: StrayInputFilter) -> None:
        self.device = Device.KEYBOARD  # the one used last
        self.cursor_shown = False
        self.clicks = Clicks(controller.session)
        self._controller, self._session, self._stray = controller, controller.session, stray
        controller.listen(self._follow)

    def accepts(self, press: Press) -> bool:
        """Every press is offered here first, whichever scene it is for."""
        if press.device is Device.KEYBOARD and self._stray.is_stray_key():
            return False
        self.device = press.device
        return True

    def press(self, press: Press) -> None:
        """For a press that no overlay has taken."""
        session, command = self._session, press.command
        self.cursor_shown |= command not in ZOOM_STEPS
        if press.repeat and session.paused:
            return
        if session.dealing and press.backs_out:
            session.cancel_deal()
        elif command and press.device is Device.PAD and session.game.board.finished:
            self._controller.run(PAD_WHEN_FINISHED.get(command, command))
        elif command:
            self._controller.run(command)
        elif (press.name or press.text) and not press.name.startswith("Alt+"):
            session.uncover()  # but not with Alt+Tab, which is leaving the window

    def click(self, place: tuple[float, float], down: bool, deliver: Callable[[], object]) -> None:
        """Every press and release of a mouse button goes through here to its scene."""
        if down and self._stray.is_stray_click(place):
            return
        had_overlay, was_paused = self._has_overlay, self._session.paused
        deliver()
        self.device = Device.MOUSE
        if not self._has_overlay and (had_overlay or (was_paused and not self._session.paused)):
            self._stray.uncovered_by_click(place)

    def press_button(self, button: Button, cell: int | None) -> None:
        """For a mouse button that goes down on nothing but the board or the space around it."""
        self.cursor_shown = False
        self.clicks.press(button, cell)

    def set_away(self, cause: PauseCause, away: bool) -> None:
        """For losing and gaining the focus, and for being hidden and shown."""
        was_paused = self._session.paused
        self._session.set_pause(cause, away)
        if away:
            self.clicks.cancel()  # their releases may never come
        elif was_paused and not self._session.paused:
            self._stray.uncovered_by_focus()

    def lose_pad(self) -> bool:
        """The pad that was used last is gone. Pauses if it was in use, and says whether it was."""
        if self.device is not Device.PAD:
            return False
        self.device = Device.KEYBOARD
        self._session.set_pause(PauseCause.ASKED, self._session.game.in_progress)
        return True

    @property
    def _has_overlay(self) -> bool:
        return PauseCause.OVERLAY in self._session.pause_causes

    def _follow(self, event: Event) -> None:
        match event:
            case PauseChanged(PauseCause.OVERLAY):
                self.clicks.cancel()
            case GameBegan():
                self.clicks.disarm()
            case PauseChanged() if self._session.paused:
                self.clicks.disarm()
