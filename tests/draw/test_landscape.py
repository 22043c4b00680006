"""The world behind the screens."""

import pytest
from PIL import ImageFilter

from sweeper.draw.arcade.colours import arcade_theme
from sweeper.draw.world.landscape import painted
from sweeper.game.modes import Mode
from sweeper.settings.themes import SCENIC_THEMES
from tests.support.arcade import enter
from tests.support.checkers.colours import contrast, to_image
from tests.support.rig import Rig

THEMES = {name: SCENIC_THEMES[name] for name in ("light", "dark")}
THEMES |= {f"stage {stage}": arcade_theme("dark", stage) for stage in range(1, 12, 2)}


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_keeps_its_contrast_all_over_it(rig, theme):
    # A star or a line is a pixel or two wide, and so is no ground for a letter.
    picture = to_image(painted((1000, 720), 1, theme.landscape)).filter(ImageFilter.MedianFilter(5))
    grounds = [colour for _, colour in picture.resize((200, 144), 0).getcolors(2**16)]
    for ink in (theme.text, theme.muted, theme.tab_text, theme.warning, theme.praise):
        assert min(contrast(ink, ground) for ground in grounds) >= 4.5, ink


def is_plain(rig):
    picture = rig.picture()
    rows = (picture.subsurface(0, y, 7, 1) for y in range(picture.height))
    return all(len({tuple(row.get_at((x, 0))) for x in range(7)}) == 1 for row in rows)


@pytest.mark.parametrize(
    ("settings", "plain"),
    [
        ({}, False),
        ({"theme": "dark"}, False),
        ({"theme": "high-contrast"}, True),
        ({"mode": Mode.COMPETITION}, True),
        ({"plain_backdrop": True}, True),
    ],
)
def test_high_contrast_competition_and_the_setting_leave_it_out(home, settings, plain):
    with Rig(home, **settings) as rig:
        assert is_plain(rig) == plain


def test_the_setting_leaves_it_out_of_arcade_too(rig):
    enter(rig)
    rig.wait(0.5)
    assert not is_plain(rig)
    rig.player.controller.configure(plain_backdrop=True)
    rig.wait(0.1)
    assert is_plain(rig)


def test_it_stands_still_at_rest(rig):
    left = 0, 60, 200, 560
    before = rig.pixels(left)
    rig.wait(30, rate=1)
    assert rig.pixels(left) == before
