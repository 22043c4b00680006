"""What every screen with a board shares: its view, its effects, and the one way to draw it."""

from pygame import FRect, Vector2

from sweeper.control.face import Mood
from sweeper.control.input.presses import Pointer
from sweeper.control.shown_board import ShownBoard
from sweeper.draw import bar
from sweeper.draw.board.marks import draw_marks, draw_odds
from sweeper.draw.board.surface import (
    BoardSurface,
    LastFrame,
    dimmed,
    draw_more_signs,
    draw_pressed,
)
from sweeper.draw.board_layout import BoardPlaces, ExercisePlaces
from sweeper.draw.canvas import Canvas
from sweeper.draw.face import face_button
from sweeper.draw.layout import Grid
from sweeper.draw.widgets import Target
from sweeper.draw.world.backdrop import draw_body, draw_shadow
from sweeper.fx.effect import Rumble
from sweeper.fx.feedback import Feedback
from sweeper.rules import FLAG
from sweeper.scenes.parts.board_view import BoardView
from sweeper.scenes.scene import Host, Scene
from sweeper.words.numbers import led_text


def _ground(canvas: Canvas, where: BoardPlaces | ExercisePlaces) -> str:
    """The colour behind the counter and the clock."""
    theme = canvas.theme
    if where.body.contains(where.counter):
        return theme.body
    return theme.landscape.sky[0] if theme.landscape else theme.window


def _shaken(where: BoardPlaces | ExercisePlaces, by: Vector2) -> BoardPlaces | ExercisePlaces:
    """Moves the body, with the face and the displays if they lie on it."""
    body, counter, face, clock = (
        rect.move(by) if where.body.contains(rect) else rect
        for rect in (where.body, where.counter, where.face, where.clock)
    )
    return where._replace(body=body, counter=counter, face=face, clock=clock)


class BoardScreen(Scene):
    fills_window = True
    view: BoardView

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.feedback = Feedback(host.sounds, self._rumble, host.time)
        self.effects, self.face = self.feedback.effects, self.feedback.face

    def shown_board(self) -> ShownBoard:
        raise NotImplementedError

    def clock_text(self) -> str | None:
        """None for a board that has no clock."""
        return None

    def mood(self) -> Mood | None:
        """None for a board that has no face."""
        return None

    def pressed_cells(self) -> list[int]:
        return []

    def grid(self, canvas: Canvas | None = None) -> Grid:
        return self.view.grid(canvas)

    def shake(self, canvas: Canvas) -> tuple[int, int]:
        return self.effects.shake(canvas.scale, self.host.time)

    def targets(self, canvas: Canvas) -> list[Target]:
        return [*super().targets(canvas), *self.view.targets(canvas)]

    def step(self, seconds: float) -> None:
        self.feedback.update(self.host.time)
        if self.host.is_on_top(self):
            self.view.step(seconds)

    def let_go(self) -> None:
        super().let_go()
        self.view.let_go()

    def draw_board(
        self,
        canvas: Canvas,
        grid: Grid,
        where: BoardPlaces | ExercisePlaces | None,
        last: LastFrame | None,
    ) -> None:
        """Draws the board, and its body too unless the `last` frame has left that on the window.

        With no `where`, the screen has its own body, counter and clock.
        """
        board, now, at_rest = self.shown_board(), self.host.time, grid
        if any(shake := self.shake(canvas)):
            grid, where = grid.moved(*shake), where and _shaken(where, Vector2(shake) / grid.scale)
        if where and not last:
            draw_shadow(canvas, where.body)
            draw_body(canvas, where.body)
        dims = self.session.settings.dim_finished and not board.is_finished
        view = dimmed(board.level, board.view) if dims else board.view
        surface = self.effects.draw_board(canvas, grid, view, now, last, board)
        if where:
            self._draw_counter(canvas, where, board, surface.view)
            self.draw_clock_and_face(canvas, where)
        if board.is_lost and not (canvas.theme.is_flat or canvas.theme.skin):
            from sweeper.fx.blast import draw_scorch  # the first frame seldom needs it

            draw_scorch(surface)
        draw_pressed(surface, self.pressed_cells())
        if board.odds:
            draw_odds(surface, board.odds.on_the_edge, board.marks)
        self.effects.draw(surface, now, keeps_numbers_clear=self._is_in_play(board))
        if not (board.hint_steps or (board.is_finished and self.effects.busy)):
            draw_marks(surface, board.marks)
        self._draw_pointing(canvas, surface)
        if board.hint_steps:  # the steps go over the cursor, which would hide a label
            # This import is late because it loads the solver's words.
            from sweeper.draw.board.proof import draw_hint_steps

            draw_hint_steps(canvas, surface, board.hint_steps, over_odds=bool(board.odds))
        draw_more_signs(canvas, surface, at_rest)

    def draw_clock_and_face(self, canvas: Canvas, where: BoardPlaces | ExercisePlaces) -> None:
        if (clock := self.clock_text()) is not None:
            bar.draw_led(canvas, where.clock, clock, _ground(canvas, where))
        if mood := self.mood():
            place = where.face
            is_down = bool(self.held and self.held.rect == place and canvas.hovered(place))
            gaze, size = self._gaze(mood, place), canvas.px(place.w)
            pose = self.effects.header(self.host.time).pose
            face = face_button(canvas.theme, size, canvas.scale, mood, gaze, is_down, pose)
            canvas.image(face, place.center)

    def _draw_counter(
        self, canvas: Canvas, where: BoardPlaces | ExercisePlaces, board: ShownBoard, on_show: bytes
    ) -> None:
        left, ground = board.mines_left, _ground(canvas, where)
        if left is not None and board.is_finished:  # it counts down as a win plants its flags
            left += max(board.view.count(FLAG) - on_show.count(FLAG), 0)
        header = self.effects.header(self.host.time)
        before, roll = header.counted_before, header.roll
        if left is None or before is None:
            bar.draw_led(canvas, where.counter, led_text(left), ground)
        else:
            roll *= 1 if left > before else -1
            bar.draw_rolling_led(
                canvas, where.counter, led_text(before), led_text(left), ground, roll
            )

    def _is_in_play(self, board: ShownBoard) -> bool:
        """Whether its numbers are still needed. Once they are not, effects may cover them."""
        return not board.is_finished

    def _rumble(self, rumble: Rumble) -> None:
        """A board that is only watched is not felt."""

    def _draw_pointing(self, canvas: Canvas, board: BoardSurface) -> None:
        """Draws where the player points on the board, or pointed in a replay."""

    def _gaze(self, mood: Mood, face: FRect) -> tuple[float, float]:
        """Where the face looks, from -1 to 1 each way."""
        return 0, 1


class WatchedBoard(BoardScreen):
    """A screen whose board is watched and not played, so the pointer only moves the view."""

    def point(self, pointer: Pointer) -> None:
        super().point(pointer)
        if not self.held:
            self.view.point(pointer)
