"""The keys that a listener is told of while the toolbar has no button for them."""

from sweeper.game.record import Mode
from sweeper.settings.commands import Command
from tests.support.player import begin, lose
from tests.support.rig import Rig


def is_told_the_menu_key(rig):
    assert Command.MENU not in [each.command for each in rig.scene.controls(rig.app.canvas)]
    return Command.MENU.label in [tip.word for tip in rig.scene.spoken_tips()]


def test_a_listener_is_told_the_menu_key_in_a_race(tmp_path):
    with Rig(tmp_path, mode=Mode.COMPETITION) as rig:
        begin(rig.player)
        assert is_told_the_menu_key(rig)


def test_a_listener_is_told_the_menu_key_under_the_proof_of_a_loss(tmp_path):
    with Rig(tmp_path, (390, 664)) as rig:
        lose(rig.player)
        rig.settle(3)
        rig.player.controller.run(Command.WHY)
        rig.settle(1)
        assert is_told_the_menu_key(rig)
