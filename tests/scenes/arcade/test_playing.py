"""Arcade in the real loop: its clock, its pauses, its table, and each means of input."""

import re

import pygame
import pytest

from sweeper.arcade.run import RunEnding
from sweeper.control.arcade.current_run import INTERLUDE_SECONDS
from sweeper.draw.layout import FINGER, UPRIGHT_PHONE
from sweeper.rules import BLAST, CLOSED, FLAG
from sweeper.settings.commands import Command
from tests.support.arcade import (
    closed_mines,
    enter,
    go_on,
    jump,
    keep_scores,
    lose_every_life,
    next_safe,
    play,
    reach,
)
from tests.support.hands import HANDS, Keys, Pad
from tests.support.history import past_games
from tests.support.listener import Listener
from tests.support.rig import Rig, assert_no_stale_pixels


@pytest.fixture
def arcade(rig):
    return enter(rig)


@pytest.fixture
def begun(rig, arcade):
    arcade.session.flag(closed_mines(arcade)[0])
    return arcade


def is_covered(rig):
    return set(rig.played_board.shown_board().view) == {CLOSED}


def sign(rig, hand, initials):
    """Turns each wheel downwards: by the arrow, or by pressing the letter below the chosen one."""
    for wheel, letter in enumerate(initials):
        x, y = rig.control(wheel)
        with rig.unseen():
            while rig.scene.letters[wheel] != letter:
                hand.press("Down" if isinstance(hand, Keys) else (x, y + FINGER))
        if isinstance(hand, Keys):
            hand.press(hand.OPEN)
    hand.control("done")


@pytest.mark.parametrize("hand", HANDS)
def test_a_run_is_played_from_the_menu_to_the_table_and_begun_again(home, hand):
    with Rig(home, UPRIGHT_PHONE, reduced_motion=True) as rig:
        hand = hand(rig)
        hand.menu(Command.ARCADE)
        arcade = rig.scene.arcade
        hand.flag(mine := closed_mines(arcade)[0])
        assert arcade.run.stage.board.view[mine] == FLAG
        while not arcade.run.stage.is_cleared:
            hand.open(next_safe(arcade))
        rig.wait(1, rate=10)
        go_on(arcade)
        rig.wait(1, rate=10)
        for mine in closed_mines(arcade)[:3]:
            hand.open(mine)
        rig.wait(3, rate=10)
        hand.control("initials")
        sign(rig, hand, "FAB")
        (score,) = arcade.saver.scores.table(False)
        assert (score.initials, score.stage, score.points > 250) == ("FAB", 2, True)
        hand.control(Command.REPLAY)
        assert rig.scene.shown_board().view.count(BLAST) == 1
        hand.back()
        hand.control(Command.NEW)
        assert (rig.scene_name, arcade.run.score, arcade.run.lives) == ("RunScreen", 0, 3)


def test_a_listener_clears_stages_and_signs_the_table(home, heard):
    def press(key):
        heard.clear()
        rig.keys(key.lower())
        rig.wait(0.1, rate=10)
        return " ".join(heard)

    with Rig(home, speech=True, reduced_motion=True) as rig:
        listener = Listener(press)
        assert "Arcade. Stage 1. 6 wide, 6 high." in listener.press("ctrl+a")
        for stage in (2, 3):
            listener.clear_the_board(until="Perfect")
            rig.wait(1.5, rate=10)
            assert "Choose a door" in heard[-1]
            heard.clear()
            rig.keys("return")
            rig.wait(0.1, rate=10)
            listener.hear(" ".join(heard))
            assert f"Stage {stage}" in listener.last
        status = listener.press("q")
        assert re.search(r"Score: [\d,]+\. Combo: \d", status) and "Time left" not in status
        arcade = rig.scene.arcade
        arcade.session.open(closed_mines(arcade)[0])
        assert "You hit a mine. 2 lives left." in press("f12")
        lose_every_life(rig, arcade)
        assert re.search(r"Out of lives\. Score: [\d,]+\. High score\. Your initials", heard[-1])
        assert "Your initials: A B" in (press("a") and press("b"))
        assert re.search(r"Relaxed high scores\. 1, A B, [\d,]+, Stage 3", press("f7"))


