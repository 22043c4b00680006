"""A found mine's flag flies from its finder's card to its cell."""

from pygame import Vector2

from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.canvas import Position
from sweeper.draw.duel.pictures import badge
from sweeper.fx.easing import arch, ease_out
from sweeper.fx.effect import Cue, Effect, Rumble
from sweeper.fx.pictures import centred
from sweeper.rules import CLOSED


class FlyingFlag(Effect):
    seconds = 0.3

    def __init__(self, side: int, start: Position, cell: int) -> None:
        self._side, self._start, self._cell = side, Vector2(start), cell
        self.cues = [Cue(self.seconds - 0.04, "flag", cell, Rumble(0.4, 0.08))]

    def hold_back(self, view: bytearray, age: float) -> None:
        view[self._cell] = CLOSED

    def draw(self, board: BoardSurface, age: float) -> None:
        grid, progress, blits = board.grid, age / self.seconds, []
        start, end = self._start * grid.scale, grid.rect(self._cell).center
        for lag, size in ((0.15, 0.3), (0.08, 0.55), (0, 1 + round(arch(progress) * 3) / 4)):
            share = ease_out(progress - lag * arch(progress))
            at = start.lerp(end, share) - (0, 2 * grid.tile * arch(share))
            blits.append(centred(badge(self._side, max(round(grid.tile * size), 1)), at))
        board.put(blits, None)
