"""Figures over many games. Practice never counts."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

MOST_DOTS, MOST_BINS = 300, 28
_TREND_POINTS, _WINS_A_TREND_POINT = 40, 6
_DATES = 5
_BIN_WIDTHS = (0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600)


class WinSummary(NamedTuple):
    games: int
    won: int
    win_rate: float | None
    streak: int | None  # wins in a row, up to the latest game
    best_streak: int | None
    best_ms: int | None
    median_ms: int | None


class Histogram(NamedTuple):
    start: int
    width: int
    counts: list[int]
    is_open: bool  # the last bin also counts every larger value


class Series:
    """One figure of each win, in thousandths, summarised for the two charts."""

    def __init__(self, values: Sequence[int], dates: Sequence[int] = (0,)) -> None:
        """There must be at least one value, and the oldest comes first. 0 is an unknown date."""
        # The dates of the first win, the last, and wins at equal steps between them.
        self.dates = [dates[(len(dates) - 1) * step // (_DATES - 1)] for step in range(_DATES)]
        ranked = sorted(values)
        self.count, self.least, self.median = len(ranked), ranked[0], _median(ranked)
        # Where a chart ends, so that one game left running for an hour does not flatten it.
        self.usual_most = min(ranked[-1], max(ranked[len(ranked) * 3 // 4], 1) * 3)
        self.dots = list(values) if len(values) <= MOST_DOTS else []
        self.trend = trend(values, min(len(values) // _WINS_A_TREND_POINT, _TREND_POINTS))
        bins = min(4 + math.isqrt(len(ranked)) * 2, MOST_BINS)
        self.histogram = _histogram(ranked, self.usual_most, bins)

    @classmethod
    def dated(cls, wins: Iterable[tuple[int, int]]) -> "Series | None":
        """The series of (Unix ms, value) pairs in any order, or None if there are none."""
        ordered = sorted(wins)
        return cls([value for _, value in ordered], [ms for ms, _ in ordered]) if ordered else None


class WinStatistics(NamedTuple):
    """The summary and the charts' data, for the games of one level and mode."""

    summary: WinSummary
    times: Series | None
    speeds: Series | None
    efficiencies: Series | None

    @classmethod
    def of(
        cls,
        outcomes: str,
        times: Series | None = None,
        speeds: Series | None = None,
        efficiencies: Series | None = None,
    ) -> "WinStatistics":
        """`outcomes` has a 1 for each win and a 0 for any other game, oldest first."""
        runs, won = outcomes.split("0"), outcomes.count("1")
        summary = WinSummary(
            len(outcomes),
            won,
            won / len(outcomes) if outcomes else None,
            len(runs[-1]),
            max(map(len, runs)),
            times.least if times else None,
            times.median if times else None,
        )
        return cls(summary, times, speeds, efficiencies)

    def without_rates(self) -> "WinStatistics":
        """For games that were picked by their result, whose win rate and streaks say nothing."""
        summary = self.summary._replace(win_rate=None, streak=None, best_streak=None)
        return self._replace(summary=summary)


def trend(values: Sequence[int], points: int) -> list[tuple[int, int, int]]:
    """Splits the values into `points` equal stretches, and gives the quartiles of each."""
    edges = [len(values) * index // points for index in range(points + 1)] if points else []
    stretches = (sorted(values[start:end]) for start, end in pairwise(edges))
    return [(s[len(s) // 4], _median(s), s[len(s) * 3 // 4]) for s in stretches]


def _histogram(ranked: Sequence[int], most: int, most_bins: int) -> Histogram:
    least = max((most - ranked[0]) / (most_bins - 1), ranked[0] / 50)
    width = round(next((each * 1000 for each in _BIN_WIDTHS if each * 1000 >= least), least))
    start = ranked[0] // width * width
    edges = [bisect_left(ranked, value) for value in range(start, most + 1, width)]
    counts = [after - before for before, after in pairwise([*edges, len(ranked)])]
    return Histogram(start, width, counts, ranked[-1] >= start + width * len(counts))


def _median(ranked: Sequence[int]) -> int:
    return (ranked[len(ranked) // 2] + ranked[(len(ranked) - 1) // 2]) // 2
