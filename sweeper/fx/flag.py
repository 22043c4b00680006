"""A flag drops in, squashes, raises dust, bounces and flutters, or is pulled out."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from sweeper.draw import art
from sweeper.draw.board.surface import Blit, BoardSurface
from sweeper.draw.board.tiles import Tiles
from sweeper.draw.canvas import disc
from sweeper.fx.easing import arch, clamped, ease_out
from sweeper.fx.effect import Cue, Effect, Rumble
from sweeper.fx.pictures import FRAMES_A_SECOND, centred, frame_at, is_dark, kept, lit
from sweeper.rules import CLOSED, FLAG

DROP_SECONDS, PULL_SECONDS = 0.4, 0.16
LANDS_AT, _REBOUNDS_AT, _SETTLES_AT = 0.08, 0.13, 0.27
_DUST_SECONDS = 0.26
# In shares of the flag's picture: where its pole stands, and where its cloth and its foot end.
_POLE, _CLOTH_END, _FOOT = 0.51, 0.6, 0.81


class _Stance(NamedTuple):
    height: float = 0  # in tiles
    stretch: float = 1  # of its height. It keeps its bulk, so it gets as much narrower.
    tilt: float = 0  # in degrees
    flutter: float = 0  # how far the cloth's tip swings, in tiles


def _dropping(age: float) -> _Stance:
    wind = 0.09 * (1 - clamped(age / DROP_SECONDS) ** 2)
    if age < LANDS_AT:
        return _Stance(0.62 * (1 - (age / LANDS_AT) ** 1.6), 1.18, 0, wind)
    if age < _REBOUNDS_AT:
        return _Stance(
            0, 0.55 + 0.45 * ((age - LANDS_AT) / (_REBOUNDS_AT - LANDS_AT)) ** 2, 0, wind
        )
    if age < _SETTLES_AT:
        hop = arch((age - _REBOUNDS_AT) / (_SETTLES_AT - _REBOUNDS_AT))
        return _Stance(0.26 * hop, 1 + 0.1 * hop, 13 * hop, wind)
    rest = (age - _SETTLES_AT) / (DROP_SECONDS - _SETTLES_AT)
    return _Stance(0, 1 - 0.16 * arch(rest * 2), -9 * arch(rest) * (1 - rest), wind)


def dropping_flag(board: BoardSurface, cell: int, age: float) -> Blit:
    return _placed(board, cell, _drop_frame(board.tiles, frame_at(age)))


def _placed(board: BoardSurface, cell: int, frame: Blit) -> Blit:
    """A frame is a part of a sheet of three by three tiles, whose middle one is the cell."""
    corner = Vector2(board.grid.corner(cell)) - (board.grid.tile, board.grid.tile)
    picture, place = frame
    return picture, place.move(corner)


def _cut_out(sheet: Surface) -> Blit:
    """It is a copy, because a subsurface would keep the whole sheet in memory."""
    place = sheet.get_bounding_rect()
    return sheet.subsurface(place).copy(), place


@kept
def _drop_frame(tiles: Tiles, frame: int) -> Blit:
    age, size = frame / FRAMES_A_SECOND, tiles.size
    sheet, stance = Surface((3 * size, 3 * size), pygame.SRCALPHA), _dropping(age)
    foot = Vector2(1.52, 1 + _FOOT) * size
    if stance.height:
        width = 0.55 * size * (1 - 0.5 * stance.height)
        shadow = pygame.transform.smoothscale(disc(8, "#000000"), (width, width / 4))
        sheet.blit(*centred(art.faded(shadow, 0.25), foot))
    if 0 <= (progress := (age - LANDS_AT) / _DUST_SECONDS) < 1:
        colour = "#aab2c4" if is_dark(tiles) else "#ffffff"
        for side in (-1, 1):
            for reach, rise, bulk in ((0.66, 0.16, 0.125), (0.48, 0.06, 0.1), (0.85, 0.04, 0.08)):
                radius = max(round(size * bulk * (1 - progress**2)), 1)
                at = Vector2(side * reach, -rise) * size * (0.62 + 0.5 * ease_out(progress))
                sheet.blit(*centred(art.faded(disc(radius, colour), 1.3 - progress), foot + at))
    _draw_flag(sheet, tiles, stance, age)
    return _cut_out(sheet)


@kept
def _pull_frame(tiles: Tiles, frame: int) -> Blit:
    progress = (frame + 1) / (PULL_SECONDS * FRAMES_A_SECOND + 1)
    sheet = Surface((3 * tiles.size, 3 * tiles.size), pygame.SRCALPHA)
    stance = _Stance(0.85 * ease_out(progress), 1.35 - 0.6 * progress, -50 * progress**2, 0.12)
    _draw_flag(sheet, tiles, stance, progress * PULL_SECONDS)
    sheet = art.faded(sheet, 2 * (1 - progress))
    return _cut_out(sheet)


def _draw_flag(sheet: Surface, tiles: Tiles, stance: _Stance, age: float) -> None:
    """Bends the flag's own picture, so that a skin's flag moves in the same way."""
    size = tiles.size
    flag = _fluttering(tiles.flag, stance.flutter * size, age)
    flag = pygame.transform.smoothscale(flag, (size / stance.stretch**0.7, size * stance.stretch))
    foot = Vector2(1.5, 1 + _FOOT - stance.height) * size
    to_the_middle = Vector2(0, (0.5 - _FOOT) * flag.height).rotate(-stance.tilt)
    turned = pygame.transform.rotozoom(flag, stance.tilt, 1) if stance.tilt else flag
    sheet.blit(*centred(turned, foot + to_the_middle))


def _fluttering(flag: Surface, swing: float, age: float) -> Surface:
    """Moves each column of the cloth up or down, the more the further it is from the pole."""
    bent, pole, height = flag.copy(), round(flag.width * _POLE), round(flag.height * _CLOTH_END)
    bent.fill((0, 0, 0, 0), (0, 0, pole, height))
    for x in range(pole):
        out = min((pole - x) / pole * 1.7, 1)
        bent.blit(flag, (x, round(swing * out * math.sin(age * 46 - out * 2))), (x, 0, 1, height))
    return bent


class Dropping(Effect):
    seconds = DROP_SECONDS
    cues = (Cue(LANDS_AT, rumble=Rumble(0.25, 0.04)),)

    def __init__(self, cell: int) -> None:
        self.cell = cell

    def stand_ins(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        if view[self.cell] != FLAG:
            return {}
        dent = 0.15 * (1 - clamped((age - LANDS_AT) / 0.16)) * (age >= LANDS_AT)
        return {self.cell: lit(tiles, CLOSED, "#000000", dent)}

    def draw(self, board: BoardSurface, age: float) -> None:
        if board.view[self.cell] == FLAG:
            board.put([dropping_flag(board, self.cell, age)], None)


class Pulling(Effect):
    seconds = PULL_SECONDS

    def __init__(self, cell: int) -> None:
        self._cell = cell

    def draw(self, board: BoardSurface, age: float) -> None:
        board.put([_placed(board, self._cell, _pull_frame(board.tiles, frame_at(age)))], None)
