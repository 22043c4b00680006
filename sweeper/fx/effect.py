"""What all effects share: their base class, and waves that cross the board."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from pygame import Surface

from sweeper.draw.board import Stage
from sweeper.draw.layout import Grid
from sweeper.draw.tiles import Tiles
from sweeper.levels import Level

FRAMES_A_SECOND = 72  # how many frames of a tile's animation are drawn and cached


class Effect:
    """An animation. It may replace cells' tiles, and may draw over the finished picture."""

    seconds: float

    def stand_ins(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        """Pictures for cells, to be shown instead of their tiles."""
        return {}

    def draw(self, stage: Stage, age: float) -> None:
        pass


def blit_centred(tile: Surface, image: Surface, dy: float = 0) -> None:
    tile.blit(image, image.get_rect(center=tile.get_rect().center).move(0, round(dy)))


def rings_around(level: Level, centre: int, cells: Iterable[int]) -> list[list[int]]:
    rings: dict[int, list[int]] = {}
    width, (x, y) = level.width, level.xy(centre)
    for cell in cells:
        rings.setdefault(max(abs(cell % width - x), abs(cell // width - y)), []).append(cell)
    return [rings.get(distance, []) for distance in range(max(rings, default=-1) + 1)]


def visible(grid: Grid, rings: Sequence[Sequence[int]]) -> Sequence[Sequence[int]]:
    """Cuts rings down to the cells on screen. The rest could be tens of thousands."""
    if not grid.scrolls:
        return rings
    columns, rows, width = grid.columns, grid.rows, grid.level.width
    kept = [[c for c in ring if c // width in rows and c % width in columns] for ring in rings]
    while kept and not kept[-1]:
        kept.pop()
    return kept


def ring_delays(count: int, first: float, step: float, last: float) -> list[float]:
    step = min(step, (last - first) / max(count - 1, 1))
    return [first + index * step for index in range(count)]


class Wave(Effect):
    """Ring after ring, cells go from how they looked before to how they look now."""

    def __init__(
        self,
        rings: Sequence[Sequence[int]],
        delays: Sequence[float],
        before: bytes,
        frame: Callable[[Tiles, int, float], Surface],
        seconds_each: float,
        shows_early: bool = False,
    ) -> None:
        """With `shows_early`, a waiting cell shows `frame` at a negative age, not its old tile."""
        self._shows_early = shows_early
        self._rings = list(zip(delays, rings, strict=True))
        self._before, self._frame, self._seconds_each = before, frame, seconds_each
        self.seconds = max(delays, default=0) + seconds_each

    def stand_ins(self, tiles: Tiles, view: bytes, age: float) -> Mapping[int, Surface]:
        found: dict[int, Surface] = {}
        for delay, ring in self._rings:
            if age < delay and not self._shows_early:
                found.update({cell: tiles[self._before[cell]] for cell in ring})
            elif age < delay + self._seconds_each:
                step = int((age - delay) * FRAMES_A_SECOND) if age >= delay else -1
                seen = [view[cell] for cell in ring]
                pictures = {each: self._kept(tiles, each, step) for each in set(seen)}
                found.update(zip(ring, map(pictures.__getitem__, seen), strict=True))
        return found

    def _kept(self, tiles: Tiles, seen: int, step: int) -> Surface:
        key = (self._frame, seen, step)
        if key not in tiles.frames:
            tiles.frames[key] = self._frame(tiles, seen, step / FRAMES_A_SECOND)
        return tiles.frames[key]
