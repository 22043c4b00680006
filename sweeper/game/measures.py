"""The further measures of competitive play. They take longer than `Figures`, and are not stored."""

import math
from itertools import pairwise, starmap
from typing import NamedTuple

from sweeper.game.record import PATH_UNITS, Record
from sweeper.game.replay import Replay
from sweeper.game.zini import zini
from sweeper.levels import COMPETITION_BEGINNER, EXPERT, INTERMEDIATE
from sweeper.rules import FLAG, MINE

MOST_CELLS_FOR_ZINI = 3000  # beyond which it would keep a player waiting
_STNB_FACTORS = {COMPETITION_BEGINNER: 36, INTERMEDIATE: 162, EXPERT: 435}


class Measures(NamedTuple):
    """None stands for one that this game does not have."""

    estimated_ms: int | None  # for the whole board, at the speed so far
    stnb: float | None
    zini: int | None
    path: float  # of the pointer on the board, in pixels of 16 to a cell
    correctness: float | None  # the share of clicks that did something of use
    throughput: float | None  # solved 3BV for each of those


def measures(replay: Replay) -> Measures:
    record, figures = replay.record, replay.figures
    solved, seconds, useful = figures.bbbv_solved, figures.time_ms / 1000, _useful_clicks(record)
    factor, share = _STNB_FACTORS.get(record.level), solved / max(figures.bbbv, 1)
    return Measures(
        round(figures.time_ms / share) if solved else None,
        factor * solved / seconds**1.7 * math.sqrt(share) if factor and seconds else None,
        zini(record.first_board()) if record.level.area <= MOST_CELLS_FOR_ZINI else None,
        _path(record) if replay.travelled is None else replay.travelled,
        useful / figures.clicks if figures.clicks else None,
        solved / useful if useful else None,
    )


def _path(record: Record) -> float:
    places = [point[1:] for point in record.path]
    on_the_board = [
        (x, y) for x, y in places if record.level.contains(x // PATH_UNITS, y // PATH_UNITS)
    ]
    return sum(starmap(math.dist, pairwise(on_the_board)))


def _useful_clicks(record: Record) -> int:
    """Those that opened a safe cell, and the first flag on each mine."""
    opens, flagged = 0, set()
    for board, outcome in record.play():
        opens += bool(outcome.rings)
        if outcome.marked == FLAG and board.truth[outcome.cell] == MINE:
            flagged.add(outcome.cell)
    return opens + len(flagged)
