"""Shows how far a held finger has got: its tile fills, and a ring closes around the fingertip."""

import math

import pygame
from pygame import Surface, Vector2

from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.canvas import filled
from sweeper.rules import is_number

_SHOWN_FROM = 0.25  # so that a tap does not flash
_LEAST_RING_RADIUS, _RING_WIDTH = 34, 5  # wider than the fingertip that hides the tile
_FILL_ALPHA, _SUPERSAMPLING = 170, 2


def draw_hold(board: BoardSurface, cell: int, share: float) -> None:
    if share < _SHOWN_FROM or is_number(board.view[cell]):
        return
    grid, colour = board.grid, board.tiles.theme.cursor
    tile = grid.rect(cell)
    level = filled((tile.w, round(tile.h * share)), colour, _FILL_ALPHA)
    board.put([(level, level.get_rect(bottomleft=tile.bottomleft))])
    radius = round(max(_LEAST_RING_RADIUS * grid.scale, tile.w * 0.9))
    ring = _ring(radius, _RING_WIDTH * grid.scale, share, colour)
    board.put([(ring, ring.get_rect(center=tile.center))], None)


def _ring(radius: int, width: float, share: float, colour: str) -> Surface:
    """A ring that is drawn as far as `share`, clockwise from the top."""
    outer, inner = radius * _SUPERSAMPLING, (radius - width) * _SUPERSAMPLING
    steps = math.ceil(60 * share)
    spokes = [Vector2(0, -1).rotate(360 * share * step / steps) for step in range(steps + 1)]
    outline = [each * outer for each in spokes] + [each * inner for each in reversed(spokes)]
    large = filled((2 * outer, 2 * outer), colour, alpha=0)
    pygame.draw.polygon(large, colour, [point + Vector2(outer) for point in outline])
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
