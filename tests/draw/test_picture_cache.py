import pytest
from pygame import Surface

from sweeper.draw.picture_cache import PictureCache


@pytest.fixture
def cache():
    return PictureCache()


@pytest.fixture
def square(cache):
    return cache.keep(lambda name, side=500: Surface((side, side)))


def test_pictures_are_limited_by_their_pixels_and_the_one_in_use_stays(cache, square):
    in_use, unused = square("in use"), square("unused")
    for name in range(20):
        square(name)
        assert square("in use") is in_use
    assert cache.pixels == 6 * 500 * 500
    assert square("unused") is not unused


def test_a_large_window_keeps_more(cache, square):
    cache.suit(Surface((3840, 2160), depth=8))
    assert [square(name) for name in range(15)] == [square(name) for name in range(15)]


def test_a_picture_too_large_to_keep_is_still_given(cache, square):
    assert square("huge", side=2000).size == (2000, 2000)
    assert cache.pixels == 0
