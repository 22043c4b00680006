"""A win: confetti is shot from both lower corners, over the whole window, and flutters down."""

import math
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from sweeper.draw import art
from sweeper.draw.board import Stage
from sweeper.draw.canvas import filled
from sweeper.fx.effect import Effect

PIECES, GOLDEN_PIECES = 140, 100  # the golden pieces are added for a new best
LIFE_SECONDS = (1.3, 2.1)
_VOLLEYS, _VOLLEY_SECONDS = 3, 0.09  # in one volley, the pieces would hide each other at first
_FADE_SECONDS = 0.35
_COLOURS = ("#e5302b", "#ffb400", "#2fb457", "#2b7bff", "#b066ff", "#ff6fae")
_GOLDS = ("#f5b800", "#ffd84a")
_TURNS, _WIDTHS = 12, 3


@lru_cache(maxsize=1024)
def _piece(colour: str, turn: int, width: int, scale: float) -> Surface:
    paper = filled((round(20 * scale), round((4 + 4 * width) * scale)), colour, alpha=255)
    return pygame.transform.rotozoom(paper, turn * 180 / _TURNS, 0.5)


class _Piece(NamedTuple):
    side: int  # 0 for the left corner, 1 for the right
    sideways: float  # how far the piece flies across, in widths of the window
    rise: float  # how far it flies up, in heights of the window
    life: float
    spin: float
    phase: float
    colour: str


@cache
def _pieces() -> list[_Piece]:
    rng = Random()
    return [
        _Piece(
            index % 2,
            rng.uniform(0.02, 0.62) * (-1 if index % 2 else 1),
            rng.uniform(0.3, 1.12),
            rng.uniform(*LIFE_SECONDS),
            rng.uniform(5, 14) * rng.choice((-1, 1)),
            rng.uniform(0, math.tau),
            rng.choice(_COLOURS if index < PIECES else _GOLDS),
        )
        for index in range(PIECES + GOLDEN_PIECES)
    ]


class Confetti(Effect):
    seconds = LIFE_SECONDS[1] + (_VOLLEYS - 1) * _VOLLEY_SECONDS

    def __init__(self, is_new_best: bool) -> None:
        self._count = PIECES + GOLDEN_PIECES * is_new_best

    def draw(self, stage: Stage, age: float) -> None:
        window, scale = stage.surface.size, stage.grid.scale
        for volley in range(min(int(age / _VOLLEY_SECONDS) + 1, _VOLLEYS)):
            pieces = _pieces()[volley : self._count : _VOLLEYS]
            stage.put(_flying(pieces, window, scale, age - volley * _VOLLEY_SECONDS), None)


def _flying(
    pieces: list[_Piece], window: tuple[int, int], scale: float, age: float
) -> list[tuple[Surface, Rect]]:
    width, height = window
    size = max(scale, round(height / 180) / 4)  # pieces are larger in a large window
    burst = 1 - math.exp(-4.5 * age)
    fallen = height * (1 + 0.13 * age + 0.07 * age * age)
    blits = []
    for side, sideways, rise, life, spin, phase, colour in pieces:
        if age < life:
            angle = phase + spin * age
            sway = math.sin(angle / 2)
            turn, thickness = int(angle * 2) % _TURNS, int(abs(sway) * (_WIDTHS - 0.01))
            if (top := fallen - height * rise * burst) >= height:
                continue
            image = _piece(colour, turn, thickness, size)
            if life - age < _FADE_SECONDS:
                image = art.faded(image, (life - age) / _FADE_SECONDS)
            left = width * (side + sideways * burst) + sway * 9 * size
            blits.append((image, Rect((left, top), image.size)))
    return blits
