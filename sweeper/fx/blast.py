"""A loss: a held breath, a shock wave and a shake, and then the other mines go off in a chain."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

import pygame
from pygame import Surface, Vector2

from sweeper.draw import art
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.board.tiles import Tiles
from sweeper.draw.layout import MAX_TILE, Grid
from sweeper.draw.shapes import Hoop
from sweeper.fx.easing import arch, clamped, ease_out, overshoot, swell
from sweeper.fx.effect import Cue, Effect, Rumble
from sweeper.fx.numerals import raise_numbers
from sweeper.fx.occasion import BREATH_SECONDS
from sweeper.fx.opening import Cap, draw_caps
from sweeper.fx.pictures import CAP_SPINS, centred, frame_at, is_dark, kept, lit
from sweeper.fx.wave import Wave, cells_on_show, circles_around, pictures
from sweeper.rules import BLAST, CLOSED, MINE, ZERO

SHAKE_SECONDS, SHAKE_TILES = 0.42, 0.28  # which is 12 pixels on a Beginner board
CHAIN_FROM, CHAIN_UNTIL = 0.38, 1.3
_POP_FRAMES = 12
_POP_SECONDS = _POP_FRAMES / 60
_LONGEST_GAP, _LEAST_GAP = 0.09, 0.07  # between two pops that are seen, and two that are heard
_MOST_BURSTS = 130
_SHOCK_CELLS_A_SECOND, _SHOCK_CELLS, _LIFT_SECONDS = 24, 13, 0.14
_FIRELIGHT_CELLS, _FIRELIGHT_SECONDS = 5.5, 0.45


class HeldBreath(Effect):
    """The moment before the blast: the mine swells, and with `dims` the board darkens around it."""

    seconds = BREATH_SECONDS

    def __init__(self, grid: Grid, mines: Sequence[int], dims: bool) -> None:
        self._mines = mines
        self._rings = circles_around(grid.level, mines[0], cells_on_show(grid)) if dims else []

    def hold_back(self, view: bytearray, age: float) -> None:
        for cell in self._mines:
            view[cell] = CLOSED

    def stand_ins(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        found: dict[int, Surface] = {}
        for distance, ring in enumerate(self._rings):
            dimmed = partial(lit, tiles, colour="#14101c", strength=min(0.2 + 0.08 * distance, 0.5))
            found.update(pictures(ring, view, dimmed))
        return found

    def draw(self, board: BoardSurface, age: float) -> None:
        size = board.grid.tile
        mine = art.sprite("mine", round(size * (1.25 + 0.12 * frame_at(age))), "#15171c", "#ffffff")
        for cell in self._mines:
            at = board.grid.rect(cell).center
            board.put([centred(_halo(board.tiles), at), centred(mine, at)], None)


@kept
def _halo(tiles: Tiles) -> Surface:
    # A blur looks the same enlarged, and making it at full size would take half a frame.
    return pygame.transform.smoothscale(art.sprite("glow", 64, "#fff6dc"), (tiles.size * 3.4,) * 2)


class Shake(Effect):
    """One heavy jolt that swings back and settles.

    A quicker shake would swing the bright edge of every tile to and fro, which counts as flashing.
    """

    def __init__(self, grid: Grid, strength: float, rng: Random) -> None:
        self.seconds = SHAKE_SECONDS * strength**0.5
        self._pixels = SHAKE_TILES * min(grid.tile / grid.scale, MAX_TILE) * strength
        self._direction = rng.uniform(0, 360)

    def shake(self, age: float) -> Vector2:
        left = 1 - clamped(age / self.seconds)
        jolt = self._pixels * left**2 * math.cos(age / self.seconds * 2 * math.pi)
        return Vector2(jolt, 0).rotate(self._direction)


class ShockWave(Wave):
    """It lifts the tiles as it passes. With `flashes` its edge shows, and the fire lights them."""

    def __init__(self, grid: Grid, mine: int, flashes: bool) -> None:
        self._mine, self._flashes = mine, flashes
        rings = circles_around(grid.level, mine, cells_on_show(grid))[1 : _SHOCK_CELLS + 1]
        delays = [index / _SHOCK_CELLS_A_SECOND for index in range(len(rings))]
        super().__init__(rings, delays, _FIRELIGHT_SECONDS)

    def stand_ins(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        found: dict[int, Surface] = {}
        for delay, ring in self._rings:
            if 0 <= age - delay < _LIFT_SECONDS:
                found.update(dict.fromkeys(ring, _pit(tiles)))
            elif glow := self._glow(delay, age):
                found.update(
                    pictures(ring, view, partial(lit, tiles, colour="#ff8a1f", strength=glow))
                )
        return found

    def draw(self, board: BoardSurface, age: float) -> None:
        grid, tiles, blits = board.grid, board.tiles, []
        centre = Vector2(grid.rect(self._mine).center)
        for ring, ring_age in self.passing(age, _LIFT_SECONDS):
            spent = (age - ring_age) * _SHOCK_CELLS_A_SECOND / _SHOCK_CELLS
            lift = arch(ring_age / _LIFT_SECONDS) * (1 - 0.8 * spent) * grid.tile
            light = partial(lit, tiles, colour="#ff8a1f", strength=self._glow(age - ring_age, age))
            for cell, tile in pictures(ring, board.view, light):
                place = grid.rect(cell)
                outward = (place.center - centre).normalize() * 0.12
                jolt = 0.2 + 0.07 * (cell * 7 % 4)  # uneven, or neighbours would rise as one slab
                blits.append((tile, place.move((outward - (0, jolt)) * lift)))
        blits.sort(key=lambda blit: blit[1].y)
        board.put(blits, grid.tile // 2 * (not grid.scrolls))
        if self._flashes and (progress := age * _SHOCK_CELLS_A_SECOND / _SHOCK_CELLS) < 1:
            radius, width = grid.tile * (1.5 + progress * _SHOCK_CELLS), 0.24 * (1 - progress) ** 2
            colour = "#ffd9a0" if is_dark(tiles) else "#fffaf0"
            board.paint([Hoop(colour, centre, radius, width * grid.tile)], beyond=0)

    def _glow(self, delay: float, age: float) -> float:
        nearness = max(1 - delay * _SHOCK_CELLS_A_SECOND / _FIRELIGHT_CELLS, 0)
        return 0.7 * nearness * (1 - clamped(age / _FIRELIGHT_SECONDS)) * self._flashes


@kept
def _pit(tiles: Tiles) -> Surface:
    """What shows under a lifted tile."""
    pit = Surface((tiles.size, tiles.size))
    pit.fill("#07080b" if is_dark(tiles) else "#737a88")
    return pit


class Chain(Wave):
    """The other mines pop, and wrong flags are crossed out, one after another in this order."""

    def __init__(self, cells: Sequence[int], before: bytes, after: bytes, rng: Random) -> None:
        gap = min(_LONGEST_GAP, (CHAIN_UNTIL - CHAIN_FROM - 0.03) / max(len(cells) - 1, 1))
        delays = [CHAIN_FROM + gap * index + rng.uniform(0, 0.03) for index in range(len(cells))]
        super().__init__([[cell] for cell in cells], delays, 0.3, before)
        mines = [each for each in zip(cells, delays, strict=True) if after[each[0]] == MINE]
        self._caps = [
            Cap(
                cell,
                at,
                0.3,
                Vector2(0, -rng.uniform(1, 1.8)).rotate(rng.uniform(-50, 50)),
                rng.choice(CAP_SPINS),
            )
            for cell, at in mines[:: len(mines) // _MOST_BURSTS + 1]
        ]
        heard = mines[:: math.ceil(_LEAST_GAP / gap)]
        self.cues = [Cue(at, "pop", cell, Rumble(0.35, 0.04)) for cell, at in heard]

    def stand_ins(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        passing = self.passing(age, _POP_SECONDS)
        return {cell: _uncovered(tiles, view[cell], frame_at(at)) for (cell,), at in passing}

    def draw(self, board: BoardSurface, age: float) -> None:
        draw_caps(board, self._caps, age)
        bursts = [
            centred(_burst(board.tiles, cap.spin > 0, frame), board.grid.rect(cap.cell).center)
            for cap in self._caps
            if age >= cap.at and (frame := frame_at(age - cap.at)) < _POP_FRAMES - 3
        ]
        board.put(bursts, None)


@kept
def _uncovered(tiles: Tiles, seen: int, frame: int) -> Surface:
    tile = lit(tiles, ZERO, "#ff7a14", 0.6 * (1 - frame / _POP_FRAMES)).copy()
    if emblem := tiles.emblem(seen):
        zoom = 0.4 + 0.6 * overshoot(frame / _POP_FRAMES)
        tile.blit(*centred(pygame.transform.smoothscale_by(emblem, zoom), tile.get_rect().center))
    return tile


@kept
def _burst(tiles: Tiles, turns_left: bool, frame: int) -> Surface:
    progress = (frame + 1) / (_POP_FRAMES - 2)
    angle = (20 + 40 * ease_out(progress)) * (1 if turns_left else -1)
    burst = art.sprite("burst", round(tiles.size * 1.7))
    return pygame.transform.rotozoom(burst, angle, max(swell(progress, 0.3), 0.1))


def draw_scorch(board: BoardSurface) -> None:
    """The soot around the mines that ended a game. It is no effect, so it stays."""
    cell = -1
    while (cell := board.view.find(BLAST, cell + 1)) >= 0:
        place = board.grid.rect(cell)
        soot = centred(_soot(board.tiles), place.center)
        board.put([soot, (board.tiles[BLAST], place)])
        raise_numbers(board, [soot[1]], {})  # they tell why the mine could be seen


@kept
def _soot(tiles: Tiles) -> Surface:
    colour = "#000000" if is_dark(tiles) else "#2a1c14"
    small = art.sprite("scorch", min(round(tiles.size * 3.2), 160), colour)
    return pygame.transform.smoothscale(small, (tiles.size * 3.2,) * 2)
