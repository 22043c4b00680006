"""A win: confetti bursts up from the board and flutters down."""

import math
from functools import cache, lru_cache
from random import Random

import pygame
from pygame import Rect, Surface

from sweeper.draw import art
from sweeper.draw.board import Stage
from sweeper.draw.layout import Grid

PIECES = 140
LIFE_SECONDS = (1.3, 2.1)
_FADE_SECONDS = 0.35
_COLOURS = ("#e5302b", "#ffb400", "#2fb457", "#2b7bff", "#b066ff", "#ff6fae")
_TURNS, _WIDTHS = 12, 3


@lru_cache(maxsize=1024)
def _piece(colour: str, turn: int, width: int, scale: float) -> Surface:
    paper = Surface((round(20 * scale), round((4 + 4 * width) * scale)), pygame.SRCALPHA)
    paper.fill(colour)
    return pygame.transform.rotozoom(paper, turn * 180 / _TURNS, 0.5)


@cache
def _pieces() -> list[tuple[float, float, float, float, float, float, str]]:
    rng = Random()
    return [
        (
            rng.uniform(-0.25, 0.25),  # where it starts, in board widths from the middle
            rng.gauss(0, 0.3),  # how far it flies sideways
            rng.uniform(0.2, 0.95),  # and upwards, in board heights
            rng.uniform(*LIFE_SECONDS),
            rng.uniform(5, 14) * rng.choice((-1, 1)),  # spin
            rng.uniform(0, math.tau),
            rng.choice(_COLOURS),
        )
        for _ in range(PIECES)
    ]


class Confetti:
    seconds = LIFE_SECONDS[1]

    def reach(self, grid: Grid, window: Rect) -> Rect:
        return window

    def draw(self, stage: Stage, age: float) -> None:
        board, scale = stage.grid.window, stage.grid.scale
        width, height = max(board.w, 480 * scale), max(board.h, 360 * scale)
        burst = 1 - math.exp(-4.5 * age)
        x, y = board.centerx, board.centery + height * (0.12 + 0.2 * age + 0.09 * age * age)
        blits = []
        for start, sideways, rise, life, spin, phase, colour in _pieces():
            if age < life:
                angle = phase + spin * age
                sway = math.sin(angle / 2)
                turn, thickness = int(angle * 2) % _TURNS, int(abs(sway) * (_WIDTHS - 0.01))
                image = _piece(colour, turn, thickness, scale)
                if life - age < _FADE_SECONDS:
                    image = art.faded(image, (life - age) / _FADE_SECONDS)
                left = x + width * (start + sideways * burst) + sway * 9 * scale
                blits.append((image, (left, y - height * rise * burst)))
        stage.surface.fblits(blits)
