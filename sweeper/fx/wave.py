"""Effects that cross the board ring by ring."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from pygame import Surface

from sweeper.draw.layout import Grid
from sweeper.fx.effect import Effect
from sweeper.levels import Level

Rings = Sequence[Sequence[int]]


def cells_on_show(grid: Grid) -> list[int]:
    width = grid.level.width
    return [row * width + column for row in grid.rows for column in grid.columns]


def visible(grid: Grid, rings: Rings) -> Rings:
    """Cuts rings down to the cells on screen. The rest could be tens of thousands."""
    if not grid.scrolls:
        return rings
    on_show = set(cells_on_show(grid))
    kept = [list(on_show.intersection(ring)) for ring in rings]
    while kept and not kept[-1]:
        kept.pop()
    return kept


def circles_around(level: Level, centre: int, cells: Iterable[int]) -> list[list[int]]:
    """The cells by their distance from the centre, in whole cells."""
    rings: dict[int, list[int]] = {}
    width, (x, y) = level.width, level.xy(centre)
    for cell in cells:
        rings.setdefault(round(math.hypot(cell % width - x, cell // width - y)), []).append(cell)
    return [rings.get(distance, []) for distance in range(max(rings, default=-1) + 1)]


def ring_delays(count: int, first: float, step: float, last: float) -> list[float]:
    """When each ring is reached: a `step` after the one before, or sooner to be done by `last`."""
    step = min(step, (last - first) / max(count - 1, 1))
    return [first + index * step for index in range(count)]


def pictures(
    ring: Sequence[int], view: bytes, picture: Callable[[int], Surface]
) -> Iterator[tuple[int, Surface]]:
    """Pairs each cell with the picture for what it shows, which is asked for once for each kind."""
    seen = [view[cell] for cell in ring]
    kinds = {each: picture(each) for each in set(seen)}
    return zip(ring, map(kinds.__getitem__, seen), strict=True)


class Wave(Effect):
    """Given the view from `before`, it keeps each cell as it was until its ring is reached."""

    def __init__(
        self, rings: Rings, delays: Sequence[float], seconds_each: float, before: bytes = b""
    ) -> None:
        self._rings, self._before = list(zip(delays, rings, strict=True)), before
        self.seconds = max(delays, default=0) + seconds_each

    def hold_back(self, view: bytearray, age: float) -> None:
        before = self._before
        for delay, ring in self._rings if before else ():
            for cell in ring if age < delay else ():
                view[cell] = before[cell]

    def passing(
        self, age: float, until: float, since: float = 0
    ) -> Iterator[tuple[Sequence[int], float]]:
        """The rings that were reached between so many seconds ago, each with its own age."""
        return ((ring, age - delay) for delay, ring in self._rings if since <= age - delay < until)
