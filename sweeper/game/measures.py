"""The further measures of competitive play. They take longer than `Figures`, and are not stored."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, chain
from typing import NamedTuple

from sweeper.game.figures import Figures, first_counted, units
from sweeper.game.record import PATH_UNITS, Record
from sweeper.game.replay import Replay
from sweeper.game.zini import zini
from sweeper.levels import COMPETITION_BEGINNER, EXPERT, INTERMEDIATE
from sweeper.rules import FLAG, MINE, Action

MOST_CELLS_FOR_ZINI = 3000  # on a larger board, ZiNi would keep the player waiting
_STNB_FACTORS = {COMPETITION_BEGINNER: 36, INTERMEDIATE: 162, EXPERT: 435}


class Measures(NamedTuple):
    """The further measures of one game. A measure that does not apply to it is None."""

    estimated_ms: int | None  # the time for the whole board, at the speed so far
    stnb: float | None
    zini: int | None
    path: float  # how far the pointer moved on the board, at 16 pixels to a cell
    correctness: float | None  # the share of clicks that did something of use
    throughput: float | None  # solved 3BV for each useful click


class _Counts(NamedTuple):
    bbbv_solved: int = 0
    left: int = 0
    right: int = 0
    double: int = 0
    useful: int = 0  # the clicks that opened a safe cell, and the first flag on each mine


class Timeline:
    """The figures and measures of a replay, as they stood at any moment."""

    def __init__(self, replay: Replay) -> None:
        self._replay, record = replay, replay.record
        self._counts = [_Counts(), *_counts_after_each_move(record)]
        self._times, self._distances = _distances(record)

    def at_the_end(self) -> tuple[Figures, Measures]:
        return self.at(len(self._replay.record.moves), self._replay.figures.time_ms)

    def at(self, moves: int, ms: int) -> tuple[Figures, Measures]:
        """The figures and measures after that many of the record's moves, at time `ms`."""
        solved, left, right, double, useful = self._counts[moves]
        figures = self._replay.figures._replace(
            time_ms=ms, bbbv_solved=solved, left=left, right=right, double=double
        )
        factor, share = _STNB_FACTORS.get(self._replay.record.level), solved / max(figures.bbbv, 1)
        return figures, Measures(
            round(ms / share) if solved else None,
            factor * solved / (ms / 1000) ** 1.7 * math.sqrt(share) if factor and ms else None,
            self._zini,
            self._path(ms),
            useful / figures.clicks if figures.clicks else None,
            solved / useful if useful else None,
        )

    @cached_property
    def _zini(self) -> int | None:
        record = self._replay.record
        return zini(record.first_board()) if record.level.area <= MOST_CELLS_FOR_ZINI else None

    def _path(self, ms: int) -> float:
        """The pointer's distance by `ms`, scaled to a file's more exact total if there is one."""
        so_far, whole = self._distances[bisect_right(self._times, ms)], self._distances[-1]
        if (travelled := self._replay.travelled) is None:
            return so_far
        return travelled * (so_far / whole) if whole else travelled


def whole_path(replay: Replay) -> float:
    """`Measures.path` at the end of the game."""
    if replay.travelled is not None:
        return replay.travelled
    times, distances = _distances(replay.record)
    return distances[bisect_right(times, replay.figures.time_ms)]


def _distances(record: Record) -> tuple[list[int], list[float]]:
    """The times of the pointer's samples on the board, and the distance after n of them."""
    level = record.level
    on_it = [p for p in record.path if level.contains(p.x // PATH_UNITS, p.y // PATH_UNITS)]
    places = [(point.x, point.y) for point in on_it]
    lengths = accumulate(map(math.dist, places, places[1:]), initial=0.0)
    return [point.ms for point in on_it], [0.0, *lengths]


def _counts_after_each_move(record: Record) -> Iterator[_Counts]:
    openings, lone = units(record.first_board())
    unit_of = {cell: unit for unit in map(set, [*openings, *zip(lone)]) for cell in unit}
    first, actions, flagged = first_counted(record), Counter[Action](), set()
    solved = opens = 0
    for number, (board, outcome) in enumerate(record.play()):
        actions[outcome.action] += number >= first
        opens += bool(outcome.rings)
        for cell in chain.from_iterable(outcome.rings):
            if closed := unit_of.get(cell):
                closed.remove(cell)
                solved += not closed
        if outcome.marked == FLAG and board.truth[outcome.cell] == MINE:
            flagged.add(outcome.cell)
        right = actions[Action.FLAG] + actions[Action.MARK]
        yield _Counts(
            solved, actions[Action.OPEN], right, actions[Action.CHORD], opens + len(flagged)
        )
