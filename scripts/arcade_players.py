"""Plays Arcade with simulated players, and prints how their runs went.

python -m scripts.arcade_players [RUNS]

The fastest has the timing of a real player's 110 Expert wins, which took 72 s on average.
"""

import math
import sys
from random import Random
from statistics import median
from typing import NamedTuple

from sweeper.arcade.run import Run
from sweeper.arcade.stage_deal import StageDeal, deal_stage
from sweeper.base.job import finish
from sweeper.game.record import Move
from sweeper.levels import EXPERT
from sweeper.rules import CLOSED, Action
from sweeper.solver.no_guess import deal_no_guess
from sweeper.solver.odds import solve
from sweeper.solver.position import Position, overlaps

# The median and the mean of the time before a click of each kind, in ms.
TIMING = {
    "waste": (130, 190),
    "plain": (210, 272),
    "jump": (610, 713),
    "pattern": (345, 436),
    "longer": (340, 444),
}
WASTED_SHARE = 22.6 / 216.3  # of all clicks


def closed_cells(board):
    return [cell for cell, seen in enumerate(board.view) if seen == CLOSED]


def safe_cells(board):
    """The cells that the simplest reasoning shows to be safe, and the name of that reasoning."""
    position, kind = Position.seen(board.level, board.view), "plain"
    closed = position.unknown
    while True:
        position = finish(position.settled())
        if safe := closed & ~position.unknown & ~position.mines:
            return position.sets.cells(safe), kind
        if not (pairs := list(filter(None, overlaps(position.clues())))):
            chances = finish(solve(position)).chances
            return [cell for cell in position.sets.cells(closed) if not chances[cell]], "longer"
        mines, safe = ({c for pair in pairs for c in pair[field]} for field in (2, 3))
        position, kind = position.given(mines, safe), "pattern"


class Thinker(NamedTuple):
    """Opens the nearest safe cell, without flags. A slip opens a closed cell beside it instead."""

    slowness: float
    slips: float  # the share of clicks

    def move(self, board, last, rng):
        level, (cells, kind) = board.level, safe_cells(board)
        cell = min(cells, key=lambda each: (level.distance(each, last.cell), rng.random()))
        if rng.random() < WASTED_SHARE:
            cell, kind = last.cell, "waste"
        elif rng.random() < self.slips:
            cell = rng.choice(board.closed_around(cell) or [cell])
        if level.distance(cell, last.cell) > 2:
            kind = "jump"
        middle, mean = TIMING[kind]
        ms = rng.lognormvariate(math.log(middle), math.sqrt(2 * math.log(mean / middle)))
        return Move(Action.OPEN, cell, last.ms + round(ms * self.slowness))


class Clicker:
    def move(self, board, last, rng):
        return Move(Action.OPEN, rng.choice(closed_cells(board)), last.ms + 150)


class Flagger:
    def move(self, board, last, rng):
        cell = rng.choice(closed_cells(board)) if not board.flags else last.cell
        return Move(Action.FLAG, cell, last.ms + 150)


FAST, MIDDLING, SLOW = Thinker(1, 0.003), Thinker(3, 0.008), Thinker(6, 0.015)
PLAYERS = {
    "A real player's timing": FAST,
    "Three times slower": MIDDLING,
    "Six times slower": SLOW,
    "The real timing with no slips": Thinker(1, 0),
    "Random clicks": Clicker(),
    "Flagging and unflagging": Flagger(),
}


def play(player, seed):
    """A whole timed run."""
    rng = Random(seed)
    run = Run.new(False, finish(deal_stage(1, rng)))
    last = Move(Action.OPEN, run.stage.layout.start, 0)
    while not run.ending:
        if run.stage.is_cleared:
            run = run.on_to(finish(deal_stage(run.stage.number + 1, rng)))
            last = last._replace(cell=run.stage.layout.start)
        last = player.move(run.stage.board, last, rng)
        run = run.play(last)[0]
    return run


def expert_seconds(seed):
    """How long the fastest player takes for an Expert board, to compare with the real one."""
    rng, player = Random(seed), FAST._replace(slips=0)
    mines = finish(deal_no_guess(EXPERT, EXPERT.centre, rng))
    board = StageDeal(EXPERT, mines, EXPERT.centre).first_board()
    last = Move(Action.OPEN, EXPERT.centre, 0)
    while not board.finished:
        last = player.move(board, last, rng)
        board = board.apply(last.action, last.cell)[0]
    return last.ms / 1000


def main(count=200):
    print("| Player | Minutes | Stages cleared | Score | Best combo | Out of time | Longest run |")
    print("| --- " * 7 + "|")
    for name, player in PLAYERS.items():
        runs = [play(player, seed) for seed in range(int(count))]
        minutes = [run.ms / 60_000 for run in runs]
        figures = (
            f"{median(minutes):.1f}",
            f"{median(len(run.perfect) for run in runs):g}",
            f"{median(run.score for run in runs):,.0f}",
            f"{median(run.best_combo for run in runs):g}",
            f"{sum(run.ms_left == 0 for run in runs) / len(runs):.0%}",
            f"{max(minutes):.1f} min",
        )
        print(f"| {' | '.join((name, *figures))} |", flush=True)
    print(f"The fastest player clears Expert in {median(map(expert_seconds, range(20))):.0f} s.")


if __name__ == "__main__":
    main(*sys.argv[1:])
