"""What a player with only a pad expects of the result card and the menu."""

from datetime import date

from sweeper.rules import State
from sweeper.settings.commands import Command
from tests.support.player import begin, lose, settle
from tests.support.rig import words


def lost(rig):
    lose(rig.player)
    settle(rig.player)
    rig.pad("dpad_left")  # too early to count
    rig.wait(1.5)


def test_the_d_pad_chooses_on_the_result_card_and_a_takes_the_choice(rig):
    lost(rig)
    assert words(rig)["new game"] == "A"
    rig.pad("dpad_up")
    assert words(rig)["review"] == "A"
    rig.pad("a")
    assert (rig.scene_name, rig.player.board.state) == ("ReviewScreen", State.LOST)


def test_a_steps_through_the_proof_of_a_loss_and_b_closes_it(rig):
    lost(rig)
    rig.pad("dpad_down", "a")
    settle(rig.player)
    assert rig.player.session.coach.hint_steps
    rig.pad("b")
    assert (rig.player.session.coach.hint_steps, rig.scene_name) == (None, "GameScreen")
    rig.pad("dpad_right")
    while rig.player.session.coach.hint_steps:
        settle(rig.player)
        rig.pad("a")
    assert rig.player.board.state is State.LOST


def test_todays_board_lies_to_the_right_of_the_levels(rig):
    rig.pad("start", *["dpad_right"] * 4, "a")
    assert rig.player.record.day == date.today().toordinal()


def test_fullscreen_is_a_switch_on_the_first_tab_of_the_settings(rig):
    rig.keys("ctrl+,")
    rig.pad("dpad_up", "dpad_right", "dpad_right")
    assert rig.app.display.fullscreen
    rig.pad("a")
    assert not rig.app.display.fullscreen


def test_going_back_from_all_actions_returns_to_the_menu_and_a_choice_to_the_board(rig):
    begin(rig.player)
    rig.pad("start")
    rig.scene.focus = Command.ACTIONS
    rig.pad("a", "b")
    assert rig.scene_name == "MainMenu"
    rig.pad("a", "a")
    assert (rig.scene_name, rig.player.session.flag_mode) == ("GameScreen", True)


def test_in_a_small_window_left_and_right_run_along_the_strip(rig):
    rig.resize((560, 420))
    lost(rig)
    rig.pad("dpad_left", "dpad_left", "dpad_right")
    assert words(rig)["show why"] == "A"
