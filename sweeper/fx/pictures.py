"""The pictures that several effects make of tiles. Each is made once for a size of tile."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import ClassVar, Concatenate, ParamSpec, TypeVar, cast

import pygame
from pygame import Rect, Surface, Vector2

from sweeper.draw.board.tiles import Tiles
from sweeper.draw.canvas import Position, filled
from sweeper.fx.easing import arch
from sweeper.rules import CLOSED, ZERO

P = ParamSpec("P")
T = TypeVar("T")
FRAMES_A_SECOND = 60  # of an animation whose frames are kept
_LIGHT_STEPS = 14
CAP_FRAMES, CAP_SPINS = 12, (-150, -70, 60, 130)  # a cap turns by one of these many degrees


class _Album:
    """The pictures made from the tiles in use. They are many, so those of other tiles go."""

    tiles: Tiles | None = None
    pictures: ClassVar[dict[Hashable, object]] = {}


def kept(make: Callable[Concatenate[Tiles, P], T]) -> Callable[Concatenate[Tiles, P], T]:
    """Keeps what a function makes from the tiles, for as long as effects use those."""

    @wraps(make)
    def lookup(tiles: Tiles, *arguments: Hashable) -> object:
        if tiles is not _Album.tiles:
            _Album.tiles = tiles
            _Album.pictures.clear()
        if (key := (make, *arguments)) not in _Album.pictures:
            _Album.pictures[key] = cast(Callable[..., object], make)(tiles, *arguments)
        return _Album.pictures[key]

    return cast(Callable[Concatenate[Tiles, P], T], lookup)


def forget_the_kept() -> None:
    _Album.pictures.clear()


def frame_at(age: float) -> int:
    return int(age * FRAMES_A_SECOND + 0.01)


def centred(image: Surface, at: Vector2 | Position) -> tuple[Surface, Rect]:
    return image, image.get_rect(center=(round(at[0]), round(at[1])))


def is_dark(tiles: Tiles) -> bool:
    return tiles[ZERO].get_at((tiles.size // 2, tiles.size // 2)).grayscale().r < 128


def lit(tiles: Tiles, seen: int, colour: str, strength: float) -> Surface:
    """A tile in a coloured light, which leaves its number or flag as it is."""
    if tiles.theme.is_flat:  # high contrast must stay high
        strength *= 0.35
    step = round(strength * _LIGHT_STEPS)
    return _lit(tiles, seen, colour, step) if step > 0 else tiles[seen]


@kept
def _lit(tiles: Tiles, seen: int, colour: str, step: int) -> Surface:
    tile = tiles.ground(seen)
    tile.blit(filled(tile.size, colour, round(255 * min(step / _LIGHT_STEPS, 1))))
    if emblem := _emblem(tiles, seen):
        tile.blit(*centred(emblem, tile.get_rect().center))
    return tile


@kept
def _emblem(tiles: Tiles, seen: int) -> Surface | None:
    return tiles.emblem(seen)


@kept
def flying_cap(tiles: Tiles, spin: int, frame: int) -> Surface:
    """A closed tile that tumbles towards the eye and then dwindles, with a shadow under it."""
    progress = (frame + 0.6) / CAP_FRAMES
    zoom = (1 + 0.22 * arch(progress * 1.6)) * (1 - progress**2.2) * 0.94
    tumble = 1 - 0.55 * arch(progress) * (abs(spin) > 100)
    size = max(round(tiles.size * zoom), 3), max(round(tiles.size * zoom * tumble), 3)
    flat = pygame.transform.smoothscale(_cap(tiles), size)
    cap = pygame.transform.rotozoom(flat, spin * progress, 1)
    shadow = cap.copy()
    shadow.fill((0, 0, 0, 70), special_flags=pygame.BLEND_RGBA_MULT)
    drop = round(tiles.size * zoom * (0.08 + 0.14 * progress))
    picture = Surface((cap.width, cap.height + drop), pygame.SRCALPHA)
    picture.blit(shadow, (0, drop))
    picture.blit(cap)
    return picture


@kept
def _cap(tiles: Tiles) -> Surface:
    """Brighter than the tiles at rest, and outlined, so that it shows against them."""
    cap = filled((tiles.size + 2, tiles.size + 2), tiles.theme.shade, alpha=0)
    cap.blit(tiles[CLOSED], (1, 1))
    cap.fill((48, 54, 68) if is_dark(tiles) else (26, 26, 30), special_flags=pygame.BLEND_RGB_ADD)
    pygame.draw.rect(
        cap, tiles.theme.shade, cap.get_rect().inflate(-2, -2), max(tiles.size // 30, 1)
    )
    return cap
