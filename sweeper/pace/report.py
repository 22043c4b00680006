"""Chooses the games to compare, and judges those that no earlier look has judged."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

from sweeper import __version__
from sweeper.base.files import drafted
from sweeper.base.job import Work, as_step
from sweeper.game.replay import Replay
from sweeper.levels import Level
from sweeper.pace.advice import FEWEST_GAMES, Advice, Average, advise
from sweeper.pace.clicks import ClickKind
from sweeper.pace.tallies import GamePace, Tally, pace_of
from sweeper.store.history import History
from sweeper.store.wins import Win

DAYS = 30
_PERIOD_MS = DAYS * 86_400_000
# More games than these hardly sharpen the advice, and would make it slower to follow a change.
MOST_GAMES, _LATEST_GAMES = 60, 30
_FEWEST_TO_COMPARE = 5
_LEFT_RUNNING = 3  # a game of this many times the median was interrupted, and would bend the means


class Periods(NamedTuple):
    """The wins to look at and those to compare them with, each the latest first."""

    recent: list[Win]
    earlier: list[Win]
    is_by_date: bool  # if not, too few wins are recent, and the latest stand in for them

    @classmethod
    def of(cls, history: History, level: Level, now_ms: int) -> "Periods":
        wins, since = history.own_wins(level), now_ms - _PERIOD_MS
        recent = wins.latest(MOST_GAMES, since, now_ms)
        if len(recent) >= FEWEST_GAMES:
            return cls(recent, wins.latest(MOST_GAMES, since - _PERIOD_MS, since - 1), True)
        latest = wins.latest(2 * _LATEST_GAMES, 0, now_ms)
        return cls(latest[:_LATEST_GAMES], latest[_LATEST_GAMES:], False)


class Report(NamedTuple):
    periods: Periods
    recent: Average | None
    earlier: Average | None
    advice: list[Advice]  # its examples are among `periods.recent`
    times: list[tuple[int, int]]  # when each win was begun, and its time; the oldest first


def report(periods: Periods, load: Callable[[int], Replay], cache: Path) -> Work[Report]:
    """`load` gives the game in a row. The cache holds only these games, so it never grows."""
    wins, known = {_key(win): win for win in periods.recent + periods.earlier}, _read(cache)
    missing = [key for key in wins if key not in known]
    for done, key in enumerate(missing):
        yield None
        known[key] = yield from as_step(done, len(missing), pace_of(load(wins[key].row_id)))
    if missing:
        _write(cache, {key: known[key] for key in wins})
    times = sorted((win.started_at, known[key].time_ms) for key, win in wins.items())
    usual, before = (_uninterrupted(each, known) for each in (periods.recent, periods.earlier))
    periods = Periods(
        usual, before if len(before) >= _FEWEST_TO_COMPARE else [], periods.is_by_date
    )
    recent = [known[_key(win)] for win in periods.recent]
    earlier = [known[_key(win)] for win in periods.earlier]
    return Report(periods, Average.of(recent), Average.of(earlier), advise(recent), times)


def cache_of(folder: Path, level: Level) -> Path:
    return folder / "pace-{}x{}-{}.json".format(*level)


def _uninterrupted(wins: list[Win], known: dict[str, GamePace]) -> list[Win]:
    times = {win: known[_key(win)].time_ms for win in wins}
    longest = _LEFT_RUNNING * median(times.values() or [0])
    return [win for win in wins if times[win] <= longest]


def _key(win: Win) -> str:
    return f"{win.started_at} {win.checksum}"


def _read(path: Path) -> dict[str, GamePace]:
    """A damaged cache is passed over, and so is one of a version that may judge otherwise."""
    with suppress(OSError, ValueError, TypeError, LookupError, AttributeError):
        games = json.loads(path.read_bytes())[__version__]
        return {
            key: GamePace(
                int(time_ms),
                {kind: int(parts[kind]) for kind in ClickKind},
                {habit: Tally(*map(int, tally)) for habit, tally in tallies.items()},
            )
            for key, (time_ms, parts, tallies) in games.items()
        }
    return {}


def _write(path: Path, games: dict[str, GamePace]) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with drafted(path) as draft:
            draft.write_text(json.dumps({__version__: games}), encoding="utf-8")
