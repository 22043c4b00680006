"""The medals. They are worked out from the history and stored nowhere, so past games count."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from sweeper.game.modes import Mode
from sweeper.game.months import days_of_month
from sweeper.game.record import Kind
from sweeper.levels import BEGINNER, EXPERT, INTERMEDIATE, STANDARD, Level
from sweeper.store.saved import Scores


class MedalGoal(Enum):
    WIN = auto()
    TIME = auto()  # in fewer seconds than wanted
    NO_FLAGS = auto()
    HARD_BOARD = auto()
    LESSONS = auto()
    STREAK = auto()
    MONTH = auto()
    STAGE = auto()
    SCORE = auto()
    BOSS = auto()
    EVERY_BOSS = auto()
    WON_RUN = auto()
    DUEL = auto()


class Medal(NamedTuple):
    goal: MedalGoal
    wanted: int = 1
    level: Level = BEGINNER  # for a win or a time
    rival: str = ""  # for a duel, the computer's strength


def duel_medal(strength: str) -> Medal:
    return Medal(MedalGoal.DUEL, rival=strength)


# In sets of three: bronze, silver and gold.
MEDALS = (
    *(Medal(MedalGoal.WIN, 1, level) for level in (BEGINNER, INTERMEDIATE, EXPERT)),
    *(Medal(MedalGoal.TIME, seconds, BEGINNER) for seconds in (60, 30, 10)),
    *(Medal(MedalGoal.TIME, seconds, INTERMEDIATE) for seconds in (240, 120, 60)),
    *(Medal(MedalGoal.TIME, seconds, EXPERT) for seconds in (600, 300, 150)),
    *(Medal(MedalGoal.LESSONS, 12), Medal(MedalGoal.NO_FLAGS), Medal(MedalGoal.HARD_BOARD)),
    *(Medal(MedalGoal.STREAK, 3), Medal(MedalGoal.STREAK, 7), Medal(MedalGoal.MONTH)),
    *(Medal(MedalGoal.STAGE, 7), Medal(MedalGoal.STAGE, 13), Medal(MedalGoal.SCORE, 250_000)),
    *(Medal(MedalGoal.BOSS), Medal(MedalGoal.EVERY_BOSS, 3), Medal(MedalGoal.WON_RUN)),
    *map(duel_medal, ("easy", "normal", "hard")),
)
METALS = 3


class Achievements(NamedTuple):
    """All that medals are given for. `scores` has no game that had help or was imported."""

    scores: Scores
    streak: int = 0  # the daily boards in a row up to today
    lessons: int = 0
    stage: int = 0  # the furthest reached in Arcade
    points: int = 0
    bosses: int = 0  # the different ones beaten, in any runs
    won_runs: int = 0
    beaten_rivals: frozenset[str] = frozenset()  # in duels


class MedalProgress(NamedTuple):
    """How near a medal is. For a time, both figures are in ms, and 0 is no time at all."""

    medal: Medal
    reached: int
    wanted: int

    @property
    def is_earned(self) -> bool:
        if self.medal.goal is MedalGoal.TIME:
            return 0 < self.reached < self.wanted
        return self.reached >= self.wanted

    @property
    def share(self) -> float:
        if self.medal.goal is MedalGoal.TIME:
            return min(self.wanted / self.reached, 1) if self.reached else 0
        return min(self.reached / self.wanted, 1)


def standings(achievements: Achievements) -> list[MedalProgress]:
    return [_standing(medal, achievements) for medal in MEDALS]


def nearest(among: Iterable[MedalProgress]) -> MedalProgress | None:
    """The medal to go for next; None once all are earned."""
    return max((each for each in among if not each.is_earned), key=lambda s: s.share, default=None)


def newly_earned(before: Achievements, after: Achievements) -> list[Medal]:
    pairs = zip(standings(before), standings(after), strict=True)
    return [now.medal for then, now in pairs if now.is_earned and not then.is_earned]


def longest_daily_streak(scores: Scores) -> int:
    ends = (day for day in scores.dailies if not scores.dailies.get(day + 1))
    return max(map(scores.days_won_until, ends), default=0)


def _standing(medal: Medal, achievements: Achievements) -> MedalProgress:
    scores, wanted = achievements.scores, medal.wanted
    bests = [best for kind, best in scores.bests.items() if kind.difficulty == medal.level]
    match medal.goal:
        case MedalGoal.WIN:
            reached = len(bests)
        case MedalGoal.TIME:
            reached = min((max(best.best_ms or 0, 1) for best in bests), default=0)
            wanted *= 1000
        case MedalGoal.NO_FLAGS:
            reached = sum(kind.level in (INTERMEDIATE, EXPERT) for kind in scores.won_without_flags)
        case MedalGoal.HARD_BOARD:
            reached = sum(
                Kind(each, Mode.NO_GUESS_HARD) in scores.bests for each in STANDARD.values()
            )
        case MedalGoal.LESSONS:
            reached = achievements.lessons
        case MedalGoal.STREAK:  # an old streak earns it, but only the present one can still grow
            longest = longest_daily_streak(scores)
            reached = longest if longest >= wanted else achievements.streak
        case MedalGoal.MONTH:
            reached, wanted = _fullest_month(scores)
        case MedalGoal.STAGE:
            reached = achievements.stage
        case MedalGoal.SCORE:
            reached = achievements.points
        case MedalGoal.BOSS | MedalGoal.EVERY_BOSS:
            reached = achievements.bosses
        case MedalGoal.WON_RUN:
            reached = achievements.won_runs
        case MedalGoal.DUEL:
            reached = medal.rival in achievements.beaten_rivals
    return MedalProgress(medal, reached, wanted)


def _fullest_month(scores: Scores) -> tuple[int, int]:
    """For the month nearest to full: the days won without help, and all its days."""
    end = date(9999, 1, 1).toordinal()
    dates = (date.fromordinal(day) for day in sorted(scores.unaided_days) if 0 < day < end)
    months = Counter(map(days_of_month, dates))
    counts = ((won, len(days)) for days, won in months.items())
    return max(counts, key=lambda count: count[0] / count[1], default=(0, 31))
