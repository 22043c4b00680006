"""Says of a move whether the player could have known that it was safe."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from sweeper.base.job import Work, within
from sweeper.levels import Level
from sweeper.solver.guess import Guess, guess_within
from sweeper.solver.odds import SECONDS_ALLOWED, Odds, solve
from sweeper.solver.position import Position
from sweeper.solver.proofs import Hint


class Grade(Enum):
    CERTAIN = auto()
    FORCED = auto()  # a guess, when no cell was certainly safe
    NEEDLESS = auto()  # a guess although some cell was safe, or a certain mine
    UNKNOWN = auto()  # too tangled to tell in the time allowed


class Verdict(NamedTuple):
    grade: Grade
    risk: float = 0  # the chance of a mine on the riskiest cell opened
    lowest_risk: float = 0
    safe_cell: int | None = None  # a cell that was safe, after a needless loss
    best_guess: Guess | None = None  # the solver's choice, where a guess was forced
    took_the_best: bool = False
    proofs: tuple[Hint, ...] = ()  # the hints that explain a loss
    was_unlucky: bool = False  # whether Lucky mode would have forgiven the loss

    @property
    def win_chance(self) -> float | None:
        """The chance of winning with best play, in an endgame that is solved exactly."""
        return self.best_guess.win_chance if self.best_guess else None


def judge(level: Level, view: bytes, opened: Sequence[int]) -> Work[Verdict]:
    """Grades a move that opened these cells. `view` is the board before the move."""
    position = Position.seen(level, view)
    step = position.stepped()
    if step and not (step.mines | step.unknown) & position.sets.of(opened):
        return Verdict(Grade.CERTAIN)
    try:
        odds = yield from within(SECONDS_ALLOWED, solve(position))
    except TimeoutError:
        return Verdict(Grade.UNKNOWN)
    risk, safe = max(odds.chances[cell] or 0 for cell in opened), odds.where(0)
    if not risk:
        return Verdict(Grade.CERTAIN)
    if safe or risk == 1:
        return Verdict(Grade.NEEDLESS, risk, odds.lowest)
    return (yield from judge_forced_guess(position, odds, opened))


def judge_forced_guess(position: Position, odds: Odds, opened: Sequence[int]) -> Work[Verdict]:
    """Compares a forced guess with the hint's guess, which is not always the safest cell."""
    best = yield from guess_within(SECONDS_ALLOWED, position, odds)
    risk = max(odds.chances[cell] or 0 for cell in opened)
    return Verdict(Grade.FORCED, risk, odds.lowest, None, best, {*opened} == {best.cell})
