"""What each twist does to its stage."""

import pytest

from scripts.arcade_players import closed_cells, deductions
from sweeper.arcade.run import Deed, Sign
from sweeper.rules import HOLE, UNTOLD, Action
from tests.support.arcade import run_at
from tests.support.arcade_moves import (
    cleared,
    deeds,
    flagged,
    opened,
    played_until,
    proved,
    run_on,
    waited,
)


def shown(run, sign):
    return {cell for cell, each in run.signs.items() if each is sign}


def test_a_stage_without_flags_refuses_them():
    run = run_at(2, "no-flags")
    assert flagged(run, closed_cells(run.stage.board)[0]) == run


def test_untold_hides_some_numbers():
    assert cleared(run_at(5, "untold")).stage.board.view.count(UNTOLD) > 8


def test_a_gem_pays_points_and_time_to_a_proved_move_beside_it():
    run = run_at(5, "treasure")._replace(deadline_ms=60_000)
    step = played_until(run, lambda step: step.happenings)
    (gem,) = shown(run, Sign.GEM) - shown(step.after, Sign.GEM)
    assert (deeds(step), step.happenings[0].cells) == ([Deed.PAYS, Deed.GIVES_TIME], (gem,))
    assert step.after.score - step.before.score > step.earned.points
    assert (len(shown(run, Sign.GEM)), step.after.ms_left) == (3, 64_000)


def test_a_gem_gives_nothing_away():
    runs = [run_at(3, "treasure", seed=seed) for seed in range(30)]
    on_mines = sum(len(shown(run, Sign.GEM) & run.stage.layout.mines) for run in runs)
    assert 5 < on_mines < 40


def test_gems_fade_by_seconds_or_in_a_relaxed_run_by_moves():
    timed, relaxed = (run_at(5, "treasure", door=2, is_relaxed=each) for each in (False, True))
    due = timed.until_due
    assert [bool(waited(timed, 1000 * due + late).signs) for late in (-1, 0)] == [True, False]
    assert waited(relaxed, 10**7).until_due == due
    assert proved(relaxed).after.until_due == due - 1


@pytest.mark.parametrize("seed", range(8))
def test_a_shape_has_holes_without_mines(seed):
    stage = run_at(5, "shape", seed=seed).stage
    holes = {cell for cell, seen in enumerate(stage.board.view) if seen == HOLE}
    assert 0.1 < len(holes) / stage.plan.level.area < 0.36
    assert not holes & stage.layout.mines and len(stage.layout.mines) == stage.plan.level.mines


def test_the_tide_rises_row_by_row_and_halves_what_a_move_earns():
    dry = run_at(3, "tide")
    level, risen = dry.stage.plan.level, waited(dry, 1000 * dry.until_due)
    assert shown(risen, Sign.WATER) == set(range(level.area - level.width, level.area))
    wet = waited(dry, 80_000)
    assert (len(wet.signs), wet.until_due) == (level.area, None)
    assert proved(dry).earned.points == 2 * proved(wet).earned.points


@pytest.mark.parametrize("is_relaxed", [False, True])
def test_a_click_too_many_costs_a_second_or_else_the_combo(is_relaxed):
    run = run_at(5, "few-clicks", is_relaxed=is_relaxed)
    assert flagged(run, closed_cells(run.stage.board)[0]).stage.gauge == run.stage.gauge
    last = played_until(run, lambda step: not step.after.stage.gauge).after
    assert (last.stage.opens, last.ms_left, last.combo > 1) == (run.stage.gauge, run.ms_left, True)
    after = proved(last).after
    assert after.combo == 1 if is_relaxed else after.ms_left == last.ms_left - 1000


def test_spare_clicks_are_paid():
    run = run_at(2, "few-clicks")
    assert cleared(run.staged(gauge=99)).score > cleared(run.staged(gauge=50)).score


def test_a_bounty_is_paid_once_and_only_for_a_proved_mine():
    run = run_at(5, "bounty")
    mine = deductions(run.stage.board)[1][0]
    assert flagged(run, mine).score == flagged(run, mine, mine, mine).score == 60
    level, start = run.stage.plan.level, run.stage.layout.start
    unseen = max(run.stage.layout.mines, key=lambda cell: level.distance(cell, start))
    after = opened(run._replace(charged=3000), unseen, Action.FLAG).after
    assert (after.score, after.combo, after.stage.is_flawless) == (0, 1, False)


def test_a_gem_that_a_guess_reaches_is_lost():
    run = run_at(5, "treasure")
    steps = (opened(run, cell) for cell in closed_cells(run.stage.board))
    step = next(each for each in steps if each.earned.was_a_guess and each.happenings)
    assert (set(deeds(step)), step.after.score) == ({Deed.FADES}, 0)


def test_the_judge_knows_that_a_dot_is_never_a_zero():
    """One of the two closed cells at the top left is a mine, and the dot touches only the first."""
    run = run_on((".*..*", ".....", ".....", ".....", "....."))
    hole = chr(HOLE)
    for corner, is_a_guess in ((chr(UNTOLD), False), (hole, True)):
        view = f"{corner}####{hole}1{hole}##{hole * 3}##".ljust(25, "#").encode()
        board = run.stage.board._replace(view=view, truth=view[:1] + run.stage.board.truth[1:])
        step = opened(run.staged(board=board), 2)
        assert step.earned.was_a_guess is is_a_guess
