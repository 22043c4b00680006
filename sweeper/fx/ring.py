"""An opening: the closed tiles ("caps") lift off ring by ring, and the numbers show at once."""

import math
from collections.abc import Sequence

import pygame
from pygame import Surface

from sweeper.draw.tiles import Tiles
from sweeper.fx.easing import ease_out, overshoot
from sweeper.fx.effect import Wave, blit_centred, ring_delays
from sweeper.rules import CLOSED, ZERO

RING_SECONDS, LAST_RING_SECONDS = 0.028, 0.48
CAP_SECONDS, NUMBER_SECONDS = 0.17, 0.22


def opening(rings: Sequence[Sequence[int]], before: bytes) -> Wave:
    delays = ring_delays(len(rings), 0, RING_SECONDS, LAST_RING_SECONDS)
    return Wave(rings, delays, before, _numbering, NUMBER_SECONDS, shows_early=True)


def _numbering(tiles: Tiles, seen: int, age: float) -> Surface:
    """One frame of an opening cell. The number lies over the cap, so it can be read at once."""
    if age < 0 and seen == ZERO:
        return tiles[CLOSED]
    tile = tiles[CLOSED].copy() if age < 0 else _lifting(tiles.ground(seen), tiles, age)
    if emblem := tiles.emblem(seen):
        pop = 1 + 0.18 * math.sin(math.pi * min(max(age / NUMBER_SECONDS, 0), 1))
        blit_centred(tile, pygame.transform.smoothscale_by(emblem, pop))
    return tile


def uncovering(tiles: Tiles, seen: int, age: float) -> Surface:
    """One frame of a cell that a loss reveals: its mine grows as the cap lifts off."""
    tile = tiles.ground(seen)
    if emblem := tiles.emblem(seen):
        zoom = 0.4 + 0.6 * overshoot(age / NUMBER_SECONDS)
        blit_centred(tile, pygame.transform.smoothscale_by(emblem, zoom))
    return _lifting(tile, tiles, age)


def _lifting(tile: Surface, tiles: Tiles, age: float) -> Surface:
    if age < CAP_SECONDS:
        # The cap is already lifting in the first frame, so that a click is answered at once.
        lifted = 0.12 + 0.88 * age / CAP_SECONDS
        if (key := ("cap", age)) not in tiles.frames:
            cap = pygame.transform.smoothscale_by(tiles[CLOSED], 1 - 0.5 * ease_out(lifted))
            cap.set_alpha(round(255 * (1 - lifted**2)))
            tiles.frames[key] = cap
        blit_centred(tile, tiles.frames[key], -0.3 * tiles.size * ease_out(lifted))
    return tile
