"""The game itself: the bar, the board and the hint line."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from sweeper.base.translation import gettext
from sweeper.draw import bar, layout
from sweeper.draw.backdrop import Backdrop
from sweeper.draw.board import draw_board, draw_pressed
from sweeper.draw.canvas import SMALL, TITLE, Canvas
from sweeper.draw.face import face_button
from sweeper.draw.layout import Grid
from sweeper.draw.marks import draw_marks, draw_odds
from sweeper.draw.widgets import Target
from sweeper.fx.feedback import Feedback
from sweeper.fx.glide import Glide
from sweeper.levels import Level
from sweeper.play.events import (
    CursorNeeded,
    Event,
    GameBegan,
    HandedOver,
    MarksChanged,
    MoveMade,
    PauseChanged,
)
from sweeper.play.face import Mood
from sweeper.play.pauses import PauseCause
from sweeper.play.presses import Pointer, PointerAction, Press
from sweeper.play.status_line import best_lines, shown_seconds, status_line
from sweeper.play.tips import Tip, tips
from sweeper.rules import CLOSED
from sweeper.scenes.board_view import BoardView
from sweeper.scenes.scene import Host, Scene
from sweeper.settings.bindings import Device
from sweeper.settings.commands import ZOOM_STEPS, Command


class Play(Scene):
    """The bottom of the stack. It draws the session, and answers the controller's events."""

    fills_window = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.feedback = Feedback(host.sounds, host.time)
        self.effects, self.face = self.feedback.effects, self.feedback.face
        self.backdrop = Backdrop()
        self.view = BoardView(host, self.session.game.board.level, self.session.cursor)
        self._input, self._clicks, self._glide = host.input, host.input.clicks, Glide()
        self.controller.listen(self._follow, self._is_on_show)

    def grid(self, canvas: Canvas | None = None) -> Grid:
        return self.view.grid(canvas)

    def press(self, press: Press) -> None:
        self._input.press(press)

    def run(self, command: Command) -> None:
        self.controller.run(command)

    def point(self, pointer: Pointer) -> None:
        super().point(pointer)
        self.session.game.trace(*self.grid().place(pointer.at), clicking=bool(pointer.button))
        if not self.held:
            self.view.point(pointer)
        if self.view.dragging or pointer.action is PointerAction.WHEEL:
            self._clicks.disarm()
        if pointer.button is None:
            return
        cell = self.grid().cell_at(pointer.at)
        if pointer.action is PointerAction.UP:
            self._clicks.release(pointer.button, cell)
        elif self.held:
            self._clicks.spend(pointer.button)
        else:
            self._input.press_button(pointer.button, cell)
        self._aim_cursor()

    def let_go(self) -> None:
        super().let_go()
        self._clicks.cancel()
        self.view.let_go()

    def step(self, seconds: float) -> None:
        self.effects.update(self.host.time)
        if self.host.is_on_top(self):
            self.view.step(seconds)

    def work(self) -> None:
        self._aim_cursor()

    def _follow(self, event: Event) -> None:
        session = self.session
        match event:
            case MoveMade(change) if change.outcome.changed:
                self.feedback.answer(change, self.grid(), session.settings, self.host.time)
            case GameBegan(game):
                if game.board.level != self.view.camera.level:
                    self.view = BoardView(self.host, game.board.level, session.cursor)
                self.view.follow(session.cursor)
                self.effects.clear()
                self._aim_cursor(jump=True)
            case CursorNeeded(cell):
                self.view.follow(cell)
                self._aim_cursor()
            case MarksChanged(cells) if not session.game.board.finished:
                # After a loss the view stays on the blast instead.
                for cell in cells:
                    self.view.follow(cell)
            case PauseChanged() if session.paused:
                self.effects.clear()
            case HandedOver(command) if command in ZOOM_STEPS:
                by_cursor = self._cursor_in_use or self.host.pointer is None
                self.view.zoom(ZOOM_STEPS[command], session.cursor if by_cursor else None)

    def _aim_cursor(self, jump: bool = False) -> None:
        jump |= self.session.settings.reduced_motion or not self._input.cursor_shown
        self._glide.aim(self.session.game.board.level.xy(self.session.cursor), self.host.time, jump)

    def _is_on_show(self, cell: int) -> bool:
        grid = self.grid()
        return grid.window.collidepoint(grid.rect(cell).center)

    def pressed_cells(self) -> list[int]:
        pointer = self.host.pointer
        return self._clicks.pressed_cells(self.grid().cell_at(pointer) if pointer else None)

    def tips(self) -> list[Tip]:
        return tips(self.controller, self.host.bindings, self.host.input.device)

    def targets(self, canvas: Canvas) -> list[Target]:
        def button(rect: FRect, command: Command) -> Target:
            return Target(rect, partial(self.run, command))

        def tab(level: Level | None) -> Callable[[], None]:
            if level is None:
                return self.host.screens.choose_custom_board
            return partial(self.controller.switch_to, difficulty=level)

        places = layout.bar(canvas.bounds)
        picker = [Target(rect, tab(level)) for rect, level in bar.level_tabs(canvas)]
        return [
            button(places.face, Command.NEW),
            button(places.clock, Command.CLOCK),
            button(bar.no_guess_switch(), Command.NO_GUESS),
            *self.view.targets(canvas),
            *(picker or [button(bar.folded_picker(), Command.LEVEL)]),
        ]

    @property
    def busy(self) -> bool:
        return self.session.busy or self.effects.busy or self._glide.busy(self.host.time)

    def picture(self) -> object:
        if self.busy:
            return self.host.time
        session = self.session
        words = status_line(self.controller), best_lines(self.controller)
        return session.game, words, session.marks, bool(session.coach.odds)

    def ticking(self) -> object:
        """Changes whenever the clock or the face does. Those two alone are cheap to redraw."""
        mood = self.mood()
        gaze = self.face.reading_gaze(self.host.time) if mood is Mood.READ else None
        return shown_seconds(self.session), mood, gaze

    def draw_ticking(self, canvas: Canvas) -> None:
        places, mood = layout.bar(canvas.bounds), self.mood()
        bar.draw_led(canvas, places.clock, shown_seconds(self.session))
        down = bool(self.held and self.held.rect == places.face and canvas.hovered(places.face))
        gaze, size = self._gaze(mood, places.face), canvas.px(places.face.w)
        face = face_button(canvas.theme, size, canvas.scale, mood, gaze, down)
        canvas.image(face, places.face.center)

    def draw(self, canvas: Canvas) -> None:
        session, now = self.session, self.host.time
        grid = self.grid(canvas)
        self.backdrop.clear(canvas, grid, self.effects.reach(grid, canvas.surface.get_rect()))
        self._draw_bar(canvas)
        if session.paused:
            self._draw_cover(canvas, grid)
            self.backdrop.forget()  # the card may be wider than the board
            return
        stage = draw_board(canvas, self.effects.shaken(grid, now), session.game.board.view)
        draw_pressed(stage, self.pressed_cells())
        if session.coach.odds:
            draw_odds(stage, session.coach.odds.chances)
        self.effects.draw(stage, now)
        if not (session.game.board.finished and self.effects.busy):
            draw_marks(stage, session.marks)
        if self._input.cursor_shown and not session.game.board.finished:
            stage.outline(self._glide.rect(stage.grid, now), canvas.theme.cursor)
        self.view.draw_signs(canvas, grid)
        if session.dealing:
            bar.draw_progress(canvas, session.dealing.progress)

    def _draw_bar(self, canvas: Canvas) -> None:
        session = self.session
        bar.draw_picker(canvas, session.game.record.kind, session.settings.no_guess)
        bar.draw_led(canvas, layout.bar(canvas.bounds).counter, session.game.board.mines_left)
        bar.draw_best(canvas, *best_lines(self.controller))
        bar.draw_status(canvas, status_line(self.controller))
        self.draw_ticking(canvas)

    def _draw_cover(self, canvas: Canvas, grid: Grid) -> None:
        draw_board(canvas, grid, bytes([CLOSED]) * grid.level.area)
        if PauseCause.OVERLAY not in self.session.pause_causes:
            theme, card = canvas.theme, FRect(0, 0, 232, 84)
            x, y = card.center = layout.board_room(canvas.bounds).center
            canvas.box(card, theme.panel, 12, theme.edge)
            canvas.text(gettext("Paused"), TITLE, theme.text, (x, y - 13), "center")
            if self._input.device is Device.PAD:
                how = gettext("Press A to go on")
            else:
                how = gettext("Click or press Enter to go on")
            canvas.text(how, SMALL, theme.muted, (x, y + 15), "center")

    @property
    def _cursor_in_use(self) -> bool:
        return self._input.cursor_shown and self.host.input.device is not Device.MOUSE

    def mood(self) -> Mood:
        session = self.session
        resting = session.paused or PauseCause.BLUR in session.pause_causes
        return self.face.mood(
            self.host.time, session.game.board.state, resting, self._clicks.pressing
        )

    def _gaze(self, mood: Mood, face: FRect) -> tuple[float, float]:
        if mood is Mood.READ:
            return self.face.reading_gaze(self.host.time)
        if self._cursor_in_use:
            grid = self.grid()
            target = Vector2(grid.rect(self.session.cursor).center) / grid.scale
        else:
            target = Vector2(self.host.pointer or face.center)
        towards = target - face.center
        towards /= max(towards.length(), 80)
        return round(towards.x * 3) / 3, round(towards.y * 3) / 3
