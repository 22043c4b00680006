"""Flags: one drops in with a bounce or is pulled out; a win plants the rest."""

from collections.abc import Mapping, Sequence

from pygame import Surface

from sweeper.draw import art
from sweeper.draw.board import Stage
from sweeper.draw.tiles import Tiles
from sweeper.fx.effect import Effect, Wave, blit_centred, ring_delays
from sweeper.rules import CLOSED, FLAG

DROP_SECONDS, PULL_SECONDS = 0.3, 0.16
_LANDING = 0.4  # the part of a drop before the flag first touches down
_FADES = 8
_SLACK_SHARE = 4  # a flag in the air shows up to a quarter of a tile beyond the board


def _faded_flag(tiles: Tiles, opacity: float) -> Surface:
    fade = min(int(opacity * _FADES), _FADES)
    if (key := ("flag", fade)) not in tiles.frames:
        tiles.frames[key] = art.faded(tiles.flag, fade / _FADES)
    return tiles.frames[key]


def _draw_flag(stage: Stage, cell: int, height: float, opacity: float) -> None:
    size = stage.tiles.size
    place = stage.grid.rect(cell).move(0, -round(height * size))
    stage.put([(_faded_flag(stage.tiles, opacity), place)], size // _SLACK_SHARE)


def _drop(age: float) -> tuple[float, float]:
    """A dropping flag's height in tiles, and its opacity. It falls, and then hops twice."""
    progress = age / DROP_SECONDS
    if progress < _LANDING:
        return 0.6 * (1 - (progress / _LANDING) ** 2), 0.5 + progress * 2.5
    start, end, peak = (_LANDING, 0.78, 0.16) if progress < 0.78 else (0.78, 1.0, 0.05)
    along = (progress - start) / (end - start)
    return 4 * peak * along * (1 - along), 1


def planting(rings: Sequence[Sequence[int]], before: bytes) -> Wave:
    """The wave of flags after a win. Each is drawn within its tile, which is cheapest."""
    return Wave(rings, ring_delays(len(rings), 0.1, 0.05, 0.8), before, _planted, DROP_SECONDS)


def _planted(tiles: Tiles, _: int, age: float) -> Surface:
    tile, (height, opacity) = tiles[CLOSED].copy(), _drop(age)
    blit_centred(tile, _faded_flag(tiles, opacity), -height * tiles.size)
    return tile


class Dropping(Effect):
    seconds = DROP_SECONDS

    def __init__(self, cell: int) -> None:
        self._cell = cell

    def stand_ins(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        return {self._cell: tiles[CLOSED]} if view[self._cell] == FLAG else {}

    def draw(self, stage: Stage, age: float) -> None:
        if stage.view[self._cell] == FLAG:
            _draw_flag(stage, self._cell, *_drop(age))


class Pulling(Effect):
    seconds = PULL_SECONDS

    def __init__(self, cell: int) -> None:
        self._cell = cell

    def draw(self, stage: Stage, age: float) -> None:
        progress = 0.1 + 0.9 * age / PULL_SECONDS
        _draw_flag(stage, self._cell, 0.6 * progress, 1 - progress**2)
