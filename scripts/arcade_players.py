"""Simulated players of Arcade. `python -m scripts.arcade_tuning` measures the goals with them.

The fastest has the timing of a real player's 110 Expert wins, which took 72 s on average.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from sweeper.arcade import moves, offers
from sweeper.arcade.offers import OfferKind
from sweeper.arcade.route import deal_stage
from sweeper.arcade.run import Sign
from sweeper.arcade.stage_deal import StageDeal
from sweeper.base.job import finish
from sweeper.game.record import Move
from sweeper.levels import EXPERT
from sweeper.rules import BLAST, CLOSED, FLAG, Action, is_number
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


def deductions(board):
    """The safe cells that the simplest reasoning shows, the mines known by then, and its name."""
    position, kind = Position.seen(board.level, board.view), "plain"
    closed, cells = position.unknown, position.sets.cells
    while True:
        position = finish(position.settled())
        if safe := closed & ~position.unknown & ~position.mines:
            return cells(safe), cells(position.mines), kind
        if not (pairs := list(filter(None, overlaps(position.clues())))):
            chances = finish(solve(position)).chances
            return [cell for cell in cells(closed) if not chances[cell]], [], "longer"
        mines = {cell for pair in pairs for cell in pair.mines}
        safe = {cell for pair in pairs for cell in pair.safe}
        position, kind = position.given(mines, safe), "pattern"


def safe_cells(board):
    safe, _, kind = deductions(board)
    return safe, kind


class Thinker(NamedTuple):
    """Opens the nearest safe cell. A slip opens a closed cell beside it instead.

    It heads for gems and for what the Leech aims at, and it flags and chords only where a twist or
    a perk asks for that.
    """

    slowness: float
    slips: float  # the share of clicks

    def move(self, run, last, rng):
        board, stage = run.stage.board, run.stage
        level, (safe, mines, kind) = board.level, deductions(board)
        keys = {each.key for each in run.modifiers}
        goals = [cell for cell, sign in run.signs.items() if sign is Sign.GEM]
        goals += stage.aimed if "leech" in keys else ()
        goal = min(goals, key=lambda each: level.distance(each, last.cell), default=last.cell)
        action, cell = Action.OPEN, min(safe, key=lambda c: (level.distance(c, goal), rng.random()))
        unflagged = [m for m in mines if board.view[m] == CLOSED and level.distance(m, cell) <= 2]
        if "bounty" in keys and unflagged:
            action, cell = Action.FLAG, unflagged[0]
        elif keys & {"few-clicks", "power-chord", "spotter"} and run.has_flags:
            may_flag = keys & {"few-clicks", "power-chord"}
            action, cell = _towards_a_chord(board, cell, safe, mines, may_flag) or (action, cell)
        if rng.random() < WASTED_SHARE:
            action, cell, kind = Action.OPEN, last.cell, "waste"
            cell = cell if board.view[cell] != CLOSED else stage.layout.start
        elif action is Action.OPEN and rng.random() < self.slips:
            cell = rng.choice(board.closed_around(cell) or [cell])
        return Move(action, cell, last.ms + self.ms_for(kind, level.distance(cell, last.cell), rng))

    def ms_for(self, kind, distance, rng):
        middle, mean = TIMING["jump" if distance > 2 else kind]
        ms = rng.lognormvariate(math.log(middle), math.sqrt(2 * math.log(mean / middle)))
        return round(ms * self.slowness)


def _towards_a_chord(board, cell, safe, mines, may_flag):
    """The next move for a chord that opens this cell and more, if there is such a chord."""
    chords = []
    for number in board.level.neighbours[cell]:
        closed = board.closed_around(number)
        opens, flags = [c for c in closed if c in safe], [c for c in closed if c in mines]
        is_known = len(opens) + len(flags) == len(closed)
        if is_number(board.view[number]) and is_known and len(opens) > 1:
            planted = sum(board.view[c] in (FLAG, BLAST) for c in board.level.neighbours[number])
            if chr(board.view[number]) == str(planted + len(flags)) and (may_flag or not flags):
                chords.append((len(opens) - len(flags), number, flags))
    if not chords:
        return None
    _, number, flags = max(chords)
    return (Action.FLAG, flags[0]) if flags else (Action.CHORD, number)


class Clicker:
    def move(self, run, last, rng):
        return Move(Action.OPEN, rng.choice(closed_cells(run.stage.board)), last.ms + 150)


class Flagger:
    def move(self, run, last, rng):
        board = run.stage.board
        cell = rng.choice(closed_cells(board)) if not board.flags else last.cell
        return Move(Action.FLAG, cell, last.ms + 150)


FAST, MIDDLING = Thinker(1, 0.002), Thinker(3, 0.004)
SLOW, SLOWEST = Thinker(6, 0.008), Thinker(12, 0.015)


class Chooser(NamedTuple):
    """Picks doors by a rule, and perks by a ranking or else at random."""

    door: Callable
    ranking: tuple[str, ...] = ()  # of perks, from the best
    goes_on: bool = False

    def choose(self, run, offer, rng):
        places = range(len(offer.choices))
        if offer.kind is OfferKind.ONWARD:
            return int(self.goes_on)
        if offer.kind is OfferKind.DOOR:
            return self.door(run, offer.choices, rng)
        if not self.ranking:
            return rng.choice(places)
        pick = min if offer.kind is OfferKind.PERK else max
        return pick(places, key=lambda place: self.ranking.index(offer.choices[place].key))


CALM, HARDEST = Chooser(lambda *_: 0), Chooser(lambda *_: 2)
AT_RANDOM = Chooser(lambda _, doors, rng: rng.randrange(len(doors)))


@lru_cache(maxsize=8192)
def dealt(seed, plan):
    return finish(deal_stage(seed, plan))


def steps(player, chooser, seed, run=None, meddle=lambda run: run):
    """Each step of a whole run. An experiment may `meddle` with the run after each."""
    rng, run = Random(seed), run or offers.new_run(seed, is_relaxed=False)
    last = Move(Action.OPEN, run.stage.layout.start, run.ms)
    while not run.ending:
        if offer := offers.offer_of(run):
            step = offers.choose(run, chooser.choose(run, offer, rng))
        elif plan := offers.next_plan(run):
            step = offers.enter(run, plan, dealt(seed, plan))
            last = last._replace(cell=step.after.stage.layout.start)
        else:
            last = player.move(run, last, rng)
            yield (step := moves.pass_time(run, last.ms))
            step = moves.play(step.after, last)
        yield step
        run = meddle(step.after)


def play(player, chooser, seed, run=None):
    *_, last = steps(player, chooser, seed, run)
    return last.after


def expert_seconds(seed):
    """How long the fastest player takes for an Expert board, to compare with the real one."""
    rng, player = Random(seed), FAST._replace(slips=0)
    mines = finish(deal_no_guess(EXPERT, EXPERT.centre, rng))
    run = offers.new_run(seed, is_relaxed=True)
    deal = StageDeal(EXPERT, mines, EXPERT.centre)
    run = run._replace(stage=offers.first_of(run.stage.plan, deal))
    last = Move(Action.OPEN, EXPERT.centre, 0)
    while not run.stage.is_cleared:
        last = player.move(run, last, rng)
        run = moves.play(run, last).after
    return last.ms / 1000
