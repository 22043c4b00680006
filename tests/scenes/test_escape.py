"""Esc closes what is open before it leaves, in the window and in the terminal."""

import pytest

from scripts import gallery
from sweeper.terminal.pane import Pane
from tests.support.player import begin, lose
from tests.support.rig import words


@pytest.mark.parametrize("screen", ["look", "hint", "why"])
def test_it_closes_a_hint_and_only_then_leaves(rig, screen):
    gallery.set_up(rig, screen)
    assert words(rig)["close"] == "Esc"
    rig.keys("escape")
    assert (rig.player.session.coach.hint_steps, rig.app.running) == (None, True)
    rig.keys("escape")
    assert not rig.app.running


def test_the_other_key_for_leaving_works_through_a_hint(rig):
    gallery.set_up(rig, "look")
    rig.keys("ctrl+q")
    assert not rig.app.running


@pytest.mark.parametrize(("screen", "keys"), [("review", ""), ("position", "i")])
def test_it_closes_a_proof_before_its_screen(rig, screen, keys):
    gallery.set_up(rig, screen)
    rig.keys(*keys)
    rig.wait(1)
    scene, proof = rig.scene, rig.scene.status()
    rig.keys("escape")
    assert (rig.scene, scene.status() != proof) == (scene, True)
    rig.keys("escape")
    assert rig.scene_name == "GameScreen"


@pytest.mark.parametrize(("play", "key"), [(begin, "I"), (lose, "Y")])
def test_the_terminal_does_the_same(player, play, key):
    left = []
    pane = Pane(player.controller, lambda: left.append(True), colour=False)
    play(player)
    pane.press(key, key.lower())
    assert player.session.coach.hint_steps
    pane.press("Esc", "")
    assert (player.session.coach.hint_steps, left) == (None, [])
    pane.press("Esc", "")
    assert left
