"""The cursor glides to its cell."""

from pygame import Rect, Vector2

from sweeper.draw.layout import Grid
from sweeper.fx.easing import ease_out

GLIDE_SECONDS = 0.07


class Glide:
    def __init__(self) -> None:
        self._from = self._to = Vector2()
        self._since = -GLIDE_SECONDS

    def aim(self, xy: tuple[int, int], now: float, jump: bool) -> None:
        if self._to != Vector2(xy):
            self._from, self._to = Vector2(xy) if jump else self._place(now), Vector2(xy)
            self._since = now

    def busy(self, now: float) -> bool:
        return now - self._since < GLIDE_SECONDS

    def rect(self, grid: Grid, now: float) -> Rect:
        x, y = self._place(now) * grid.tile
        return Rect(grid.x + round(x), grid.y + round(y), grid.tile, grid.tile)

    def _place(self, now: float) -> Vector2:
        # The glide is under way in its first frame, so that a key is answered at once.
        return self._from.lerp(self._to, ease_out(0.1 + (now - self._since) / GLIDE_SECONDS))
