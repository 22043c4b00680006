"""Runs by seed, by code and of the day: which of them wait, and which count."""

from contextlib import closing, contextmanager
from datetime import date, timedelta
from random import Random

import pytest

from sweeper.arcade import codes
from sweeper.arcade.origins import Rival, by_code, by_seed, of_the_day
from sweeper.arcade.scores import HighScores, Score
from sweeper.control.achievements import achievements_of, with_runs
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.arcade.run_choice import todays_run, warning_of_spoiling
from sweeper.medals.earning import MEDALS, Achievements, standings
from sweeper.store.saved import Scores
from tests.support import arcade_player
from tests.support.player import Player

DAY = of_the_day(date(2027, 1, 1))
FRIENDS = by_code(DAY.seed, False, Rival("ADA", 900))


@contextmanager
def started(home, wanted=None, moves=0):
    """A start of the game, in which that many moves are made."""
    with closing(Player(home)) as player:
        arcade = Arcade(player.controller, player.store, Random(), wanted)
        arcade.player = player
        arcade.session.uncover()
        arcade_player.play(player, arcade, moves)
        yield arcade


def play(home, wanted=None, moves=3, gives_up=False):
    with started(home, wanted, moves) as arcade:
        if gives_up:
            arcade.give_up()
        return arcade


def table(arcade):
    return [score.points for score in arcade.saver.scores.table(False)]


def test_a_seed_gives_the_same_run_and_earns_nothing(home):
    first = play(home, by_seed(-(10**30)), 12, gives_up=True)
    with started(home, by_seed(-(10**30)), 12) as again:
        assert again.run.stage.board == first.run.stage.board and again.run.score
        assert not table(again) and not achievements_of(again.player.controller).points


@pytest.mark.parametrize("wanted", [by_seed(5), DAY, FRIENDS])
def test_a_run_waits_behind_a_named_one_which_resumes_rather_than_piles_up(home, wanted):
    own, named = play(home).run, play(home, wanted).run
    with started(home, wanted) as arcade:
        assert arcade.run == named
        arcade.give_up()
        arcade.begin()
        assert arcade.run == own and not arcade.origin.is_practice and not arcade.saver.waiting


@pytest.mark.parametrize("wanted", [DAY, FRIENDS])
def test_a_named_run_that_was_only_looked_at_neither_waits_nor_is_spent(home, wanted):
    play(home, wanted, moves=0)
    own = play(home).run
    play(home, wanted, moves=0)
    assert play(home, moves=0).run == own and own.seed != DAY.seed
    assert table(play(home, DAY, gives_up=True))


def test_a_second_attempt_at_the_day_is_practice_even_if_relaxed(home):
    first = play(home, DAY, gives_up=True)
    with started(home, DAY) as arcade:
        arcade.controller.configure(arcade_run="relaxed")
        arcade_player.play(arcade.player, arcade, 9)
        arcade.give_up()
        assert arcade.run.is_relaxed and not arcade.saver.scores.table(True)
        assert table(arcade) == table(first) == [first.run.score]


@pytest.mark.parametrize(("moves", "is_spoilt"), [(0, False), (1, True)])
def test_a_friends_code_that_was_played_first_makes_the_day_practice(home, moves, is_spoilt):
    play(home, FRIENDS, moves)
    assert play(home, DAY).origin.is_practice == is_spoilt


def test_a_run_that_is_practised_by_its_own_code_no_longer_counts(home):
    own = play(home)
    with started(home, codes.read(own.saved.code)) as arcade:
        assert warning_of_spoiling(arcade.player.controller, arcade.saver, arcade.saved)
    play(home, codes.read(own.saved.code), gives_up=True)
    resumed = play(home, gives_up=True)
    assert resumed.saved.began_at == own.saved.began_at and not table(resumed)


@pytest.mark.parametrize(
    ("days_ahead", "advice"), [(-1, ""), (0, "play it first."), (1, "wait until tomorrow.")]
)
def test_a_code_of_a_days_run_warns_while_that_day_can_still_be_played(home, days_ahead, advice):
    with started(home) as arcade:
        game = arcade.player.controller
        seed = of_the_day(game.clock.today() + timedelta(days_ahead)).seed
        arcade.begin(by_code(seed, False, Rival("ADA", 900)))
        assert warning_of_spoiling(game, arcade.saver, arcade.saved).rpartition(", ")[2] == advice


def test_a_code_settles_whether_its_run_is_relaxed(home):
    assert play(home, FRIENDS._replace(is_relaxed=True)).run.is_relaxed


def test_of_two_merged_attempts_the_earlier_counts():
    scores = [Score(9, 900, 5, False, seed=4, has_won=True), Score(3, 100, 2, True, seed=4)]
    merged = HighScores(each.entry() for each in scores)
    assert (merged.table(False), merged.table(True)) == ([], scores[1:])
    assert not with_runs(Achievements(Scores.none()), scores).won_runs


def test_the_day_says_whether_it_is_played(home):
    with started(home) as arcade:
        game = arcade.player.controller
        arcade.begin(of_the_day(game.clock.today()))
        assert not todays_run(game).text
        arcade_player.play(arcade.player, arcade, 1)
        assert todays_run(game).text == "Your run waits"
        arcade.give_up()
        assert todays_run(game).text == "Played today"


def test_the_medals_for_bosses_and_a_win_come_from_the_stored_scores():
    def earned(*scores):
        stored = HighScores(each.entry() for each in scores).endings.values()
        now = standings(with_runs(Achievements(Scores.none()), stored))
        return [each.is_earned for each in now if each.medal in MEDALS[-6:-3]]

    one = Score(1, 50, 5, False, seed=1, bosses=("leech",))
    two = Score(2, 50, 9, False, seed=2, bosses=("censor", "glacier"))
    assert earned(one) == earned(one, two._replace(is_practice=True)) == [True, False, False]
    assert earned(one, two) == [True, True, False]
    assert earned(one, two._replace(has_won=True)) == [True, True, True]


def test_a_second_attempt_at_the_day_has_the_first_to_beat(home):
    with started(home, DAY, 3) as first:
        first.give_up()
        first.sign("ADA")
    assert play(home, DAY).origin.rival == ("ADA", first.run.score)
    assert play(home, DAY, moves=0).run.has_begun, "it is resumed like any other"
