"""What a player with only a pad expects of the result card and the menu."""

from sweeper.rules import State
from tests.support.player import lose, settle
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
    assert (rig.scene_name, rig.player.board.state) == ("ReplayScreen", State.LOST)


def test_a_steps_through_the_proof_of_a_loss_and_b_closes_it(rig):
    lost(rig)
    rig.pad("dpad_down", "a")
    settle(rig.player)
    assert rig.player.session.coach.walk
    rig.pad("b")
    assert (rig.player.session.coach.walk, rig.scene_name) == (None, "Play")
    rig.pad("dpad_right")
    while rig.player.session.coach.walk:
        settle(rig.player)
        rig.pad("a")
    assert rig.player.board.state is State.LOST
