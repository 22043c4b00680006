"""The menu, the list of actions and the choice of a level."""

from datetime import date

import pytest

from sweeper.draw import bar
from sweeper.game.modes import FAMILIES, Mode, NoGuessGrade
from sweeper.levels import EXPERT, INTERMEDIATE
from sweeper.settings.commands import Command, When
from tests.support.player import begin, lose
from tests.support.rig import Rig


def test_todays_board_lies_below_the_levels(rig):
    rig.pad("start", "dpad_down", "dpad_down", "dpad_right", "a")
    assert rig.player.record.day == date.today().toordinal()


def test_going_back_from_all_actions_returns_to_the_menu_and_a_choice_to_the_board(rig):
    begin(rig.player)
    rig.pad("start")
    rig.scene.focus = Command.ACTIONS
    rig.pad("a", "b")
    assert rig.scene_name == "MainMenu"
    rig.pad("a", "a")
    assert (rig.scene_name, rig.player.session.flag_mode) == ("GameScreen", True)


def test_the_list_of_actions_gives_help_through_a_pause_and_names_the_pads_buttons(rig):
    begin(rig.player)
    rig.keys("p", "f1", *"odds", "return")
    assert (rig.player.session.paused, rig.player.session.coach.odds_wanted) == (False, True)
    lose(rig.player)
    rig.pad("start")
    rig.scene.focus = Command.ACTIONS
    rig.pad("a")
    buttons = {row.label: row.keys for row in rig.scene.rows()}
    assert (buttons[Command.UNDO.label], Command.PAUSE.label in buttons) == (("Back",), False)


@pytest.mark.parametrize("size", [(560, 700), (560, 1120), (640, 1000)])
def test_the_level_picker_is_whole_in_a_tall_and_narrow_window(home, size):
    with Rig(home, size, difficulty=EXPERT) as rig:
        room = rig.places.left
        assert (room.contains(bar.folded_picker(room)), room.w >= 120) == (True, True)


def test_the_picker_stores_the_level(rig, home):
    rig.pad("rightshoulder", "rightshoulder", "a")
    assert rig.player.board.level == INTERMEDIATE
    assert 'difficulty = "intermediate"' in (home / "settings.toml").read_text()


def test_the_list_holds_every_action_and_filters(rig):
    rig.keys("ctrl+k")
    assert {row.label for row in rig.scene.all_rows()} == {
        command.label for command in Command if command.when is not When.ELSEWHERE
    }
    rig.keys(*"themx", "backspace", "return")
    assert (rig.scene_name, rig.player.settings.theme) == ("GameScreen", "dark")
    rig.keys("ctrl+k", *"zzz", "return", "down", "escape")
    assert (rig.scene_name, rig.app.running) == ("GameScreen", True)


def test_the_modes_are_one_row_and_only_no_guess_has_grades(rig):
    rig.keys("f10")
    for family in FAMILIES:
        rig.click(rig.control(family))
        rects = {each.name: each.rect for each in rig.scene.controls(rig.app.canvas)}
        assert rig.player.settings.mode is family
        assert len({rects[each].y for each in FAMILIES}) == 1
        assert all((grade in rects) == (family is Mode.NO_GUESS) for grade in NoGuessGrade)


def test_up_from_a_level_goes_to_the_mode_above_it_and_not_to_one_that_barely_overlaps(rig):
    rig.keys("f10", "up")
    assert rig.scene.focus in (Mode.CLASSIC, Mode.NO_GUESS)
