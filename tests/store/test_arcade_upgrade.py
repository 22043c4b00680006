"""A home that 3.0.0 made: two signed runs, an own name, and a run on stage 8 with one life."""

import shutil
from contextlib import closing

import pytest

from sweeper.arcade import format5, offers, saving, tuning
from sweeper.arcade.route import deal_stage
from sweeper.base.job import finish
from sweeper.control.achievements import achievements_of
from sweeper.control.arcade.saver import read_scores
from sweeper.medals.earning import MedalGoal, standings
from sweeper.store import names
from sweeper.store.in_progress import journal, lines
from tests.support.arcade import run_at
from tests.support.arcade_moves import cleared
from tests.support.arcade_player import enter, play
from tests.support.history import STORES
from tests.support.player import Player, win

ROWS = [
    "#.00001#####",
    "#3.1001#####",
    "###101.222##",
    "###312!11F##",
    "##F3F2.1.121",
    "##4#22110000",
    "##3111F21000",
    "#..0012#2.00",
    "#1000012#100",
]


@pytest.fixture
def old_journal(home):
    (home / "autosave").mkdir(parents=True)
    shutil.copy(STORES / "5-arcade.db", home / "games.db")
    return shutil.copy(STORES / "5-arcade.run", home / "autosave/1.run")


def test_it_opens_with_its_run_scores_names_and_medals_however_arcade_is_tuned(
    home, old_journal, monkeypatch
):
    format5._played_through.cache_clear()
    for name in ("POINTS_A_CELL", "PERFECT_POINTS_A_STAGE", "CHARGE_A_CELL", "DRAIN_A_SECOND"):
        monkeypatch.setattr(tuning, name, 1)
    for _ in range(2):  # as it was left, and then in the new format
        with closing(Player(home)) as player:
            arcade = enter(player)
            run, stage = arcade.run, arcade.run.stage
            assert (stage.number, stage.board.rows, stage.board.mines_left) == (8, ROWS, 13)
            assert stage.plan.twist.key == "untold"
            assert (run.lives, run.score, run.ms_left, run.rules) == (1, 44_800, 228_472, 1)
            assert (run.best_combo, run.patterns, sum(run.perfect)) == (8, 13, 3)
            assert [(slip.stage, slip.move.cell) for slip in run.slips] == [
                (3, 15),
                (7, 28),
                (8, 42),
            ]
            table = [
                (score.initials, score.points, score.stage)
                for score in arcade.saver.scores.table(False, 1)
            ]
            assert table == [("ADA", 41_050, 7), ("MAX", 3450, 3)]
            assert names.own_names(player.store.entries(names.PREFIX)) == {"Ada L."}
            medals = [
                each.medal
                for each in standings(achievements_of(player.controller))
                if each.is_earned
            ]
            assert [medal.goal for medal in medals] == [
                MedalGoal.WIN,
                MedalGoal.TIME,
                MedalGoal.TIME,
                MedalGoal.STAGE,
            ]
        assert not old_journal.exists()


def test_its_run_is_played_on(home, old_journal):
    with closing(Player(home)) as player:
        arcade = enter(player)
        assert arcade.table
        play(player, arcade, 22)
        assert (arcade.run.stage.number, arcade.run.lives) == (9, 1)
        assert not arcade.table, "it no longer plays for the table of 3.0.0"


@pytest.mark.parametrize(("stage", "winning_stage"), [(11, 12), (12, 16), (15, 16)])
def test_a_late_run_wins_once_by_its_next_boss(home, old_journal, stage, winning_stage):
    (stored,) = journal.load(home)
    facts = format5.facts_of(stored.lines) | {"stage": stage}
    run, asked_at = saving.read(stored._replace(lines=[facts])).run, []
    while run.stage.number <= winning_stage + 4:
        if offer := offers.offer_of(run):
            asked_at += [run.stage.number] * (offer.kind is offers.OfferKind.ONWARD)
            run = offers.choose(run, len(offer.choices) - 1).after
        elif plan := offers.next_plan(run):
            run = offers.enter(run, plan, finish(deal_stage(run.seed, plan))).after
        else:
            assert run.has_won == (run.stage.number > winning_stage)
            run = cleared(run)
    assert asked_at == [winning_stage]


def test_its_finished_journal_gives_a_score_that_takes_nobody_elses_initials(home, old_journal):
    with old_journal.open("ab") as file:
        file.write(lines.encoded({"over": True}))
    with closing(Player(home)) as player:
        assert not enter(player).run.has_begun
        best = read_scores(player.store).table(False, rules=1)[0]
        assert (best.points, best.stage, best.initials) == (44_800, 8, "")


def test_the_earlier_run_is_kept_although_arcade_opens_before_the_upgrade(home, old_journal):
    with closing(Player(other := home.with_name("other"))) as player:
        win(player)
    for game in other.glob("autosave/*.game"):  # a resumed game, for which the start saves nothing
        shutil.copy(game, home / "autosave")
    with closing(Player(home)) as player:
        enter(player)
    kept = home / "autosave-before-upgrade-1" / old_journal.name
    assert kept.read_bytes() == (STORES / "5-arcade.run").read_bytes()


@pytest.mark.parametrize(
    ("rules", "stage", "lives", "after"), [(1, 6, 1, 2), (1, 6, 3, 3), (1, 5, 1, 1), (2, 6, 1, 1)]
)
def test_a_boss_stage_that_it_dealt_still_gives_a_life_back(rules, stage, lives, after):
    assert cleared(run_at(stage)._replace(rules=rules, lives=lives)).lives == after
