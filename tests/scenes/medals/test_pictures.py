"""The medals' pictures, and how a new one is presented."""

import pygame
import pytest

from sweeper.draw.medals import medal_picture
from sweeper.medals.earning import MEDALS


@pytest.mark.parametrize(("size", "is_earned"), [(24, True), (64, True), (64, False)])
def test_no_two_medals_look_alike(rig, size, is_earned):
    pictures = [medal_picture(medal, size, is_earned) for medal in MEDALS]
    assert {picture.size for picture in pictures} == {(size, size)}
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(MEDALS)


def test_a_medal_is_faint_until_it_is_earned(rig):
    faint, earned = (medal_picture(MEDALS[0], 64, each).get_at((32, 26)) for each in (False, True))
    assert faint.a < 128 < earned.a
