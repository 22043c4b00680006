"""Small text keeps the spacing that its font was designed with."""

import pygame
import pytest

from sweeper.draw.fonts import ROBOTO_FILES, render, width_of

WORDS = "Perfect start in January"


@pytest.mark.parametrize("weight", ROBOTO_FILES)
def test_small_text_is_as_wide_as_large_text_in_proportion(weight):
    pygame.font.init()
    for size in range(10, 20):
        width = render(WORDS, weight, size, "#ffffff").width
        assert width == width_of(WORDS, weight, size)
        assert width == pytest.approx(width_of(WORDS, weight, 20 * size) / 20, rel=0.035)
