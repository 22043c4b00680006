"""Synthesises the sounds in assets/sounds."""

import math
import struct
import wave
from pathlib import Path
from random import Random

FOLDER = Path(__file__).parent.parent / "assets/sounds"
RATE = 22050
C5, D5, E5, G5, A5, C6, E6 = 523.25, 587.33, 659.26, 783.99, 880.0, 1046.5, 1318.5


def times(seconds):
    return (index / RATE for index in range(int(seconds * RATE)))


def envelope(time, seconds):
    """Starts and ends at zero, so that nothing clicks."""
    return min(time / 0.003, 1) * math.exp(-4 * time / seconds) * (1 - time / seconds)


def note(hertz, seconds, bend=0.0):
    """A soft mallet: a sine with an overtone that dies early. `bend` is in octaves."""
    phase = 0.0
    for time in times(seconds):
        phase += math.tau * hertz * 2 ** (bend * time / seconds) / RATE
        overtone = 0.25 * math.sin(3 * phase) * math.exp(-60 * time)
        yield (math.sin(phase) + overtone) * envelope(time, seconds)


def rumble(seconds):
    """Noise through a low-pass filter that closes as it fades."""
    rng, level = Random(1), 0.0
    for time in times(seconds):
        level += (rng.uniform(-1, 1) - level) * (0.02 + 0.3 * math.exp(-14 * time))
        yield 4 * level * envelope(time, seconds)


def mix(peak, *parts):
    mixed = []
    for start, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed += [0.0] * (index + 1 - len(mixed))
            mixed[index] += sample
    loudest = max(map(abs, mixed))
    return [round(sample / loudest * peak * 32767) for sample in mixed]


def run_up(notes, gap, seconds):
    return [(index * gap, note(hertz, seconds)) for index, hertz in enumerate(notes)]


def synthesise():
    return {
        "open": mix(0.4, (0, note(C5, 0.07, 0.35))),
        "flood": mix(0.5, *run_up([C5, D5, E5, G5, A5], 0.032, 0.16)),
        "flag": mix(0.5, (0, note(330, 0.09, -0.6)), (0.012, note(G5, 0.05))),
        "chord": mix(0.45, *run_up([E5, G5], 0.025, 0.1)),
        "blast": mix(0.85, (0, rumble(0.8)), (0, note(110, 0.55, -1.4))),
        "win": mix(0.6, *run_up([C5, E5, G5, C6], 0.095, 0.45), (0.4, note(E6, 0.7))),
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, samples in synthesise().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *samples))
