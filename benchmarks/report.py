"""Timing, and the table that every benchmark adds its lines to."""

import time
from typing import NamedTuple


class Line(NamedTuple):
    measure: str
    ours: float
    beside: float
    unit: str
    goal: float | None = None  # the highest ratio that passes

    def __str__(self):
        ratio = self.ours / self.beside
        verdict = (
            ""
            if self.goal is None
            else f"{self.goal:g} x: " + ("met" if ratio <= self.goal else "MISSED")
        )
        figures = " | ".join(
            f"{float(f'{value:.3g}'):,g} {self.unit}" for value in (self.ours, self.beside)
        )
        return f"| {self.measure} | {figures} | {ratio:.2f} x | {verdict} |"


HEADING = "| Measure | Sweeper | Beside it | Ratio | Goal |\n| --- | --- | --- | --- | --- |"


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share / 100), len(values) - 1)]
