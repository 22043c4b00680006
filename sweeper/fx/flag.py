"""Flags: one drops in with a bounce or is pulled out; a win plants the rest."""

from collections.abc import Sequence

from sweeper.draw import art
from sweeper.draw.board import Stage
from sweeper.fx.effect import ring_delays
from sweeper.rules import CLOSED, FLAG

DROP_SECONDS, PULL_SECONDS = 0.3, 0.16
_LANDING = 0.4  # the part of a drop before the flag first touches down


_FADES = 8


def _draw_flag(stage: Stage, cell: int, height: float, opacity: float) -> None:
    tiles, (x, y) = stage.tiles, stage.grid.corner(cell)
    fade = min(int(opacity * _FADES), _FADES)
    if (key := ("flag", fade)) not in tiles.frames:
        tiles.frames[key] = art.faded(tiles.flag, fade / _FADES)
    stage.surface.blit(tiles.frames[key], (x, y - round(height * tiles.size)))


def _bounce(progress: float) -> float:
    """Height in tiles: a fall, a hop and a smaller hop."""
    if progress < _LANDING:
        return 0.6 * (1 - (progress / _LANDING) ** 2)
    start, end, peak = (_LANDING, 0.78, 0.16) if progress < 0.78 else (0.78, 1.0, 0.05)
    along = (progress - start) / (end - start)
    return 4 * peak * along * (1 - along)


class Planting:
    def __init__(self, rings: Sequence[Sequence[int]], first: float = 0) -> None:
        delays = ring_delays(len(rings), first, 0.05, first + 0.7)
        self._flags = [(at, cell) for at, ring in zip(delays, rings, strict=True) for cell in ring]
        self.seconds = max(delays, default=0) + DROP_SECONDS

    def draw(self, stage: Stage, age: float) -> None:
        moving = [
            (cell, (age - at) / DROP_SECONDS)
            for at, cell in self._flags
            if age < at + DROP_SECONDS and stage.view[cell] == FLAG
        ]
        with stage.clipped():
            stage.surface.fblits([(stage.tiles[CLOSED], stage.grid.corner(c)) for c, _ in moving])
        with stage.clipped(stage.grid.tile // 4):
            for cell, progress in moving:
                if progress >= 0:
                    _draw_flag(stage, cell, _bounce(progress), 0.5 + progress * 2.5)


class Pulling:
    seconds = PULL_SECONDS

    def __init__(self, cell: int) -> None:
        self._cell = cell

    def draw(self, stage: Stage, age: float) -> None:
        progress = 0.1 + 0.9 * age / PULL_SECONDS
        with stage.clipped(stage.grid.tile // 4):
            _draw_flag(stage, self._cell, 0.6 * progress, 1 - progress**2)
