"""The keys and buttons of commands, and how they are changed."""

import pytest

from sweeper.rules import Action
from sweeper.settings.commands import Command
from sweeper.settings.options import OPTIONS, Settings
from tests.support.rig import words


def test_the_wasd_preset_moves_the_picker_to_tab(rig):
    rig.player.controller.configure(key_preset="wasd")
    rig.wait(0)
    rig.keys("w", "d", "d", "s", "s", "a")
    assert (rig.player.cursor, rig.scene_name) == (50, "GameScreen")
    assert (words(rig)["move"], words(rig)["level"]) == ("WASD", "Tab")


@pytest.mark.parametrize("preset", OPTIONS["key_preset"].choices)
def test_no_default_is_bound_twice(preset):
    for table in Settings(key_preset=preset).bindings():
        names = [name for each in table.values() for name in each]
        assert len(names) == len(set(names))


def choose(rig, *labels):
    for label in labels:
        rig.wait(0.5)
        rig.click(rig.row(label).center)


def test_rebinding_shows_conflicts_feeds_the_line_of_keys_and_resets(rig):
    rig.keys("ctrl+,")
    choose(rig, "Change keys", "Flag", "Add a key")
    rig.keys("n")
    assert "New game" in rig.scene.text
    rig.keys("return")
    choose(rig, "Add a pad button")
    rig.pad("y", "b")  # in use, and declined
    rig.keys("escape", "escape", "escape", "n")
    assert rig.player.record.moves == [(Action.FLAG, 40, 0)]
    assert (words(rig)["flag"], words(rig)["new game"]) == ("N", "F2")
    assert rig.app.bindings.pad[Command.NEW] == ("Y",)
    rig.keys("ctrl+,")
    choose(rig, "Change keys", "Reset all")
    rig.keys("return")
    assert rig.app.bindings == Settings().bindings()


def test_the_menu_cannot_lose_its_last_button(rig):
    rig.keys("ctrl+,")
    choose(rig, "Change keys", "Flag", "Add a pad button")
    rig.pad("start", "a")
    assert rig.app.bindings.pad[Command.MENU] == ("Start",)
    choose(rig, "Add a pad button")
    rig.wait(6.1)
    assert rig.scene_name == "OneAction"


def test_overlays_answer_to_enter_whatever_it_is_bound_to(rig):
    rig.player.controller.configure(keys={Command.UP: ("Enter",)})
    rig.wait(0)
    rig.keys("ctrl+,", "down", "down", "return")
    assert rig.player.settings.theme == "dark"
    rig.row("Set of keys")
    rig.keys("right", "return")
    assert rig.app.bindings == Settings(key_preset="wasd").bindings()
