"""What the solver has to say about the board on show: hints, odds, and the verdict on a loss.

The solver is imported on first use, so that the plain game never waits for it.
"""

from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from sweeper.base.job import Job, Work, within
from sweeper.game.record import Record
from sweeper.rules import BLAST, Board, State
from sweeper.settings.themes import Theme

if TYPE_CHECKING:
    from sweeper.solver.judge import Verdict
    from sweeper.solver.proofs import Hint

_Task = Callable[[], Work[None]]


class Mark(Enum):
    """Each has the colour of this number. No two differ only as red does from green."""

    SAFE = 1
    MINE = 3
    LOOK = 7
    GUESS = 8

    def colour(self, theme: Theme) -> str:
        return theme.numbers[self.value - 1]


class ShownOdds(NamedTuple):
    on_the_edge: dict[int, float]  # for the closed cells that touch a number
    elsewhere: float | None  # for each of the rest, if there are any


def hint_marks(hint: "Hint", explained: bool = True) -> dict[int, Mark]:
    marks = dict.fromkeys(hint.numbers, Mark.LOOK)
    if hint.is_guess:
        marks[hint.cell] = Mark.GUESS
    elif explained:
        marks[hint.cell] = Mark.MINE if hint.is_mine else Mark.SAFE
    return marks


class Coach:
    """Runs the solver in slices for one game, and holds its answers until the board changes."""

    def __init__(self, record: Record, board: Board) -> None:
        self.odds_wanted = False
        self._record = record
        self.follow(board)

    def follow(self, board: Board, before: Board | None = None) -> None:
        """Forgets what it knew about the board before."""
        self._board, self._before = board, before
        self._jobs: dict[_Task, Job[None]] = {}
        self._timed_out: set[_Task] = set()
        self._hint_presses = 0
        self.hint: Hint | None = None
        self.odds: ShownOdds | None = None
        self.verdict: Verdict | None = None
        # The first frame of a blast must not wait for the verdict.
        self._skip_a_slice = board.state is State.LOST
        if board.state is State.LOST:
            self._start(self._judge_loss)
        elif self.odds_wanted and board.state is State.PLAYING:
            self._start(self._find_odds)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @property
    def thinking(self) -> bool:
        """Whether a hint was asked for and is not found yet."""
        return self._find_hint in self._jobs

    @property
    def gave_up(self) -> bool:
        """Whether the hint or the odds that are wanted would take too long to work out."""
        odds_timed_out = self.odds_wanted and self._find_odds in self._timed_out
        return odds_timed_out or self._find_hint in self._timed_out

    @property
    def explained(self) -> bool:
        """Whether the hint's answer is on show, and not only where to look."""
        return self.hint is not None and (self._hint_presses > 1 or self.hint.is_guess)

    @property
    def marks(self) -> dict[int, Mark]:
        if self.hint:
            return hint_marks(self.hint, self.explained)
        safe_cell = self.verdict.safe_cell if self.verdict else None
        return {} if safe_cell is None else {safe_cell: Mark.SAFE}

    def press_hint(self, cursor: int) -> None:
        """The first press shows where to look, the second explains, and the third hides it."""
        if self.explained or self._find_hint in self._timed_out:
            self.hint, self._hint_presses = None, 0
            self._timed_out.discard(self._find_hint)
            return
        self._hint_presses += 1
        if self._hint_presses == 1:
            self._cursor = cursor
            self._start(self._find_hint)

    def toggle_odds(self) -> None:
        self.odds_wanted, self.odds = not self.odds_wanted, None
        self._jobs.pop(self._find_odds, None)
        if self.odds_wanted and self._board.state is State.PLAYING:
            self._start(self._find_odds)

    def advance(self) -> None:
        """One slice of the oldest job."""
        if self._skip_a_slice:
            self._skip_a_slice = False
            return
        for task, job in list(self._jobs.items())[:1]:
            try:
                job.advance()
            except TimeoutError:
                job.done = True
                self._timed_out.add(task)
            if job.done:
                del self._jobs[task]

    def _start(self, task: _Task) -> None:
        self._jobs[task] = Job(task())

    def _find_hint(self) -> Work[None]:
        from sweeper.solver.hints import next_hint

        self.hint = yield from next_hint(self._board.level, self._board.view, self._cursor)

    def _find_odds(self) -> Work[None]:
        from sweeper.solver.odds import SECONDS_ALLOWED, solve
        from sweeper.solver.position import Position

        position = Position.seen(self._board.level, self._board.view)
        chances = (yield from within(SECONDS_ALLOWED, solve(position))).chances
        sets = position.sets
        beside = sets.nonzero(sets.around(position.numbers), position.unknown)
        elsewhere = sets.values(position.unknown ^ beside).find(1)
        on_the_edge = {cell: chances[cell] or 0 for cell in sets.cells(beside)}
        self.odds = ShownOdds(on_the_edge, None if elsewhere < 0 else chances[elsewhere])

    def _judge_loss(self) -> Work[None]:
        from sweeper.solver.judge import Grade, Verdict, judge

        board, before = self._board, self._before
        if before is None:  # the game was already lost when it was loaded
            before = self._record.again(len(self._record.moves) - 1).last_board()
        if before.state is State.READY:  # a board laid in advance, with its safe start marked
            self.verdict = Verdict(Grade.NEEDLESS, safe_cell=self._record.start)
            return
        hit = [cell for cell, seen in enumerate(board.view) if seen == BLAST]
        self.verdict = yield from judge(board.level, before.view, hit)
