"""The game itself: the bar, the board and the hint line."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from sweeper.devices.events import Pointer, PointerAction, Press
from sweeper.draw import bar, layout
from sweeper.draw.backdrop import Backdrop
from sweeper.draw.board import draw_board, draw_pressed
from sweeper.draw.canvas import SMALL, TITLE, Canvas
from sweeper.draw.face import face_button
from sweeper.draw.layout import Grid
from sweeper.draw.marks import draw_marks, draw_odds
from sweeper.draw.widgets import Target
from sweeper.fx.glide import Glide
from sweeper.fx.player import EffectPlayer
from sweeper.levels import STANDARD
from sweeper.play.clicks import Clicks
from sweeper.play.coach import Mark
from sweeper.play.dispatch import dispatch
from sweeper.play.face import Face, Mood
from sweeper.play.prompts import damage_notices
from sweeper.play.session import PauseCause
from sweeper.play.status_line import best_lines, status_line
from sweeper.play.tips import Tip, tips
from sweeper.rules import CLOSED
from sweeper.scenes import routes
from sweeper.scenes.board_view import BoardView
from sweeper.scenes.scene import Scene
from sweeper.settings.bindings import Device
from sweeper.settings.commands import DIRECTIONS, PAD_WHEN_FINISHED, ZOOM_STEPS, Command

if TYPE_CHECKING:
    from sweeper.window.app import App


class Play(Scene):
    fills_window = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.face = Face(app.time)
        self.effects = EffectPlayer()
        self.backdrop = Backdrop()
        self.clicks = Clicks(self.session)
        self.cursor_shown = False
        self.view = BoardView(app, self.session.board.level, self.session.cursor)
        self._glide = Glide()
        self._marks: dict[int, Mark] = {}
        self._record = self.session.record

    def grid(self, canvas: Canvas | None = None) -> Grid:
        return self.view.grid(canvas)

    def press(self, press: Press) -> None:
        self.cursor_shown |= press.command not in ZOOM_STEPS
        if press.repeat and self.session.paused:
            return
        if self.session.dealing and press.backs_out:
            self.run(Command.LEAVE)
        elif press.device is Device.PAD and self.session.board.finished and press.command:
            self.run(PAD_WHEN_FINISHED.get(press.command, press.command))
        elif press.command:
            self.run(press.command)
        elif press.name and not press.name.startswith("Alt+"):  # Alt+Tab is on its way out
            self.session.uncover()

    def run(self, command: Command) -> None:
        if command in ZOOM_STEPS:
            by_cursor = self._cursor_in_use or self.app.reader.pointer is None
            self.view.zoom(ZOOM_STEPS[command], self.session.cursor if by_cursor else None)
        elif command in (Command.OPEN, Command.FLAG) and self._cursor_out_of_sight:
            self.view.follow(self.session.cursor)  # no move on a cell that cannot be seen
        elif not dispatch(self.session, command):
            routes.run(self.app, command)
        elif command in DIRECTIONS or command in (Command.OPEN, Command.FLAG):
            self.follow_session()
            self.view.follow(self.session.cursor)

    def point(self, pointer: Pointer) -> None:
        super().point(pointer)
        self.session.trace(*self.grid().place(pointer.at), clicking=bool(pointer.button))
        if not self.held:
            self.view.point(pointer)
        if self.view.dragging or pointer.action is PointerAction.WHEEL:
            self.clicks.armed = None
        if pointer.button is None:
            return
        cell = self.grid().cell_at(pointer.at)
        if pointer.action is PointerAction.UP:
            self.clicks.release(pointer.button, cell)
        elif self.held:
            self.clicks.spend(pointer.button)
        else:
            self.cursor_shown = False
            self.clicks.press(pointer.button, cell)

    def let_go(self) -> None:
        super().let_go()
        self.clicks.cancel()
        self.view.let_go()

    def step(self, seconds: float) -> None:
        self.effects.update(self.app.time)
        if self.app.scenes[-1] is self:
            self.view.step(seconds)

    def follow_session(self) -> None:
        """Starts the effects for whatever happened to the game."""
        session, now = self.session, self.app.time
        fresh = session.record is not self._record
        still = session.settings.reduced_motion
        if session.board.level != self.view.camera.level:
            self.view = BoardView(self.app, session.board.level, session.cursor)
        if fresh:
            self.view.follow(session.cursor)
        if fresh or session.paused:
            self._record = session.record
            self.effects.clear()
            self.clicks.armed = None
        for change in session.changes:
            self.app.celebrate(change, self.effects, self.grid(), self.face)
            if change.outcome.hit and self.app.device is Device.PAD:
                self.app.reader.pads.rumble()
        session.changes.clear()
        jump = fresh or still or not self.cursor_shown
        self._glide.aim(session.board.level.xy(session.cursor), now, jump)
        if session.marks != self._marks:
            self._marks = session.marks
            for cell in self._marks if not session.board.finished else ():
                self.view.follow(cell)
        for notice in damage_notices(session.store):
            print(f"sweeper: {notice.text}", file=sys.stderr)  # where it can be copied from
            routes.ask(self.app, notice)

    def pressed_cells(self) -> list[int]:
        pointer = self.app.reader.pointer
        return self.clicks.pressed_cells(self.grid().cell_at(pointer) if pointer else None)

    def tips(self) -> list[Tip]:
        return tips(self.session, self.app.bindings, self.app.device)

    def targets(self, canvas: Canvas) -> list[Target]:
        def button(rect: FRect, command: Command) -> Target:
            return Target(rect, partial(self.run, command))

        def tab(name: str) -> Callable[[], None]:
            if name == bar.CUSTOM:
                return partial(routes.open_custom, self.app)
            return partial(routes.choose_level, self.app, STANDARD[name])

        places = layout.bar(canvas.bounds)
        picker = [Target(rect, tab(name)) for rect, name in bar.level_tabs(canvas)]
        return [
            button(places.face, Command.NEW),
            button(places.clock, Command.CLOCK),
            button(bar.no_guess_switch(), Command.NO_GUESS),
            *self.view.targets(canvas),
            *(picker or [button(bar.folded_picker(), Command.LEVEL)]),
        ]

    @property
    def busy(self) -> bool:
        return self.session.busy or self.effects.busy or self._glide.busy(self.app.time)

    def picture(self) -> object:
        if self.busy:
            return self.app.time
        session = self.session
        words = status_line(session), best_lines(session)
        return self._record, words, self._marks, bool(session.coach.odds)

    def ticking(self) -> object:
        """Changes whenever the clock or the face does. Those two alone are cheap to redraw."""
        mood = self.mood()
        gaze = self.face.reading_gaze(self.app.time) if mood is Mood.READ else None
        return self.session.shown_seconds, mood, gaze

    def draw_ticking(self, canvas: Canvas) -> None:
        places, mood = layout.bar(canvas.bounds), self.mood()
        bar.draw_led(canvas, places.clock, self.session.shown_seconds)
        down = bool(self.held and self.held.rect == places.face and canvas.hovered(places.face))
        gaze, size = self._gaze(mood, places.face), canvas.px(places.face.w)
        face = face_button(canvas.theme, size, canvas.scale, mood, gaze, down)
        canvas.image(face, places.face.center)

    def draw(self, canvas: Canvas) -> None:
        session, now = self.session, self.app.time
        grid = self.grid(canvas)
        self.backdrop.clear(canvas, grid, self.effects.reach(grid, canvas.surface.get_rect()))
        self._draw_bar(canvas)
        if session.paused:
            self._draw_cover(canvas, grid)
            self.backdrop.forget()  # the card may be wider than the board
            return
        stage = draw_board(canvas, self.effects.shaken(grid, now), session.board.view)
        draw_pressed(stage, self.pressed_cells())
        if session.coach.odds:
            draw_odds(stage, session.coach.odds.chances)
        self.effects.draw(stage, now)
        if not (session.board.finished and self.effects.busy):
            draw_marks(stage, session.marks)
        if self.cursor_shown and not session.board.finished:
            stage.outline(self._glide.rect(stage.grid, now), canvas.theme.cursor)
        self.view.draw_signs(canvas, grid)
        if session.dealing:
            bar.draw_progress(canvas, session.dealing.progress)

    def _draw_bar(self, canvas: Canvas) -> None:
        session = self.session
        bar.draw_picker(canvas, session.record.kind, session.settings.no_guess)
        bar.draw_led(canvas, layout.bar(canvas.bounds).counter, session.board.mines_left)
        bar.draw_best(canvas, *best_lines(session))
        bar.draw_status(canvas, status_line(session))
        self.draw_ticking(canvas)

    def _draw_cover(self, canvas: Canvas, grid: Grid) -> None:
        draw_board(canvas, grid, bytes([CLOSED]) * grid.level.area)
        if PauseCause.OVERLAY not in self.session.pause_causes:
            theme, card = canvas.theme, FRect(0, 0, 232, 84)
            x, y = card.center = layout.board_room(canvas.bounds).center
            canvas.box(card, theme.panel, 12, theme.edge)
            canvas.text("Paused", TITLE, theme.text, (x, y - 13), "center")
            how = "Press A" if self.app.device is Device.PAD else "Click or press Enter"
            canvas.text(f"{how} to go on", SMALL, theme.muted, (x, y + 15), "center")

    @property
    def _cursor_in_use(self) -> bool:
        return self.cursor_shown and self.app.device is not Device.MOUSE

    @property
    def _cursor_out_of_sight(self) -> bool:
        grid, session = self.grid(), self.session
        in_play = not (session.paused or session.board.finished)
        return in_play and not grid.window.collidepoint(grid.rect(session.cursor).center)

    def mood(self) -> Mood:
        session = self.session
        resting = session.paused or PauseCause.BLUR in session.pause_causes
        return self.face.mood(self.app.time, session.board.state, resting, self.clicks.pressing)

    def _gaze(self, mood: Mood, face: FRect) -> tuple[float, float]:
        if mood is Mood.READ:
            return self.face.reading_gaze(self.app.time)
        if self._cursor_in_use:
            grid = self.grid()
            target = Vector2(grid.rect(self.session.cursor).center) / grid.scale
        else:
            target = Vector2(self.app.reader.pointer or face.center)
        towards = target - face.center
        towards /= max(towards.length(), 80)
        return round(towards.x * 3) / 3, round(towards.y * 3) / 3
