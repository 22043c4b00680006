"""What the game does differently while it is shown in a page."""

import pygame
import pytest

from sweeper.game.modes import Mode
from sweeper.settings.commands import Command
from sweeper.stream.messages import Copied, Paste, Size
from sweeper.stream.page_input import PageInput
from tests.scenes.classic.test_daily import begin_the_daily
from tests.support.player import begin, win

POSITION = "4x3x2\n01HH\n01HH\n01OH\n"


@pytest.fixture
def page_input(rig):
    (page_input := PageInput(rig.app)).hear("page", Size(1000, 720, 1))
    rig.wait(0)
    return page_input


def test_leave_asks_before_it_ends_the_stream(rig, page_input):
    rig.keys("f10")
    rig.wait(1)
    rig.tap(rig.control(Command.LEAVE))
    assert (rig.app.running, rig.scene.title) == (True, "End the stream?")
    rig.keys("return")
    assert not rig.app.running


def test_leaving_a_race_names_the_record_too(rig, page_input):
    rig.player.choose(mode=Mode.COMPETITION)
    begin(rig.player)
    rig.player.controller.run(Command.LEAVE)
    assert "no record" in rig.scene.text
    rig.keys("return")
    assert (rig.app.running, rig.scene.title) == (True, "End the stream?")


def test_changing_a_key_keeps_those_that_the_browser_has_taken(rig, page_input):
    rig.keys("f10")
    rig.click(rig.control(Command.SETTINGS))
    for label in ("Change keys", "Daily board", "Add a key"):
        rig.row(label)
        rig.keys("return")
    rig.keys("w")
    rig.row("Remove this key")
    rig.keys("return")
    assert rig.player.settings.keys[Command.DAILY] == ("Ctrl+D",)


def test_paste_from_the_list_says_which_key_does_and_never_reads_the_hosts(rig, page_input):
    pygame.scrap.put_text(POSITION)
    rig.player.controller.run_from_list(Command.PASTE)
    assert "Ctrl+V" in rig.scene.text


def test_the_browsers_paste_goes_into_a_field_or_else_opens_a_position(rig, page_input):
    rig.player.controller.run(Command.ACTIONS)
    page_input.hear("page", Paste(" daily\n"))
    rig.wait(0)
    assert rig.scene.query == "daily"
    rig.keys("escape")
    page_input.hear("page", Paste(POSITION))
    rig.wait(0)
    assert rig.scene_name == "PositionScreen"


@pytest.mark.parametrize("command", [Command.SHARE, Command.COPY])
def test_it_says_copied_only_once_the_browser_has(rig, page_input, command):
    begin_the_daily(rig.player)
    win(rig.player)
    rig.player.controller.run(command)
    rig.wait(0)
    assert "Copied" not in rig.player.controller.passing_line
    page_input.hear("page", Copied())
    rig.wait(0)
    assert "Copied" in rig.player.controller.passing_line


def test_a_new_page_gets_the_tips_of_its_own_device_and_a_resize_changes_none(rig):
    def tips_after(page, size):
        page_input.hear(page, size)
        rig.wait(0)
        return {tip.key for tip in rig.scene.shown_tips()}

    page_input, phone = PageInput(rig.app), Size(1000, 720, 1, is_touched=True)
    assert tips_after("phone", phone) == {"Tap", "Hold", "Tap the face"}
    assert "Enter" in tips_after("desk", Size(1000, 720, 1))
    assert "Enter" in tips_after("phone", phone)
