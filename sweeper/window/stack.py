"""The stack of scenes: which are open, which boards they pause, and how they are drawn together."""

from collections.abc import Callable

from sweeper.control.pauses import PauseCause
from sweeper.draw.canvas import Canvas, Position
from sweeper.draw.keycaps import draw_tips
from sweeper.draw.layout import key_tips_strip
from sweeper.draw.picture_cache import PICTURES
from sweeper.scenes.parts.played_board import PlayedBoard
from sweeper.scenes.scene import Scene


class SceneStack:
    def __init__(self, bottom: Scene, let_go_of_input: Callable[[], object]) -> None:
        self.scenes = [bottom]
        self._let_go_of_input = let_go_of_input
        self._last_drawn: Scene | None = None  # the scene whose picture alone is on the window

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def ground(self) -> Scene:
        """The highest scene that fills the window. Nothing below it can be seen."""
        return next(scene for scene in reversed(self.scenes) if scene.fills_window)

    @property
    def on_show(self) -> list[Scene]:
        return self.scenes[self.scenes.index(self.ground) :]

    @property
    def busy(self) -> bool:
        return any(scene.busy or scene.slide_offset for scene in self.scenes)

    @property
    def _played_boards(self) -> list[PlayedBoard]:
        return [scene for scene in self.scenes if isinstance(scene, PlayedBoard)]

    def push(self, scene: Scene, now: float) -> None:
        self.let_go()
        self.scenes.append(scene)
        scene.opened_at = now
        self._pause_covered_boards()

    def close(self, scene: Scene) -> None:
        self.let_go()
        self.scenes.remove(scene)
        scene.save()
        if scene.chrome:  # the scene itself may linger until the collector finds it
            scene.chrome.release()
        self._pause_covered_boards()

    def let_go(self) -> None:
        """Forgets every key, button and finger that is held, so that none of them acts later."""
        self._let_go_of_input()
        self.top.let_go()

    def set_away(self, cause: PauseCause, away: bool) -> None:
        """Pauses or resumes every board, for a cause that concerns the window."""
        for board in self._played_boards:
            board.board_input.set_away(cause, away)
        if away:
            self.let_go()

    def set_unwatched(self, is_unwatched: bool) -> None:
        """Pauses every board while a stream has no viewer."""
        for board in self._played_boards:
            board.board_session.set_pause(PauseCause.UNWATCHED, is_unwatched)
        if is_unwatched:  # a held button's release would only come with the next viewer
            self.let_go()

    def pause_every_board(self) -> None:
        for board in self._played_boards:
            board.board_session.pause()
        self.let_go()

    def forget_the_picture(self) -> None:
        """Makes the next frame draw everything, and not only what has changed since the last."""
        self._last_drawn = None

    def draw(self, canvas: Canvas, pointer: Position | None) -> None:
        """Draws the ground and the top scene. Only the top one reacts to the pointer."""
        top, ground, hovering = self.top, self.ground, canvas._replace(pointer=pointer)
        PICTURES.suit(canvas.surface)
        if ground.chrome and ground is not self._last_drawn:
            ground.chrome.forget()
            for hidden in self.scenes[: self.scenes.index(ground)]:
                if hidden.chrome:  # at 4K, each screen's pictures take 10 to 40 MB
                    hidden.chrome.release()
        self._last_drawn = ground if ground is top and not top.slide_offset else None
        if ground is not top:
            ground.draw(canvas)
        top.draw(hovering)
        if top.fills_window and top.slide_offset:
            canvas.surface.scroll(0, canvas.px(top.slide_offset))
        if not top.chrome:
            if (tips := top.shown_tips()) and not top.fills_window:
                canvas.box(key_tips_strip(canvas.bounds), canvas.theme.window)
            draw_tips(hovering, tips, canvas.bounds)

    def _pause_covered_boards(self) -> None:
        for board in self._played_boards:
            above = self.scenes[self.scenes.index(board) + 1 :]
            board.board_controller.follow_overlays(bool(above), all(s.is_a_prompt for s in above))
