"""From many games to where their time goes, and to the habits that cost the most."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from sweeper.pace.clicks import ClickKind, Habit
from sweeper.pace.tallies import GamePace
from sweeper.solver.proofs import Pattern

FEWEST_GAMES = 10
MOST_ADVICE = EXAMPLES = 3
# A habit is named if it costs this share of a game, and half of that beyond doubt.
_LEAST_SHARE, _STANDARD_ERRORS = 0.02, 2
_MOST_OF_IT = 2 / 3  # of what all patterns cost
_HABITS: list[Habit | Pattern] = [*Habit, *Pattern]


class Average(NamedTuple):
    """The mean of some games, in ms."""

    games: int
    time_ms: float
    parts: dict[ClickKind, float]

    @classmethod
    def of(cls, games: Sequence[GamePace]) -> "Average | None":
        if not games:
            return None
        parts = {kind: fmean(game.parts[kind] for game in games) for kind in ClickKind}
        return cls(len(games), fmean(game.time_ms for game in games), parts)


class Example(NamedTuple):
    game: int  # an index of the games that the advice is for
    move: int
    cost_ms: int


class Advice(NamedTuple):
    """A habit, with its means for one game."""

    habit: Habit | Pattern
    cost_ms: float
    clicks: float
    spent_ms: float
    examples: list[Example]
    pattern: Pattern | None  # the one to drill: of all patterns together, the costliest


def advise(games: Sequence[GamePace]) -> list[Advice]:
    """The advice for these games, the costliest habit first. Too few games give none."""
    if len(games) < FEWEST_GAMES:
        return []
    found = [advice for habit in _HABITS if (advice := _advice_on(habit, games))]
    found.sort(key=lambda advice: -advice.cost_ms)
    # Time is named once: under the pattern that takes most of it, or else under all together.
    singles = [advice for advice in found if isinstance(advice.habit, Pattern)]
    together = [advice for advice in found if advice.habit is Habit.PATTERNS]
    if together and singles:
        stands_out = singles[0].cost_ms >= _MOST_OF_IT * together[0].cost_ms
        found = [advice for advice in found if advice not in (together if stands_out else singles)]
    return found[:MOST_ADVICE]


def _advice_on(habit: Habit | Pattern, games: Sequence[GamePace]) -> Advice | None:
    least, costs = _LEAST_SHARE * fmean(game.time_ms for game in games), _costs(habit, games)
    cost, doubt = fmean(costs), _STANDARD_ERRORS * stdev(costs) / math.sqrt(len(games))
    if cost <= least or cost - doubt < least / 2:
        return None
    tallies = {n: game.tallies[habit] for n, game in enumerate(games) if habit in game.tallies}
    examples = [Example(n, each.worst_move, each.worst_ms) for n, each in tallies.items()]
    # The very worst are seldom typical, so the examples come from a little below.
    examples.sort(key=lambda example: -example.cost_ms)
    clicks = sum(tally.clicks for tally in tallies.values()) / len(games)
    spent = sum(tally.spent_ms for tally in tallies.values()) / len(games)
    pattern = habit if isinstance(habit, Pattern) else None
    if habit is Habit.PATTERNS:
        pattern = max(Pattern, key=lambda each: sum(_costs(each, games)))
    return Advice(habit, cost, clicks, spent, examples[len(examples) // 10 :][:EXAMPLES], pattern)


def _costs(habit: Habit | Pattern, games: Sequence[GamePace]) -> list[int]:
    return [game.tallies[habit].cost_ms if habit in game.tallies else 0 for game in games]
