"""The scores of finished runs, as entries of the store.

An entry's key is `run TIME SCORE`, with the time at which the run began. So a run that arrives by
two backups is one entry, and of a run that two machines finished, neither score is lost.
"""

import json
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

from sweeper.arcade.tuning import RULES
from sweeper.store.entry_table import SCORE_PREFIX, Entry

PREFIX = SCORE_PREFIX
PLACES = 10
INITIALS = 3
_LARGEST = 10**15  # an import may hold any number
_UNCOUNTED = _LARGEST - 1  # as the moves of a score of 3.0.0, which kept no count
_OF_FORMAT_5 = {"rules": 1, "moves": _UNCOUNTED, "seed": None, "bosses": ()}


class Score(NamedTuple):
    began_at: int  # Unix milliseconds
    points: int
    stage: int  # the stage that the run reached
    is_relaxed: bool
    initials: str = ""
    written_at: int = 0
    rules: int = RULES
    moves: int = _UNCOUNTED
    seed: int | None = None  # None if 3.0.0 began the run
    is_practice: bool = False
    bosses: tuple[str, ...] = ()  # the keys of those that it beat
    has_won: bool = False

    def covers(self, other: "Score") -> bool:
        """Whether both are of one run, and `other` has got no further and scored no more."""
        reached = self.stage, self.points, self.moves
        is_as_far = reached >= (other.stage, other.points, other.moves)
        return self.began_at == other.began_at and is_as_far and self.points >= other.points

    def entry(self) -> Entry:
        value = {"stage": self.stage, "relaxed": self.is_relaxed, "initials": self.initials}
        value |= {"rules": self.rules, "moves": self.moves, "seed": self.seed}
        value |= {"practice": self.is_practice, "bosses": self.bosses, "won": self.has_won}
        return Entry(f"{PREFIX}{self.began_at} {self.points}", self.written_at, json.dumps(value))


def as_initials(text: str) -> str:
    return "".join(filter(str.isalnum, text.upper()))[:INITIALS]


def counted(runs: Collection[Score]) -> list[Score]:
    """The runs that enter tables and earn medals. Merged histories may each have tried one seed."""
    first = {run.seed: run.began_at for run in sorted(runs, key=lambda run: -run.began_at)}
    unpractised = (run for run in runs if not run.is_practice)
    return [run for run in unpractised if run.seed is None or run.began_at == first[run.seed]]


class HighScores:
    def __init__(self, entries: Iterable[Entry]) -> None:
        # Each ending, by its entry's time and points. Two machines may have ended one run.
        self.endings: dict[tuple[int, int], Score] = {}
        for entry in entries:
            with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
                self.add(_read(entry))

    def add(self, score: Score) -> bool:
        """Says whether the score was new, or signed later than it was known to be."""
        key = score.began_at, score.points
        if is_news := key not in self.endings or score.written_at > self.endings[key].written_at:
            self.endings[key] = score
        return is_news

    @property
    def runs(self) -> dict[int, Score]:
        """Every finished run once, with its best score, by the time at which it began."""
        return {score.began_at: score for _, score in sorted(self.endings.items())}

    def table(self, is_relaxed: bool, rules: int = RULES) -> list[Score]:
        """The best runs of one kind. Of two equal scores, the earlier stands higher."""
        kind = is_relaxed, rules
        runs = (run for run in counted(self.runs.values()) if (run.is_relaxed, run.rules) == kind)
        ranked = sorted(runs, key=lambda run: (-run.points, run.began_at))
        return [run for run in ranked[:PLACES] if run.points]

    @property
    def last_initials(self) -> str:
        signed = (score for score in self.endings.values() if score.initials)
        latest = max(signed, key=lambda score: score.written_at, default=None)
        return latest.initials if latest else ""


def _read(entry: Entry) -> Score:
    began_at, points = map(int, entry.key.removeprefix(PREFIX).split())
    value = _OF_FORMAT_5 | json.loads(entry.value)
    stage, rules, moves = value["stage"], value["rules"], value["moves"]
    numbers = points, stage - 1, rules, moves, entry.written_at, value["seed"] or 0
    if not all(isinstance(each, int) and 0 <= each < _LARGEST for each in numbers):
        raise ValueError(entry.key)
    return Score(
        began_at=began_at,
        points=points,
        stage=stage,
        is_relaxed=bool(value["relaxed"]),
        initials=as_initials(value["initials"]),
        written_at=entry.written_at,
        rules=rules,
        moves=moves,
        seed=None if value["seed"] is None else int(value["seed"]),
        is_practice=bool(value.get("practice")),
        bosses=tuple(map(str, value["bosses"])),
        has_won=bool(value.get("won")),
    )
