"""A loss: flash, sparks and a shake, then the other mines pop out."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

import pygame
from pygame import Surface

from sweeper.draw import art
from sweeper.draw.board import Stage
from sweeper.draw.canvas import disc
from sweeper.draw.layout import FRAME, Grid
from sweeper.fx.easing import ease_out
from sweeper.fx.effect import Effect, Wave, ring_delays
from sweeper.fx.ring import NUMBER_SECONDS, uncovering

FLASH_SECONDS = 0.7
SPARKS = 34
SHAKE_SECONDS, SHAKE_PIXELS = 0.36, FRAME  # the shake stays within the frame around the board
_SPARK_COLOURS = ("#ffd04a", "#ff9d2e", "#ff5a1f", "#e5302b")
_GLOW_TILES, _LARGEST_GLOW, _GLOW_FADES = 5, 260, 18
_GLOW_DETAIL = 160


def shake(age: float) -> tuple[float, float]:
    """How far the shake moves the picture at this age, in logical pixels."""
    strength = SHAKE_PIXELS * max(1 - age / SHAKE_SECONDS, 0)
    return strength * math.sin(age * 95), strength * math.sin(age * 71)


def popping(rings: Sequence[Sequence[int]], before: bytes) -> Wave:
    return Wave(rings, ring_delays(len(rings), 0.26, 0.04, 0.9), before, uncovering, NUMBER_SECONDS)


@lru_cache(maxsize=_GLOW_FADES + 1)
def _glow(size: int, fade: int) -> Surface:
    # A blur looks the same enlarged, and making it at full size would drop a frame.
    small = art.faded(art.sprite("glow", _GLOW_DETAIL), (1 - fade / _GLOW_FADES) ** 2)
    return pygame.transform.scale(small, (size, size))


@cache
def _sparks() -> list[tuple[float, float, float, str]]:
    """Each spark's angle, reach in tiles, lifetime and colour."""
    rng = Random()
    return [
        (
            math.tau * (index + rng.random()) / SPARKS,
            rng.uniform(1.2, 4.2),
            rng.uniform(0.55, 1.0) * FLASH_SECONDS,
            rng.choice(_SPARK_COLOURS),
        )
        for index in range(SPARKS)
    ]


def _unit(grid: Grid) -> float:
    """The blast's unit of length: a tile's size, but neither tiny nor huge."""
    return min(max(grid.tile, 26 * grid.scale), _LARGEST_GLOW * grid.scale / _GLOW_TILES)


class Blast(Effect):
    seconds = FLASH_SECONDS

    def __init__(self, cell: int) -> None:
        self._cell = cell

    def draw(self, stage: Stage, age: float) -> None:
        grid = stage.grid
        x, y = centre = grid.rect(self._cell).center
        unit = _unit(grid)
        glow = _glow(round(unit * _GLOW_TILES), int(age / FLASH_SECONDS * _GLOW_FADES))
        blits = [(glow, glow.get_rect(center=centre))]
        for angle, reach, life, colour in _sparks():
            if age < life:
                progress = age / life
                flown = unit * (0.3 + reach * ease_out(progress))
                fallen = unit * 0.9 * progress**2
                place = (x + math.cos(angle) * flown, y + math.sin(angle) * flown + fallen)
                spark = disc(max(round(unit * 0.1 * (1 - progress)), 1), colour)
                blits.append((spark, spark.get_rect(center=place)))
        stage.put(blits, None)
