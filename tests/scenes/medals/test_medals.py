"""Medals, and the gold and silver of the calendar."""

from contextlib import closing
from datetime import date, timedelta

import pytest

from sweeper.control.achievements import achievements_of
from sweeper.control.result import result
from sweeper.draw.canvas import hex_of
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.learn.lessons import LESSONS
from sweeper.levels import BEGINNER, EXPERT, INTERMEDIATE
from sweeper.medals.earning import MEDALS, Achievements, Medal, MedalGoal, nearest, standings
from sweeper.settings.commands import Command
from sweeper.settings.themes import GOLD, SILVER
from sweeper.store.saved import Best, Scores
from sweeper.words import learning as words
from sweeper.words.medals import medal_title
from tests.support import arcade
from tests.support.archives import write_archive
from tests.support.desktop import sweeper
from tests.support.hands import HANDS, Keys
from tests.support.player import Player, begin, lose, settle, win

FEBRUARY = [date(2026, 2, 1) + timedelta(n) for n in range(28)]


def earned(player):
    return [
        medal_title(each.medal)
        for each in standings(achievements_of(player.controller))
        if each.is_earned
    ]


def test_every_medal_has_its_own_title_and_the_lessons_are_all_counted():
    assert len(set(map(medal_title, MEDALS))) == len(MEDALS) == 27
    assert Medal(MedalGoal.LESSONS, len(LESSONS)) in MEDALS


@pytest.mark.parametrize(("best_ms", "count"), [(60_000, 1), (59_999, 2), (9_999, 4), (0, 4)])
def test_a_time_must_be_beaten(best_ms, count):
    scores = Scores.none()._replace(bests={Kind(BEGINNER): Best(best_ms, 1)})
    assert sum(each.is_earned for each in standings(Achievements(scores))) == count


def test_the_nearest_is_the_one_with_the_least_left_to_do():
    scores = Scores.none()._replace(bests={Kind(EXPERT): Best(400_000, 1)})
    assert nearest(standings(Achievements(Scores.none()))).medal == Medal(
        MedalGoal.WIN, 1, BEGINNER
    )
    assert nearest(standings(Achievements(scores, stage=5))).medal == Medal(
        MedalGoal.TIME, 300, EXPERT
    )
    assert nearest(standings(Achievements(scores, stage=6))).medal == Medal(MedalGoal.STAGE, 7)


def test_a_new_medal_is_on_one_card_and_still_earned_after_a_restart(home):
    with closing(Player(home, difficulty=INTERMEDIATE, mode=Mode.NO_GUESS_HARD)) as player:
        cards = []
        for _ in range(2):
            player.new_game()
            player.open(0)
            settle(player)
            win(player, 0)
            cards.append(result(player.controller).medals)
        before = earned(player)
        assert cards == [f"6 new medals! {', '.join(before)}", ""]
    assert {"A win on Intermediate", "A win without flags", "Intermediate under 1:00"} < {*before}
    with closing(Player(home)) as player:
        assert (earned(player), result(player.controller).medals) == (before, "")


def test_a_flag_spoils_only_the_medal_for_none(player):
    player.choose(difficulty=INTERMEDIATE)
    begin(player)
    player.flag(min(player.record.mines))
    win(player)
    for _ in range(2):  # before the game is filed, and after
        assert "A win on Intermediate" in earned(player)
        assert "A win without flags" not in earned(player)
        settle(player)


def test_help_and_imports_earn_nothing(home, tmp_path):
    sweeper(home, "import", write_archive(tmp_path / "theirs", 4, boards=2))
    with closing(Player(home)) as player:
        begin(player)
        player.session.ask_for_help()
        win(player)
        settle(player)
        assert player.store.ask(lambda history: history.count()) == 5
        assert (earned(player), result(player.controller).medals) == ([], "")


def play_day(player, day, attempt, today=None):
    player.now.set_today(today or day)
    player.controller.offer_daily(day)
    begin(player)
    attempt(player)


def with_help(player):
    player.session.ask_for_help()
    win(player, 0)


def test_the_calendar_tells_gold_from_silver_and_from_a_loss(rig):
    player, (gold, retried, lost, late, unplayed) = rig.player, FEBRUARY[:5]
    play_day(player, gold, win)
    play_day(player, retried, lose)
    card = result(player.controller)
    assert card.brief.startswith("Your streak of 1 day is over") and card.brief in card.remark
    assert [label for _, label in card.actions] == ["New game", "Try again", "Review"]
    player.controller.run(Command.RETRY)
    begin(player)
    win(player)
    assert result(player.controller).remark == "This day is silver in the calendar"
    play_day(player, lost, lose)
    play_day(player, late, win, today=FEBRUARY[20])
    for _ in range(2):  # before the last game is filed, and after
        Keys(rig).menu("calendar")
        rig.wait(0.3)
        days = {each.name: each for each in rig.scene.controls(rig.app.canvas)}
        shown = [
            (
                days[day].label.partition(", ")[2],
                hex_of(rig.picture().get_at(days[day].rect.move(5, 0).midleft)),
            )
            for day in (gold, retried, lost, late, unplayed)
        ]
        plain = shown[-1][1]
        assert shown[:4] == [
            ("gold", GOLD),
            ("silver", SILVER),
            ("played", plain),
            ("silver", SILVER),
        ]
        rig.keys("escape", "escape")
        rig.settle(1)


