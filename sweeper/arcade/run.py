"""The rules and the score of a run, as a pure function of its boards and timed moves.

A move's time is on the run's own clock, which starts with the first move and stands still during a
pause and between stages.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from sweeper.arcade import tuning
from sweeper.arcade.judging import Deduced, judge_cell
from sweeper.arcade.stage_deal import StageDeal
from sweeper.arcade.tuning import CHARGE_A_STEP, LIVES, MOST_COMBO, StagePlan, Twist, plan_of
from sweeper.game.figures import units
from sweeper.game.record import Move
from sweeper.rules import OPENABLE, ZERO, Action, Board, Change, State
from sweeper.solver.proofs import Pattern

_MOST_CHARGE = MOST_COMBO * CHARGE_A_STEP - 1


class RunEnding(StrEnum):
    """The values are stored."""

    TIME_UP = "time-up"
    NO_LIVES = "no-lives"
    GIVEN_UP = "given-up"


class MineHit(NamedTuple):
    """A move that set off a mine."""

    stage: int
    twist: Twist | None
    before: Board
    move: Move


class Earned(NamedTuple):
    """What one move brought."""

    points: int = 0  # with its pattern's bonus, and without that for a perfect stage
    pattern: Pattern | None = None  # if it took two numbers or more
    was_a_guess: bool = False  # and happened to be safe


class CurrentStage(NamedTuple):
    """The stage in play."""

    number: int
    layout: StageDeal
    board: Board
    units: Mapping[int, Sequence[int]]  # by each cell that counts for 3BV, its unit's cells
    plan: StagePlan  # as it was when the stage began
    deduced: Deduced = Deduced()
    is_flawless: bool = True  # it has had no mine and no guess

    @classmethod
    def of(cls, number: int, layout: StageDeal, plan: StagePlan | None = None) -> "CurrentStage":
        openings, lone = units(board := layout.first_board())
        by_cell = {cell: unit for unit in (*openings, *([c] for c in lone)) for cell in unit}
        return cls(number, layout, board, by_cell, plan or plan_of(number))

    @property
    def is_cleared(self) -> bool:
        return self.board.state is State.WON

    @property
    def perfect_points(self) -> int:
        return tuning.PERFECT_POINTS_A_STAGE * self.number * self.is_flawless


class Run(NamedTuple):
    """A run at one moment. Each step gives a new run, and leaves this one as it is."""

    is_relaxed: bool
    stage: CurrentStage
    ms: int = 0
    deadline_ms: int = tuning.FIRST_SECONDS * 1000
    lives: int = LIVES
    score: int = 0
    # The combo's charge at the last open, and that open's time. Flags touch neither.
    charged: int = 0
    charged_ms: int = 0
    ending: RunEnding | None = None
    moves: int = 0
    best_combo: int = 1
    patterns: int = 0
    perfect: tuple[bool, ...] = ()  # for each cleared stage
    slips: tuple[MineHit, ...] = ()
    rules: int = tuning.RULES  # the version under which it began

    @classmethod
    def new(cls, is_relaxed: bool, first: StageDeal) -> "Run":
        return cls(is_relaxed, CurrentStage.of(1, first))

    @property
    def has_begun(self) -> bool:
        return self.moves > 0

    @property
    def ms_left(self) -> int | None:
        return None if self.is_relaxed else self.deadline_ms - self.ms

    @property
    def charge(self) -> int:
        return _drained(self.charged, 0 if self.is_relaxed else self.ms - self.charged_ms)

    @property
    def combo(self) -> int:
        return _combo(self.charge)

    def allows(self, action: Action) -> bool:
        is_barred = action in (Action.FLAG, Action.MARK) and self.stage.plan.twist is Twist.NO_FLAGS
        return not (self.ending or self.stage.is_cleared or is_barred)

    def at(self, ms: int) -> "Run":
        """The run when its clock shows `ms`, with no move since the last."""
        if self.ending or ms <= self.ms:
            return self
        if self.is_relaxed or ms < self.deadline_ms:
            return self._replace(ms=ms)
        return self._replace(ms=self.deadline_ms, ending=RunEnding.TIME_UP)

    def given_up(self) -> "Run":
        return self._replace(ending=self.ending or RunEnding.GIVEN_UP)

    def on_to(self, layout: StageDeal) -> "Run":
        """The run on its next stage."""
        return self._replace(stage=CurrentStage.of(self.stage.number + 1, layout))

    def play(self, move: Move) -> tuple["Run", Earned]:
        run = self.at(move.ms)
        if not run.allows(move.action):
            return run, Earned()
        before = run.stage.board
        change = Change(before, *before.apply(move.action, move.cell))
        earned = Earned()
        if change.outcome.hit:
            run = run._after(MineHit(run.stage.number, run.stage.plan.twist, before, move))
        elif change.outcome.rings:
            run, earned = run._scored(change.outcome.rings[0])
        run = run._replace(stage=run.stage._replace(board=change.after), moves=run.moves + 1)
        return run._after_clearing() if run.stage.is_cleared else run, earned

    def _scored(self, cells: Sequence[int]) -> tuple["Run", Earned]:
        """Scores the safe cells that a move chose one by one, so a chord pays as its clicks do."""
        stage, charge, earned, patterns = self.stage, self.charge, Earned(), self.patterns
        board, deduced = stage.board, stage.deduced
        # What one cell of a chord shows cannot have proved another to the player.
        if any(judge_cell(board, cell, deduced)[0] is Pattern.GUESS for cell in cells):
            flawed = stage._replace(is_flawless=False)
            return self._replace(stage=flawed, charged=0), Earned(was_a_guess=True)
        for cell in cells:
            if board.view[cell] not in OPENABLE:  # an earlier cell's flood has reached it
                continue
            pattern, deduced = judge_cell(board, cell, deduced)
            unit = stage.units.get(cell, ())
            solves_a_unit = bool(unit) and all(board.view[each] != ZERO for each in unit)
            board = board.apply(Action.OPEN, cell)[0]
            bonus = tuning.PATTERN_POINTS.get(pattern, 0)
            points = earned.points + (tuning.POINTS_A_3BV * solves_a_unit + bonus) * _combo(charge)
            earned = Earned(points, pattern if bonus else earned.pattern)
            gain = tuning.CHARGE_A_PATTERN if bonus else tuning.CHARGE_A_CELL
            charge, patterns = min(charge + gain, _MOST_CHARGE), patterns + bool(bonus)
        return self._replace(
            stage=stage._replace(deduced=deduced),
            score=self.score + earned.points,
            charged=charge,
            charged_ms=self.ms,
            best_combo=max(self.best_combo, _combo(charge)),
            patterns=patterns,
        ), earned

    def _after(self, slip: MineHit) -> "Run":
        """A chord on several mines costs one life, as single clicks would stop at the first."""
        return self._replace(
            stage=self.stage._replace(is_flawless=False),
            lives=self.lives - 1,
            charged=0,
            slips=(*self.slips, slip),
            ending=None if self.lives > 1 else RunEnding.NO_LIVES,
        )

    def _after_clearing(self) -> "Run":
        stage = self.stage
        return self._replace(
            score=self.score + stage.perfect_points,
            deadline_ms=self.deadline_ms + 1000 * stage.plan.seconds,
            lives=min(self.lives + (stage.plan.twist is Twist.BOSS), LIVES),
            perfect=(*self.perfect, stage.is_flawless),
        )


def _combo(charge: int) -> int:
    return 1 + charge // CHARGE_A_STEP


def _drained(charge: int, ms: int) -> int:
    """What is left of a charge after that long. Whole numbers make it the same on every machine."""
    while charge > 0:
        rate, this_step = tuning.DRAIN_A_SECOND * _combo(charge), charge % CHARGE_A_STEP + 1
        if (drain := rate * ms // 1000) < this_step:
            return charge - drain
        charge, ms = charge - this_step, ms - this_step * 1000 // rate
    return 0
