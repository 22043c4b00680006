"""Moves on a run's value, with no controller and no clock."""

from scripts.arcade_players import safe_cells
from sweeper.arcade import moves, offers
from sweeper.arcade.perks import PERKS
from sweeper.arcade.run import Run, StagePlan
from sweeper.arcade.stage_deal import StageDeal
from sweeper.game.record import Move
from sweeper.rules import Action
from tests.support.player import record_of

# Opened from the bottom, the third row reads 1 1 2 1 1 under a wall of closed cells.
WALL = ("*...*", ".*.*.", ".....", ".....", ".....")


def run_on(rows, perks=(), is_relaxed=False, **state):
    record = record_of(*rows)
    deal = StageDeal(record.level, record.mines, record.level.area - 1)
    stage = offers.first_of(StagePlan(1, record.level), deal)
    return Run(1, is_relaxed, stage, perks={PERKS[key]: 0 for key in perks}, **state)


def waited(run, ms):
    return moves.pass_time(run, run.ms + ms).after


def opened(run, cell, action=Action.OPEN):
    return moves.play(run, Move(action, cell, run.ms))


def flagged(run, *cells):
    for cell in cells:
        run = opened(run, cell, Action.FLAG).after
    return run


def proved(run):
    return opened(run, safe_cells(run.stage.board)[0][0])


def played_until(run, is_as_wanted):
    """The first step of proved moves that is as wanted."""
    while not is_as_wanted(step := proved(run)):
        run = step.after
    return step


def cleared(run):
    return played_until(run, lambda step: step.clears_a_stage).after


def deeds(step):
    return [each.deed for each in step.happenings]