def test_the_countdown_starts_with_the_first_move_and_ends_the_run(rig, arcade):
    rig.wait(100, rate=1)
    assert arcade.run.ms_left == 90_000
    arcade.session.flag(closed_mines(arcade)[0])
    rig.wait(89, rate=1)
    assert (arcade.run.ms_left, arcade.run.ending) == (1000, None)
    rig.wait(1, rate=1)
    before = arcade.run
    rig.keys("return", "n", "escape")  # meant for the board
    rig.click(next_safe(arcade))
    assert (arcade.run, before.ending, rig.scene_name) == (before, RunEnding.TIME_UP, "RunScreen")
    rig.wait(2, rate=10)
    assert rig.scene_name == "RunResult"


@pytest.mark.parametrize("door", range(3))
def test_every_door_is_dealt_beforehand_and_the_clock_waits_for_it(rig, arcade, door):
    play(rig, arcade, lambda run: run.stage.is_cleared)
    left = arcade.run.ms_left
    rig.wait(INTERLUDE_SECONDS + 30, rate=10)
    plan = arcade.offer.choices[door]
    assert all(job.done for job in arcade._deals.values())
    arcade.choose(door)
    assert (arcade.run.stage.plan, arcade.run.ms_left) == (plan, left + 1000 * plan.seconds)
    rig.wait(1)
    assert arcade.run.ms == pytest.approx(arcade.run.stage.began_ms + 1000, abs=40)


def test_an_attack_waits_while_a_button_is_down(rig, arcade):
    jump(arcade, 4, "glacier")
    while arcade.run.until_due != 1 or not arcade.run.stage.aimed:
        rig.wait(0.1, rate=10)
    cell = min(arcade.run.stage.aimed - arcade.run.stage.layout.mines)
    rig.down(cell)
    rig.wait(3, rate=10)
    assert not arcade.run.stage.marked
    rig.up(cell)
    assert arcade.run.stage.board.view[cell] != CLOSED


def test_the_clock_and_the_board_wait_for_a_boss_to_come_in(rig, arcade):
    jump(arcade, 4)
    before = arcade.run
    rig.wait(2, rate=10)
    arcade.session.open(closed_mines(arcade)[0])
    assert arcade.run == before
    rig.wait(2, rate=10)
    assert arcade.run.ms > before.ms


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (lambda rig: rig.post(pygame.WINDOWFOCUSLOST), lambda rig: rig.keys("left")),
        (lambda r: r.post(pygame.WINDOWMINIMIZED), lambda r: r.post(pygame.WINDOWRESTORED)),
        (lambda rig: rig.keys("p"), lambda rig: rig.keys("p")),
        (lambda rig: rig.keys("f10"), lambda rig: rig.keys("return")),
        (lambda rig: rig.keys("n"), lambda rig: rig.keys("escape")),
        (lambda rig: rig.keys("escape"), lambda rig: (rig.keys("ctrl+a"), rig.keys("return"))),
    ],
    ids=["blur", "minimised", "pause", "menu", "question", "left"],
)
def test_a_pause_stops_the_clock_and_covers_the_board(rig, begun, away, back):
    for left in (89_000, 88_000):
        rig.wait(1, rate=10)
        away(rig)
        rig.wait(0)
        assert rig.scene_name == "GameScreen" or is_covered(rig)
        rig.wait(200, rate=1)
        back(rig)
        rig.wait(0)
        run = rig.scene.arcade.run
        assert (run.ms_left, run.score) == (pytest.approx(left, abs=100), 0)
        assert not is_covered(rig)


def test_the_click_that_brings_the_focus_back_costs_no_life(rig, begun):
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(1)
    rig.post(pygame.WINDOWFOCUSGAINED)
    rig.wait(0)
    rig.click(closed_mines(begun)[0])
    assert (begun.run.lives, is_covered(rig)) == (3, False)


