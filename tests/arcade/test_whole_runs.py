"""Offers, and what holds throughout a run."""

import json
import zlib

import pytest

from scripts.arcade_players import (
    AT_RANDOM,
    CALM,
    FAST,
    MIDDLING,
    Chooser,
    Thinker,
    dealt,
    play,
    steps,
)
from sweeper.arcade import offers, saving, tuning
from sweeper.arcade.offers import OfferKind, Onward, choose, offer_of
from sweeper.arcade.perks import PERKS
from sweeper.arcade.route import plans_for
from sweeper.arcade.run import RunEnding
from sweeper.arcade.saving import SavedRun
from sweeper.arcade.tuning import Door
from sweeper.arcade.twists import TWISTS
from sweeper.store.in_progress import lines
from sweeper.store.in_progress.journal import StoredJournal
from tests.support.arcade import run_at
from tests.support.arcade_moves import cleared, proved, waited
from tests.support.checkers.logic_checker import has_a_safe_cell

FOUR = ["shield", "scan", "trail", "medic"]


def test_the_checker_tells_a_pattern_and_a_count_from_a_guess():
    assert has_a_safe_cell(["#####", "11211"], 2) and has_a_safe_cell(["1#_#"], 1)
    assert not (has_a_safe_cell(["##", "11"], 1) or has_a_safe_cell(["1#_##"], 2))


@pytest.mark.sweep(2)
@pytest.mark.parametrize("seed", range(24))
def test_logic_suffices_after_every_step_of_a_whole_run(seed):
    """A player who slips, and has lives and time to spare, meets every attack in full."""
    run = offers.new_run(seed, is_relaxed=seed % 3 == 0)._replace(deadline_ms=10**8)
    for step in steps(Thinker(6, 0.02), AT_RANDOM, seed, run, lambda run: run._replace(lives=3)):
        board = step.after.stage.board
        if board != step.before.stage.board and not board.finished:
            assert has_a_safe_cell(board.rows, board.level.mines), board.rows
    assert step.after.has_won


@pytest.mark.sweep(1)
@pytest.mark.parametrize("seed", range(6))
def test_a_run_is_saved_whole_after_every_step(seed):
    for step in steps(MIDDLING, CALM, seed):
        if step.happenings or step.after.stage.is_cleared:
            saved = SavedRun(step.after, 1, 0, False)
            line = lines.decoded(lines.encoded(saving.facts_of(saved)))
            assert saving.read(StoredJournal(None, [line], False)) == saved


def test_a_seed_gives_the_same_boards_offers_and_score_for_as_long_as_the_rules_stay():
    """A change here needs a new `RULES`, or scores and codes of unlike runs would be compared."""
    facts = []
    for seed in range(3):
        run = offers.new_run(seed, is_relaxed=False)
        while not run.ending:
            if offer := offer_of(run):
                facts.append([run.stage.layout, offer, run.score, run.ms_left])
                run = choose(run, (seed + len(facts)) % len(offer.choices)).after
            elif plan := offers.next_plan(run):
                run = offers.enter(run, plan, dealt(seed, plan)).after
            elif not (run := waited(run, 450)).ending:
                run = proved(run).after
    text = json.dumps(facts, default=lambda each: getattr(each, "key", None) or sorted(each))
    digest = zlib.crc32(text.encode())
    assert {2: 3373742887}.get(tuning.RULES) == digest


def test_doors_stand_before_every_stage_but_the_first_and_the_bosses():
    twists = set()
    for seed in range(20):
        route = [plans_for(seed, number) for number in range(1, 13)]
        assert list(map(len, route)) == [1, 3, 3, 1, 3, 3, 3, 1, 3, 3, 3, 1]
        assert len({plans[0].boss for plans in route} - {None}) == 3
        for calm, bold, hard in (plans for plans in route if len(plans) == 3):
            assert (calm.door, bold.door, hard.door) == tuple(Door)
            assert calm.seconds > bold.seconds > hard.seconds and calm.times < hard.times
            assert bold.gives_a_perk or bold.times > calm.times
            assert len({calm.twist, bold.twist, hard.twist}) == 3
        twists |= {plan.twist for plan in route[1]}
    assert twists == {None, *TWISTS.values()}


