"""Plays effects. Those themselves are imported on first use, so the first frame does not wait."""

from collections.abc import Iterator

from pygame import Surface, Vector2

from sweeper.control.shown_board import ShownBoard
from sweeper.draw.board.surface import BoardSurface, LastFrame, draw_board, tiles_for
from sweeper.draw.canvas import Canvas
from sweeper.draw.layout import Grid
from sweeper.fx.effect import Effect, HeaderLook
from sweeper.rules import FLAG, HOLE


class EffectPlayer:
    """The effects that are under way on one board, each with the time at which it begins."""

    def __init__(self) -> None:
        self._playing: list[tuple[float, Effect]] = []
        self._hurried: set[int] = set()

    @property
    def busy(self) -> bool:
        return bool(self._playing)

    def clear(self) -> None:
        self._playing.clear()
        self._hurried.clear()

    def add(self, effect: Effect, at: float) -> None:
        self._playing.append((at, effect))

    def update(self, now: float) -> None:
        if self._playing:
            self._playing = [(at, fx) for at, fx in self._playing if now - at < fx.seconds]

    def hurry(self, cell: int) -> None:
        """Shows a cell as it is, without waiting for the wave that is on its way there."""
        self._hurried.add(cell)

    def held_back(self, view: bytes, now: float) -> bytes:
        """The view as the player sees it, while waves are still on their way."""
        if not self._playing:
            return view
        shown = bytearray(view)
        for effect, age in self._begun(now):
            effect.hold_back(shown, age)
        for cell in self._hurried:
            shown[cell] = view[cell]
        return bytes(shown)

    def shake(self, scale: float, now: float) -> tuple[int, int]:
        """In device pixels, and for drawing only: a click goes by the board at rest."""
        x, y = sum((effect.shake(age) for effect, age in self._begun(now)), Vector2()) * scale
        return round(x), round(y)

    def header(self, now: float) -> HeaderLook:
        header = HeaderLook()
        for effect, age in self._begun(now):
            header = effect.header(header, age)
        return header

    def draw_board(
        self,
        canvas: Canvas,
        grid: Grid,
        view: bytes,
        now: float,
        last: LastFrame | None,
        shown: ShownBoard,
    ) -> BoardSurface:
        """Draws the board with the effects' pictures in place of its tiles."""
        tiles, stand_ins = tiles_for(canvas.theme, grid.tile, grid.scale), dict[int, Surface]()
        view = self.held_back(view, now)
        if shown.signs or HOLE in view:
            from sweeper.draw.board.signs import signed_tiles  # only Arcade has these

            stand_ins = signed_tiles(tiles, grid.level, view, shown.signs, shown.share_left)
        if shown.owners:
            from sweeper.draw.duel.pictures import claimed_tile  # only Duel has these

            landed = (each for each in shown.owners.items() if view[each[0]] == FLAG)
            stand_ins = {cell: claimed_tile(tiles, side) for cell, side in landed}
        for effect, age in self._begun(now):
            stand_ins.update(effect.stand_ins(tiles, view, age))
        return draw_board(canvas, grid, view, stand_ins, last)

    def draw(self, board: BoardSurface, now: float, keeps_numbers_clear: bool) -> None:
        if not self._playing:
            return
        from sweeper.fx.numerals import raise_numbers

        first, moving = len(board.covered), dict[int, Surface]()
        for effect, age in self._begun(now):
            effect.draw(board, age)
            moving.update(effect.numerals(board.tiles, board.view, age))
        raise_numbers(board, board.covered[first:] if keeps_numbers_clear else [], moving)

    def _begun(self, now: float) -> Iterator[tuple[Effect, float]]:
        """The effects that show now, each with its age."""
        return ((fx, now - at) for at, fx in self._playing if 0 <= now - at < fx.seconds)
