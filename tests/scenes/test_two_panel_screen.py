"""What the screens of two panels share."""

from sweeper.draw.layout import UPRIGHT_PHONE
from sweeper.settings.commands import Command
from tests.support.rig import Rig


def test_a_long_title_stops_short_of_the_back_button(home):
    with Rig(home, UPRIGHT_PHONE) as rig:
        rig.app.controller.run(Command.HELP)
        canvas, pictures = rig.app.canvas, []
        button = canvas.device(rig.control_for(Command.LEAVE).rect)
        for title in ("", "A title that is far too long for a phone"):
            rig.scene.draw_header(canvas, "bulb", title)
            pictures.append(canvas.surface.subsurface(button).copy().get_buffer().raw)
        assert pictures[0] == pictures[1]
