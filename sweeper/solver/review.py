"""Goes through a replay: which moves were guesses, and where the player hesitated."""

from enum import Enum, auto
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from sweeper.base.job import Job, Work
from sweeper.game.playhead import Playhead
from sweeper.rules import CLOSED, FLAG, QUESTION, Board, State
from sweeper.solver.judge import Grade, Verdict, judge

HESITATIONS = 3
_SHORTEST_HESITATION_MS = 1000


class MoveKind(Enum):
    FLAG = auto()
    FLAG_REMOVED = auto()
    QUESTION_MARK_REMOVED = auto()
    FIRST_OPEN = auto()
    OPEN = auto()


# By what the cell showed before it was flagged or unflagged.
_MARKINGS = {
    CLOSED: MoveKind.FLAG,
    FLAG: MoveKind.FLAG_REMOVED,
    QUESTION: MoveKind.QUESTION_MARK_REMOVED,
}


class ReviewedMove(NamedTuple):
    kind: MoveKind
    verdict: Verdict | None  # of an open, once the review has reached it
    hesitation_ms: int | None


class Review:
    """Moves are numbered as in `Playhead.moves`. Verdicts come in as `job` advances."""

    def __init__(self, playhead: Playhead) -> None:
        self._playhead = playhead
        self.verdicts: dict[int, Verdict] = {}
        self.guesses: dict[int, Grade] = {}
        waits = [later.ms - earlier.ms for earlier, later in pairwise(playhead.moves)]
        long = max(3 * median(waits or [0]), _SHORTEST_HESITATION_MS)
        longest = sorted(enumerate(waits, 1), key=lambda each: -each[1])[:HESITATIONS]
        self.hesitations = {move: wait for move, wait in longest if wait >= long}
        self.job = Job(self._judge_all())

    @property
    def moments(self) -> list[int]:
        """The moves worth jumping to."""
        return sorted({*self.guesses, *self.hesitations})

    def count(self, grade: Grade) -> int:
        return sum(verdict.grade is grade for verdict in self.verdicts.values())

    def of(self, move: int, before: Board) -> ReviewedMove:
        action, cell, _ = self._playhead.moves[move]
        if before.apply(action, cell)[1].marked:
            kind = _MARKINGS[before.view[cell]]
        else:
            kind = MoveKind.FIRST_OPEN if before.state is State.READY else MoveKind.OPEN
        return ReviewedMove(kind, self.verdicts.get(move), self.hesitations.get(move))

    def _judge_all(self) -> Work[None]:
        board, moves = self._playhead.board_after(0), self._playhead.moves
        for number, move in enumerate(moves):
            before, (board, outcome) = board, board.apply(move.action, move.cell)
            if not outcome.marked and before.state is State.PLAYING:
                opened = [*outcome.hit, *(outcome.rings[0] if outcome.rings else ())]
                verdict = self.verdicts[number] = yield from judge(board.level, before.view, opened)
                if verdict.grade in (Grade.FORCED, Grade.NEEDLESS):
                    self.guesses[number] = verdict.grade
            yield number / len(moves)
