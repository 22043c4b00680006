"""Recognises the pairs and rows of numbers that players have names for."""

from collections.abc import Mapping
from typing import NamedTuple

from sweeper.levels import Level
from sweeper.solver.position import Clue, Overlap
from sweeper.solver.proofs import Pattern

_PAIRS = {(1, 1): Pattern.ONE_ONE, (1, 2): Pattern.ONE_TWO}
_ROWS = {(1, 2, 1): Pattern.ONE_TWO_ONE, (1, 2, 2, 1): Pattern.ONE_TWO_TWO_ONE}


class Shape(NamedTuple):
    """A pair or row of numbers, named by the mines that each still needs."""

    pattern: Pattern
    clues: tuple[Clue, ...]

    @property
    def is_reduced(self) -> bool:
        return self.pattern is not Pattern.OVERLAP and any(c.need < c.digit for c in self.clues)


def shape_of(level: Level, overlap: Overlap, clues: Mapping[int, Clue]) -> Shape:
    """The named shape that an overlap is part of. `clues` has all the board's clues, by cell."""
    one, two = overlap.limiting, overlap.needy
    (x, y), (next_x, next_y) = level.xy(one.cell), level.xy(two.cell)
    dx, dy = next_x - x, next_y - y
    for needs, pattern in _ROWS.items() if abs(dx) + abs(dy) == 1 else ():
        places = [(x + n * dx, y + n * dy) for n in range(len(needs))]
        cells = [level.cell(*place) for place in places if level.contains(*place)]
        row = tuple(clues[cell] for cell in cells if cell in clues)
        if tuple(clue.need for clue in row) == needs and _is_along_a_wall(level, row, bool(dx)):
            return Shape(pattern, row)
    return Shape(_PAIRS.get((one.need, two.need), Pattern.OVERLAP), (one, two))


def _is_along_a_wall(level: Level, row: tuple[Clue, ...], is_horizontal: bool) -> bool:
    inner = row[1:-1]
    lines = {level.xy(cell)[is_horizontal] for clue in inner for cell in clue.cells}
    return len(lines) == 1 and all(len(clue.cells) == 3 for clue in inner)
