"""Figures over many games. Practice never counts."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

_BIN_SECONDS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600)


class Summary(NamedTuple):
    games: int
    won: int
    win_rate: float | None
    streak: int  # wins in a row, up to the latest game
    best_streak: int
    best_ms: int | None
    median_ms: int | None


class Histogram(NamedTuple):
    start_ms: int
    bin_ms: int
    counts: list[int]  # the last bin also counts every slower win


class WinStatistics:
    """The summary and the charts' data, for the games of one level and mode."""

    def __init__(self, results: Sequence[int | None]) -> None:
        """`results` has each game's winning time or None, oldest first."""
        self.times = [ms for ms in results if ms is not None]
        self._ranked = ranked = sorted(self.times)
        runs = bytes([ms is not None for ms in results]).split(b"\0")
        self.summary = Summary(
            len(results),
            len(ranked),
            len(ranked) / len(results) if results else None,
            len(runs[-1]),
            max(map(len, runs)),
            ranked[0] if ranked else None,
            _median(ranked) if ranked else None,
        )

    @property
    def usual_slowest_ms(self) -> int:
        """Where a chart may end, so that one game left running for an hour does not flatten it."""
        ranked = self._ranked
        return min(ranked[-1], max(ranked[len(ranked) * 3 // 4], 1) * 3)

    def trend(self, most_points: int) -> list[tuple[int, int, int]]:
        """The quartiles of the winning times, over stretches of equal length."""
        count = min(len(self.times), most_points)
        edges = [len(self.times) * index // count for index in range(count + 1)] if count else []
        stretches = (sorted(self.times[start:end]) for start, end in pairwise(edges))
        return [(s[len(s) // 4], _median(s), s[len(s) * 3 // 4]) for s in stretches]

    def histogram(self, most_bins: int) -> Histogram:
        ranked, slowest = self._ranked, self.usual_slowest_ms
        least = max((slowest - ranked[0]) / (most_bins - 1), ranked[0] / 50)
        width = round(next((s * 1000 for s in _BIN_SECONDS if s * 1000 >= least), least))
        start = ranked[0] // width * width
        edges = [bisect_left(ranked, ms) for ms in range(start, slowest + 1, width)]
        return Histogram(start, width, [b - a for a, b in pairwise([*edges, len(ranked)])])


def _median(ranked: Sequence[int]) -> int:
    return (ranked[len(ranked) // 2] + ranked[(len(ranked) - 1) // 2]) // 2
