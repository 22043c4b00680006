"""A board that is played on: its pointer, its cursor, its pauses, its effects and its face."""

from pygame import FRect, Vector2

from sweeper.base.translation import gettext
from sweeper.control.controller import Controller
from sweeper.control.events import CellAwaited, CursorNeeded, Event, HandedOver, PauseChanged
from sweeper.control.face import Mood
from sweeper.control.input.board_input import BoardInput, CursorLook
from sweeper.control.input.clicks import Button
from sweeper.control.input.presses import Pointer, PointerAction
from sweeper.control.input.stray_input import PressMap, PressTarget
from sweeper.control.pauses import AWAY, PauseCause
from sweeper.control.shown_board import ShownBoard
from sweeper.devices.touch import Hold
from sweeper.draw.board.holds import draw_hold
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.canvas import SMALL, TITLE, Canvas, Position
from sweeper.draw.widgets import Target, nothing
from sweeper.fx.effect import Rumble
from sweeper.fx.glide import Glide
from sweeper.rules import is_number
from sweeper.scenes.parts.board_screen import BoardScreen
from sweeper.scenes.scene import Host
from sweeper.settings.bindings import Device
from sweeper.settings.commands import DIRECTIONS, ZOOMS, Command

_MOVES = (Command.OPEN, Command.FLAG, Command.FLAG_MODE, Command.NEXT_EDGE)
ON_THE_BOARD = (*DIRECTIONS, *ZOOMS, *_MOVES)  # the commands that every played board takes
# In flag mode a hold opens, so a tap that is merely slow must not count as one.
LEAST_OPENING_HOLD_SECONDS = 0.4


