"""Arcade's music: one tune of eight bars, in three tempos.

Every note ends within its bar, so the game can go from any bar to the next in any tempo.
"""

from scripts.synthesiser import RATE, hiss, mallet, mix, reed, softer

BEATS_A_MINUTE = {"calm": 108, "tense": 126, "urgent": 150}
# Each bar has its bass, its chord, and the tune's eight half beats, with a dot for a rest.
BARS = [
    ("A2", "A3 C4 E4", "E5 . . C5 . A4 . ."),
    ("F2", "A3 C4 F4", "C5 . D5 . E5 . . ."),
    ("C3", "G3 C4 E4", "G5 . . E5 . C5 . ."),
    ("G2", "G3 B3 D4", "D5 . . . . . . ."),
    ("A2", "A3 C4 E4", "E5 . . C5 . A4 . ."),
    ("F2", "A3 C4 F4", "C5 . D5 . E5 . G5 ."),
    ("D3", "A3 D4 F4", "A5 . . G5 . D5 . ."),
    ("E2", "G3 B3 E4", "E5 . . . B4 . . ."),
]
_PEAK = 0.34  # well under the effects', which must be heard over it


def bar_parts(bar, urgency, step):
    """The notes of one bar. `step` is a quarter of a beat in seconds, and `urgency` 0 to 2."""
    bass, chord, tune = bar[0], bar[1].split(), bar[2].split()
    for index in range(16):
        at = index * step
        if index % (4, 2, 2)[urgency] == 0:
            yield at, softer(0.55, reed(bass, step * (3.6, 1.9, 1.9)[urgency], 1.5, (1, 2, 3)))
        if index % (2, 2, 1)[urgency] == 0:
            note = chord[index // (2, 2, 1)[urgency] % 3]
            yield at, softer(0.2, reed(note, step * (1.9, 1.9, 0.95)[urgency], 3))
        if index % (8, 4, 4)[urgency] == 0:
            yield at, softer(0.7, mallet("A2", 0.13, -1.5))
        if index % (4, 2, 1)[urgency] == (2, 1, 0)[urgency]:
            yield at, softer(0.16, hiss(0.05))
        if index % 2 == 0 and (note := tune[index // 2]) != ".":
            yield at, softer(0.34, mallet(note, step * min(6, 15.9 - index)))


def compose():
    loops = {}
    for urgency, (name, tempo) in enumerate(BEATS_A_MINUTE.items()):
        samples = round(RATE * 240 / tempo)
        seconds = samples / RATE
        parts = [
            (number * seconds + at, notes)
            for number, bar in enumerate(BARS)
            for at, notes in bar_parts(bar, urgency, seconds / 16)
        ]
        loops[name] = mix(_PEAK, *parts, length=samples * len(BARS))
    return loops
