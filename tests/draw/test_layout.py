"""The picture at every size, and in fullscreen."""

import pytest
from pygame import FRect

from sweeper.draw.canvas import BODY, SMALL
from sweeper.draw.layout import WindowShape, cut, shape_of
from sweeper.levels import BEGINNER, EXPERT, INTERMEDIATE
from tests.support.rig import Rig


@pytest.mark.parametrize(
    ("size", "tiles"), [((560, 420), [30, 17, 17]), ((1000, 720), [44, 34, 32])]
)
def test_chrome_gives_way_before_tiles_do(home, size, tiles):
    with Rig(home, size) as rig:
        for level, least in zip((BEGINNER, INTERMEDIATE, EXPERT), tiles, strict=True):
            rig.player.choose(difficulty=level)
            assert least <= rig.app.game_screen.grid().tile <= 44


@pytest.mark.parametrize("screen", [(1280, 800), (1920, 1080), (3840, 2160)])
def test_fullscreen_scales_the_whole_interface(rig, screen):
    rig.fill_screen(screen)
    assert rig.app.game_screen.grid().window.h >= 0.6 * screen[1]
    assert min(SMALL.size, BODY.size) * rig.app.canvas.scale >= 24 * screen[1] / 1080
    rig.click(80, 3)
    assert rig.player.record.moves[0].cell == 80


def test_the_interface_size_enlarges_as_far_as_the_window_allows(home):
    with Rig(home, (1920, 1080), interface_size=200) as rig:
        assert rig.app.game_screen.grid().tile > 70
        rig.resize((700, 525))
        assert rig.app.canvas.bounds.size == (560, 420)
        rig.keys("ctrl+,")
        assert "as large as fits" in rig.scene.footer()[0]


@pytest.mark.parametrize(
    ("side", "strip", "rest"),
    [
        ("top", (10, 20, 100, 30), (10, 55, 100, 45)),
        ("bottom", (10, 70, 100, 30), (10, 20, 100, 45)),
        ("left", (10, 20, 30, 80), (45, 20, 65, 80)),
        ("right", (80, 20, 30, 80), (10, 20, 65, 80)),
    ],
)
def test_a_cut_takes_a_strip_and_a_gap_off_the_area(side, strip, rest):
    area = FRect(10, 20, 100, 80)
    assert (cut(area, side, 30, 5), area) == (FRect(strip), FRect(rest))


def test_a_phone_is_never_cramped():
    sizes = (390, 664), (844, 390), (560, 420), (1000, 720)
    shapes = WindowShape.TALL, WindowShape.LOW, WindowShape.CRAMPED, WindowShape.ROOMY
    assert tuple(shape_of(FRect((0, 0), size)) for size in sizes) == shapes
