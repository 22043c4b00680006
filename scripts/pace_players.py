"""Plants one habit in each of several simulated players, and checks the advice that each gets.

python -m scripts.pace_players [GAMES]

Each plays the same Expert boards. A trial is the advice for 30 of them, drawn at random.
"""

import math
import sys
from random import Random
from statistics import fmean
from typing import NamedTuple

from scripts.arcade_players import TIMING
from sweeper.base.job import finish
from sweeper.game.record import PATH_UNITS, Move, Point, Record
from sweeper.game.replay import Replay
from sweeper.levels import EXPERT
from sweeper.pace.advice import advise
from sweeper.pace.clicks import Habit
from sweeper.pace.tallies import pace_of
from sweeper.rules import Action
from sweeper.solver.naming import reasoning_for
from sweeper.solver.no_guess import deal_no_guess
from sweeper.solver.odds import solve
from sweeper.solver.position import Position, overlaps
from sweeper.solver.proofs import Pattern

GAMES_A_TRIAL, TRIALS = 30, 200
HABITS = (*Habit, Pattern.ONE_ONE, Pattern.ONE_TWO)
SLOW_PATTERN_MS = 1500


class Game:
    """A player who takes the nearest safe cell, places no flag, and wastes one click in 200."""

    def __init__(self, seed, *habits, level=EXPERT):
        self.rng, self.habits, self.planted_ms = Random(seed), set(habits), 0
        self.record = Record(level, finish(deal_no_guess(level, level.centre, self.rng)))
        self.board, self.cell, self.ms = self.record.first_board(), level.centre, 0
        self.deduced = set()
        self.click(Action.OPEN, level.centre, 0)
        while not self.board.finished:
            self.indulge()
            self.open_a_cell()

    def time(self, kind):
        middle, mean = TIMING[kind]
        spread = math.sqrt(2 * math.log(mean / middle))
        return round(self.rng.lognormvariate(math.log(middle), spread))

    def click(self, action, cell, ms):
        self.cell, self.ms = cell, self.ms + ms
        x, y = (PATH_UNITS * each + PATH_UNITS // 2 for each in self.board.level.xy(cell))
        self.record.path.append(Point(self.ms, x, y))
        self.record.moves.append(Move(action, cell, self.ms))
        self.board = self.board.apply(action, cell)[0]

    def distance(self, cell):
        return self.board.level.distance(cell, self.cell)

    def indulge(self):
        """Makes the needless click of a habit, now and then."""
        board, chance = self.board, self.rng.random()
        if chance < 0.005:
            self.click(Action.OPEN, self.cell, self.time("waste"))
        elif chance < 0.12 and self.habits & {Habit.IDLE_CLICKS, Habit.IDLE_CHORDS}:
            action = Action.OPEN if Habit.IDLE_CLICKS in self.habits else Action.CHORD
            self.click(action, self.cell, ms := self.time("waste"))
            self.planted_ms += ms
        elif chance < 0.2 and Habit.UNUSED_FLAGS in self.habits:
            mines = Position.seen(board.level, board.view).plain_mines()
            for mine in [m for m in board.closed_around(self.cell) if m in mines][:1]:
                at = self.cell
                self.click(Action.FLAG, mine, ms := self.time("plain"))
                self.cell, self.planted_ms = at, self.planted_ms + ms

    def open_a_cell(self):
        seen = Position.seen(self.board.level, self.board.view)
        position = seen.given(mines=seen.plain_mines())
        plain = position.sets.cells(position.sets.forced(*position[1:])[0])
        near, far = ([c for c in plain if (self.distance(c) > 2) == side] for side in (False, True))
        leaves = Habit.LEAVING in self.habits and len(near) == 1 and far and self.rng.random() < 0.5
        if near and not leaves:
            self.click(Action.OPEN, min(near, key=self.distance), self.time("plain"))
            return
        paired = {c for pair in filter(None, overlaps(position.clues())) for c in pair.safe}
        close = [cell for cell in paired if self.distance(cell) <= 2 and not leaves]
        cell = min(close or far or paired or finish(solve(seen)).where(0), key=self.distance)
        ms = self.time("jump" if self.distance(cell) > 2 else "pattern")
        pattern, certain = finish(reasoning_for(seen, cell))
        is_slow = pattern in self.habits and certain.keys() - self.deduced
        if (is_slow or Habit.PATTERNS in self.habits) and self.distance(cell) <= 2:
            ms, self.planted_ms = ms + SLOW_PATTERN_MS, self.planted_ms + SLOW_PATTERN_MS
        self.deduced.update(certain)
        self.click(Action.OPEN, cell, ms)

    def replay(self):
        return Replay.of(self.record, self.ms)


class Outcome(NamedTuple):
    named_first: float  # the share of trials; for a player with no habit, of those with any advice
    true_ms: float
    within_a_quarter: float  # the share of trials whose estimate is within 25% of the truth


def outcome(habit, count, trials=TRIALS):
    games, rng = [Game(seed, habit) for seed in range(count)], Random(0)
    paces = [finish(pace_of(game.replay())) for game in games]
    costs = [game.planted_ms for game in games]
    if habit is Habit.LEAVING:  # it adds no click, so its cost shows only beside a plain player
        costs = [fmean(game.ms - Game(seed, None).ms for seed, game in enumerate(games))] * count
    named = close = 0
    for _ in range(trials):
        chosen = rng.sample(range(count), GAMES_A_TRIAL)
        advice, truth = advise([paces[n] for n in chosen]), fmean(costs[n] for n in chosen)
        if advice and habit in (None, advice[0].habit):
            named, close = named + 1, close + (abs(advice[0].cost_ms - truth) <= truth / 4)
    return Outcome(named / trials, fmean(costs), close / trials)


def main(count=200):
    print("| Planted habit | Its cost a game | Named first | With its cost within 25% |")
    print("| --- " * 4 + "|")
    for habit in HABITS:
        named, true_ms, close = outcome(habit, int(count))
        print(f"| {habit} | {true_ms / 1000:.1f} s | {named:.1%} | {close:.1%} |", flush=True)
    print(f"A player with no habit gets advice in {outcome(None, int(count))[0]:.1%} of trials.")


if __name__ == "__main__":
    main(*sys.argv[1:])
