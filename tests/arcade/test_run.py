"""The rules and the score of a run."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.arcade_players import closed_cells, safe_cells
from sweeper.arcade import tuning
from sweeper.arcade.judging import Deduced, judge_cell
from sweeper.arcade.run import CurrentStage, Run, RunEnding
from sweeper.arcade.stage_deal import StageDeal, deal_stage
from sweeper.arcade.tuning import LADDER, Twist, plan_of
from sweeper.base.job import finish
from sweeper.game.figures import units
from sweeper.game.record import Move
from sweeper.levels import EXPERT
from sweeper.rules import BLAST, CLOSED, UNTOLD, Action, State, is_number
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from sweeper.solver.proofs import Pattern
from tests.support.player import record_of

# Opened from the bottom, the third row reads 1 1 2 1 1 under a wall of closed cells.
WALL = ("*...*", ".*.*.", ".....", ".....", ".....")
SEEDS = st.integers(0, 10**6)


def run_on(rows, stage=1, is_relaxed=False, **state):
    record = record_of(*rows)
    layout = StageDeal(record.level, record.mines, record.level.area - 1)
    return Run(is_relaxed, CurrentStage.of(stage, layout), **state)


def dealt(stage, seed, is_relaxed=False):
    return Run(is_relaxed, CurrentStage.of(stage, finish(deal_stage(stage, Random(seed)))))


def opened(run, cell, ms=0):
    return run.play(Move(Action.OPEN, cell, ms))


def cleared(run):
    while not run.stage.is_cleared:
        run = opened(run, safe_cells(run.stage.board)[0][0], run.ms)[0]
    return run


def test_a_pattern_pays_its_bonus_once_under_its_name():
    run, earned = opened(run_on(WALL), 7)
    assert (earned.pattern, earned.points) == (Pattern.ONE_TWO_ONE, 50 + 250)
    run, earned = opened(run, 5)
    assert (earned.pattern, earned.points, run.patterns) == (None, 50, 1)


def test_a_safe_guess_earns_nothing_and_ends_the_combo_and_the_perfect_stage():
    run, earned = opened(run_on(WALL, charged=4500), 2)
    assert (earned.was_a_guess, run.score, run.combo, run.lives) == (True, 0, 1, 3)
    assert not run.stage.is_flawless


def test_a_mine_costs_a_life_and_the_combo_and_then_counts_as_a_flag():
    run = opened(run_on(WALL, charged=4500), 6)[0]
    board = run.stage.board
    assert (run.lives, run.combo, run.ending, board.state) == (2, 1, None, State.PLAYING)
    assert (board.view[6], board.view[0], board.mines_left) == (BLAST, CLOSED, 3)
    assert board.chord_targets(10) == [5]
    assert [slip.move.cell for slip in run.slips] == [6]


def test_the_third_mine_ends_the_run():
    run = run_on(WALL)
    for mine in (6, 8, 0):
        run = opened(run, mine)[0]
    assert (run.ending, run.lives) == (RunEnding.NO_LIVES, 0)
    assert opened(run, 7)[0] == run


def test_a_move_at_the_deadline_comes_too_late_unless_the_run_is_relaxed():
    deadline = tuning.FIRST_SECONDS * 1000
    assert opened(run_on(WALL), 7, deadline - 1)[0].score == 300
    late = opened(run_on(WALL), 7, deadline)[0]
    assert (late.score, late.ending, late.ms_left) == (0, RunEnding.TIME_UP, 0)
    relaxed = opened(run_on(WALL, is_relaxed=True, charged=4500), 7, 100 * deadline)[0]
    assert (relaxed.score, relaxed.ending, relaxed.ms_left) == (5 * 300, None, None)


def test_the_combo_sinks_step_by_step():
    run = run_on(WALL, charged=7999)
    combos = [run.at(ms).combo for ms in range(0, 60_000, 500)]
    assert combos == sorted(combos, reverse=True)
    assert set(combos) == set(range(1, 9))


@pytest.mark.parametrize(("stage", "lives", "after"), [(3, 2, 2), (6, 2, 3), (6, 3, 3)])
def test_a_cleared_stage_adds_time_and_a_boss_gives_a_life_back(stage, lives, after):
    before = dealt(stage, 1)._replace(lives=lives)
    run = cleared(before)
    assert (run.lives, run.perfect) == (after, (True,))
    assert run.ms_left == before.ms_left + 1000 * plan_of(stage).seconds


def test_only_a_perfect_stage_has_a_bonus():
    run = dealt(3, 1)
    flawed = run._replace(stage=run.stage._replace(is_flawless=False))
    assert cleared(run).score - cleared(flawed).score == 3 * 250


def test_a_stage_without_flags_refuses_them():
    run = dealt(4, 1)
    assert run.play(Move(Action.FLAG, closed_cells(run.stage.board)[0], 0))[0] == run


@settings(max_examples=25)
@given(SEEDS)
def test_a_board_pays_for_exactly_its_3bv(seed):
    run, paid = dealt(7, seed, is_relaxed=True), 0
    openings, lone = units(run.stage.board)
    while not run.stage.is_cleared:
        run, earned = opened(run._replace(charged=0), safe_cells(run.stage.board)[0][0])
        paid += earned.points - tuning.PATTERN_POINTS.get(earned.pattern, 0)
    assert paid == 50 * (len(openings) - 1 + len(lone))


def test_a_proved_chord_scores_as_its_single_clicks_do():
    """One player flags every certain mine and chords. The other clicks the same cells."""
    chords = 0
    for seed in range(60):
        flagger = clicker = dealt(9, seed)
        while not flagger.stage.is_cleared:
            ms, board = flagger.ms + 400, flagger.stage.board
            for mine in finish(solve(Position.seen(board.level, board.view))).where(1):
                if board.view[mine] == CLOSED:
                    flagger = flagger.play(Move(Action.FLAG, mine, ms - 137))[0]
            board = flagger.stage.board
            number = max(range(board.level.area), key=lambda c: len(board.chord_targets(c)))
            if cells := board.chord_targets(number):
                flagger, chords = flagger.play(Move(Action.CHORD, number, ms))[0], chords + 1
            else:
                cells = safe_cells(board)[0][:1]
                flagger = opened(flagger, cells[0], ms)[0]
            for cell in cells:
                clicker = opened(clicker, cell, ms)[0]
            assert (flagger.score, flagger.charge) == (clicker.score, clicker.charge)
    assert chords > 1000


def test_a_chord_with_a_guess_in_it_earns_nothing_and_one_on_two_mines_costs_one_life():
    for number, flags, lives in ((5, (0, 6), 3), (7, (1, 2), 2)):
        flagged = run = opened(run_on(WALL), number)[0]
        for cell in flags:
            flagged = flagged.play(Move(Action.FLAG, cell, 0))[0]
        after, earned = flagged.play(Move(Action.CHORD, number, 0))
        assert after.stage.board.safe_left < run.stage.board.safe_left
        assert (after.lives, earned.points, after.score, after.charge) == (lives, 0, run.score, 0)


@settings(max_examples=20)
@given(SEEDS, st.sampled_from([6, 8, 12]))
def test_a_cell_is_a_guess_exactly_when_it_has_a_risk(seed, stage):
    run, rng = dealt(stage, seed, is_relaxed=True), Random(seed)
    while not run.stage.is_cleared:
        board = run.stage.board
        cell = rng.choice(sorted(set(closed_cells(board)) - run.stage.layout.mines))
        risk = finish(solve(Position.seen(board.level, board.view))).chances[cell]
        run, earned = opened(run, cell)
        assert earned.was_a_guess == (risk > 0)


@pytest.mark.parametrize("stage", range(1, len(LADDER) + 2))
def test_logic_clears_every_stage_and_each_twist_is_there(stage):
    for seed in range(3):
        run, twist = dealt(stage, seed), plan_of(stage).twist
        assert any(map(is_number, run.stage.board.view)) and not run.stage.is_cleared
        kinds = set()
        while not run.stage.is_cleared:
            cells, kind = safe_cells(run.stage.board)
            run, kinds = opened(run, cells[0])[0], kinds | {kind}
        assert run.perfect == (True,)
        assert (run.stage.board.view.count(UNTOLD) > 3) == (twist is Twist.UNTOLD)
        assert run.patterns or stage < 3
        assert "longer" in kinds or twist is not Twist.BOSS


def test_a_chain_and_a_count_have_their_names():
    names = set()
    for seed in range(12):
        run = dealt(6, seed)
        while not run.stage.is_cleared:
            cells, kind = safe_cells(board := run.stage.board)
            if kind == "longer":
                names.add(judge_cell(board, cells[0], Deduced())[0])
            run = opened(run, cells[0])[0]
    assert names == {Pattern.CHAIN, Pattern.COUNTING}


def test_the_ladder_passes_expert_and_its_time_dwindles_to_a_second():
    top = LADDER[-1].level
    assert top.mines / top.area > EXPERT.mines / EXPERT.area
    assert {plan_of(stage).seconds for stage in range(43, 200)} == {1}
