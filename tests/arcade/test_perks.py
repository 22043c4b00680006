"""What each perk does, alone and with others."""

import pytest

from sweeper.arcade.run import Deed, RunEnding
from sweeper.rules import CLOSED, FLAG, Action
from sweeper.solver.position import Position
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

PLAIN = 260  # what the 1-2-1 of the wall earns


def holding(*perks, **state):
    return run_on(WALL, perks, **state)


def test_a_shield_blocks_one_mine_until_three_patterns_have_mended_it():
    step = opened(holding("shield", charged=3000), 6)
    assert (step.after.lives, step.after.combo, deeds(step)) == (3, 4, [Deed.BLOCKS])
    assert opened(step.after, 8).after.lives == 2
    run = run_at(11, perks=["shield"], door=2)
    (shield,) = run.perks
    mended = played_until(run.counting(shield, 3), lambda s: shield.readiness(s.after) == 1).after
    assert mended.patterns == 3


def test_a_shield_saves_the_one_life_of_all_in_and_last_stand_doubles_it_again():
    run = run_at(2, perks=["all-in", "shield", "last-stand"])
    assert (run.lives, opened(run, min(run.stage.layout.mines)).after.ending) == (1, None)
    assert proved(run).earned.points == 4 * proved(run_at(2)).earned.points


def test_a_chain_reaction_opens_and_pays_what_follows_from_a_pattern():
    step = opened(holding("chain-reaction"), 7)
    assert step.change.outcome.opened > 3
    assert step.earned.points == 250 + 10 * step.change.outcome.opened
    assert opened(holding("chain-reaction"), 2).change.outcome.opened == 1


def test_the_eighth_proved_move_scans():
    step = played_until(run_at(7, perks=["scan"]), lambda s: Deed.OPENS in deeds(s))
    stage = step.after.stage
    near = stage.plan.level.within(stage.last_cell, 2)
    assert not stage.opens % 8
    assert {cell for cell in near if stage.board.view[cell] == CLOSED} <= stage.layout.mines


def test_overtime_pays_seconds_for_a_pattern_only():
    run = opened(holding("overtime"), 7).after
    assert opened(run, 5).after.ms_left == run.ms_left == holding().ms_left + 3000


def test_a_trail_pays_for_a_move_beside_the_last():
    run = opened(holding("trail"), 7).after
    assert [opened(run, cell).earned.points for cell in (2, 5)] == [15, 10]


def test_the_spotter_flags_only_mines_and_collects_bounties():
    run = played_until(run_at(5, "bounty", ["spotter"]), lambda s: Deed.PAYS in deeds(s)).after
    flags = {cell for cell, seen in enumerate(run.stage.board.view) if seen == FLAG}
    assert flags and flags <= run.stage.layout.mines
    assert not proved(run_at(5, "no-flags", ["spotter"])).after.stage.board.flags


def test_a_power_chord_pays_double():
    def chord(*perks):
        run = flagged(opened(holding(*perks), 7).after, 6, 8)
        return opened(run, 7, Action.CHORD).earned.points

    assert chord("power-chord") == 2 * chord() > 0


def test_patience_keeps_a_lower_combo_and_overdrive_raises_it():
    def top(*perks):
        return waited(holding(*perks).charged_to(99_000), 2000).combo

    assert waited(holding("patience").charged_to(99_000), 80_000).combo == 6
    assert [top(), top("overdrive"), top("overdrive", "patience")] == [8, 12, 10]


def test_a_second_wind_spends_every_life_but_the_last():
    run = holding("second-wind")
    later, over = waited(run, run.ms_left + 1000), waited(run, 10**6)
    assert (later.lives, later.ms_left, later.ending) == (2, 39_000, None)
    assert (over.lives, over.ms, over.ending) == (1, run.ms_left + 80_000, RunEnding.TIME_UP)


def test_nerve_pays_for_a_safe_guess_but_does_not_make_it_perfect():
    run = opened(holding("nerve", charged=2000), 2).after
    assert (run.combo, run.score, run.stage.is_flawless) == (3, 1500, False)


def test_the_medic_answers_a_perfect_stage():
    run = run_at(2, perks=["medic"])._replace(deadline_ms=50_000)
    runs = run, run._replace(lives=1), run._replace(lives=1).staged(is_flawless=False)
    after = [(each.lives, each.ms_left) for each in map(cleared, runs)]
    assert after == [(3, 65_000), (2, 50_000), (1, 50_000)]


def test_a_last_stand_doubles_the_last_seconds():
    points = [
        opened(holding("last-stand", deadline_ms=ms), 7).earned.points for ms in (31_000, 30_000)
    ]
    assert points == [PLAIN, 2 * PLAIN]


def test_a_last_stand_goes_by_the_clock_before_overtime_adds_to_it():
    run = holding("last-stand", "overtime", deadline_ms=29_000)
    assert opened(run, 7).earned.points == 2 * PLAIN


def test_a_cell_that_a_scan_leaves_closed_is_known_to_be_a_mine():
    # Three mines wall in each upper corner, so no number says which corner has the seventh.
    run = run_on(("**......*.", "**......**", "..........", ".........."), ["scan"])
    (scan,) = run.perks
    assert opened(run, 9).earned.was_a_guess
    board = run.stage.board
    closed = board._replace(view=board.view[:2] + b"#" + board.view[3:], safe_left=2)
    scanned = opened(run.staged(board=closed).counting(scan, 7), 2).after
    assert not opened(scanned, 9).earned.was_a_guess


def plain_mines(run):
    board = run.stage.board
    return Position.seen(board.level, board.view).plain_mines()


def unflagged(run):
    return [cell for cell in plain_mines(run) if run.stage.board.view[cell] != FLAG]


@pytest.mark.parametrize("opener", ["scan", "chain-reaction"])
def test_the_spotter_also_flags_what_a_later_perk_uncovers(opener):
    run = run_at(7, perks=["spotter", opener], door=2)
    while not run.stage.is_cleared:
        assert not unflagged(run)
        run = proved(run).after


def test_the_spotter_turns_a_question_mark_into_a_flag():
    run = run_at(5, perks=["spotter"])
    run = opened(run, min(plain_mines(run)), Action.MARK).after
    assert unflagged(run) and not unflagged(proved(run).after)


def test_the_flags_that_the_spotter_plants_on_entering_earn_their_bounty():
    run = run_at(5, "bounty", ["spotter"])
    assert run.stage.marked == plain_mines(run) != set() and run.score


@pytest.mark.parametrize(("left", "told"), [(100, [3]), (179, [1]), (180, [])])
def test_only_the_seconds_that_fit_under_the_cap_are_announced(left, told):
    step = opened(holding("overtime", deadline_ms=1000 * left), 7)
    assert [each.amount for each in step.happenings] == told


def test_a_scan_opens_a_cell_with_a_wrong_flag():
    run = flagged(holding("scan"), 2)
    (scan,) = run.perks
    after = opened(run.counting(scan, 7), 7).after
    assert after.stage.board.view[2] == after.stage.board.truth[2]


def test_each_act_after_the_win_halves_the_seconds_gained_but_not_those_lost():
    run = holding("overtime")
    (perk,) = run.perks
    run = run.staged(plan=run.stage.plan._replace(number=13))
    assert [run.timed(perk, each).ms_left - run.ms_left for each in (4, -4)] == [2000, -4000]
