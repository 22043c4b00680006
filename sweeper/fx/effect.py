"""What all effects share: their shape, and waves that cross the board."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Protocol

from pygame import Surface

from sweeper.draw.board import Stage
from sweeper.draw.layout import Grid
from sweeper.draw.tiles import Tiles
from sweeper.levels import Level

FRAMES_A_SECOND = 72  # how finely a tile's animation is drawn and kept


class Effect(Protocol):
    """One that draws more than half a tile beyond the board also has `reach(grid, window)`."""

    @property
    def seconds(self) -> float: ...

    def draw(self, stage: Stage, age: float) -> None: ...


def blit_centred(tile: Surface, image: Surface, dy: float = 0) -> None:
    tile.blit(image, image.get_rect(center=tile.get_rect().center).move(0, round(dy)))


def rings_around(level: Level, centre: int, cells: Iterable[int]) -> list[list[int]]:
    rings: dict[int, list[int]] = {}
    width, (x, y) = level.width, level.xy(centre)
    for cell in cells:
        rings.setdefault(max(abs(cell % width - x), abs(cell // width - y)), []).append(cell)
    return [rings.get(distance, []) for distance in range(max(rings, default=-1) + 1)]


def visible(grid: Grid, rings: Sequence[Sequence[int]]) -> Sequence[Sequence[int]]:
    """The cells on screen. The rest need no animation, and could be tens of thousands."""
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


class Wave:
    """Ring after ring, cells go from how they looked before to how they look now."""

    def __init__(
        self,
        rings: Sequence[Sequence[int]],
        delays: Sequence[float],
        before: bytes,
        frame: Callable[[Tiles, int, float], Surface],
        seconds_each: float,
    ) -> None:
        self._rings = list(zip(delays, rings, strict=True))
        self._before, self._frame, self._seconds_each = before, frame, seconds_each
        self.seconds = max(delays, default=0) + seconds_each

    def draw(self, stage: Stage, age: float) -> None:
        tiles, (level, size, x, y, *_) = stage.tiles, stage.grid
        width = level.width
        blits: list[tuple[Surface, tuple[int, int]]] = []
        for delay, ring in self._rings:
            if age >= delay + self._seconds_each:
                continue
            pictures: Mapping[int, Surface] = tiles
            view = self._before
            if age >= delay:
                view, step = stage.view, int((age - delay) * FRAMES_A_SECOND)
                pictures = {seen: self._kept(tiles, seen, step) for seen in {view[c] for c in ring}}
            blits += [
                (pictures[view[c]], (x + c % width * size, y + c // width * size)) for c in ring
            ]
        with stage.clipped():
            stage.surface.fblits(blits)

    def _kept(self, tiles: Tiles, seen: int, step: int) -> Surface:
        key = (self._frame, seen, step)
        if key not in tiles.frames:
            tiles.frames[key] = self._frame(tiles, seen, step / FRAMES_A_SECOND)
        return tiles.frames[key]
