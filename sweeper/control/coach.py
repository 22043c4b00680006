"""What the solver has to say about the board on show: hints, odds, and the verdict on a loss.

The solver is imported on first use, so that the plain game never waits for it.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from sweeper.base.job import Job, Work, within
from sweeper.control.marks import Mark
from sweeper.control.shown_board import ShownBoard, ShownOdds
from sweeper.game.record import Record
from sweeper.rules import BLAST, WRONG_FLAG, Board, State

if TYPE_CHECKING:
    from sweeper.control.hint_steps import HintSteps
    from sweeper.solver.judge import Verdict
    from sweeper.solver.proofs import Hint


class Coach:
    """Runs the solver in slices for one game, and holds its answers until the board changes."""

    def __init__(self, record: Record, board: Board) -> None:
        self.odds_wanted = False
        self._record = record
        self.follow(board)

    def follow(self, board: Board, before: Board | None = None) -> None:
        """Switches to a new board, and drops the hint, odds and verdict of the previous one."""
        self._board, self._before = board, before
        self._job: Job[None] | None = None  # finds the odds, or the verdict on a loss
        self.hint_steps: HintSteps | None = None
        self.odds: ShownOdds | None = None
        self.odds_gave_up = False
        self.verdict: Verdict | None = None
        # The first frame of a blast must not wait for the verdict.
        self._skip_a_slice = board.state is State.LOST
        if board.state is State.LOST:
            self._job = Job(self._judge_loss())
        elif self.odds_wanted and board.state is State.PLAYING:
            self._job = Job(self._find_odds())

    @property
    def busy(self) -> bool:
        return self._job is not None or bool(self.hint_steps and self.hint_steps.thinking)

    @property
    def marks(self) -> dict[int, Mark]:
        if self.hint_steps:
            return self.hint_steps.marks
        safe_cell = self.verdict.safe_cell if self.verdict else None
        return {} if safe_cell is None else {safe_cell: Mark.SAFE}

    @property
    def view(self) -> bytes:
        """The cells to show. While a loss is explained, the mines that it revealed stay hidden."""
        if not (self.hint_steps and self._board.state is State.LOST):
            return self._board.view
        shown = bytearray(self._board_before().view)
        for cell, seen in enumerate(self._board.view):
            if seen in (BLAST, WRONG_FLAG):
                shown[cell] = seen
        return bytes(shown)

    def shown(self, cursor: int) -> ShownBoard:
        board = self._board
        return ShownBoard(
            board.level,
            self.view,
            cursor,
            board.mines_left,
            is_finished=board.finished,
            marks=self.marks,
            odds=self.odds,
            hint_steps=self.hint_steps,
            is_lost=board.state is State.LOST,
        )

    def press_hint(self, cursor: int) -> None:
        self.step_hint(partial(self._find_hint, cursor), looks_first=True)

    def press_why(self) -> None:
        self.step_hint(self._explain_loss, looks_first=False)

    def step_hint(
        self, find: "Callable[[], Work[Hint | Sequence[Hint]]]", looks_first: bool
    ) -> None:
        """Shows the hint that `find` gives. Further calls show its steps, and then hide it."""
        from sweeper.control.hint_steps import HintSteps

        self.hint_steps = (
            self.hint_steps.go_on() if self.hint_steps else HintSteps(find, looks_first)
        )

    def hide_hint(self) -> None:
        self.hint_steps = None

    def toggle_odds(self) -> None:
        self.odds_wanted, self.odds, self.odds_gave_up = not self.odds_wanted, None, False
        is_in_play = self._board.state is State.PLAYING
        self._job = Job(self._find_odds()) if self.odds_wanted and is_in_play else None

    def advance(self) -> None:
        """Runs one slice of the solver's pending work."""
        if self._skip_a_slice:
            self._skip_a_slice = False
        elif self.hint_steps and self.hint_steps.thinking and not self._awaits_the_verdict:
            self.hint_steps.advance()
        elif job := self._job:
            job.advance()
            self._job = None if job.done else job

    @property
    def _awaits_the_verdict(self) -> bool:
        return self._board.state is State.LOST and self.verdict is None

    def _find_hint(self, cursor: int) -> "Work[Hint]":
        from sweeper.solver.hints import next_hint

        hint = yield from next_hint(self._board.level, self._board.view, cursor)
        return hint.forgiven() if hint.guess and self._record.mode.traits.forgives else hint

    def _explain_loss(self) -> "Work[Sequence[Hint]]":
        yield None
        if not (self.verdict and self.verdict.proofs):
            raise TimeoutError
        return self.verdict.proofs

    def _find_odds(self) -> Work[None]:
        from sweeper.solver.odds import SECONDS_ALLOWED, solve
        from sweeper.solver.position import Position

        position = Position.seen(self._board.level, self._board.view)
        try:
            chances = (yield from within(SECONDS_ALLOWED, solve(position))).chances
        except TimeoutError:
            self.odds_gave_up = True
            return
        sets = position.sets
        beside = sets.nonzero(sets.around(position.numbers), position.unknown)
        elsewhere = sets.values(position.unknown ^ beside).find(1)
        on_the_edge = {cell: chances[cell] or 0 for cell in sets.cells(beside)}
        self.odds = ShownOdds(on_the_edge, None if elsewhere < 0 else chances[elsewhere])

    def _judge_loss(self) -> Work[None]:
        from sweeper.solver.hints import judge_loss
        from sweeper.solver.judge import Grade, Verdict

        before, level = self._board_before(), self._board.level
        if before.state is not State.READY:
            self.verdict = yield from judge_loss(level, before.view, self._board.view)
        elif self._record.start is not None:  # a board laid in advance, with its safe start marked
            self.verdict = Verdict(Grade.NEEDLESS, safe_cell=self._record.start)
        else:
            risk = level.mines / level.area
            self.verdict = Verdict(Grade.FORCED, risk, risk)

    def _board_before(self) -> Board:
        if self._before is None:  # the game was already lost when it was loaded
            self._before = self._record.again(len(self._record.moves) - 1).last_board()
        return self._before
