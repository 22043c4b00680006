"""One game, summed up: the time of each kind of click, and what each habit cost."""

from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

from sweeper.base.job import Work
from sweeper.game.record import Record
from sweeper.game.replay import Replay
from sweeper.pace.clicks import Click, ClickKind, Habit, judge_clicks, parts_of

# A real expert's patterns take this many times as long as their plain moves.
PATTERN_ALLOWANCE = 1.6
_OUTLIER = 5  # a plain move that takes this many medians was a pause, and sets no standard


class Tally(NamedTuple):
    """One habit in one game."""

    clicks: int
    spent_ms: int
    cost_ms: int  # the part of that time which the habit added
    worst_move: int  # the costliest click, as an index of the record's moves
    worst_ms: int


class GamePace(NamedTuple):
    time_ms: int
    parts: dict[str, int]  # by the kind of click
    tallies: dict[str, Tally]  # by the habit or the pattern


def pace_of(replay: Replay) -> Work[GamePace]:
    clicks = yield from judge_clicks(replay)
    plain_ms, tallies = _plain_ms(clicks), dict[str, Tally]()
    for number, click in enumerate(clicks):
        if click.habit:
            cost = round(_cost(click, plain_ms))
            count, spent, total, *worst = tallies.get(click.habit, Tally(0, 0, 0, number, cost))
            worst = [number, cost] if cost > worst[1] else worst
            tallies[click.habit] = Tally(count + 1, spent + click.ms, total + cost, *worst)
    parts = {kind.value: ms for kind, ms in parts_of(clicks).items()}
    return GamePace(replay.figures.time_ms, parts, tallies)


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


def progress_of(record: Record) -> list[tuple[int, float]]:
    """The time of each open, with the share of the safe cells that was open by then."""
    safe = record.level.area - record.level.mines
    steps = zip(record.moves, record.play(), strict=True)
    return [(move.ms, board.opened / safe) for move, (board, outcome) in steps if outcome.rings]
