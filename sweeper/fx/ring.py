"""An opening: caps lift off ring by ring, and the numbers appear."""

from collections.abc import Sequence

import pygame
from pygame import Surface

from sweeper.draw.tiles import Tiles
from sweeper.fx.easing import ease_out, overshoot
from sweeper.fx.effect import Wave, blit_centred, ring_delays
from sweeper.rules import CLOSED

RING_SECONDS, LAST_RING_SECONDS = 0.028, 0.48
CAP_SECONDS, NUMBER_SECONDS = 0.17, 0.22


def opening(rings: Sequence[Sequence[int]], before: bytes) -> Wave:
    delays = ring_delays(len(rings), 0, RING_SECONDS, LAST_RING_SECONDS)
    return Wave(rings, delays, before, uncovering, NUMBER_SECONDS)


def uncovering(tiles: Tiles, seen: int, age: float) -> Surface:
    tile = tiles.ground(seen)
    if emblem := tiles.emblem(seen):
        zoom = 0.4 + 0.6 * overshoot(age / NUMBER_SECONDS)
        blit_centred(tile, pygame.transform.smoothscale_by(emblem, zoom))
    if age < CAP_SECONDS:
        # Already under way in its first frame, so that a click is answered at once.
        lifted = 0.12 + 0.88 * age / CAP_SECONDS
        if (key := ("cap", age)) not in tiles.frames:
            cap = pygame.transform.smoothscale_by(tiles[CLOSED], 1 - 0.5 * ease_out(lifted))
            cap.set_alpha(round(255 * (1 - lifted**2)))
            tiles.frames[key] = cap
        blit_centred(tile, tiles.frames[key], -0.3 * tiles.size * ease_out(lifted))
    return tile
