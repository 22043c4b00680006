"""The two lists that Learn leads to: patterns to drill, and one's own mistakes."""

from collections.abc import Callable
from functools import partial

from sweeper.base.job import Job
from sweeper.base.translation import N_, gettext, ngettext
from sweeper.draw.rows import Pictured, Primary, Row, Share
from sweeper.learn.courses import Course, MistakeDrills, PatternDrill
from sweeper.learn.generator import PRACTISED
from sweeper.learn.lessons import picture_of
from sweeper.learn.progress import Progress
from sweeper.scenes.learning.training import TrainingScreen
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.scenes.scene import Host
from sweeper.solver.proofs import Pattern
from sweeper.words.hints import pattern_title
from sweeper.words.learning import due_text


def train(host: Host, new_course: Callable[[], Course]) -> None:
    host.push(TrainingScreen(host, new_course))


def practise(host: Host, pattern: Pattern) -> None:
    train(host, partial(PatternDrill, pattern, host.controller.session.rng))


class Patterns(ListScreen):
    heading = N_("Drill a pattern")
    width = 440

    def rows(self) -> list[Row]:
        return [
            Pictured(pattern_title(each), partial(practise, self.host, each), picture_of(each))
            for each in PRACTISED
        ]


class Mistakes(ListScreen):
    """The drills that are due, and the patterns that cost games. Each row starts its drill."""

    heading = N_("Your mistakes")

    def __init__(self, host: Host, progress: Progress, search: Job[None]) -> None:
        super().__init__(host)
        self._progress, self._search = progress, search

    def rows(self) -> list[Row]:
        progress = self._progress
        due, losses = len(progress.due()), progress.losses()
        solve = partial(train, self.host, partial(MistakeDrills, progress, self.session.rng))
        label = ngettext("Solve {count} position", "Solve {count} positions", due, count=due)
        rows: list[Row] = [
            Primary(label, solve) if due else Primary(due_text(progress, self._search.done), None)
        ]
        for pattern, games in losses:
            note = ngettext("{count} game lost", "{count} games lost", games, count=games)
            run = partial(practise, self.host, pattern)
            rows.append(Share(pattern_title(pattern), run, games / losses[0][1], note))
        return rows

    def footer(self) -> tuple[str, bool]:
        if self._progress.losses():
            return gettext("These patterns would have saved games. Choose one to drill it."), False
        return gettext("When you guess without need, the position comes back here."), False

    def redraw_key(self) -> object:
        return self._search.done
