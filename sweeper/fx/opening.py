"""An opening: a bright front runs from the opened cell, and throws the caps out of their cells."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from pygame import Surface, Vector2

from sweeper.draw import art
from sweeper.draw.board.surface import Blit, BoardSurface
from sweeper.draw.board.tiles import Tiles
from sweeper.fx.easing import arch, ease_out
from sweeper.fx.numerals import TO_BE_READ, numeral
from sweeper.fx.pictures import CAP_FRAMES, CAP_SPINS, centred, flying_cap, frame_at, is_dark, lit
from sweeper.fx.wave import Rings, Wave, pictures, ring_delays
from sweeper.levels import Level
from sweeper.rules import ZERO

RING_SECONDS, LAST_RING_SECONDS = 0.045, 0.45
GREAT_CELLS = 30  # from here up, an opening is a spectacle
_GLOW_SECONDS = 0.34
_POP = (0.7, 1.1, 1.32, 1.3, 1.2, 1.1, 1.04)  # the size of a new number, frame by frame
_POP_SECONDS = len(_POP) / 60
_MOST_CAPS, _MOST_SPARKS = 260, 44  # the eye could not follow more, and they would cost frames
_FEW_CAPS = 9
_SPARK_SECONDS = 0.42


class Cap(NamedTuple):
    """A closed tile that is thrown out of its cell."""

    cell: int
    at: float  # the age of the effect at which it sets off
    seconds: float
    throw: Vector2  # where it ends, in tiles from its cell
    spin: int

    def blit(self, board: BoardSurface, age: float) -> Blit:
        # It is under way in its first frame, so that a click is answered at once.
        progress, grid = (age - self.at) / self.seconds, board.grid
        flown = self.throw * ease_out(0.12 + 0.88 * progress) - (0, 0.35 * arch(progress))
        picture = flying_cap(board.tiles, self.spin, int(progress * CAP_FRAMES))
        return centred(picture, flown * grid.tile + grid.rect(self.cell).center)


def draw_caps(board: BoardSurface, caps: list[Cap], age: float) -> None:
    board.put([cap.blit(board, age) for cap in caps if 0 <= age - cap.at < cap.seconds], None)


class Opening(Wave):
    """`light` is how bright the front is, up to 1. The more cells, the further their caps fly."""

    def __init__(
        self, level: Level, origin: int, rings: Rings, before: bytes, light: float, rng: Random
    ) -> None:
        delays = ring_delays(len(rings), 0, RING_SECONDS, LAST_RING_SECONDS)
        cells = [(cell, delay) for delay, ring in zip(delays, rings, strict=True) for cell in ring]
        weight = min(len(cells) / GREAT_CELLS, 1) ** 0.5
        self._glow_seconds = _GLOW_SECONDS * (0.5 + 0.5 * weight)
        self._light = light * (0.7 + 0.3 * weight)
        self._caps, centre = [], Vector2(level.xy(origin))
        # A dense ring of caps is a flash too, so a soft front throws only some of many.
        most = min(max(round(len(cells) * light), _FEW_CAPS), _MOST_CAPS)
        for cell, delay in rng.sample(cells, min(len(cells), most)):
            outward = Vector2(level.xy(cell)) - centre or Vector2(0, -1)
            throw = outward.normalize().rotate(rng.uniform(-28, 28))
            throw *= rng.uniform(0.55, 0.8) + weight * rng.uniform(0.1, 0.9)
            seconds = (0.15 + 0.11 * weight) * rng.uniform(0.9, 1.1)
            self._caps.append(Cap(cell, delay, seconds, throw, rng.choice(CAP_SPINS)))
        self._caps.sort(key=lambda cap: -cap.at)  # those that have flown longest are nearest
        is_great = len(cells) >= GREAT_CELLS
        self._sparks = rng.sample(self._caps, min(len(self._caps) // 4, _MOST_SPARKS) * is_great)
        super().__init__(rings, delays, _SPARK_SECONDS if is_great else 0.3, before)

    def stand_ins(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        found: dict[int, Surface] = {}
        # Gold would be brown on a dark board, so there the light has the theme's own colour.
        neon = tiles.theme.accent
        front, colour, strength = (
            (neon, neon, 0.75) if is_dark(tiles) else ("#fff6cf", "#ffd84d", 0.92)
        )
        strength *= self._light
        ahead = partial(lit, tiles, colour=front, strength=strength / 2.2)
        for ring, _ in self.passing(age, 0, since=-RING_SECONDS):  # the light runs a ring ahead
            found.update(pictures(ring, view, ahead))
        for ring, ring_age in self.passing(age, self._glow_seconds):
            glow = strength * (1 - ring_age / self._glow_seconds) ** 1.3
            if ring_age < _POP_SECONDS:  # the numbers are not yet on their tiles
                found.update(dict.fromkeys(ring, lit(tiles, ZERO, colour, glow)))
            else:
                found.update(
                    pictures(ring, view, partial(lit, tiles, colour=colour, strength=glow))
                )
        return found

    def draw(self, board: BoardSurface, age: float) -> None:
        draw_caps(board, self._caps, age)
        grid, blits = board.grid, []
        colour = "#d6f0ff" if is_dark(board.tiles) else "#ff9d00"
        for spark in self._sparks:
            if 0 <= (progress := (age - spark.at) / _SPARK_SECONDS) < 1:
                size = grid.tile * round(4 * arch(progress**0.6)) // 6
                flown = spark.throw * 1.5 * ease_out(progress) - (0, 0.8 * progress)
                at = flown * grid.tile + grid.rect(spark.cell).center
                blits.append(centred(art.sprite("spark", size, colour), at))
        board.put(blits, None)

    def numerals(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        return {
            cell: numeral(tiles, view[cell], _POP[min(frame_at(ring_age), len(_POP) - 1)])
            for ring, ring_age in self.passing(age, _POP_SECONDS)
            for cell in ring
            if view[cell] in TO_BE_READ
        }
