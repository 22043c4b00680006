"""Flags: one drops in with a bounce or is pulled out; a win plants the rest."""

from collections.abc import Mapping, Sequence

from pygame import Rect, Surface

from sweeper.draw import art
from sweeper.draw.board import Stage
from sweeper.draw.layout import Grid
from sweeper.draw.tiles import Tiles
from sweeper.fx.effect import Effect, ring_delays
from sweeper.rules import CLOSED, FLAG

DROP_SECONDS, PULL_SECONDS = 0.3, 0.16
_LANDING = 0.4  # the part of a drop before the flag first touches down
_FADES = 8
_SLACK_SHARE = 4  # a flag in the air shows up to a quarter of a tile beyond the board


def _draw_flags(stage: Stage, places: list[tuple[int, int]], height: float, opacity: float) -> None:
    tiles, fade = stage.tiles, min(int(opacity * _FADES), _FADES)
    if (key := ("flag", fade)) not in tiles.frames:
        tiles.frames[key] = art.faded(tiles.flag, fade / _FADES)
    flag, lift = tiles.frames[key], round(height * tiles.size)
    with stage.clipped(tiles.size // _SLACK_SHARE):
        stage.surface.fblits([(flag, (x, y - lift)) for x, y in places])


def _bounce(progress: float) -> float:
    """Height in tiles: a fall, a hop and a smaller hop."""
    if progress < _LANDING:
        return 0.6 * (1 - (progress / _LANDING) ** 2)
    start, end, peak = (_LANDING, 0.78, 0.16) if progress < 0.78 else (0.78, 1.0, 0.05)
    along = (progress - start) / (end - start)
    return 4 * peak * along * (1 - along)


class _FlagEffect(Effect):
    def reach(self, grid: Grid, window: Rect, age: float) -> list[Rect]:
        above = grid.tile // _SLACK_SHARE
        return [Rect(grid.window.x, grid.window.y - above, grid.window.w, above)]


class Planting(_FlagEffect):
    def __init__(self, rings: Sequence[Sequence[int]], first: float = 0) -> None:
        delays = ring_delays(len(rings), first, 0.05, first + 0.7)
        self._rings = list(zip(delays, rings, strict=True))
        self.seconds = max(delays, default=0) + DROP_SECONDS

    def stand_ins(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        bare = (cell for at, ring in self._rings if age < at + DROP_SECONDS for cell in ring)
        return dict.fromkeys((cell for cell in bare if view[cell] == FLAG), tiles[CLOSED])

    def draw(self, stage: Stage, age: float) -> None:
        for at, ring in self._rings:
            if 0 <= (progress := (age - at) / DROP_SECONDS) < 1:
                places = [stage.grid.corner(cell) for cell in ring if stage.view[cell] == FLAG]
                _draw_flags(stage, places, _bounce(progress), 0.5 + progress * 2.5)


class Pulling(_FlagEffect):
    seconds = PULL_SECONDS

    def __init__(self, cell: int) -> None:
        self._cell = cell

    def draw(self, stage: Stage, age: float) -> None:
        progress = 0.1 + 0.9 * age / PULL_SECONDS
        _draw_flags(stage, [stage.grid.corner(self._cell)], 0.6 * progress, 1 - progress**2)
