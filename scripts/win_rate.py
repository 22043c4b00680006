"""How many classic Expert games from [3, 3] the best guess wins, beside the safest cell.

python -m scripts.win_rate [GAMES [FIRST_SEED]]

The guesser was tuned on seeds from 1,000,000 on, so its figure is taken on those from 0.
"""

import math
import sys
import time
from multiprocessing import Pool
from statistics import fmean, pstdev

from sweeper.base.job import finish
from sweeper.levels import EXPERT
from sweeper.rules import Action, State
from sweeper.solver.guess import best_guess, quick_guess
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from tests.support.solving import dealt

GUESSERS = {
    "the best guess": lambda position, odds: finish(best_guess(position, odds)).cell,
    "the safest cell": lambda position, odds: quick_guess(position, odds).cell,
}


def play(guesser, seed):
    """Whether the game was won, and the processor's seconds for it."""
    start, board = time.process_time(), dealt(EXPERT, EXPERT.cell(3, 3), seed)
    while not board.finished:
        position = Position.seen(EXPERT, board.view)
        settled = finish(position.settled())
        cells = position.sets.cells(position.unknown & ~settled.unknown & ~settled.mines)
        if not cells:
            odds = finish(solve(position))
            cells = odds.where(0) or [GUESSERS[guesser](position, odds)]
        for cell in cells:
            board = board.apply(Action.OPEN, cell)[0]
    return board.state is State.WON, time.process_time() - start


def with_interval(values):
    return f"{fmean(values):.2%} ± {1.96 * pstdev(values) / math.sqrt(len(values)):.2%}"


def main(games=20_000, first_seed=0):
    wins = []
    for guesser in GUESSERS:
        with Pool() as pool:
            seeds = range(first_seed, first_seed + games)
            won, seconds = zip(*pool.starmap(play, [(guesser, s) for s in seeds], 50), strict=True)
        print(f"{guesser}: {with_interval(won)} won, {1000 * fmean(seconds):.0f} ms a game")
        wins.append(won)
    gains = [best - safest for best, safest in zip(*wins, strict=True)]
    print(f"gain on the same {games:,} boards: {with_interval(gains)} (intervals of 95%)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
