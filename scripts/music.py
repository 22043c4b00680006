"""Arcade's music: one tune of eight bars, in three tempos.

Every note ends within its bar, so the game can go from any bar to the next in any tempo.
"""

from scripts.synthesiser import GLASS, STRING, Track, glide, hertz_of, noise, struck
from sweeper.fx.sound import MUSIC_PEAK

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


def bar_track(bar, urgency, seconds):
    """`urgency` is 0 to 2."""
    bass, chord, tune = bar[0], bar[1].split(), bar[2].split()
    track, step = Track(seconds), seconds / 16
    for index in range(16):
        at = index * step
        if index % (4, 2, 2)[urgency] == 0:
            track.add(at, struck(hertz_of(bass), step * (3.6, 1.9, 1.9)[urgency], STRING, 1.2), 0.5)
        if index % (2, 2, 1)[urgency] == 0:
            note = hertz_of(chord[index // (2, 2, 1)[urgency] % 3])
            track.add(at, struck(note, step * (1.9, 1.9, 0.95)[urgency], STRING, 2.5), 0.22)
        if index % (8, 4, 4)[urgency] == 0:
            track.add(at, glide(170, 48, 0.16), 0.7).add(at, noise(2200, 900, 0.012), 0.12)
        if index % (4, 2, 1)[urgency] == (2, 1, 0)[urgency]:
            track.add(at, noise(9000, 8000, 0.05, 0.002, 6, 2, seed=index % 3), 0.13)
        if index % 2 == 0 and (note := tune[index // 2]) != ".":
            track.add(at, struck(hertz_of(note), step * min(6, 15.9 - index), GLASS), 0.36)
    return track


def compose():
    """Each bar is a file, which is short enough to be read between two frames."""
    bars = {}
    for urgency, (name, tempo) in enumerate(BEATS_A_MINUTE.items()):
        tracks = [bar_track(bar, urgency, 240 / tempo) for bar in BARS]
        peaks = [track.peak() for track in tracks]
        for number, (track, peak) in enumerate(zip(tracks, peaks, strict=True), 1):
            bars[f"{name}-{number}"] = track.master(MUSIC_PEAK * peak / max(peaks), fade=0.002)
    return bars