def test_a_boss_is_followed_by_three_new_perks_and_then_by_the_doors():
    run = cleared(run_at(4, perks=FOUR[:3]))
    question, perks = offer_of(run)
    assert (question, len(set(perks) - run.perks.keys())) == (OfferKind.PERK, 3)
    run = choose(run, 1).after
    assert (list(run.perks)[3], offer_of(run).kind) == (perks[1], OfferKind.DOOR)
    assert offers.next_plan(run) is None
    assert offers.next_plan(choose(run, 2).after).door is Door.HARD


@pytest.mark.parametrize("given_up", range(5))
def test_a_fifth_perk_takes_the_place_of_one_or_is_left(given_up):
    run = cleared(run_at(4, perks=FOUR))
    five = [*run.perks, offer_of(run).choices[0]]
    run = choose(run, 0).after
    assert offer_of(run) == (OfferKind.SWAP, tuple(five)) and len(run.perks) == 4
    del five[given_up]
    assert list(choose(run, given_up).after.perks) == five


def test_a_run_with_one_life_is_not_offered_to_trade_a_spare_one():
    for seed in range(12):
        run = run_at(4, perks=["all-in"], seed=seed)
        run = run.staged(board=run.opening(PERKS["scan"], range(130)).stage.board)
        assert PERKS["second-wind"] not in offer_of(run).choices


def test_a_relaxed_run_is_offered_no_perk_that_needs_a_clock():
    for seed in range(6):
        run = cleared(run_at(4, seed=seed, is_relaxed=True))
        assert not any(perk.needs_a_clock for perk in offer_of(run).choices)


def test_a_winner_ends_the_run_or_goes_on():
    run = cleared(run_at(12))
    assert offer_of(run) == (OfferKind.ONWARD, (Onward.END, Onward.GO_ON))
    ended, going = (choose(run, place).after for place in range(2))
    assert (ended.ending, offer_of(ended)) == (RunEnding.WON, None)
    assert (going.ending, offer_of(going).kind) == (None, OfferKind.PERK)


def test_a_flawless_player_with_every_perk_for_time_still_runs_out_of_it():
    best = ("overtime", "medic", "scan", "chain-reaction")
    chooser = Chooser(CALM.door, (*best, *sorted(PERKS.keys() - best)), goes_on=True)
    run = play(FAST._replace(slips=0), chooser, 1, run_at(12, perks=best))
    assert run.ending is RunEnding.TIME_UP


@pytest.mark.parametrize(
    "damage",
    [
        {"answers": {"door": 3}},
        {"stage": -1},
        {"marked": [999]},
        {"aimed": ["a"]},
        {"deduced": [[999], []]},
        {"last_cell": 999},
        {"score": float("inf")},
    ],
)
def test_facts_that_fit_no_run_are_not_read_as_one(damage):
    run = run_at(2) if "stage" in damage else cleared(run_at(2))
    line = lines.decoded(lines.encoded(saving.facts_of(SavedRun(run, 1, 0, False))))
    assert saving.read(StoredJournal(None, [line], False))
    assert saving.read(StoredJournal(None, [line | damage], False)) is None


def taking(key, run):
    """The run after it has taken that perk from the first seed's offer that has it."""
    for seed in range(99):
        choices = offer_of(run := run._replace(seed=seed)).choices
        if PERKS[key] in choices:
            return choose(run, choices.index(PERKS[key])).after
    raise AssertionError(key)


def test_a_new_perk_sets_its_limits_at_once_and_leaves_the_others_as_they_are():
    run = cleared(run_at(4, perks=["shield"])).counting(PERKS["shield"], 2).charged_to(7999)
    patient = taking("patience", run)
    assert (run.combo, patient.combo, patient.perks[PERKS["shield"]]) == (8, 6, 2)
    assert (run.lives, taking("all-in", run).lives) == (3, 1)
