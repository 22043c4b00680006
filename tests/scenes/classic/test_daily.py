"""The daily board: its calendar, its streak and the line that tells of it."""

import json
from contextlib import closing
from datetime import date, timedelta

import pytest

from sweeper.control.daily import shared_line, streak
from sweeper.control.marks import Mark
from sweeper.rules import State
from sweeper.settings.commands import Command
from sweeper.solver.daily import daily_record
from tests.support.desktop import sweeper
from tests.support.hands import Keys
from tests.support.player import Player, begin, lose, pass_time, win
from tests.support.rig import Rig


@pytest.fixture
def set_today(rig):
    rig.player.now.set_today(date(2027, 3, 10))
    return rig.player.now.set_today


@pytest.fixture
def player(rig):
    return rig.player


def begin_the_daily(player):
    player.controller.run(Command.DAILY)
    begin(player)


def test_a_past_day_is_played_from_the_calendar_and_adds_nothing(set_today, rig):
    past = date(2027, 3, 8)
    Keys(rig).menu("calendar")
    rig.wait(0.6)
    days = [each.name for each in rig.scene.controls(rig.app.canvas) if isinstance(each.name, date)]
    assert days == [date(2027, 3, 1) + timedelta(n) for n in range(10)]
    rig.click(rig.control(past))
    assert rig.player.record.mines == daily_record(past).mines
    assert "8 March" in rig.scene.status().line
    begin(rig.player)
    win(rig.player)
    rig.settle()
    assert (streak(rig.player.controller), any(rig.player.store.scores.dailies.values())) == (
        0,
        False,
    )


def test_the_streak_stands_while_yesterdays_board_is_in_play(set_today, player):
    begin_the_daily(player)
    win(player)
    set_today(date(2027, 3, 11))
    begin_the_daily(player)
    set_today(date(2027, 3, 12))
    assert streak(player.controller) == 1
    win(player)
    assert streak(player.controller) == 2


def test_a_hint_asks_before_it_costs_the_streak(set_today, rig):
    begin_the_daily(rig.player)
    rig.keys("i")
    assert "streak" in rig.scene.text
    rig.keys("escape")
    assert rig.player.game.counts_for_the_streak
    rig.keys("i", "return")
    assert rig.player.session.is_practice


@pytest.mark.parametrize("key", ["n", "ctrl+r", "i", "o", "ctrl+b"])
def test_every_question_names_the_streak_that_is_at_stake(set_today, rig, key):
    for day in (10, 11):
        set_today(date(2027, 3, day))
        begin_the_daily(rig.player)
        win(rig.player)
    set_today(date(2027, 3, 12))
    begin_the_daily(rig.player)
    rig.keys(key)
    assert "ends your streak of 2 days" in rig.scene.text


def test_the_shared_line_tells_the_result_and_nothing_of_the_board(set_today, player):
    begin_the_daily(player)
    pass_time(player, 42)
    win(player, 0)
    assert shared_line(player.controller) == (
        "Sweeper daily 2027-03-10: cleared in 42.00 s · 1 day in a row"
    )
    player.new_game()
    begin_the_daily(player)
    lose(player)
    assert shared_line(player.controller).endswith("% after 0.00 s · practice")


def test_the_smallest_window_has_the_button_to_copy(home):
    with Rig(home, (560, 420)) as rig:
        begin_the_daily(rig.player)
        win(rig.player)
        rig.wait(1.3, rate=10)
        rig.click(rig.control(("card", "COPY")))
        assert rig.player.controller.passing_line.startswith("Copied")


def test_only_a_days_first_attempt_counts_towards_the_streak(home):
    streaks = []
    for day, play in [(1, win), (2, win), (2, lose), (3, lose), (3, win), (4, win), (6, win)]:
        with closing(Player(home)) as player:
            player.now.set_today(date(2027, 3, day))
            player.new_game()
            player.controller.run(Command.DAILY)
            start = player.record.start
            player.open(min(player.record.mines))
            assert (player.board.state, player.session.marks) == (State.READY, {start: Mark.SAFE})
            player.open(start)
            play(player)
            streaks.append(streak(player.controller))
    assert streaks == [1, 2, 2, 0, 0, 1, 1]


def test_a_daily_board_is_not_forfeited_by_asking_again_nor_won_on_a_later_day(rig):
    rig.keys("ctrl+d", "return", "ctrl+d")
    assert (rig.scene_name, rig.player.in_progress, rig.player.session.is_practice) == (
        "GameScreen",
        True,
        False,
    )
    rig.player.begin(daily_record(date(2020, 1, 1)))
    begin(rig.player)
    win(rig.player)
    assert (rig.player.session.is_practice, any(rig.player.store.scores.dailies.values())) == (
        True,
        False,
    )


@pytest.mark.parametrize(
    ("boards", "days", "most"), [([(0, lose), (1, win)], 0, 1), ([(0, win), (1, win)], 2, 2)]
)
def test_statistics_has_the_games_streak_and_each_boards_day(home, boards, days, most):
    with Rig(home, (390, 664)) as rig:
        today = rig.player.controller.clock.today()
        for ago, play in boards:
            rig.player.controller.offer_daily(today - timedelta(ago))
            begin(rig.player)
            play(rig.player)
        rig.settle(1)
        rig.keys("g")
        spoken = rig.scene.spoken()
        assert streak(rig.player.controller) == days
        assert f"Streak: {days}. Best streak: {most}." in spoken.before[1]
        assert spoken.focus.startswith(f"Board of {today - timedelta(ago)},")
    printed = json.loads(sweeper(home, "stats", "--json").stdout)["daily"]
    assert (printed["streak"], printed["best_streak"]) == (days, most)
