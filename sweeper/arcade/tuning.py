"""The numbers that set how a run feels. `python -m scripts.arcade_tuning` shows their effect.

The numbers of one twist, perk or boss stand in its own entry.
"""

from enum import StrEnum
from typing import NamedTuple

from sweeper.levels import Level
from sweeper.solver.proofs import Pattern

# The version of the rules, which each run, score and code carries. Each version has its own tables,
# so raise it with any change in this folder that gives a seed other boards or scores. 3.0.0's is 1.
RULES = 2

ACTS, STAGES_AN_ACT = 3, 4  # each act ends in a boss
LAST_STAGE = ACTS * STAGES_AN_ACT
LIVES = 3
PERKS_HELD, CHOICES = 4, 3
FIRST_SECONDS, MOST_SECONDS = 90, 180
TENSE_SECONDS, LAST_SECONDS = 30, 10  # at each, the game warns that time is running out
MS_A_MOVE = 1000  # in a relaxed run, twists and attacks take each opening move for this long


class Door(StrEnum):
    """The values are stored."""

    CALM = "calm"
    BOLD = "bold"
    HARD = "hard"


class Terms(NamedTuple):
    """What a stage asks and gives, before its twist."""

    level: Level
    seconds: int  # added to the countdown at the door
    times: int = 1  # multiplies its points


# No board is wider than 18 cells, so that a phone shows each of them whole.
FIRST_STAGE = Terms(Level(6, 6, 5), 0)
# For each stage that has doors: the width, height, mines, seconds and multiplier of each door.
_DOOR_TABLE = {
    #   calm                 bold                 hard
    2:  ((8, 7, 8, 90, 1),    (9, 8, 12, 35, 2),   (12, 9, 20, 5, 3)),
    3:  ((9, 8, 11, 90, 1),   (11, 9, 17, 35, 2),  (14, 10, 27, 5, 3)),
    5:  ((14, 11, 28, 90, 1), (15, 11, 32, 45, 2), (16, 12, 40, 20, 4)),
    6:  ((16, 11, 33, 90, 1), (16, 12, 38, 45, 2), (17, 12, 44, 20, 4)),
    7:  ((17, 12, 39, 90, 1), (17, 13, 45, 45, 2), (18, 13, 50, 20, 4)),
    9:  ((18, 13, 46, 110, 1), (18, 14, 52, 55, 3), (18, 15, 58, 25, 6)),
    10: ((18, 14, 50, 110, 1), (18, 15, 56, 55, 3), (18, 15, 60, 25, 6)),
    11: ((18, 15, 54, 110, 1), (18, 15, 58, 55, 3), (18, 15, 62, 25, 6)),
}  # fmt: skip
DOORS = {
    stage: tuple(Terms(Level(*level), seconds, times) for *level, seconds, times in doors)
    for stage, doors in _DOOR_TABLE.items()
}
BOSS_STAGES = {
    4: Terms(Level(13, 10, 24), 20, 2),
    8: Terms(Level(18, 13, 48), 30, 2),
    12: Terms(Level(18, 15, 62), 40, 2),
}
# Twists and attacks expect a cell to be cleared in this many milliseconds, by the stage's door.
MS_A_CELL = {Door.CALM: 450, Door.BOLD: 250, Door.HARD: 120}
CALM_TWIST_SHARE = 0.5  # of calm doors, which then have a twist that can only help
PERK_DOOR_SHARE = 0.5  # of bold doors, which then give a perk instead of more points
EASY_STAGES = 3  # up to here, a calm board needs one number at a time
CELLS_A_PATTERN = 70  # any other board needs a pattern for each so many cells

POINTS_A_CELL = 10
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
DRAIN_A_SECOND = 35  # times the combo
