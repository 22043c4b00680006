"""Which run is played next, and whether it counts."""

from collections.abc import Iterable
from datetime import timedelta
from enum import Enum
from random import Random

from sweeper.arcade import offers
from sweeper.arcade.chance import SEEDS
from sweeper.arcade.origins import Rival, RunOrigin, SeedSource, WantedRun, of_the_day
from sweeper.arcade.saving import SavedRun
from sweeper.arcade.scores import HighScores, Score
from sweeper.base.translation import N_, gettext
from sweeper.control.arcade.saver import ArcadeSaver, read_runs
from sweeper.control.controller import Controller


class TodaysRun(Enum):
    UNPLAYED = ""
    WAITING = N_("Your run waits")
    PLAYED = N_("Played today")

    @property
    def text(self) -> str:
        return gettext(self.value) if self.value else ""


def begin_run(saver: ArcadeSaver, wanted: WantedRun | None, relaxes: bool, rng: Random) -> SavedRun:
    """Begins or resumes the wanted run, or else the latest that waits, or else a new one."""
    waiting = saver.read_waiting()
    fitting = [each for each in waiting if not wanted or _is_the(wanted, each)]
    if fitting:
        saved = fitting[-1]
    else:
        seed, origin, is_relaxed = wanted or WantedRun(rng.randrange(SEEDS), RunOrigin())
        run = offers.new_run(seed, relaxes if is_relaxed is None else is_relaxed)
        saved = SavedRun(run, 0, run.stage.layout.start, False, origin=origin)
    others = [each for each in waiting if each is not saved]
    if _could_be_known(saved.score, _every_run(saver.scores, others)):
        rival = saved.origin.rival or _best_of_the_day(saved, saver.scores)
        saved = saved._replace(origin=saved.origin._replace(rival=rival, is_practice=True))
    saver.begin(saved, others)
    return saved


def warning_of_spoiling(game: Controller, saver: ArcadeSaver, saved: SavedRun) -> str:
    """What to say if a first move in this run would make practice of one that can still count."""
    seed, today = saved.run.seed, game.clock.today()
    alike = [each for each in _every_run(saver.scores, saver.waiting) if each.seed == seed]
    if not saved.origin.is_practice or saved.run.has_begun or any(s.is_practice for s in alike):
        return ""
    if not alike and seed == of_the_day(today + timedelta(1)).seed:  # from another time zone
        return gettext(
            "These are the boards of tomorrow's run of the day. Once you make a move here, that "
            "run is practice too. To keep it counting, wait until tomorrow."
        )
    waits = any(each.run.seed == seed for each in saver.waiting)
    if waits or (not alike and seed == of_the_day(today).seed):
        return gettext(
            "These are the boards of the run of the day, or of a run that waits. Once you "
            "make a move here, that run is practice too. To keep it counting, play it first."
        )
    return ""


def todays_run(game: Controller) -> TodaysRun:
    scores, waiting = read_runs(store) if (store := game.saver.store) else (HighScores(()), [])
    today = of_the_day(game.clock.today())
    if any(_is_the(today, each) for each in waiting):
        return TodaysRun.WAITING
    is_played = any(each.seed == today.seed for each in _every_run(scores, waiting))
    return TodaysRun.PLAYED if is_played else TodaysRun.UNPLAYED


def _is_the(wanted: WantedRun, saved: SavedRun) -> bool:
    def named(origin: RunOrigin) -> tuple[SeedSource, object]:
        return origin.source, origin.rival if origin.source is SeedSource.CODE else None

    is_alike = (saved.run.seed, named(saved.origin)) == (wanted.seed, named(wanted.origin))
    return is_alike and wanted.is_relaxed in (None, saved.run.is_relaxed)


def _best_of_the_day(saved: SavedRun, scores: HighScores) -> Rival | None:
    """The score to beat in a further attempt at a day's run, as by a friend who takes the pad."""
    alike = (each for each in scores.endings.values() if each.seed == saved.run.seed)
    best = max(alike, key=lambda each: each.points, default=None)
    is_a_days = saved.origin.source is SeedSource.DAY
    return Rival(best.initials, best.points) if best and is_a_days else None


def _every_run(scores: HighScores, waiting: Iterable[SavedRun]) -> list[Score]:
    return [*scores.endings.values(), *(each.score for each in waiting)]


def _could_be_known(run: Score, others: Iterable[Score]) -> bool:
    """Whether the player may have seen this run's boards in another attempt at its seed.

    A later attempt that counts is no such sign. It can only have been made on another machine,
    before a sync, and it is that one which becomes practice.
    """
    return run.seed is not None and any(
        not run.began_at or other.began_at < run.began_at or other.is_practice
        for other in others
        if other.seed == run.seed and other.began_at != run.began_at
    )
