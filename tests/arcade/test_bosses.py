"""The fight with each boss."""

import pytest

from scripts.arcade_players import safe_cells
from sweeper.arcade import moves
from sweeper.arcade.bosses import BOSSES, FOILING_DAMAGE, PATTERN_DAMAGE
from sweeper.arcade.run import Deed, Sign
from sweeper.game.record import Move
from sweeper.rules import CLOSED, UNTOLD, Action
from tests.support.arcade import run_at
from tests.support.arcade_moves import (
    WALL,
    cleared,
    deeds,
    flagged,
    opened,
    played_until,
    proved,
    run_on,
    waited,
)

each_boss = pytest.mark.parametrize("boss", BOSSES)


def next_deed(run):
    return moves.pass_time(run, run.ms + 1000 * run.until_due)


def aiming(boss):
    step = next_deed(run_at(8, boss))
    assert deeds(step) == [Deed.AIMS]
    return step.after


@each_boss
def test_an_attack_is_announced_on_its_cells_and_lands_seconds_later(boss):
    run = aiming(boss)
    assert run.until_due == 5 and set(run.signs.values()) == {Sign.AIMED}
    strike = next_deed(run).happenings[0]
    assert (strike.deed, set(strike.cells)) == (Deed.STRIKES, run.signs.keys())


@each_boss
def test_in_a_relaxed_run_it_goes_by_moves(boss):
    run = run_at(8, boss, is_relaxed=True)
    assert waited(run, 10**7).stage == run.stage
    assert played_until(run, lambda step: Deed.AIMS in deeds(step)).after.stage.opens == 5


@each_boss
def test_proved_moves_drain_it_and_a_pattern_hits_hard_and_foils_its_attack(boss):
    step = played_until(run_at(8, boss), lambda step: step.earned.pattern)
    cell, cells = step.change.outcome.cell, step.change.outcome.opened
    assert step.before.stage.gauge - step.after.stage.gauge == cells + PATTERN_DAMAGE
    foiled = opened(step.before.staged(aimed=frozenset([0])), cell)
    assert Deed.IS_FOILED in deeds(foiled) and not foiled.after.stage.aimed
    assert foiled.after.stage.gauge == step.after.stage.gauge - FOILING_DAMAGE


def test_a_guess_does_not_hurt_it():
    run = run_at(8)
    stage = run.stage
    safe = set(range(stage.plan.level.area)) - stage.layout.mines
    guesses = (opened(run, cell) for cell in safe if stage.board.view[cell] == CLOSED)
    assert next(s for s in guesses if s.earned.was_a_guess).after.stage.gauge == stage.gauge


@each_boss
def test_the_last_blow_opens_the_rest_and_gives_a_life_back(boss):
    run = run_at(8, boss)._replace(lives=1).staged(gauge=1)
    step = proved(run)
    assert step.clears_a_stage and step.change.outcome.opened == run.stage.board.safe_left
    assert (step.after.lives, step.after.beaten, step.after.has_won) == (2, (BOSSES[boss],), False)


def test_the_third_boss_wins_the_run():
    assert cleared(run_at(12)).has_won


def test_a_blotted_number_still_counts_as_a_proof():
    run = aiming("censor")
    blotted = next_deed(run).after
    assert {blotted.stage.board.view[cell] for cell in run.stage.aimed} == {UNTOLD}
    for cell in safe_cells(run.stage.board)[0]:
        assert opened(blotted, cell).earned[1:] == opened(run, cell).earned[1:]


def test_ice_takes_a_move_whatever_lies_under_it():
    run = next_deed(aiming("glacier")).after
    mines = run.stage.layout.mines
    for cell in (min(run.stage.marked & mines), min(run.stage.marked - mines)):
        step = opened(run, cell)
        assert (deeds(step), step.change, step.after.lives) == ([Deed.CRACKS], None, 3)
        assert opened(step.after, cell).after.stage.board.view[cell] != CLOSED


def test_the_leech_takes_time_and_heals_unless_its_number_is_finished():
    run = aiming("leech").staged(gauge=50)
    fed = next_deed(run).after
    assert (fed.stage.gauge, fed.deadline_ms) == (56, run.deadline_ms - 5000)
    (number,) = run.stage.aimed
    for cell in set(run.stage.board.closed_around(number)) - run.stage.layout.mines:
        step = opened(run, cell)
        assert not step.earned.was_a_guess
        run = step.after
    assert not run.stage.aimed


def test_an_attack_that_falls_due_under_a_press_lands_after_the_move():
    run = aiming("glacier")
    cell, late = min(run.stage.aimed - run.stage.layout.mines), run.ms + 9000
    held = moves.pass_time(run, late, is_under_a_press=True).after
    step = moves.play(held, Move(Action.OPEN, cell, late))
    assert held.stage == run.stage and step.after.stage.board.view[cell] != CLOSED
    assert {Deed.STRIKES, Deed.IS_FOILED} & {*deeds(step)}


@pytest.mark.parametrize("rule", [*BOSSES, "tide", "treasure"])
def test_one_long_step_of_time_gives_what_many_short_ones_do(rule):
    run = ticked = run_at(8 if rule in BOSSES else 7, rule)
    for _ in range(600):
        ticked = waited(ticked, 70)
    assert ticked == waited(run, 600 * 70)


@pytest.mark.parametrize("action", [Action.FLAG, Action.OPEN])
def test_a_flag_or_a_mine_that_leaves_an_attack_no_target_does_not_hurt_it(action):
    run = aiming("glacier")
    mine = min(run.stage.aimed & run.stage.layout.mines)
    stage = opened(run.staged(aimed=frozenset([mine]), gauge=1), mine, action).after.stage
    assert (stage.aimed, stage.gauge, stage.is_cleared) == (frozenset(), 1, False)


def test_a_chord_breaks_the_ice_on_one_cell_and_opens_the_others():
    run = flagged(opened(run_on(WALL), 7).after, 6, 8)
    plan = run.stage.plan._replace(boss=BOSSES["glacier"])
    run = run.staged(plan=plan, gauge=99, marked=frozenset([2]))
    stage = opened(run, 7, Action.CHORD).after.stage
    assert [stage.board.view[cell] == CLOSED for cell in (1, 2, 3)] == [False, True, False]
    assert not stage.marked


def test_the_twelfth_board_of_an_earlier_version_has_no_boss_and_wins_nothing():
    run = run_on(WALL)
    assert not cleared(run.staged(plan=run.stage.plan._replace(number=12))).has_won
