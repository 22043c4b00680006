"""The flourish for a forced guess in Lucky mode: clovers swirl out of the cell."""

import pygame
from pygame import Surface, Vector2

from sweeper.draw import art
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.board.tiles import Tiles
from sweeper.draw.shapes import Hoop
from sweeper.fx.easing import ease_out, swell
from sweeper.fx.effect import Effect
from sweeper.fx.pictures import FRAMES_A_SECOND, centred, frame_at, kept

_SECONDS, _CLOVERS = 0.7, 6


class Flourish(Effect):
    """It knows only the cell, so it cannot give away whether a mine had to move."""

    seconds = _SECONDS

    def __init__(self, cell: int) -> None:
        self._cell = cell

    def draw(self, board: BoardSurface, age: float) -> None:
        size, progress = board.grid.tile, age / _SECONDS
        centre = Vector2(board.grid.rect(self._cell).center)
        reach = size * (0.5 + 1.2 * ease_out(progress))
        board.paint([Hoop("#35c759", centre, reach, size * 0.16 * (1 - 2 * progress))])
        clover, spoke = _clover(board.tiles, frame_at(age) // 2), Vector2(reach, 0)
        angles = (360 * index / _CLOVERS + 100 * ease_out(progress) for index in range(_CLOVERS))
        board.put([centred(clover, centre + spoke.rotate(angle)) for angle in angles], None)


@kept
def _clover(tiles: Tiles, half_frame: int) -> Surface:
    progress = (2 * half_frame + 1) / FRAMES_A_SECOND / _SECONDS
    zoom = max(0.85 * swell(progress, 0.25), 0.1)
    return pygame.transform.rotozoom(art.sprite("clover", tiles.size), -200 * progress, zoom)
