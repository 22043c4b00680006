"""Plays Duel's computer against three simple players, who begin in turn.

python -m scripts.duel_matches [GAMES]
"""

import sys
import time
from functools import partial
from multiprocessing import Pool
from random import Random

from sweeper.base.job import finish
from sweeper.duel.computer import Strength, choose_cell
from sweeper.duel.rules import FULL, Duel, lay_mines
from sweeper.rules import CLOSED
from sweeper.solver.odds import solve
from sweeper.solver.position import Position


def best_by(worth, view, rng):
    closed = [cell for cell, seen in enumerate(view) if seen == CLOSED]
    return max(closed, key=lambda cell: (worth(cell), rng.random()))


def greedy(level, view, rng):
    """The cell that is likeliest to be a mine."""
    return best_by(finish(solve(Position.seen(level, view))).chances.__getitem__, view, rng)


def careful(level, view, rng):
    """The highest p - 4 (1 - p) z, where z is the product of 1 - p over the neighbours."""
    chances = finish(solve(Position.seen(level, view))).chances

    def worth(cell):
        blank = 1 - chances[cell]
        for near in level.neighbours[cell]:
            blank *= 1 - (chances[near] or 0)
        return chances[cell] - 4 * blank

    return best_by(worth, view, rng)


def reader(level, view, rng):
    """Reads one number at a time: it shuns what one shows safe, and goes where one needs most."""
    position = Position.seen(level, view)
    clues, elsewhere = list(position.clues()), position.mines_left / view.count(CLOSED)
    safe = {cell for clue in clues if not clue.need for cell in clue.cells}
    clues.sort(key=lambda clue: clue.need / len(clue.cells))
    shares = {cell: clue.need / len(clue.cells) for clue in clues for cell in clue.cells}
    return best_by(lambda cell: 0 if cell in safe else shares.get(cell, elsewhere), view, rng)


MATCHES = (
    *((Strength.HARD, greedy), (Strength.HARD, careful)),
    *((Strength.NORMAL, greedy), (Strength.EASY, reader)),
)


def game(strength, rival, seed, level=FULL):
    """Whether the computer won, and the processor time of its longest move."""
    rng, longest = Random(seed), 0
    duel = Duel.new(level, lay_mines(level, rng), seed % 2)
    while duel.winner is None:
        if duel.turn:
            cell = rival(level, duel.board.view, rng)
        else:
            start = time.process_time()
            cell = finish(choose_cell(level, duel.board.view, strength, rng))
            longest = max(longest, time.process_time() - start)
        duel = duel.tried(cell)[0]
    return duel.winner == 0, longest


def main(count=1000):
    print("| Computer | Against | Wins | Longest move |\n| --- | --- | --- | --- |")
    with Pool() as pool:
        for strength, rival in MATCHES:
            games = pool.map(partial(game, strength, rival), range(int(count)))
            wins, longest = sum(won for won, _ in games), max(seconds for _, seconds in games)
            figures = f"{wins / len(games):.1%} | {1000 * longest:.0f} ms"
            print(f"| {strength.title()} | {rival.__name__.title()} | {figures} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
