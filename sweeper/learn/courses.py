"""The ways to train. Each gives one exercise after another, and is told the results."""

from contextlib import suppress
from random import Random

from sweeper.base.errors import SweeperError
from sweeper.base.job import Work
from sweeper.game.clock import Clock, GameClock
from sweeper.learn.exercise import Exercise
from sweeper.learn.generator import generate
from sweeper.learn.lessons import LESSONS, Lesson
from sweeper.learn.progress import Drill, Progress
from sweeper.learn.puzzle import TURNS
from sweeper.solver.proofs import Pattern

RUSH_SECONDS, DRILL_SECONDS, LIVES = 180, 60, 3
# From each score on, the patterns that come up.
RUSH_STAGES = {
    0: (Pattern.ALL_MINES, Pattern.ALL_SAFE),
    3: (Pattern.ONE_ONE, Pattern.ONE_TWO),
    7: (Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE, Pattern.REDUCTION),
    12: (Pattern.REDUCTION, Pattern.OVERLAP),
    17: (Pattern.OVERLAP, Pattern.CHAIN, Pattern.COUNTING),
    23: (Pattern.CHAIN, Pattern.COUNTING),
}


class Course:
    def next(self) -> Work[Exercise | None]:
        """The next exercise, or None when the course is over."""
        raise NotImplementedError

    def answered(self, was_right: bool) -> None:
        """Called once for each exercise: at its first error or hint, or else when it is solved."""

    def solved(self) -> None:
        pass


class Lessons(Course):
    """The lessons in order, from a chosen one to the last."""

    def __init__(self, first: Lesson, progress: Progress) -> None:
        self.lesson, self.board = first, 0  # `board` counts from 1
        self._progress = progress
        self._solved = 0  # how many of this lesson's boards are solved
        self.has_just_finished_all = False

    @property
    def is_finished(self) -> bool:
        return self._solved == len(self.lesson.boards)

    @property
    def is_last_board(self) -> bool:
        return self.board == len(self.lesson.boards)

    def next(self) -> Work[Exercise | None]:
        yield None
        self.has_just_finished_all = False
        if self.is_last_board:
            if self.lesson is LESSONS[-1]:
                return None
            self.lesson, self.board = LESSONS[LESSONS.index(self.lesson) + 1], 0
            self._solved = 0
        self.board += 1
        return self.lesson.exercises()[self.board - 1]

    def solved(self) -> None:
        self._solved += 1
        if self.is_finished:
            had_any_left = self._progress.next_lesson() is not None
            self._progress.finish(self.lesson)
            self.has_just_finished_all = had_any_left and not self._progress.next_lesson()


class MistakeDrills(Course):
    """The mistakes that are due. One that goes wrong again comes back after the others."""

    def __init__(self, progress: Progress, rng: Random) -> None:
        self.waiting, self._progress, self._rng = progress.due(), progress, rng
        self._drill: Drill | None = None

    @property
    def were_skipped(self) -> bool:
        return bool(self._progress.due())

    def next(self) -> Work[Exercise | None]:
        while self.waiting:
            yield None
            self._drill = self.waiting.pop(0)
            with suppress(SweeperError, ValueError, TimeoutError):  # imported drills may be junk
                puzzle = self._drill.puzzle.turned(self._rng.randrange(TURNS))
                return puzzle.exercise()
            self._progress.retire(self._drill)
        return None

    def answered(self, was_right: bool) -> None:
        if self._drill:
            self._progress.note_answer(self._drill, was_right)
            if not was_right:
                self.waiting.append(self._drill._replace(successes=0))


class PatternDrill(Course):
    def __init__(self, pattern: Pattern, rng: Random) -> None:
        self.pattern, self.streak, self._rng = pattern, 0, rng

    def next(self) -> Work[Exercise | None]:
        return (yield from generate(self.pattern, self._rng)).exercise()

    def answered(self, was_right: bool) -> None:
        self.streak = self.streak + 1 if was_right else 0


class Rush(Course):
    """Puzzles against the clock. The caller runs the clock, only while a puzzle is unanswered."""

    seconds: int

    def __init__(self, clock: Clock, rng: Random) -> None:
        self.score, self.lives, self.clock, self._rng = 0, LIVES, GameClock(clock.now), rng

    @property
    def ms_left(self) -> int:
        return max(self.seconds * 1000 - self.clock.read_ms(), 0)

    def next(self) -> Work[Exercise | None]:
        if not (self.lives and self.ms_left):
            return None
        return (yield from generate(self._next_pattern(), self._rng)).exercise()

    def answered(self, was_right: bool) -> None:
        self.score, self.lives = self.score + was_right, self.lives - (not was_right)

    def _next_pattern(self) -> Pattern:
        raise NotImplementedError


class PuzzleRush(Rush):
    """A course whose puzzles get harder, and whose best score is kept."""

    seconds = RUSH_SECONDS

    def __init__(self, progress: Progress, rng: Random) -> None:
        super().__init__(progress.clock, rng)
        self.earlier_best = progress.best_rush()
        self._progress, self._began_at = progress, progress.clock.unix_ms()

    def answered(self, was_right: bool) -> None:
        super().answered(was_right)
        if was_right and self.score > self.earlier_best:  # saved now, so leaving loses no record
            self._progress.note_rush(self._began_at, self.score)

    def _next_pattern(self) -> Pattern:
        return self._rng.choice(RUSH_STAGES[max(n for n in RUSH_STAGES if n <= self.score)])


class TimedDrill(Rush):
    seconds = DRILL_SECONDS

    def __init__(self, pattern: Pattern, clock: Clock, rng: Random) -> None:
        super().__init__(clock, rng)
        self.pattern = pattern

    def _next_pattern(self) -> Pattern:
        return self.pattern
