"""The game's name, as its logo."""

from functools import lru_cache

import pygame
from pygame import Surface

from sweeper.draw.canvas import HEAVY, Canvas, Position
from sweeper.draw.fonts import render

_NAME = "SWEEPER"  # a logo, and so the same in every language


def draw_wordmark(canvas: Canvas, at: Position, size: float, anchor: str = "center") -> None:
    """It is about 4.5 times as wide as its `size`."""
    canvas.image(_wordmark(canvas.px(size), canvas.theme.text, canvas.theme.cursor), at, anchor)


@lru_cache(maxsize=2)
def _wordmark(size: int, colour: str, edge: str) -> Surface:
    face, side, depth = (
        render(_NAME, HEAVY, size, colour),
        render(_NAME, HEAVY, size, edge),
        size // 11,
    )
    picture = Surface((face.width + depth, face.height + depth), pygame.SRCALPHA)
    picture.fblits((side, (step, step)) for step in range(depth, 0, -1))
    picture.blit(face)
    return picture
