"""The score, the lives and the clock of a run."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.arcade_players import closed_cells
from sweeper.arcade import moves, tuning
from sweeper.arcade.judging import Deduced, judge_cell
from sweeper.arcade.run import RunEnding
from sweeper.base.job import finish
from sweeper.game.record import Move
from sweeper.rules import BLAST, CLOSED, Action, State
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from sweeper.solver.proofs import Pattern
from tests.support.arcade import run_at
from tests.support.arcade_moves import WALL, cleared, flagged, opened, proved, run_on, waited

SEEDS = st.integers(0, 10**6)


def test_a_pattern_pays_its_bonus_once_under_its_name():
    step = opened(run_on(WALL), 7)
    assert (step.earned.pattern, step.earned.points) == (Pattern.ONE_TWO_ONE, 10 + 250)
    step = opened(step.after, 5)
    assert (step.earned.pattern, step.earned.points, step.after.patterns) == (None, 10, 1)


def test_a_safe_guess_earns_nothing_and_ends_the_combo_and_the_perfect_stage():
    step = opened(run_on(WALL, charged=4500), 2)
    run = step.after
    assert (step.earned.was_a_guess, run.score, run.combo, run.lives) == (True, 0, 1, 3)
    assert not run.stage.is_flawless


def test_a_mine_costs_a_life_and_the_combo_and_then_counts_as_a_flag():
    run = opened(run_on(WALL, charged=4500), 6).after
    board = run.stage.board
    assert (run.lives, run.combo, run.ending, board.state) == (2, 1, None, State.PLAYING)
    assert (board.view[6], board.view[0], board.mines_left) == (BLAST, CLOSED, 3)
    assert board.chord_targets(10) == [5]
    assert [slip.move.cell for slip in run.slips] == [6]


def test_the_third_mine_ends_the_run():
    run = run_on(WALL)
    for mine in (6, 8, 0):
        run = opened(run, mine).after
    assert (run.ending, run.lives) == (RunEnding.NO_LIVES, 0)
    assert opened(run, 7).after == run


def test_a_move_at_the_deadline_comes_too_late_unless_the_run_is_relaxed():
    def at(ms, **state):
        return moves.play(run_on(WALL, **state), Move(Action.OPEN, 7, ms)).after

    deadline = tuning.FIRST_SECONDS * 1000
    assert at(deadline - 1).score == 260
    late = at(deadline)
    assert (late.score, late.ending, late.ms_left) == (0, RunEnding.TIME_UP, 0)
    relaxed = at(100 * deadline, is_relaxed=True, charged=4500)
    assert (relaxed.score, relaxed.ending, relaxed.ms_left) == (5 * 260, None, None)


def test_the_combo_sinks_step_by_step():
    run = run_on(WALL, charged=7999)
    combos = [waited(run, ms).combo for ms in range(0, 60_000, 500)]
    assert combos == sorted(combos, reverse=True)
    assert set(combos) == set(range(1, 9))


def test_only_a_perfect_stage_has_a_bonus():
    run = run_at(3)
    assert cleared(run).score - cleared(run.staged(is_flawless=False)).score == 3 * 250


@settings(max_examples=15)
@given(SEEDS, st.integers(0, 2))
def test_every_cell_that_a_proved_move_opens_is_paid_times_the_door(seed, door):
    run = run_at(3, seed=seed, door=door)
    while not run.stage.is_cleared:
        step, times = proved(run._replace(charged=0)), run.stage.plan.times
        bonus, run = tuning.PATTERN_POINTS.get(step.earned.pattern, 0), step.after
        assert step.earned.points == (10 * step.change.outcome.opened + bonus) * times > 0


def test_a_chord_with_a_guess_in_it_earns_nothing_and_one_on_two_mines_costs_one_life():
    for number, flags, lives in ((5, (0, 6), 3), (7, (1, 2), 2)):
        run = opened(run_on(WALL), number).after
        after = opened(flagged(run, *flags), number, Action.CHORD).after
        assert after.stage.board.safe_left < run.stage.board.safe_left
        assert (after.lives, after.score, after.charge) == (lives, run.score, 0)


@settings(max_examples=12)
@given(SEEDS, st.sampled_from([None, "untold", "shape"]))
def test_a_cell_is_a_guess_exactly_when_it_has_a_risk(seed, twist):
    run, rng = run_at(3, twist, seed=seed, door=1), Random(seed)
    while not run.stage.is_cleared:
        board = run.stage.board
        cell = rng.choice(sorted(set(closed_cells(board)) - run.stage.layout.mines))
        risk = finish(solve(Position.seen(board.level, board.view))).chances[cell]
        step = opened(run, cell)
        assert step.earned.was_a_guess == (risk > 0)
        run = step.after


def test_a_chain_and_a_count_have_their_names():
    names = set()
    for seed in range(6):
        run = run_at(5, seed=seed, door=2)
        while not run.stage.is_cleared:
            board = run.stage.board
            safe = finish(solve(Position.seen(board.level, board.view))).where(0)
            names |= {judge_cell(board, cell, Deduced())[0] for cell in safe[-2:]}
            run = opened(run, safe[0]).after
    assert names >= {Pattern.CHAIN, Pattern.COUNTING}


@pytest.mark.parametrize(("left", "after"), [(10, 100), (150, 180), (230, 230)])
def test_time_is_added_up_to_the_cap_and_what_lies_over_it_is_kept(left, after):
    assert run_on(WALL, deadline_ms=1000 * left).with_seconds(90).ms_left == 1000 * after
