"""The list of actions: its groups, and what it leaves to the search."""

import pytest

from sweeper.control.result import result
from sweeper.settings.commands import DIRECTIONS, ZOOMS, Command, listed_commands
from tests.support.hands import HANDS
from tests.support.player import begin, lose, win
from tests.support.rig import Rig

MOVING = {*ZOOMS, *DIRECTIONS, Command.OPEN, Command.FLAG}


@pytest.fixture
def rig(home):
    with Rig(home, (560, 420)) as rig:
        yield rig


@pytest.mark.parametrize(
    ("play", "first"), [(begin, Command.FLAG_MODE), (lose, Command.WHY), (win, Command.NEW)]
)
def test_all_that_applies_is_listed_once_and_the_moment_comes_first(rig, play, first):
    begin(rig.player)
    if play is not begin:
        play(rig.player)
    rig.wait(2, rate=5)
    rig.keys("f1")
    labels = [row.label for row in rig.scene.rows() if row.label != "Moving and zooming…"]
    wanted = set(filter(rig.player.controller.applies, listed_commands()))
    assert sorted(labels) == sorted(each.label for each in wanted - MOVING - {Command.ACTIONS})
    assert labels[0] == first.label


def test_a_listener_hears_each_group_and_the_search_finds_the_zoom(rig):
    rig.keys("f1")
    assert "This board" in rig.scene.spoken().before
    rig.row(Command.MEDALS.label)
    assert "Your progress" in rig.scene.spoken().before
    rig.keys(*"zoom")
    assert {row.label for row in rig.scene.rows()} == {each.label for each in ZOOMS}


@pytest.mark.parametrize("hand", HANDS)
def test_every_hand_reaches_the_moves_without_typing(rig, hand):
    before = rig.player.session.cursor
    rig.keys("f1", "end")
    (hand := hand(rig)).row("Moving and zooming…")
    assert rig.scene.rows()[0].label == Command.ZOOM_IN.label  # a second Enter makes no move
    hand.row(Command.RIGHT.label)
    assert (rig.scene_name, rig.player.session.cursor) == ("GameScreen", before + 1)


def test_copying_a_result_has_the_name_of_its_button(rig):
    rig.keys("ctrl+d", "return")
    win(rig.player)
    assert dict(result(rig.player.controller).actions)[Command.COPY] == Command.COPY.label
