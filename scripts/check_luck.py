"""Plays Lucky mode by logic, and otherwise by any cell that may be safe. Every game must be won.

python -m scripts.check_luck [GAMES]
"""

import sys
import time
from random import Random

from sweeper.base.job import finish
from sweeper.control.session import Session
from sweeper.game.clock import SYSTEM_CLOCK
from sweeper.game.modes import Mode
from sweeper.levels import EXPERT
from sweeper.rules import Action, State
from sweeper.settings.options import Settings
from sweeper.solver.knowledge import count_forced_guesses
from sweeper.solver.odds import solve
from sweeper.solver.position import Position


def cells_to_open(board, rng):
    """Every provably safe cell, or else one cell that is no certain mine, however risky."""
    position = Position.seen(board.level, board.view)
    settled = finish(position.settled())
    if safe := position.unknown & ~settled.unknown & ~settled.mines:
        return position.sets.cells(safe)
    odds = finish(solve(position))
    return odds.where(0) or [rng.choice([c for c, p in enumerate(odds.chances) if p and p < 1])]


def play(seed, level=EXPERT):
    """The finished game, and how many ms each move took for which a mine had to move."""
    rng, settings = Random(seed), Settings(level, Mode.LUCKY)
    session, forgiven = Session(lambda: settings, SYSTEM_CLOCK, lambda _: None, rng=rng), []
    session.open(rng.randrange(level.area))
    while not (game := session.game).board.finished:
        for cell in cells_to_open(game.board, rng):
            was_a_mine, start = cell in game.record.mines, time.perf_counter()
            session.play(Action.OPEN, cell)
            while session.busy and not game.board.finished:
                session.tick()
            forgiven += [(time.perf_counter() - start) * 1000] * was_a_mine
    return game, forgiven


def main(count=10_000):
    won = forced = moved = 0
    for seed in range(int(count)):
        game, forgiven = play(seed)
        won += game.board.state is State.WON and game.record.last_board() == game.board
        forced += finish(count_forced_guesses(game.record))
        moved += len(forgiven)
    print(f"Won {won:,} of {int(count):,}, with {forced:,} forced guesses; {moved:,} were mines.")
    return won != int(count)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
