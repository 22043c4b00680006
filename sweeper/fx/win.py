"""A win: a golden wave runs from the last open cell, and plants the flags that are missing."""

from collections.abc import Mapping
from functools import partial
from random import Random

from pygame import Surface, Vector2

from sweeper.draw import art
from sweeper.draw.board.surface import BoardSurface
from sweeper.draw.board.tiles import Tiles, bevelled
from sweeper.draw.layout import Grid
from sweeper.fx.easing import arch, clamped, swell
from sweeper.fx.flag import DROP_SECONDS, dropping_flag
from sweeper.fx.pictures import centred, is_dark, kept, lit
from sweeper.fx.wave import Wave, cells_on_show, circles_around, pictures, ring_delays
from sweeper.rules import CLOSED, FLAG, Change

WAVE_SECONDS, _GLOW_SECONDS = 0.6, 0.27
_GILDED_SECONDS, _FADE_SECONDS, _GILDINGS = 2.3, 0.5, 10
_MOST_DROPPING, _MOST_GLINTS, _GLINT_SECONDS = 150, 24, 0.36


class GoldenWave(Wave):
    """`light` is how bright it is, up to 1. The mines' tiles stay golden for a while.

    With an `echo`, a second wave follows that many seconds later.
    """

    def __init__(self, grid: Grid, change: Change, light: float, echo: float, rng: Random) -> None:
        before, after, self._light = change.before.view, change.after.view, light
        rings = circles_around(grid.level, change.outcome.cell, cells_on_show(grid))
        delays = ring_delays(len(rings), 0.03, 0.07, WAVE_SECONDS)
        super().__init__(rings, delays, 0)
        self.seconds, self._echo = _GILDED_SECONDS, echo
        self._flags = [
            (cell, delay) for delay, ring in self._rings for cell in ring if after[cell] == FLAG
        ]
        self._planted = [
            (cell, at, before[cell]) for cell, at in self._flags if before[cell] != FLAG
        ]
        self._dropping = self._planted[:: len(self._planted) // _MOST_DROPPING + 1]
        self._glints = [
            (cell, rng.uniform(at + DROP_SECONDS, _GILDED_SECONDS - _FADE_SECONDS))
            for cell, at in rng.sample(self._flags, min(len(self._flags), _MOST_GLINTS))
        ]

    def hold_back(self, view: bytearray, age: float) -> None:
        for cell, at, seen in self._planted:
            if age < at:
                view[cell] = seen

    def stand_ins(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        found: dict[int, Surface] = {}
        wave_age = age - self._echo if age >= self._echo else age
        for ring, ring_age in self.passing(wave_age, _GLOW_SECONDS):
            # Faint gold is brown on a dark board, so there the wave is narrow and strong.
            glow = swell(ring_age / _GLOW_SECONDS + 0.08, 0.15) ** (5 if is_dark(tiles) else 1)
            golden = partial(lit, tiles, colour="#ffcf2e", strength=0.86 * self._light * glow)
            found.update(pictures(ring, view, golden))
        share = round(_GILDINGS * clamped((_GILDED_SECONDS - age) / _FADE_SECONDS))
        flagged, bare = _gilded(tiles, FLAG, share), _gilded(tiles, CLOSED, share)
        found.update({cell: flagged for cell, at in self._flags if age >= at})
        found.update({cell: bare for cell, at, _ in self._dropping if 0 <= age - at < DROP_SECONDS})
        return found

    def draw(self, board: BoardSurface, age: float) -> None:
        grid = board.grid
        blits = [
            dropping_flag(board, cell, age - at)
            for cell, at, _ in self._dropping
            if 0 <= age - at < DROP_SECONDS
        ]
        for cell, at in self._glints:
            if 0 <= age - at < _GLINT_SECONDS:
                size = grid.tile * round(5 * arch((age - at) / _GLINT_SECONDS)) // 6
                corner = grid.corner(cell) + Vector2(0.82, 0.18) * grid.tile
                blits.append(centred(art.sprite("spark", size, "#ffffff"), corner))
        board.put(blits, None)


@kept
def _gilded(tiles: Tiles, seen: int, share: int) -> Surface:
    """A closed tile of gold. High contrast keeps its dark face, on which a white pole shows."""
    face = tiles.theme.face if tiles.theme.is_flat else "#f7c331"
    gold = bevelled(tiles.size, max(tiles.size // 12, 1), face, "#fff0a8", "#b87d08")
    gold.set_alpha(255 * share // _GILDINGS)
    tile = tiles[CLOSED].copy()
    tile.blit(gold)
    if seen == FLAG:
        tile.blit(tiles.flag)
    return tile
