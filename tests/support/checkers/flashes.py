"""Counts the flashes in a film, as WCAG 2.3.1 defines them.

A flash is a pair of opposing changes. It is a general flash if the relative luminance changes by
0.1 and the darker state is below 0.8, and a red one if (R - G - B) x 320 changes by more than 20
and either state is a saturated red. It counts where it covers a quarter of a 10 degree field.

A film is taken to fill the screen, so that field (341 x 256 of 1024 x 768) is a third of it each
way. The area has to flash "concurrently", which is taken to mean that a quarter of a field changes
in the same direction within 50 ms. So confetti that flies past one place after another is motion.
"""

from collections import deque
from functools import reduce

import pygame
from PIL import Image, ImageChops, ImageFilter

RATE = 60  # frames a second
_CONCURRENT_FRAMES = 3
_GRAIN = (300, 225)  # tenths of a degree: a finer pattern is exempt, and so is averaged
SAMPLES = (129, 99)  # single grains, since a wider average would hide a pattern that reverses
_REACH = (21, 16)  # from the middle of a field of 43 x 33 samples to its edge
_LINEAR = [
    round(255 * (level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4))
    for level in (byte / 255 for byte in range(256))
]


def frame_of(surface):
    """As much of a surface as the meter looks at."""
    samples = pygame.transform.scale(pygame.transform.smoothscale(surface, _GRAIN), SAMPLES)
    return Image.frombytes("RGB", SAMPLES, pygame.image.tobytes(samples, "RGB"))


def flashes_a_second(film):
    """The most flashes of either kind in any second. A change without its return is half of one."""
    general, red = _Changes(least=0.1), _Changes(least=20 / 320)
    for frame in film:
        light = frame.resize(SAMPLES, Image.Resampling.NEAREST).point(_LINEAR * 3)
        luminance = light.convert("L", (0.2126, 0.7152, 0.0722, 0))
        general.follow(luminance, ImageChops.invert(_at_least(luminance, 0.8 * 255)))
        is_saturated = light.convert("L", (255, -4 * 255, -4 * 255, 0))  # R is over 0.8 of the sum
        red.follow(light.convert("L", (1, -1, -1, 0)), is_saturated)
    return max(general.most, red.most) / 2


def _at_least(image, level):
    """A mask: 255 where that holds, and 0 elsewhere."""
    return ImageChops.subtract(image, Image.new("L", SAMPLES, round(level) - 1), scale=1 / 256)


def _filled_fields(mask):
    """A mask of the middle of every field that is at least a quarter full."""
    middles = (*_REACH, SAMPLES[0] - _REACH[0], SAMPLES[1] - _REACH[1])
    shares = Image.new("L", SAMPLES)
    shares.paste(mask.filter(ImageFilter.BoxBlur(_REACH)).crop(middles), _REACH)
    return _at_least(shares, 255 / 4)


def _whole_fields(middles):
    for reach in ((_REACH[0], 0), (0, _REACH[1])):  # one at a time, or it rounds to nothing
        middles = _at_least(middles.filter(ImageFilter.BoxBlur(reach)), 1)
    return middles


class _Concurrent:
    """Lets each change through once, as soon as enough of a field has changed with it."""

    def __init__(self):
        self._recent, self._passed = deque(maxlen=_CONCURRENT_FRAMES), Image.new("L", SAMPLES)

    def among(self, changes):
        self._recent.append(changes)
        self._passed.paste(0, mask=changes)
        recent = reduce(ImageChops.lighter, self._recent)
        concurrent = ImageChops.darker(recent, _whole_fields(_filled_fields(recent)))
        new = ImageChops.subtract(concurrent, self._passed)
        self._passed.paste(255, mask=new)
        return new


class _Changes:
    """Follows one quantity in every pixel, and counts its changes of direction."""

    def __init__(self, least):
        self.most = 0  # in one second, over enough of a field
        self._least = least * 255
        self._rise, self._fall = _Rise(), _Rise()
        self._rises, self._falls = _Concurrent(), _Concurrent()
        self._second, self._counts = deque(), Image.new("L", SAMPLES)

    def follow(self, values, qualifies):
        """A change counts only if its start or its end `qualifies`."""
        rose = self._rise.find(values, qualifies, self._least)
        fell = self._fall.find(ImageChops.invert(values), qualifies, self._least)
        self._rise.expect(fell, values, qualifies)
        self._fall.expect(rose, ImageChops.invert(values), qualifies)
        rose, fell = self._rises.among(rose), self._falls.among(fell)
        self._second.append(ImageChops.add(rose, fell, scale=255))
        self._counts = ImageChops.add(self._counts, self._second[-1])
        if len(self._second) > RATE:
            self._counts = ImageChops.subtract(self._counts, self._second.popleft())
        while _filled_fields(_at_least(self._counts, self.most + 1)).getbbox():
            self.most += 1


class _Rise:
    """Finds where a quantity has risen far enough from its lowest, however slowly."""

    def __init__(self):
        self._lowest, self._is_expected, self._lowest_qualifies = (
            Image.new("L", SAMPLES, 255) for _ in range(3)
        )

    def find(self, values, qualifies, least):
        is_lowest = ImageChops.invert(_at_least(ImageChops.subtract(values, self._lowest), 1))
        self.expect(is_lowest, values, qualifies, anew=False)
        is_far = _at_least(ImageChops.subtract(values, self._lowest), least)
        counts = ImageChops.lighter(qualifies, self._lowest_qualifies)
        found = ImageChops.darker(ImageChops.darker(is_far, counts), self._is_expected)
        self._is_expected.paste(0, mask=found)
        return found

    def expect(self, where, values, qualifies, anew=True):
        """Measures from these values on. Only a fall makes way for a rise `anew`."""
        self._lowest.paste(values, mask=where)
        self._lowest_qualifies.paste(qualifies, mask=where)
        if anew:
            self._is_expected.paste(255, mask=where)
