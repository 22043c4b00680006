"""The voices that sounds and music are made of, and the track on which they are mixed.

A voice is a list of samples, roughly from -1 to 1. Many are cached, so none is ever changed.
"""

from functools import cache
from math import cos, exp, pi, sin, sqrt, tanh, tau
from operator import add, mul
from random import Random

RATE = 44100
_NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
# What a struck thing is made of: each partial's ratio, its strength, and how much sooner it dies.
WOOD = ((1, 1, 1), (2.76, 0.4, 2.2), (5.4, 0.2, 4))
MARIMBA = ((1, 1, 1), (4, 0.3, 3), (9.2, 0.08, 7))
GLASS = ((1, 1, 1), (2, 0.3, 1.6), (3.01, 0.16, 2.4), (5.43, 0.08, 4))
METAL = ((1, 1, 1), (1.47, 0.8, 1.2), (2.09, 0.6, 1.5), (3.39, 0.4, 2))
STRING = ((1, 1, 1), (2, 0.5, 1.4), (3, 0.33, 2), (4, 0.16, 2.8), (5, 0.12, 3.6))
# What a blown thing is made of: the strength of each harmonic.
FLUTE = (1, 0.3, 0.12)
REED = (1, 0.2, 0.5, 0.1, 0.25, 0, 0.1)
# The room's delays in samples, which share no factor. Each ear has its own, which gives width.
_ECHOES = ((1117, 1361, 1559, 1787), (1193, 1289, 1621, 1871))
_DIFFUSERS = ((223, 557), (251, 499))


def hertz_of(name):
    """The pitch of a note such as "A4"."""
    return 440 * 2 ** ((_NAMES.index(name[:-1]) - 9) / 12 + int(name[-1]) - 4)


@cache
def envelope(seconds, attack=0.001, decay=4):
    """Starts and ends at zero, so that nothing clicks."""
    length, rise = int(seconds * RATE), int(attack * RATE)
    fall = length - rise
    return [(index / rise) ** 2 for index in range(rise)] + [
        exp(-decay * index / fall) * (1 - index / fall) for index in range(fall)
    ]


def _overlay(mixed, start, samples, gain):
    end = start + len(samples)
    mixed[start:end] = [a + gain * b for a, b in zip(mixed[start:end], samples, strict=False)]


@cache
def struck(hertz, seconds, body=WOOD, decay=4):
    """A resonant body, whose higher partials die first."""
    mixed = [0.0] * int(seconds * RATE)
    for ratio, strength, haste in body:
        if (step := tau * hertz * ratio / RATE) < 0.8 * pi:  # higher ones would fold back
            shape = envelope(seconds / haste, decay=decay)
            _overlay(mixed, 0, [sin(step * n) * level for n, level in enumerate(shape)], strength)
    return mixed


@cache
def blown(hertz, seconds, body, attack=0.02):
    """A held note, with a slight vibrato."""
    shape, step, wobble = envelope(seconds, attack, 0.2), tau * hertz / RATE, tau * 5.5 / RATE
    phases = [step * (n + 0.003 * sin(wobble * n) / wobble) for n in range(len(shape))]
    mixed = [0.0] * len(shape)
    for harmonic, strength in enumerate(body, 1):
        _overlay(mixed, 0, [sin(harmonic * phase) for phase in phases], strength)
    return list(map(mul, mixed, shape))


@cache
def glide(start, end, seconds, haste=6):
    """A sine that slides between two pitches: down for a drum, up for a bubble."""
    shape = envelope(seconds)
    rate, final, extra = haste / len(shape), tau * end / RATE, tau * (start - end) / RATE
    return [
        sin(final * n + extra * (1 - exp(-rate * n)) / rate) * level
        for n, level in enumerate(shape)
    ]


