"""Goes through a replay: which moves were guesses, and where the player hesitated."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple

from sweeper.base.job import Job, Work
from sweeper.game.playhead import Playhead
from sweeper.game.replay import LUCKY, ZINI
from sweeper.rules import CLOSED, FLAG, QUESTION, Board, State
from sweeper.solver.hints import missed_deduction
from sweeper.solver.judge import Grade, Verdict, judge
from sweeper.solver.knowledge import grade_moves
from sweeper.solver.proofs import Hint, Pattern, Reason

HESITATIONS = 3
_SHORTEST_HESITATION_MS = 1000


class MoveKind(Enum):
    FLAG = auto()
    FLAG_REMOVED = auto()
    QUESTION_MARK_REMOVED = auto()
    FIRST_OPEN = auto()
    OPEN = auto()


# The kind of a right click, by what its cell showed before.
_MARKINGS = {
    CLOSED: MoveKind.FLAG,
    FLAG: MoveKind.FLAG_REMOVED,
    QUESTION: MoveKind.QUESTION_MARK_REMOVED,
}


class ReviewedMove(NamedTuple):
    kind: MoveKind
    verdict: Verdict | None  # only for an open, once the review has reached it
    hesitation_ms: int | None
    is_forgiven: bool = False  # a forced guess in Lucky mode, which had no risk


class Review:
    """Grades a replay's moves bit by bit, in `advance`. They are numbered as `Playhead.moves`."""

    def __init__(self, playhead: Playhead) -> None:
        self.playhead = playhead
        self.grades: dict[int, Grade] = {}
        self.guesses: dict[int, Grade] = {}
        waits = [later.ms - earlier.ms for earlier, later in pairwise(playhead.moves)]
        long = max(3 * median(waits or [0]), _SHORTEST_HESITATION_MS)
        longest = sorted(enumerate(waits, 1), key=lambda each: -each[1])[:HESITATIONS]
        self.hesitations = {move: wait for move, wait in longest if wait >= long}
        self.is_lucky = playhead.replay.origin.mode == LUCKY
        moves = [] if playhead.replay.origin == ZINI else playhead.moves  # it needs no proof
        self.job = Job(grade_moves(playhead.board_after(0), moves, self._note, self.is_lucky))
        # Odds need the whole board solved, so they are worked out only for the guess on show.
        self._weighed: tuple[int, Job[Verdict]] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._unfinished)

    @property
    def moments(self) -> list[int]:
        """The moves worth jumping to."""
        return sorted({*self.guesses, *self.hesitations})

    def advance(self) -> None:
        for job in self._unfinished[:1]:
            job.advance()

    def count(self, grade: Grade) -> int:
        return sum(each is grade for each in self.grades.values())

    def of(self, move: int, before: Board) -> ReviewedMove:
        action, cell, _ = self.playhead.moves[move]
        outcome = before.apply(action, cell)[1]
        if outcome.marked:
            kind = _MARKINGS[before.view[cell]]
        else:
            kind = MoveKind.FIRST_OPEN if before.state is State.READY else MoveKind.OPEN
        verdict = Verdict(self.grades[move]) if move in self.grades else None
        is_forgiven = self._is_forgiven(move)
        if move in self.guesses and not is_forgiven:
            if not (self._weighed and self._weighed[0] == move):
                self._weighed = move, Job(judge(before.level, before.view, outcome.chosen))
            verdict = self._weighed[1].result
            if verdict and verdict.grade is Grade.FORCED and self.is_lucky:  # a fatal chord
                verdict = Verdict(Grade.NEEDLESS, verdict.risk)
        return ReviewedMove(kind, verdict, self.hesitations.get(move), is_forgiven)

    def explain(self, move: int, before: Board, cells: Sequence[int]) -> Work[Hint]:
        """What could be deduced before a move on these cells, or else why a guess was made."""
        if self._is_forgiven(move):
            made = self.playhead.moves[move]
            _, outcome = before.apply(made.action, made.cell)
            cell = outcome.chosen[0]
            hint = Hint(before.level, cell, False, False, Reason.GUESS, Pattern.GUESS)
        else:
            hint = yield from missed_deduction(before.level, before.view, cells)
        if self.is_lucky and hint.reason is Reason.GUESS:
            return hint.forgiven()._replace(is_hindsight=True)
        return hint

    def _is_forgiven(self, move: int) -> bool:
        return self.is_lucky and self.guesses.get(move) is Grade.FORCED

    @property
    def _unfinished(self) -> list[Job[Any]]:
        jobs: list[Job[Any]] = [self._weighed[1], self.job] if self._weighed else [self.job]
        return [job for job in jobs if not job.done]

    def _note(self, move: int, grade: Grade, _: Board) -> None:
        self.grades[move] = grade
        if grade in (Grade.FORCED, Grade.NEEDLESS):
            self.guesses[move] = grade
