"""Keeps the numbers of a board readable, by drawing them again above whatever flies over them."""

import re
from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect, Surface

from sweeper.draw.arcade.lettering import edged
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.board.tiles import DIM, Tiles
from sweeper.draw.canvas import hex_of
from sweeper.fx.pictures import centred, kept
from sweeper.rules import EIGHT, UNTOLD, ZERO

_PLAIN = [*range(ZERO + 1, EIGHT + 1), UNTOLD]
TO_BE_READ = bytes([*_PLAIN, *(seen + DIM for seen in _PLAIN)])
_FIND = re.compile(b"[%s]" % re.escape(TO_BE_READ))


@kept
def numeral(tiles: Tiles, seen: int, zoom: float) -> Surface:
    """A number with an edge in the open tile's colour, without most of its empty margin."""
    emblem = tiles.emblem(seen)
    assert emblem
    if zoom != 1:
        emblem = pygame.transform.smoothscale_by(emblem, zoom)
    ground = hex_of(tiles[ZERO].get_at((tiles.size // 2, tiles.size // 2)))
    picture = edged(emblem, ground, max(tiles.size // 18, 1))
    whole, drawn = picture.get_rect(), picture.get_bounding_rect()
    margins = min(drawn.x, whole.w - drawn.right), min(drawn.y, whole.h - drawn.bottom)
    return picture.subsurface(whole.inflate(-2 * margins[0], -2 * margins[1]))


def raise_numbers(
    board: BoardSurface, covered: Sequence[Rect], moving: Mapping[int, Surface]
) -> None:
    """Draws the numbers that lie in the `covered` places, and those that effects are `moving`."""
    grid, tiles, raised = board.grid, board.tiles, dict(moving)
    if covered and (area := covered[0].unionall(covered).clip(grid.window)):
        part, width = grid._replace(window=area), grid.level.width
        columns = part.columns
        for row in part.rows:
            first, end = row * width + columns.start, row * width + columns.stop
            for found in _FIND.finditer(board.view, first, end):
                cell = found.start()
                if cell not in raised and grid.rect(cell).collidelist(covered) >= 0:
                    raised[cell] = numeral(tiles, board.view[cell], 1)
    board.put([centred(picture, grid.rect(cell).center) for cell, picture in raised.items()])
