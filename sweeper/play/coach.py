"""What the solver has to say about the board on show: hints, odds, and the verdict on a loss.

The solver is imported on first use, so that the plain game never waits for it.
"""

from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING

from sweeper.base.job import Job, Work, within
from sweeper.game.record import Record
from sweeper.rules import BLAST, Board, State
from sweeper.settings.themes import Theme

if TYPE_CHECKING:
    from sweeper.solver.hints import Hint
    from sweeper.solver.odds import Odds

TOO_TANGLED = "This position is too tangled to work out exactly in the time allowed."
_AVOIDABLE = "avoidable: the marked cell was safe"


class Mark(Enum):
    """Each is drawn in the colour of this number, which every theme keeps readable."""

    LOOK = 1
    SAFE = 2
    MINE = 3
    GUESS = 5

    def colour(self, theme: Theme) -> str:
        return theme.numbers[self.value - 1]


def hint_marks(hint: "Hint", explained: bool = True) -> dict[int, Mark]:
    from sweeper.solver.hints import Reason

    marks = dict.fromkeys(hint.numbers, Mark.LOOK)
    if hint.reason is Reason.GUESS:
        marks[hint.cell] = Mark.GUESS
    elif explained:
        marks[hint.cell] = Mark.MINE if hint.is_mine else Mark.SAFE
    return marks


class Coach:
    def __init__(self, record: Record, board: Board) -> None:
        self.odds_wanted = False
        self._record = record
        self.follow(board)

    def follow(self, board: Board, before: Board | None = None) -> None:
        """Forgets what it knew about the board before."""
        self._board, self._before = board, before
        self._jobs: dict[Callable[[], Work[None]], Job[None]] = {}
        self._presses = 0
        self._tangled: set[object] = set()
        self._safe_cell: int | None = None
        self.hint: Hint | None = None
        self.odds: Odds | None = None
        self.verdict = ""
        self._blast_first = board.state is State.LOST  # its frame does not wait for the verdict
        if board.state is State.LOST:
            self._start(self._judge_loss)
        elif self.odds_wanted and board.state is State.PLAYING:
            self._start(self._find_odds)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @property
    def explained(self) -> bool:
        return bool(self.hint and (self._presses > 1 or self.hint.prompt == self.hint.text))

    @property
    def text(self) -> str:
        if self.hint:
            return self.hint.text if self.explained else self.hint.prompt
        if self._presses:
            return "Thinking…" if self._find_hint in self._jobs else TOO_TANGLED
        return TOO_TANGLED if self.odds_wanted and self._find_odds in self._tangled else ""

    @property
    def marks(self) -> dict[int, Mark]:
        if self.hint:
            return hint_marks(self.hint, self.explained)
        return {} if self._safe_cell is None else {self._safe_cell: Mark.SAFE}

    def press_hint(self, cursor: int) -> None:
        """Where to look; then the answer and why; then away with it."""
        if self.explained or self._find_hint in self._tangled:
            self.hint, self._presses = None, 0
            self._tangled.discard(self._find_hint)
            return
        self._presses += 1
        if self._presses == 1:
            self._cursor = cursor
            self._start(self._find_hint)

    def toggle_odds(self) -> None:
        self.odds_wanted, self.odds = not self.odds_wanted, None
        self._jobs.pop(self._find_odds, None)
        if self.odds_wanted and self._board.state is State.PLAYING:
            self._start(self._find_odds)

    def advance(self) -> None:
        """One slice of the oldest job."""
        if self._blast_first:
            self._blast_first = False
            return
        for task, job in list(self._jobs.items())[:1]:
            try:
                job.advance()
            except TimeoutError:
                job.done = True
                self._tangled.add(task)
            if job.done:
                del self._jobs[task]

    def _start(self, task: Callable[[], Work[None]]) -> None:
        self._jobs[task] = Job(task())

    def _find_hint(self) -> Work[None]:
        from sweeper.solver.hints import next_hint

        self.hint = yield from next_hint(self._board.level, self._board.view, self._cursor)

    def _find_odds(self) -> Work[None]:
        from sweeper.solver.odds import SECONDS_ALLOWED, solve
        from sweeper.solver.position import Position

        position = Position.seen(self._board.level, self._board.view)
        self.odds = yield from within(SECONDS_ALLOWED, solve(position))

    def _judge_loss(self) -> Work[None]:
        from sweeper.solver.judge import Grade, judge
        from sweeper.solver.odds import percent

        board, before = self._board, self._before
        if before is None:  # lost before this start
            before = self._record.again(len(self._record.moves) - 1).last_board()
        if before.state is State.READY:  # a board laid in advance, with its safe start marked
            self.verdict, self._safe_cell = _AVOIDABLE, self._record.start
            return
        hit = [cell for cell, seen in enumerate(board.view) if seen == BLAST]
        verdict = yield from judge(board.level, before.view, hit)
        self._safe_cell = verdict.safe_cell
        if verdict.grade is Grade.FORCED:
            risk, best = percent(verdict.risk), percent(verdict.lowest_risk)
            self.verdict = f"a forced guess, {risk} risk" + f" (the safest had {best})" * (
                best != risk
            )
        elif verdict.safe_cell is not None:
            self.verdict = _AVOIDABLE
        elif verdict.grade is Grade.NEEDLESS:
            self.verdict = "avoidable: it had to be a mine"
