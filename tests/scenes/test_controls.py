"""A control is declared once, and all that a screen does with it follows from that."""

import pytest
from pygame import FRect

from sweeper.control.input.key_tips import Tip
from sweeper.draw.buttons import ButtonLook
from sweeper.scenes.controls import button_control, close_control
from sweeper.scenes.parts.focus_screen import FocusScreen
from sweeper.settings.commands import Command

PLACE = FRect(100, 100, 160, 40)


class OneButton(FocusScreen):
    look, presses = ButtonLook("Hint", key="I"), 0

    def controls(self, canvas):
        run = self.count if self.look.enabled else None
        return [
            button_control(Command.HINT, self.look, PLACE, run, is_announced=True),
            close_control(PLACE.move(200, 0), self.close),
        ]

    def tips(self):
        return [Tip("H", "hint", Command.HINT), Tip("Enter", "confirm"), self.back_tip()]

    def draw(self, canvas):
        self.draw_controls(canvas)

    def count(self):
        self.presses += 1


@pytest.fixture
def screen(rig):
    rig.app.push(screen := OneButton(rig.app))
    rig.wait(1, rate=10)
    return screen


def test_a_button_does_nothing_while_it_has_nothing_to_run(rig, screen):
    rig.click(PLACE.center)
    screen.look = screen.look._replace(enabled=False)
    rig.wait(1, rate=10)
    rig.click(PLACE.center)
    rig.keys("return")
    assert screen.presses == 1


def test_the_focus_passes_over_the_cross(rig, screen):
    rig.keys("right", "return")
    assert (screen.presses, screen.spoken_focus()) == (1, "Hint")


def test_the_line_of_keys_leaves_out_a_buttons_command_and_its_key(screen):
    assert [tip.word for tip in screen.shown_tips()] == ["confirm", "back"]
    screen.look = screen.look._replace(key="Enter")
    assert [tip.word for tip in screen.shown_tips()] == ["back"]


def test_a_listener_hears_a_key_that_the_button_has_no_room_for(screen):
    screen.look = screen.look._replace(hides_key=True)
    assert screen.spoken_tips()[-1] == Tip("I", "Hint")
