"""Every number that sets how a run feels. `python -m scripts.arcade_players` shows their effect."""

from enum import StrEnum
from typing import NamedTuple

from sweeper.game.modes import NoGuessGrade
from sweeper.levels import Level
from sweeper.solver.proofs import Pattern

# The version of the rules, which each run and score carries. Each version has its own tables, so
# raise it with any change here or in `run` that makes scores incomparable. 3.0.0's is 1.
RULES = 1


class Twist(StrEnum):
    """The values are stored."""

    NO_FLAGS = "no-flags"
    UNTOLD = "untold"  # some numbers show only as dots
    BOSS = "boss"  # a board of the hard grade, which gives a life back


class StagePlan(NamedTuple):
    level: Level
    seconds: int  # added to the countdown when the stage is cleared
    twist: Twist | None = None
    grade: NoGuessGrade = NoGuessGrade.NORMAL


LIVES = 3
FIRST_SECONDS = 80
TENSE_SECONDS, LAST_SECONDS = 30, 10  # at each, the game warns that time is running out

# No board is wider than 18 cells, so that a phone shows each of them whole.
LADDER = (
    StagePlan(Level(6, 6, 5), 25, grade=NoGuessGrade.EASY),
    StagePlan(Level(8, 7, 8), 35, grade=NoGuessGrade.EASY),
    StagePlan(Level(9, 8, 11), 40),
    StagePlan(Level(9, 8, 11), 40, Twist.NO_FLAGS),
    StagePlan(Level(10, 9, 15), 35),
    StagePlan(Level(10, 9, 17), 40, Twist.BOSS, NoGuessGrade.HARD),
    StagePlan(Level(12, 9, 19), 30),
    StagePlan(Level(12, 9, 18), 30, Twist.UNTOLD),
    StagePlan(Level(13, 10, 24), 25),
    StagePlan(Level(13, 10, 24), 25, Twist.NO_FLAGS),
    StagePlan(Level(14, 11, 30), 25),
    StagePlan(Level(14, 11, 32), 30, Twist.BOSS, NoGuessGrade.HARD),
    StagePlan(Level(16, 11, 37), 15),
    StagePlan(Level(16, 11, 36), 15, Twist.UNTOLD),
    StagePlan(Level(17, 12, 45), 15),
    StagePlan(Level(17, 12, 45), 15, Twist.NO_FLAGS),
    StagePlan(Level(18, 12, 50), 15),
    StagePlan(Level(18, 12, 52), 20, Twist.BOSS, NoGuessGrade.HARD),
)
# Beyond the ladder its top stages come round again, each time for half the seconds, down to one.
# No board is cleared in a second, so every timed run ends.
REPEATED_STAGES = 6
CELLS_A_PATTERN = 70  # a board of the normal grade needs a pattern for each so many cells
UNTOLD_SHARE = 0.15  # of the numbers, as far as the board stays fair

POINTS_A_3BV = 50
PERFECT_POINTS_A_STAGE = 250
PATTERN_POINTS = {
    Pattern.ONE_ONE: 100,
    Pattern.ONE_TWO: 150,
    Pattern.OVERLAP: 150,
    Pattern.COUNTING: 200,
    Pattern.ONE_TWO_ONE: 250,
    Pattern.ONE_TWO_TWO_ONE: 300,
    Pattern.CHAIN: 400,
}

# The combo rises by one for each full step of charge. The drain grows with the combo, so the combo
# settles where it matches the player's speed.
MOST_COMBO = 8
CHARGE_A_STEP = 1000
CHARGE_A_CELL, CHARGE_A_PATTERN = 250, 500
DRAIN_A_SECOND = 40  # times the combo


def plan_of(stage: int) -> StagePlan:
    """The plan of a stage. Stages count from 1, and have no end."""
    if stage <= len(LADDER):
        return LADDER[stage - 1]
    lap, place = divmod(stage - len(LADDER) - 1, REPEATED_STAGES)
    plan = LADDER[place - REPEATED_STAGES]
    return plan._replace(seconds=max(plan.seconds >> lap + 1, 1))