class PlayedBoard(BoardScreen):
    """A screen that plays the board in `board_session`. The game screen uses the host's."""

    def __init__(self, host: Host, controller: Controller, board_input: BoardInput) -> None:
        super().__init__(host)
        self.board_controller, self.board_session = controller, controller.session
        self.board_input, self._clicks, self._glide = board_input, board_input.clicks, Glide()
        for cause in self.session.pause_causes.intersection(AWAY):
            self.board_session.set_pause(cause, True)
        self.board_session.looks_closed = self._looks_closed
        controller.listen(self.follow, self._is_on_show)

    def shown_board(self) -> ShownBoard:
        return self.board_session.shown_board

    @property
    def content_key(self) -> object:
        return self.board_session.game, self.board_session.paused

    @property
    def hold(self) -> Hold:
        if not self.board_session.flag_mode:
            return super().hold
        return Hold(max(super().hold.seconds, LEAST_OPENING_HOLD_SECONDS), opens=True)

    @property
    def takes_moves(self) -> bool:
        return not (self.board_session.paused or self.board_session.game.board.finished)

    def targets(self, canvas: Canvas) -> list[Target]:
        board = self.grid(canvas).logical_window
        return [*super().targets(canvas), Target(board, nothing, "board", is_passive=True)]

    def _press_map_behind(self) -> PressMap:
        if not self.takes_moves:
            return super()._press_map_behind()
        screen, grid = (self, self.content_key), self.grid()
        cell_aim = self.board_input.cell_targets(screen)
        return lambda at: (
            PressTarget(screen) if (cell := grid.cell_at(at)) is None else cell_aim(cell)
        )

    def point(self, pointer: Pointer) -> None:
        self.board_input.device = self.host.input.device
        super().point(pointer)
        self.board_session.game.trace(*self.grid().place(pointer.at), clicking=bool(pointer.button))
        # In a race, a click that slides is a click, so only the middle button drags.
        may_slide = pointer.button is Button.LEFT and self.board_session.game.is_raced
        if not (self.held or may_slide):
            self.view.point(pointer)
        if self.view.dragging or pointer.action is PointerAction.WHEEL:
            self._clicks.disarm()
        cell = self.grid().cell_at(pointer.at)
        if pointer.button is None:
            self.board_input.hover(pointer.at, cell if pointer.device is Device.MOUSE else None)
        elif pointer.action is PointerAction.UP:
            self._clicks.release(pointer.button, cell, self.grid().is_near(pointer.at))
        elif self.held:
            self._clicks.spend(pointer.button)
        else:
            self.board_input.press_button(pointer.button, cell)
        self._aim_cursor()

    def let_go(self) -> None:
        super().let_go()
        self._clicks.cancel()

    def work(self) -> None:
        self._aim_cursor()

    @property
    def busy(self) -> bool:
        return self.effects.busy or self._glide.busy(self.host.time) or bool(self.host.holds)

    def pressed_cells(self) -> list[int]:
        pointer = self.host.pointer if self._clicks.pressing and self.takes_moves else None
        return self._clicks.pressed_cells(self.grid().cell_at(pointer) if pointer else None)

    def follow(self, event: Event) -> None:
        match event:
            case CellAwaited(cell):
                self.effects.hurry(cell)
            case CursorNeeded(cell) if self._is_keyed or not self._is_on_show(cell):
                self.view.follow(cell)
                self._aim_cursor()
            case HandedOver(command) if command in ZOOMS:
                by_cursor = self._is_keyed or self.host.pointer is None
                self.view.zoom(command, self.board_session.cursor if by_cursor else None)
            case PauseChanged(cause, False) if cause in AWAY:
                # Input on this board has shown that the player is back, for the game below it too.
                self.session.set_pause(cause, False)
            case PauseChanged() if self.board_session.paused:
                self.feedback.clear()

    def _begin_board(self) -> None:
        self.view.follow(self.board_session.cursor)
        settings, now = self.session.settings, self.host.time
        self.feedback.begin_board(self.grid(), settings, now, self._is_dealt_in)
        if self.board_input.cursor_look is CursorLook.POINTED and (at := self.host.pointer):
            self.board_input.hover(at, self.grid().cell_at(at))
        self._aim_cursor(jump=True)

    @property
    def _is_dealt_in(self) -> bool:
        return not self.board_session.paused

    def _looks_closed(self, cell: int) -> bool:
        """Whether a cell is open, but its opening's wave has yet to show that."""
        view = self.board_session.game.board.view
        return is_number(view[cell]) and not is_number(
            self.effects.held_back(view, self.host.time)[cell]
        )

    def _is_in_play(self, board: ShownBoard) -> bool:
        return self.takes_moves

    def _rumble(self, rumble: Rumble) -> None:
        self.host.rumble(*rumble)

    def _draw_pointing(self, canvas: Canvas, board: BoardSurface) -> None:
        if not self.takes_moves:
            return
        if self.board_input.cursor_look is not CursorLook.HIDDEN:
            place = self._glide.rect(board.grid, self.host.time)
            board.lay(board.tiles.cursor(self._is_keyed, self._cursor_colour), place)
        for aim, share in self.host.holds.items():
            if aim.screen == (self, self.content_key) and aim.cell is not None:
                draw_hold(board, aim.cell, share)

    def _draw_pause_notice(self, canvas: Canvas, centre: Position) -> None:
        session = self.board_session
        if not session.paused or PauseCause.OVERLAY in session.pause_causes:
            return
        theme, notice = canvas.theme, FRect(0, 0, 232, 84)
        x, y = notice.center = centre
        canvas.card(notice)
        canvas.text(gettext("Paused"), TITLE, theme.text, (x, y - 13), "center")
        canvas.text(self._how_to_go_on(), SMALL, theme.muted, (x, y + 15), "center")
        if self.chrome:
            self.chrome.forget()  # the notice may be wider than the board

    def _how_to_go_on(self) -> str:
        if pad := self.host.canvas.pad:
            return gettext("Press {button} to go on", button=pad.label("A"))
        if self.host.input.device is Device.TOUCH:
            return gettext("Tap to go on")
        return gettext("Click or press Enter to go on")

    @property
    def _is_keyed(self) -> bool:
        return self.board_input.cursor_look is CursorLook.KEYED

    @property
    def _cursor_colour(self) -> str | None:
        """None for the theme's."""
        return None

    def _aim_cursor(self, jump: bool = False) -> None:
        jump |= self.board_session.settings.reduced_motion or not self._is_keyed
        place = self.board_session.game.board.level.xy(self.board_session.cursor)
        self._glide.aim(place, self.host.time, jump)

    def _is_on_show(self, cell: int) -> bool:
        grid = self.grid()
        return grid.window.collidepoint(grid.rect(cell).center)

    def _gaze(self, mood: Mood, face: FRect) -> tuple[float, float]:
        if mood is Mood.READ:
            return self.face.reading_gaze(self.host.time)
        if self._is_keyed:
            grid = self.grid()
            target = Vector2(grid.rect(self.board_session.cursor).center) / grid.scale
        else:
            target = Vector2(self.host.pointer or face.center)
        towards = target - face.center
        towards /= max(towards.length(), 80)
        return round(towards.x * 3) / 3, round(towards.y * 3) / 3
