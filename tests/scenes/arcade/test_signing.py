"""Signing a score: by typing, and on the wheels."""

import pytest

from sweeper.draw.layout import FINGER
from sweeper.settings.commands import Command
from tests.support.arcade import closed_mines, enter, keep_scores, lose_every_life, reach
from tests.support.rig import words


@pytest.fixture
def arcade(rig):
    """A run that has just ended, and has taken the initials of an earlier one."""
    keep_scores(rig.player.store, 90_000)
    with rig.unseen():
        reach(rig, arcade := enter(rig), 2)
        lose_every_life(rig, arcade)
    assert arcade.score.initials == "ADA"
    return arcade


def table(arcade):
    return [score.initials for score in arcade.current_table()]


@pytest.mark.parametrize("initials", ["NMV", "JKR"])
def test_letters_sign_a_second_run_wherever_the_focus_is(rig, arcade, initials):
    for letter in initials.lower():
        rig.move(rig.control(Command.REPLAY))
        rig.keys(letter)
    assert (rig.scene_name, table(arcade)) == ("RunResult", ["ADA", initials])
    assert not rig.player.settings.sound
    rig.keys("return", "v")
    assert (rig.scene_name, table(arcade)) == ("RunReview", ["ADA", initials])


def test_letters_that_were_meant_for_the_board_sign_nothing(rig):
    keep_scores(rig.player.store, 90_000)
    with rig.unseen():
        reach(rig, arcade := enter(rig), 2)
        for mine in closed_mines(arcade)[: arcade.run.lives]:
            arcade.session.open(mine)
        while rig.scene_name != "RunResult":
            rig.wait(0.1, rate=10)
        rig.keys("j", "f", "r")
    assert table(arcade) == ["ADA", "ADA"]


def test_a_pad_turns_the_wheels_from_the_last_initials(rig, arcade):
    rig.pad("dpad_up", "a", "dpad_down", "a", "dpad_down", "dpad_right", "dpad_up", "a", "a")
    assert (rig.scene_name, table(arcade)) == ("RunResult", ["ADA", "BE"])
    rig.pad("dpad_up", "a", "dpad_down", "b")
    assert (rig.scene_name, table(arcade)) == ("RunResult", ["ADA", "BE"])


def test_a_wheel_follows_a_finger_a_mouse_wheel_and_a_typed_letter(rig, arcade):
    rig.click(rig.control("initials"))
    rig.wait(1, rate=10)
    rig.keys("ж")
    x, y = rig.control(1)
    rig.drag((x, y + 2 * FINGER), (x, y - FINGER))
    rig.move(rig.control(2))
    rig.wheel(y=-1)
    rig.wait(1, rate=10)
    rig.click(rig.control("done"))
    assert table(arcade) == ["ADA", "ЖGB"]


def test_a_listener_hears_each_wheel_and_the_whole(rig, arcade, heard):
    rig.keys("f8")
    said = []
    for key in ("up", "return", "down", "return", "return", "up", "return"):
        rig.keys(key)
        rig.wait(0.1, rate=10)
        said.append(heard[-1])
    wanted = (
        "Letter 1: A",
        "Letter 1: B",
        "Letter 2: D",
        "Letter 3: A",
        "Letter 3: Space",
        "Done: B D",
    )
    assert all(words in each for words, each in zip(wanted, said[1:], strict=True)), said


def test_a_listener_hears_no_empty_initials_after_a_first_run(rig, heard):
    rig.keys("f8")
    with rig.unseen():
        reach(rig, arcade := enter(rig), 2)
        lose_every_life(rig, arcade)
    assert "Your initials." in heard[-1]


def test_a_pad_is_told_how_to_sign_a_score_that_has_the_last_initials(rig, arcade):
    rig.pad("dpad_down")
    assert words(rig)["initials"] == "Up"
    rig.pad("dpad_up")
    assert words(rig)["initials"] == "A" and not rig.control_for(Command.NEW).look.primary
    rig.pad("a")
    assert rig.scene_name == "LetterWheels"
