"""Works out all that the screen of a level's pace shows, a slice at a time."""

from typing import NamedTuple

from sweeper.base import paths
from sweeper.base.job import Work
from sweeper.control.pace.excerpts import Excerpt, excerpt_for
from sweeper.game.replay import Replay
from sweeper.game.win_statistics import Series
from sweeper.levels import Level
from sweeper.pace.advice import Example
from sweeper.pace.report import Periods, Report, cache_of, report
from sweeper.pace.tallies import progress_of
from sweeper.store.store import Store


class Study(NamedTuple):
    report: Report
    times: Series | None
    excerpts: list[Excerpt]  # for each piece of advice
    last_win: list[tuple[int, float]]
    best_win: list[tuple[int, float]]


def replay_in(store: Store, row_id: int) -> Replay:
    with store.history() as history:
        return history.replay_in_row(row_id)


def replay_of(store: Store, found: Report, example: Example) -> Replay:
    return replay_in(store, found.periods.recent[example.game].row_id)


def best_progress(store: Store, level: Level) -> Work[list[tuple[int, float]]]:
    with store.history() as history:
        best = history.own_wins(level).best()
    return [] if best is None else (yield from progress_of(replay_in(store, best).record))


def study(store: Store, level: Level, now_ms: int) -> Work[Study]:
    with store.history() as history:
        periods = Periods.of(history, level, now_ms)
    cache = cache_of(paths.cache_folder(), level)
    found = yield from report(periods, lambda row_id: replay_in(store, row_id), cache)
    excerpts = []
    for advice in found.advice:
        yield None
        replays = (replay_of(store, found, example) for example in advice.examples)
        excerpts.append((yield from excerpt_for(advice, replays)))
    last_win = []
    for win in periods.recent[:1]:
        yield None
        last_win = yield from progress_of(replay_in(store, win.row_id).record)
    best_win = yield from best_progress(store, level)
    return Study(found, Series.dated(found.times), excerpts, last_win, best_win)
