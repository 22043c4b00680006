"""Every theme can be read, also in greyscale and with colour blindness."""

import math

import pytest
from PIL import ImageChops

from sweeper.draw.board.marks import odds_ground
from sweeper.draw.board.tiles import Tiles
from sweeper.rules import CLOSED, FLAG, ZERO
from sweeper.settings.options import OPTIONS
from sweeper.settings.themes import THEMES
from tests.support.checkers.colours import COLOUR_BLINDNESS, contrast, seen_with, to_image


@pytest.mark.parametrize("theme", THEMES.values())
def test_the_odds_are_readable_in_every_theme(theme):
    assert min(contrast(theme.text, odds_ground(theme, each)) for each in range(101)) >= 4.5


@pytest.mark.parametrize("theme", [THEMES[name] for name in OPTIONS["theme"].choices])
def test_numbers_and_text_have_a_contrast_of_4_5(theme):
    pairs = [(number, theme.open) for number in theme.numbers] + [(theme.tab_text, theme.track)]
    for ground in (theme.window, theme.panel, theme.chosen):
        pairs += [(theme.text, ground), (theme.muted, ground), (theme.warning, ground)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("size", [17, 44])
@pytest.mark.parametrize("theme", THEMES.values())
def test_cells_differ_in_greyscale(rig, theme, size):
    tiles, pictures = Tiles(theme, size, 1), []
    for seen in (CLOSED, ZERO, FLAG):
        under_cursor = tiles[seen].copy()
        under_cursor.blit(tiles.outline(theme.cursor), (-1, -1))
        pictures += [tiles[seen], under_cursor]
    greys = [to_image(each).convert("L") for each in pictures]
    for index, one in enumerate(greys):
        for other in greys[:index]:
            clearly_different = sum(ImageChops.difference(one, other).histogram()[26:])
            assert clearly_different >= size * size * 0.08


@pytest.mark.parametrize("kind", COLOUR_BLINDNESS)
@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_safe_and_mine_differ_under_colour_blindness(theme, kind):
    safe, mine = (seen_with(kind, odds_ground(theme, chance)) for chance in (0, 100))
    assert math.dist(safe, mine) > 60