@pytest.mark.parametrize("last", [win, with_help])
def test_a_full_month_shows_and_earns_its_medal_unless_a_day_had_help(rig, last):
    def month():
        Keys(rig).menu("calendar")
        label = next(c.label for c in rig.scene.controls(rig.app.canvas) if c.name == ("month", 1))
        rig.keys("escape", "escape")
        return label.removeprefix("Next month, February 2026")

    for day in FEBRUARY[:-1]:
        play_day(rig.player, day, lambda player: win(player, 0))
    assert (month(), "Daily streak: 7" in earned(rig.player)) == ("", True)
    play_day(rig.player, FEBRUARY[-1], last)
    assert ("A full month" in result(rig.player.controller).medals) == (last is win)
    rig.settle(1)
    assert month() == f", A full month, {'gold' if last is win else 'silver'}"
    assert ("A full month" in earned(rig.player)) == (last is win)


def test_arcade_shows_its_new_medal_once(rig):
    run, cards = arcade.enter(rig), []
    for _ in range(2):
        with rig.unseen():
            arcade.reach(rig, run, 7)
            arcade.lose_every_life(rig, run)
        cards.append(rig.scene.spoken().before[-1])
        rig.scene.run(Command.NEW)
    both = ["Arcade: stage 7", "Arcade: a boss"]
    assert (cards, earned(rig.player)) == ([f"2 new medals! {', '.join(both)}", ""], both)


def test_the_last_lesson_that_was_left_brings_its_medal(rig):
    rig.keys("f3")
    for lesson in LESSONS[1:]:
        rig.scene.progress.finish(lesson)
    rig.keys("return")
    training, said = rig.scene.training, []
    for _ in LESSONS[0].boards:
        rig.wait(0.5)
        training.course.solved()
        said.append(words.praise(training.course, training.exercise)[-1])
        training.go_on()
    assert said[-1] == "New medal! Every lesson" != said[0]
    assert earned(rig.player) == ["Every lesson"]


@pytest.mark.parametrize("hand", HANDS)
def test_the_menu_names_the_nearest_and_leads_to_all(rig, hand):
    hand(rig).menu(Command.MEDALS)
    assert rig.scene.spoken_focus() == "A win on Beginner, Not won yet"
    hand(rig).back()
    labels = [each.label for each in rig.scene.controls(rig.app.canvas)]
    assert "Medals: 0 of 27, Next: A win on Beginner" in labels


@pytest.mark.parametrize(("skipped", "is_helped"), [(0, False), (1, False), (0, True)])
def test_a_lost_daily_names_the_streak_that_it_ended(player, skipped, is_helped):
    for day in FEBRUARY[:3]:
        play_day(player, day, win)
    play_day(player, FEBRUARY[3 + skipped], lambda p: is_helped and p.session.ask_for_help())
    lose(player)
    assert "Your streak of 3 days is over" in result(player.controller).remark


def test_the_menus_medals_follow_a_deleted_game(rig):
    def label():
        controls = rig.scene.controls(rig.app.canvas)
        return next(each.label for each in controls if each.name is Command.MEDALS)

    win(rig.player, 100)
    rig.player.new_game()
    rig.settle(6)
    rig.keys("f10")
    assert "Medals: 0 of" not in label()
    rig.keys("g")
    rig.player.store.delete(rig.scene.games.selected_game().key, pytest.fail)
    rig.settle(1)
    rig.keys("escape")
    rig.wait(0)
    assert "Medals: 0 of" in label()


def test_a_medal_for_a_streak_stays_when_the_streak_ends(player):
    for day in FEBRUARY[:3]:
        play_day(player, day, win)
    play_day(player, FEBRUARY[3], lose)
    assert (achievements_of(player.controller).streak, "Daily streak: 3" in earned(player)) == (
        0,
        True,
    )


@pytest.mark.parametrize(("next_keys", "days"), [(Command.UNDO, 0), (Command.RETRY, 1)])
def test_a_daily_board_that_was_taken_back_had_help(player, next_keys, days):
    play_day(player, FEBRUARY[0], lose, today=FEBRUARY[20])
    player.controller.run(next_keys)
    player.open(player.record.start)
    win(player)
    for _ in range(2):  # before the game is filed, and after
        month = next(
            s
            for s in standings(achievements_of(player.controller))
            if s.medal.goal is MedalGoal.MONTH
        )
        assert month.reached == days
        settle(player)
