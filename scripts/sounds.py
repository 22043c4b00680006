"""Synthesises the sounds in assets/sounds, and Arcade's music in assets/music."""

import struct
import wave
from pathlib import Path

from scripts.music import compose
from scripts.synthesiser import RATE, hiss, mallet, mix, reed, rumble, softer

ASSETS = Path(__file__).parent.parent / "assets"
# A pentatonic scale, so that every open is in tune with every bar of the music.
SCALE = ["C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6"]


def run_of(names, gap, seconds, voice=mallet, start=0.0):
    notes = names.split() if isinstance(names, str) else names
    return [(start + index * gap, voice(name, seconds)) for index, name in enumerate(notes)]


def synthesise():
    moves = {}
    for step in range(8):
        moves[f"open-{step + 1}"] = mix(0.4, (0, mallet(SCALE[step], 0.07, 0.08)))
        moves[f"chord-{step + 1}"] = mix(0.45, *run_of(SCALE[step : step + 3 : 2], 0.025, 0.1))
    for size, notes in enumerate((3, 5, 7, 10), 1):
        moves[f"flood-{size}"] = mix(0.5, *run_of(SCALE[:notes], 0.032, 0.08 + 0.04 * size))
    thud = (0, rumble(0.8)), (0, mallet("A2", 0.55, -1.4))
    return moves | {
        "flag": mix(0.5, (0, mallet("E4", 0.09, -0.6)), (0.012, mallet("G5", 0.05))),
        "unflag": mix(0.5, (0, mallet("E4", 0.09, 0.9))),
        "click": mix(0.5, (0, mallet("A6", 0.06)), (0, hiss(0.02))),
        "pop": mix(0.5, (0, rumble(0.2))),
        "deal": mix(0.4, *run_of("C4 D4 E4 G4 A4", 0.04, 0.08)),
        "lucky": mix(0.4, *run_of("C6 E6 G6 C7", 0.04, 0.2)),
        "blast": mix(0.85, *thud),
        "win": mix(0.6, *run_of("C5 E5 G5 C6", 0.095, 0.45), (0.4, mallet("E6", 0.7))),
        "new-best": mix(
            0.65,
            *run_of("G4 C5 E5 G5 E5 G5", 0.085, 0.2, reed),
            *run_of("C5 E5 G5 C6", 0.012, 0.62, reed, 0.53),
        ),
        "pattern": mix(0.5, *run_of("E6 A6", 0.06, 0.3), *run_of("A5", 0, 0.2, reed)),
        "guess": mix(0.35, *run_of("D#4 D4", 0.08, 0.14, reed)),
        "lost-life": mix(
            0.85,
            (0, rumble(0.5)),
            (0, mallet("A2", 0.4, -1.4)),
            *((at, softer(0.5, note)) for at, note in run_of("E4 C4 A3", 0.11, 0.25, reed, 0.1)),
        ),
        "cleared": mix(0.55, *run_of("G5 A5 C6 E6", 0.07, 0.35)),
        "perfect": mix(0.6, *run_of("C5 E5 G5 C6 E6 G6", 0.055, 0.42), (0.28, hiss(0.4))),
        "stage": mix(0.45, (0, reed("G4", 0.1)), *run_of("C5 G5", 0, 0.3, reed, 0.1)),
        "boss": mix(0.6, *run_of("A2 A2 A#2", 0.16, 0.3, reed), (0.32, reed("E3", 0.55))),
        "tick": mix(0.4, (0, reed("B5", 0.06)), (0, hiss(0.02))),
        "run-over": mix(0.6, *run_of("E5 D5 C5 A4", 0.17, 0.3, reed), (0.51, reed("A3", 0.65))),
        "high-score": mix(
            0.62,
            *run_of("C5 C5 C5 G5", 0.09, 0.13, reed),
            *run_of("E5 G5 C6 E6 G6", 0.05, 0.55, mallet, 0.4),
        ),
    }


def write(folder, sounds):
    folder.mkdir(exist_ok=True)
    for name, samples in sounds.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


if __name__ == "__main__":
    write(ASSETS / "sounds", synthesise())
    write(ASSETS / "music", compose())
