"""A new board: its closed tiles are dealt in from the top left corner."""

from collections.abc import Mapping

import pygame
from pygame import Surface

from sweeper.draw.board.tiles import Tiles
from sweeper.draw.canvas import filled
from sweeper.draw.layout import Grid
from sweeper.fx.easing import ease_out
from sweeper.fx.effect import Cue
from sweeper.fx.pictures import centred, frame_at, kept
from sweeper.fx.wave import Wave, cells_on_show, circles_around, ring_delays
from sweeper.rules import CLOSED

DEAL_SECONDS, _TILE_FRAMES = 0.25, 7
_TILE_SECONDS = _TILE_FRAMES / 60


class Deal(Wave):
    cues = (Cue(0, "deal"),)

    def __init__(self, grid: Grid) -> None:
        cells = cells_on_show(grid)
        rings = circles_around(grid.level, cells[0], cells)
        delays = ring_delays(len(rings), 0, 1, DEAL_SECONDS - _TILE_SECONDS)
        super().__init__(rings, delays, _TILE_SECONDS)

    def stand_ins(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        found: dict[int, Surface] = {}
        for ring, ring_age in self.passing(age, _TILE_SECONDS, since=-DEAL_SECONDS):
            picture = _arriving(tiles, frame_at(ring_age) if ring_age >= 0 else -1)
            # Only closed tiles are dealt, so a move shows at once.
            found.update({cell: picture for cell in ring if view[cell] == CLOSED})
        return found


@kept
def _arriving(tiles: Tiles, frame: int) -> Surface:
    """An empty slot is about as bright as a tile, so that dealing again and again never flashes."""
    size = tiles.size
    slot = filled((size, size), tiles[CLOSED].get_at((size // 2, size // 2)).lerp("black", 0.06))
    if frame >= 0:
        landed = ease_out((frame + 0.6) / _TILE_FRAMES)
        tile = tiles[CLOSED].convert_alpha()
        turned = pygame.transform.rotozoom(tile, 50 * (1 - landed), 0.25 + 0.75 * landed)
        slot.blit(*centred(turned, slot.get_rect().center))
    return slot
