"""The edge between open and closed cells, found from the view alone, without solving."""

from sweeper.levels import Level
from sweeper.rules import FLAG, OPENABLE, ZERO, is_number
from sweeper.solver.cell_sets import cell_sets_for

STRETCH_CELLS = 6  # how far one jump goes along an edge
_NUMBERS = bytes(is_number(seen) and seen != ZERO for seen in range(256))
_DIGITS = bytes(seen - ZERO if is_number(seen) else 0 for seen in range(256))
_CLOSED = bytes(seen in OPENABLE for seen in range(256))
_FLAGS = bytes(seen == FLAG for seen in range(256))


def _sets(view: bytes, *tables: bytes) -> list[int]:
    return [int.from_bytes(view.translate(table), "little") for table in tables]


def finished_numbers(level: Level, view: bytes) -> int:
    """The cell set of numbers that have all their flags, and nothing left to open beside them."""
    sets = cell_sets_for(level.width, level.height)
    numbers, digits, closed, flags = _sets(view, _NUMBERS, _DIGITS, _CLOSED, _FLAGS)
    unfinished = sets.around(closed) | (sets.around(flags) ^ digits)
    return numbers ^ sets.nonzero(unfinished, numbers)


def next_edge(level: Level, view: bytes, cursor: int) -> int | None:
    """The cursor's next stop among the closed cells that touch a number.

    From off the edge, that is the nearest one. On the edge, it is the start of the next stretch,
    so repeated jumps go along every edge of the board and then round again.
    """
    sets = cell_sets_for(level.width, level.height)
    numbers, closed = _sets(view, _NUMBERS, _CLOSED)
    edge = sets.cells(sets.nonzero(sets.around(numbers), closed))
    if cursor not in edge:
        return min(edge, key=lambda cell: level.distance(cell, cursor), default=None)
    stretches = _stretches(level, edge)
    index = next(index for index, stretch in enumerate(stretches) if cursor in stretch)
    return stretches[(index + 1) % len(stretches)][0]


def _stretches(level: Level, edge: list[int]) -> list[list[int]]:
    unseen, stretches = set(edge), []
    for first in edge:
        walk, ahead = [], [first]
        while ahead:
            if (cell := ahead.pop()) in unseen:
                unseen.remove(cell)
                walk.append(cell)
                ahead += reversed(level.neighbours[cell])
        stretches += [walk[at : at + STRETCH_CELLS] for at in range(0, len(walk), STRETCH_CELLS)]
    return stretches
