"""One game, summed up: the time of each kind of click, and what each habit cost."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

from sweeper.base.job import Work
from sweeper.game.record import Record
from sweeper.game.replay import Replay
from sweeper.pace.clicks import Click, ClickKind, Habit, judge_clicks, parts_of
from sweeper.solver.proofs import Pattern

# A real expert's patterns take this many times as long as their plain moves.
PATTERN_ALLOWANCE = 1.6
_OUTLIER = 5  # a plain move that takes this many medians was a pause, and sets no standard
# A click that takes this many plain moves, and this long, tells of the doorbell and not of a habit.
_INTERRUPTION, _SHORTEST_INTERRUPTION_MS = 20, 3000


class Tally(NamedTuple):
    """One habit in one game."""

    clicks: int
    spent_ms: int
    cost_ms: int  # the part of that time which the habit added
    worst_move: int  # the costliest click, as an index of the record's moves
    worst_ms: int

    def plus(self, other: "Tally") -> "Tally":
        worst = max(self, other, key=lambda tally: tally.worst_ms)
        return worst._replace(
            clicks=self.clicks + other.clicks,
            spent_ms=self.spent_ms + other.spent_ms,
            cost_ms=self.cost_ms + other.cost_ms,
        )


class GamePace(NamedTuple):
    time_ms: int
    parts: dict[str, int]  # by the kind of click
    tallies: dict[str, Tally]  # by the habit or the pattern


def pace_of(replay: Replay) -> Work[GamePace]:
    clicks, time_ms = (yield from judge_clicks(replay)), replay.figures.time_ms
    plain_ms, tallies = _plain_ms(clicks), dict[str, Tally]()
    for number, click in enumerate(clicks):
        if click.ms <= max(_INTERRUPTION * plain_ms, _SHORTEST_INTERRUPTION_MS):
            cost = round(_cost(click, plain_ms))
            one = Tally(1, click.ms, cost, number, cost)
            for habit in _habits_of(click):
                tallies[habit] = tallies[habit].plus(one) if habit in tallies else one
    parts = {kind.value: ms for kind, ms in parts_of(clicks, time_ms).items()}
    return GamePace(time_ms, parts, tallies)


def _habits_of(click: Click) -> Iterator[Habit | Pattern]:
    """All patterns together take in each click of that kind, also one that follows a pattern up."""
    if click.habit:
        yield click.habit
    if click.kind is ClickKind.PATTERN and not isinstance(click.habit, Habit):
        yield Habit.PATTERNS


def _plain_ms(clicks: Sequence[Click]) -> float:
    """This game's own plain move. As the standard, it is fair to any device and any day's form."""
    times = [click.ms for click in clicks if click.kind is ClickKind.PLAIN and click.ms] or [0]
    limit = _OUTLIER * median(times)
    return fmean(ms for ms in times if ms <= limit)


def _cost(click: Click, plain_ms: float) -> float:
    match click.habit:
        case Habit.IDLE_CHORDS | Habit.IDLE_CLICKS:
            return click.ms
        case Habit.UNUSED_FLAGS:  # a jump to a flag would have gone to some other move instead
            return min(click.ms, plain_ms) if click.kind is ClickKind.JUMP else click.ms
        case Habit.LEAVING:
            return click.ms - plain_ms
    return click.ms - PATTERN_ALLOWANCE * plain_ms


def progress_of(record: Record) -> Work[list[tuple[int, float]]]:
    """The time of each open, with the share of the safe cells that was open by then."""
    safe, progress = record.level.area - record.level.mines, []
    for move, (board, outcome) in zip(record.moves, record.play(), strict=True):
        if outcome.rings:
            progress.append((move.ms, board.opened / safe))
        yield None
    return progress
