"""Says of a move whether the player could have known that it was safe."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from sweeper.base.job import Work, within
from sweeper.levels import Level
from sweeper.rules import FLAG
from sweeper.solver.endgame import best_play
from sweeper.solver.odds import SECONDS_ALLOWED, solve
from sweeper.solver.position import Position


class Grade(Enum):
    CERTAIN = auto()
    FORCED = auto()  # a guess, with no safe cell to be had
    NEEDLESS = auto()  # a guess beside a safe cell, or a cell that had to be a mine
    UNKNOWN = auto()  # too tangled to tell in the time allowed


class Verdict(NamedTuple):
    grade: Grade
    risk: float = 0  # of the riskiest cell opened
    lowest_risk: float = 0
    safe_cell: int | None = None  # the nearest that was safe, after a needless guess
    win_chance: float | None = None  # with best play, in an endgame that is solved exactly


def judge(
    level: Level, view: bytes, opened: Sequence[int], plays_on: bool = False
) -> Work[Verdict]:
    """`view` is the board before the move. If it `plays_on`, an endgame is solved as well."""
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
    if not safe and risk < 1:
        verdict = Verdict(Grade.FORCED, risk, odds.lowest)
        play = (
            (yield from best_play(position.given(mines=odds.where(1)), odds)) if plays_on else None
        )
        return verdict._replace(win_chance=play.chance) if play else verdict

    def out_of_the_way(cell: int) -> tuple[bool, int]:
        return view[cell] == FLAG or cell in opened, level.distance(cell, opened[0])

    return Verdict(Grade.NEEDLESS, risk, odds.lowest, min(safe, key=out_of_the_way, default=None))