@cache
def brass(hertz, seconds):
    """Two horns a little out of tune, by frequency modulation: brightest when loudest."""
    step, shape = tau * hertz / RATE, envelope(seconds, 0.018, 0.7)
    low, high = step * 0.998, step * 1.002
    return [
        level * 0.6 * sin(low * n + 4.5 * level * sin(low * n))
        + level * 0.4 * sin(high * n + 2.8 * level * sin(high * n))
        for n, level in enumerate(shape)
    ]


@cache
def noise(start, end, seconds, attack=0.0005, decay=4, resonance=1.0, seed=0):
    """A band of noise whose centre slides from `start` to `end` hertz."""
    shape, random = envelope(seconds, attack, decay), Random(seed).random
    tuning, damping = pi * start / RATE, 1 / resonance
    slide = (end / start) ** (1 / len(shape))
    band_state = low_state = 0.0
    samples = []
    for level in shape:  # a state-variable filter, in the form that is stable at any pitch
        band = (band_state + tuning * (random() - 0.5 - low_state)) / (
            1 + tuning * (tuning + damping)
        )
        band_state, low_state = 2 * band - band_state, low_state + 2 * tuning * band
        samples.append(band * level)
        tuning *= slide
    loudest = max(map(abs, samples))
    return [sample / loudest for sample in samples]


def _echoing(samples, delay, feedback):
    """A comb filter, which dulls each echo a little, as walls do."""
    echoes, half = [0.0] * (delay + 1), feedback / 2
    for start in range(0, len(samples) - delay, delay):
        fed = zip(
            samples[start : start + delay], echoes[-delay:], echoes[-delay - 1 :], strict=False
        )
        echoes += [dry + half * (echo + before) for dry, echo, before in fed]
    return echoes[1 : len(samples) + 1]


def _diffused(samples, delay):
    """An all-pass filter, which smears echoes into a wash."""
    held, smeared = [0.0] * delay, []
    for start in range(0, len(samples), delay):
        fed = [a + 0.6 * b for a, b in zip(samples[start : start + delay], held, strict=False)]
        smeared += [b - 0.6 * a for a, b in zip(fed, held, strict=False)]
        held = fed
    return smeared


class Track:
    """A sound of a fixed length. It is mono, for the game to pan, unless it is `wide`."""

    def __init__(self, seconds, wide=False):
        self.seconds = seconds
        self._channels = [[0.0] * round(seconds * RATE) for _ in range(1 + wide)]

    def add(self, at, voice, gain=1.0, pan=0.0):
        angle = (pan + 1) * pi / 4
        shares = (sqrt(2) * cos(angle), sqrt(2) * sin(angle)) if self._channels[1:] else (1,)
        for channel, share in zip(self._channels, shares, strict=True):
            _overlay(channel, int(at * RATE), voice, gain * share)
        return self

    def drive(self, amount):
        """Saturates, which adds weight and lets a small speaker hint at the bass."""
        gain = amount / self.peak()
        self._channels = [[tanh(gain * sample) for sample in each] for each in self._channels]
        return self

    def room(self, wet):
        """Adds reverberation that has died away by the track's end."""
        for side, dry in enumerate(self._channels):
            wash = [0.0] * len(dry)
            for delay in _ECHOES[side]:
                feedback = 0.001 ** (delay / len(dry))
                wash = list(map(add, wash, _echoing(dry, delay, feedback)))
            for delay in _DIFFUSERS[side]:
                wash = _diffused(wash, delay)
            _overlay(dry, 0, wash, wet / 2)
        return self

    def peak(self):
        return max(max(map(abs, channel)) for channel in self._channels)

    def master(self, peak, fade=0.2):
        """Each channel's 16-bit samples, with that peak. `fade` is a share of the length."""
        gain, length = 32767 * peak / self.peak(), len(self._channels[0])
        fading = int(length * fade)
        gains = [gain] * (length - fading) + [gain * n / fading for n in reversed(range(fading))]
        return [list(map(round, map(mul, channel, gains))) for channel in self._channels]