def test_a_run_leaves_the_classic_game_and_its_records_alone(home, opened):
    rig, before = opened, (opened.player.board, opened.player.game.elapsed_ms)
    arcade = enter(rig)
    rig.keys("i", "o")
    assert not (arcade.session.coach.hint_steps or arcade.session.coach.odds_wanted)
    reach(rig, arcade, 2)
    lose_every_life(rig, arcade)
    rig.keys("escape")
    rig.settle(1)
    assert (rig.scene_name, rig.player.board) == ("GameScreen", before[0])
    assert rig.player.game.elapsed_ms - before[1] < 3000 and not rig.player.record.practice
    assert (past_games(home), rig.player.controller.saver.scores.bests) == ([], {})


def test_flag_mode_never_ends_by_itself_and_cannot_begin_on_a_stage_without_flags(rig, arcade):
    rig.keys("x")
    jump(arcade, 2, "no-flags")
    rig.wait(1, rate=10)
    for _ in range(2):
        Keys(rig).open(closed_mines(arcade)[0])
    assert (arcade.run.stage.board.flags, arcade.run.lives) == (0, 3)
    assert "no flags" in rig.player.controller.passing_line
    rig.keys("x", "x")
    assert not arcade.session.flag_mode


def test_flag_mode_on_a_stage_without_flags_says_what_to_do(rig, arcade):
    def told():
        return " ".join(rig.scene.spoken().after), [tip[:2] for tip in rig.scene.shown_tips()]

    rig.keys("x")
    jump(arcade, 2, "no-flags")
    rig.wait(1, rate=10)
    rig.tap(next_safe(arcade))
    assert "Turn Flag mode off" in rig.player.controller.passing_line
    assert "Turn Flag mode off" in told()[0] and told()[1] == [("Hold", "open")]
    rig.wait(1, rate=10)
    rig.tap(rig.button(Command.FLAG_MODE))
    assert "Turn Flag mode off" not in told()[0] and told()[1] == [("Tap", "open")]
    assert "Turn Flag mode off" not in rig.player.controller.passing_line


def test_late_presses_for_the_board_leave_the_result_on_show(rig):
    keep_scores(rig.player.store, 100)
    arcade = enter(rig)
    for mine in closed_mines(arcade)[:3]:
        arcade.session.open(mine)
    while rig.scene_name == "RunScreen":
        rig.wait(0, rate=10)
    rig.keys("return", "r")
    rig.pad("b", "a")
    assert rig.scene_name == "RunResult"


def test_a_relaxed_run_is_chosen_before_the_first_move_and_has_its_own_table(rig, arcade):
    rig.click(rig.button(Command.RELAXED))
    reach(rig, arcade, 2)
    combo = arcade.run.combo
    rig.wait(600, rate=1)
    assert (arcade.run.ending, arcade.run.combo) == (None, combo)
    rig.keys("n", "return")
    rig.wait(0.1)
    assert (rig.scene.place, arcade.run.ending) == (0, RunEnding.GIVEN_UP)
    assert [len(arcade.saver.scores.table(each)) for each in (False, True)] == [0, 1]


def test_speech_makes_a_new_run_relaxed_but_leaves_a_begun_one(rig, arcade):
    rig.keys("f8")
    assert arcade.run.is_relaxed
    rig.click(rig.button(Command.RELAXED))
    assert not arcade.run.is_relaxed
    arcade.session.flag(closed_mines(arcade)[0])
    rig.player.controller.configure(arcade_run="relaxed")
    rig.wait(0)
    assert not arcade.run.is_relaxed


def test_initials_are_typed_and_kept_for_the_next_run_which_is_one_press_away(rig, arcade):
    for keys in ([*"nvmn", "return", "n"], ["return"]):
        reach(rig, arcade, 2)
        lose_every_life(rig, arcade)
        rig.keys(*keys)
        assert (rig.scene_name, arcade.run.has_begun) == ("RunScreen", False)
    assert [score.initials for score in arcade.saver.scores.table(False)] == ["NVM"] * 2


