"""Gathers from the store all that medals are given for."""

from collections.abc import Collection
from contextlib import suppress

from sweeper.arcade.scores import Score, counted
from sweeper.base.errors import SweeperError
from sweeper.control.arcade.saver import read_runs
from sweeper.control.controller import Controller
from sweeper.control.daily import streak
from sweeper.control.duel.saver import read_duels
from sweeper.duel.saving import RIVALS, wins_and_losses
from sweeper.learn.lessons import LESSONS
from sweeper.learn.progress import LESSON_PREFIX, Progress
from sweeper.medals.earning import Achievements


def achievements_of(controller: Controller) -> Achievements:
    achievements = Achievements(controller.saver.scores, streak(controller))
    if not (store := controller.saver.store):
        return achievements
    with suppress(SweeperError):  # the status line reports a history that cannot be read
        progress = Progress(store.entries(LESSON_PREFIX), store.keep_entries, controller.clock)
        achievements = achievements._replace(lessons=sum(map(progress.is_finished, LESSONS)))
    _, results = read_duels(store)
    beaten = frozenset(rival for rival in RIVALS if wins_and_losses(results, rival)[0])
    achievements = achievements._replace(beaten_rivals=beaten)
    scores, waiting = read_runs(store)
    return with_runs(achievements, [*scores.endings.values(), *(saved.score for saved in waiting)])


def with_runs(achievements: Achievements, runs: Collection[Score]) -> Achievements:
    runs = counted(runs)
    return achievements._replace(
        bosses=len({boss for run in runs for boss in run.bosses}),
        won_runs=sum(run.has_won for run in runs),
        stage=max((run.stage for run in runs), default=0),
        points=max((run.points for run in runs), default=0),
    )
