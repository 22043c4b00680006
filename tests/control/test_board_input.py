import pytest

from sweeper.control.input.board_input import BoardInput
from sweeper.control.input.presses import Press
from sweeper.control.input.stray_input import StrayInputFilter
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command
from tests.support.player import begin


@pytest.mark.parametrize(
    ("press", "uncovers"),
    [
        (Press(Device.KEYBOARD, "X", None), True),
        (Press(Device.KEYBOARD, "Left", Command.LEFT), True),
        (Press(Device.KEYBOARD, "Left", Command.LEFT, repeat=1), False),
        (Press(Device.KEYBOARD, "Alt+Tab", None), False),
    ],
)
def test_only_a_fresh_key_that_stays_in_the_window_ends_a_pause(player, press, uncovers):
    board_input = BoardInput(player.controller, StrayInputFilter(player.now))
    begin(player)
    player.controller.run(Command.PAUSE)
    board_input.press(press)
    assert player.session.paused != uncovers
