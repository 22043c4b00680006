"""A mine going off: a fireball that turns to smoke, with sparks and the shards of its tile."""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from pygame import Color, Vector2

from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.layout import Grid
from sweeper.draw.shapes import Disc, Polygon, Shape, star, streak
from sweeper.fx.easing import clamped, ease_out, swell
from sweeper.fx.effect import Effect
from sweeper.fx.pictures import is_dark

_FIRE_SECONDS, _SMOKE_FROM, _SMOKE_SECONDS, _FLASH_SECONDS = 0.46, 0.12, 0.85, 0.11
# From the outside in: each flame's colour, its share of a puff, and its share of the fire's life.
_FLAMES = (
    ("#d92b1c", 1.0, 1.0),
    ("#ff7a14", 0.82, 0.88),
    ("#ffc933", 0.6, 0.7),
    ("#fffbe3", 0.38, 0.48),
)
_SPARK_COLOURS = ("#ffd04a", "#ff9d2e", "#ff5a1f", "#fff1a8")
_SMOKE, _SMOKE_ON_DARK = ("#4b4f59", "#6d727e"), ("#565c6a", "#7b8292")  # its shade, and its light
_LEAST_UNIT, _LARGEST_UNIT = 30, 56


class _Piece(NamedTuple):
    """Something that is thrown from the mine. Lengths are in units of about a tile."""

    throw: Vector2
    size: float
    life: float  # a share of the time that its kind may last
    spin: float


def _pieces(
    rng: Random, count: int, reach: tuple[float, float], size: tuple[float, float]
) -> list[_Piece]:
    """Pieces that fly in all directions, with no wide gap between two."""
    first = rng.uniform(0, 360)
    return [
        _Piece(
            Vector2(rng.uniform(*reach), 0).rotate(first + 360 * (index + rng.random()) / count),
            rng.uniform(*size),
            rng.uniform(0.7, 1),
            rng.uniform(-900, 900),
        )
        for index in range(count)
    ]


class Fireball(Effect):
    """At a `size` of 1 it is about five tiles wide. A smaller one is also over sooner."""

    def __init__(self, cell: int, size: float, flashes: bool, rng: Random) -> None:
        self._cell, self._size, self._pace = cell, size, 1 / size
        self.seconds = (_SMOKE_FROM + _SMOKE_SECONDS) / self._pace
        self._flames = _FLAMES if flashes else _FLAMES[:-1]
        self._spikes = _pieces(rng, 11, (2.4, 4.2), (0, 0)) if flashes else []
        core = _Piece(Vector2(), 1.5, 0.85, 0)
        self._puffs = [*_pieces(rng, rng.randint(8, 11), (0.9, 1.7), (0.7, 1.15)), core]
        self._smoke = _pieces(rng, 9, (0.5, 1.7), (0.45, 0.9))
        self._sparks = _pieces(rng, round(34 * size), (3, 7.5), (0.07, 0.15))
        self._shards = _pieces(rng, round(14 * size), (2.2, 6), (0.28, 0.5))
        self._wind = rng.uniform(-1, 1)

    def draw(self, board: BoardSurface, age: float) -> None:
        centre, age = Vector2(board.grid.rect(self._cell).center), age * self._pace
        unit = self._size * _unit(board.grid)
        colours = _SMOKE_ON_DARK if is_dark(board.tiles) else _SMOKE
        board.paint(
            [*self._smoke_at(centre, unit, age, colours), *self._fire_at(centre, unit, age)]
        )
        board.paint(
            [*self._shards_at(board, centre, unit, age), *self._sparks_at(centre, unit, age)]
        )

    def _fire_at(self, centre: Vector2, unit: float, age: float) -> list[Shape]:
        shapes: list[Shape] = []
        if self._spikes and age < _FLASH_SECONDS:
            grown = unit * (0.55 + 0.45 * ease_out(age / _FLASH_SECONDS))
            spikes = [spike.throw * grown for spike in self._spikes]
            shapes.append(star("#ffe066", centre, spikes, 0.42 - 0.2 * age / _FLASH_SECONDS))
        for colour, share, life in self._flames:
            for puff in self._puffs:
                if (progress := 0.06 + age / (_FIRE_SECONDS * life * puff.life)) < 1:
                    out = puff.throw * (0.35 + 0.75 * ease_out(age / 0.3)) * share**0.6
                    at = centre + (out - (0, 1.6 * age * age)) * unit
                    shapes.append(Disc(colour, at, unit * puff.size * share * swell(progress, 0.3)))
        return shapes

    def _smoke_at(
        self, centre: Vector2, unit: float, age: float, colours: tuple[str, str]
    ) -> list[Shape]:
        puffs = []
        for puff in self._smoke:
            if 0 < (progress := (age - _SMOKE_FROM) / (_SMOKE_SECONDS * puff.life)) < 1:
                drift = Vector2(self._wind, -2.2 * puff.life) * progress**1.3
                at = centre + (puff.throw * (0.7 + 0.5 * ease_out(progress)) + drift) * unit
                puffs.append((at, unit * puff.size * swell(progress, 0.2)))
        thinned = clamped((age - 0.3) / _SMOKE_SECONDS)
        shade, light = (Color(each).lerp("#b9bec9", thinned) for each in colours)
        return [
            *(Disc(shade, at, radius) for at, radius in puffs),
            *(
                Disc(light, at - (0.14 * radius, 0.17 * radius), 0.74 * radius)
                for at, radius in puffs
            ),
        ]

    def _sparks_at(self, centre: Vector2, unit: float, age: float) -> list[Shape]:
        def place(spark: _Piece, progress: float) -> Vector2:
            return centre + (spark.throw * ease_out(progress) + (0, 1.4 * progress**2)) * unit

        return [
            streak(
                _SPARK_COLOURS[index % len(_SPARK_COLOURS)],
                place(spark, progress),
                place(spark, progress - 0.09),
                unit * spark.size * (1 - progress**2),
            )
            for index, spark in enumerate(self._sparks)
            if (progress := 0.1 + age / (0.62 * spark.life)) < 1
        ]

    def _shards_at(
        self, board: BoardSurface, centre: Vector2, unit: float, age: float
    ) -> list[Shape]:
        theme, shapes = board.tiles.theme, list[Shape]()
        for shard in self._shards:
            if (progress := 0.1 + age / (0.95 * shard.life)) < 1:
                fall = (0, 6.5 * progress**2 - 2.6 * progress)
                at = centre + (shard.throw * ease_out(progress * 0.8) + fall) * unit
                tip = Vector2(unit * shard.size * (1 - progress**4), 0).rotate(shard.spin * age)
                corners = [at + tip, at + tip.rotate(125) * 0.8, at + tip.rotate(215) * 0.7]
                # Two faces, one of them in the light, make it look thick.
                for colour, side in zip((theme.light, theme.face), pairwise(corners), strict=True):
                    shapes.append(
                        Polygon(colour, [*side, (corners[0] + corners[2]) / 2], theme.shade)
                    )
        return shapes


def _unit(grid: Grid) -> float:
    """A tile's size, but neither so small that the fire is lost nor so large that it fills all."""
    return min(max(grid.tile, _LEAST_UNIT * grid.scale), _LARGEST_UNIT * grid.scale)