def test_a_run_outside_the_best_ten_asks_for_no_initials(rig):
    keep_scores(rig.player.store, *range(90_000, 100_000, 1000))
    arcade = enter(rig)
    assert arcade.target == (10, 90_000)
    reach(rig, arcade, 2)
    lose_every_life(rig, arcade)
    assert rig.scene.place is None
    rig.keys("v")
    assert rig.scene_name == "RunReview"


def test_review_shows_each_mine_with_its_proof_and_then_the_last_board(rig, arcade):
    with rig.unseen():
        reach(rig, arcade, 3, 40)
    mines = closed_mines(arcade)[:2]
    for mine in mines:
        arcade.session.open(mine)
    while rig.scene_name != "RunResult":
        rig.wait(10, rate=1)
    rig.scene.run(Command.REPLAY)
    retries = {"Next mine": mines[:1], "Last board": mines[1:], "First mine": mines}
    for next_keys, blasts in retries.items():
        assert rig.control_for(Command.NEXT_MARK).label == next_keys
        view = rig.scene.shown_board().view
        assert {cell for cell, seen in enumerate(view) if seen == BLAST} == set(blasts)
        rig.keys("y")
        while rig.scene.busy:
            rig.wait(0)
        hint = rig.scene.coach.hint_steps.hint
        assert hint.is_mine == (hint.cell in arcade.run.stage.layout.mines) and not hint.guess
        rig.keys("right")


def test_sound_is_offered_once_and_stays_off_until_music_is_asked_for(rig, arcade, monkeypatch):
    def is_offered():
        return rig.control_for(Command.SOUND) is not None

    assert is_offered()
    rig.keys("escape")
    enter(rig)
    assert not (is_offered() or rig.player.settings.sound)
    monkeypatch.setattr(rig.app.sounds, "follow", lambda *_: None)
    rig.scene.run(Command.MUSIC)
    assert rig.player.settings.sound and rig.player.settings.music


def test_a_page_is_offered_no_sound(rig, arcade):
    rig.player.controller.is_in_a_page = True
    assert "sound" not in " ".join(rig.scene.spoken().after)
    assert rig.control_for(Command.SOUND) is None
    rig.keys("f10")
    assert not [row for row in rig.scene.rows() if row.label.startswith(("Sound", "Music"))]


def test_a_pad_is_told_where_it_can_turn_the_sound_on(rig, arcade, monkeypatch):
    monkeypatch.setattr(rig.app.sounds, "follow", lambda *_: None)
    rig.pad("dpad_up")
    assert "sound on in the menu" in " ".join(rig.scene.spoken().after)
    rig.pad("start")
    Pad(rig).row(Command.SOUND.label)
    assert rig.player.settings.sound


def test_no_frame_of_a_run_leaves_stale_pixels(home):
    with Rig(home, (844, 390)) as rig:
        keep_scores(rig.player.store, 100)
        arcade = enter(rig)
        while not arcade.run.ending:
            is_late = arcade.run.stage.number == 3 and arcade.run.stage.board.percent_open > 60
            go_on(arcade)
            if not arcade.run.stage.is_cleared:
                arcade.session.open(closed_mines(arcade)[0] if is_late else next_safe(arcade))
            rig.wait(0.2, rate=15)
            assert_no_stale_pixels(rig)
        for _ in range(12):
            rig.wait(0.3, rate=10)
            assert_no_stale_pixels(rig)
        assert rig.scene.place == 0


def test_ctrl_q_leaves_while_the_last_board_is_still_on_show(rig, arcade):
    for mine in closed_mines(arcade)[:3]:
        arcade.session.open(mine)
    rig.keys("ctrl+q")
    assert not rig.app.running


@pytest.mark.parametrize(("twist", "is_told"), [("tide", True), ("no-flags", False)])
def test_a_listener_is_told_of_flag_mode_only_where_it_works(rig, arcade, twist, is_told):
    jump(arcade, 2, twist)
    assert ("Flag mode" in [tip.word for tip in rig.scene.spoken_tips()]) is is_told
