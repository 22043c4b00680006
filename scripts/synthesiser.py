"""The voices that the sounds and the music are made of. Each yields samples from -1 to 1."""

import math
from random import Random

RATE = 22050
_NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]


def hertz_of(name):
    """The pitch of a note such as "A4"."""
    return 440 * 2 ** ((_NAMES.index(name[:-1]) - 9) / 12 + int(name[-1]) - 4)


def times(seconds):
    return (index / RATE for index in range(int(seconds * RATE)))


def envelope(time, seconds, decay=4):
    """Starts and ends at zero, so that nothing clicks."""
    return min(time / 0.003, 1) * math.exp(-decay * time / seconds) * (1 - time / seconds)


def mallet(name, seconds, bend=0.0):
    """A sine with an overtone that dies early. `bend` is in octaves."""
    phase, hertz = 0.0, hertz_of(name)
    for time in times(seconds):
        phase += math.tau * hertz * 2 ** (bend * time / seconds) / RATE
        overtone = 0.25 * math.sin(3 * phase) * math.exp(-60 * time)
        yield (math.sin(phase) + overtone) * envelope(time, seconds)


def reed(name, seconds, decay=2, harmonics=(1, 3, 5)):
    """A few harmonics. Unlike a true square wave's, none is high enough to fold back as noise."""
    hertz = hertz_of(name)
    for time in times(seconds):
        wave = sum(math.sin(math.tau * hertz * n * time) / n for n in harmonics)
        yield wave * envelope(time, seconds, decay)


def rumble(seconds):
    """Noise through a low-pass filter that closes as it fades."""
    rng, level = Random(1), 0.0
    for time in times(seconds):
        level += (rng.uniform(-1, 1) - level) * (0.02 + 0.3 * math.exp(-14 * time))
        yield 4 * level * envelope(time, seconds)


def hiss(seconds):
    """Noise with its low end taken out, like a cymbal's."""
    rng, last = Random(2), 0.0
    for time in times(seconds):
        noise = rng.uniform(-1, 1)
        yield (noise - last) / 2 * envelope(time, seconds, 6)
        last = noise


def softer(gain, samples):
    return (gain * sample for sample in samples)


def mix(peak, *parts, length=0):
    """Adds parts, each a start in seconds and its samples, as 16-bit samples with that peak."""
    mixed = [0.0] * length
    for start, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed += [0.0] * (index + 1 - len(mixed))
            mixed[index] += sample
    loudest = max(map(abs, mixed))
    return [round(sample / loudest * peak * 32767) for sample in mixed]
