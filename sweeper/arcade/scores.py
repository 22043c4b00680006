"""The scores of finished runs, as entries of the store.

An entry's key is `run TIME SCORE`, with the time of the run's first move. So a run that arrives by
two backups is one entry, and of a run that two machines finished, neither score is lost.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from sweeper.store.learning import Entry

PREFIX = "run "
PLACES = 10
INITIALS = 3
_LARGEST = 10**9  # an import may hold any number


class Score(NamedTuple):
    began_at: int  # Unix milliseconds
    points: int
    stage: int  # the stage that the run reached
    is_relaxed: bool
    initials: str = ""
    written_at: int = 0

    def entry(self) -> Entry:
        value = {"stage": self.stage, "relaxed": self.is_relaxed, "initials": self.initials}
        return Entry(f"{PREFIX}{self.began_at} {self.points}", self.written_at, json.dumps(value))


def as_initials(text: str) -> str:
    return "".join(filter(str.isalnum, text.upper()))[:INITIALS]


class HighScores:
    """Every finished run, once."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.runs: dict[int, Score] = {}  # by the time of the first move
        for entry in entries:
            with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
                self.add(_read(entry))

    def add(self, score: Score) -> None:
        known = self.runs.get(score.began_at, score)
        self.runs[score.began_at] = max(score, known, key=lambda s: (s.points, s.written_at))

    def table(self, is_relaxed: bool) -> list[Score]:
        """The best runs of one kind. Of two equal scores, the earlier stands higher."""
        runs = (run for run in self.runs.values() if run.is_relaxed == is_relaxed and run.points)
        return sorted(runs, key=lambda run: (-run.points, run.began_at))[:PLACES]

    @property
    def last_initials(self) -> str:
        signed = (run for run in self.runs.values() if run.initials)
        latest = max(signed, key=lambda run: run.written_at, default=None)
        return latest.initials if latest else ""


def _read(entry: Entry) -> Score:
    began_at, points = map(int, entry.key.removeprefix(PREFIX).split())
    value = json.loads(entry.value)
    stage, initials = value["stage"], as_initials(value["initials"])
    if not (0 <= points < _LARGEST and isinstance(stage, int) and 0 < stage < 1000):
        raise ValueError(entry.key)
    return Score(began_at, points, stage, bool(value["relaxed"]), initials, entry.written_at)
