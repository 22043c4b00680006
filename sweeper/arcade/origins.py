"""Where a run's seed came from, which decides whether the run can count."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from sweeper.arcade.chance import SEEDS, chance_for


class SeedSource(StrEnum):
    """The values are stored."""

    CHANCE = "chance"
    DAY = "day"
    SEED = "seed"
    CODE = "code"
    UPGRADE = "upgrade"  # 3.0.0 began the run, so no seed gives its first boards


class Rival(NamedTuple):
    """The sender of a code."""

    initials: str
    points: int


class RunOrigin(NamedTuple):
    source: SeedSource = SeedSource.CHANCE
    rival: Rival | None = None
    is_practice: bool = False  # its boards could be known


class PracticeScore(NamedTuple):
    """How a practice run stands."""

    rival: Rival | None
    points: int


class WantedRun(NamedTuple):
    """A run that the player has named."""

    seed: int
    origin: RunOrigin
    is_relaxed: bool | None = None  # None leaves it to the settings


def by_seed(number: int) -> WantedRun:
    return WantedRun(number % SEEDS, RunOrigin(SeedSource.SEED, is_practice=True))


def by_code(seed: int, is_relaxed: bool, rival: Rival) -> WantedRun:
    return WantedRun(seed, RunOrigin(SeedSource.CODE, rival, is_practice=True), is_relaxed)


def of_the_day(day: date) -> WantedRun:
    """Timed or relaxed, a day has one seed, and so one first attempt."""
    seed = int(chance_for(0, "day", day.isoformat()).random() * SEEDS)
    return WantedRun(seed, RunOrigin(SeedSource.DAY))
