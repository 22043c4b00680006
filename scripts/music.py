"""Arcade's music: a tune for each act and one for the bosses, in two sections of eight bars.

What is stored is each note once, and a score that says when to play it. Every key has the notes
C, D, E, G and A, which are those of the moves' sounds.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from scripts.synthesiser import (
    FLUTE,
    GLASS,
    METAL,
    RATE,
    REED,
    STRING,
    Track,
    blown,
    brass,
    glide,
    hertz_of,
    noise,
    struck,
)
from sweeper.fx.music import FULL_VOLUME, STEPS_A_BAR, Layer

# The peak of each part's notes, as a share of full scale. Each piece has its own for its lead.
BASS, PAD, SPARKLE = 0.065, 0.045, 0.03
ECHO_STEPS, ECHO = 3, 0.25  # the melody is heard again that much later and softer
LONG_STEPS = 4  # a note of the melody is stored in two lengths, and is long from here on
# Each chord's bass, the fifth and the octave above that, and the notes of the pad.
CHORDS = {
    "C": ("C2 G2 C3", "G3 C4 E4"),
    "Dm": ("D2 A2 D3", "A3 D4 F4"),
    "D": ("D2 A2 D3", "A3 D4 F#4"),
    "Em": ("E2 B2 E3", "G3 B3 E4"),
    "F": ("F2 C3 F3", "A3 C4 F4"),
    "G": ("G2 D3 G3", "G3 B3 D4"),
    "Gm": ("G2 D3 G3", "G3 A#3 D4"),
    "Am": ("A2 E3 A3", "A3 C4 E4"),
    "Bb": ("A#2 F3 A#3", "A#3 D4 F4"),
    "Bm": ("B1 F#2 B2", "F#3 B3 D4"),
}


class Section(NamedTuple):
    """A groove has a sign for each step of a bar, and a dot for a rest.

    A digit picks a note of the chord. A drum is hit hard at `x` and softly at `o`.
    """

    bass: str
    sparkle: str
    drums: dict[str, str]
    bars: list[str]  # the chord, and then each note or rest of the melody with its steps


class Piece(NamedTuple):
    tempo: int
    lead: Callable
    lead_peak: float
    bass_steps: float  # how long a note of the bass rings
    sections: tuple[Section, Section]
    swing: float = 0  # how late every second step comes, in steps


FILL = {"kick": "x.......x.......", "snare": "....x..o..o.xoxx"}  # ends each section
PIECES = {
    # C major, at a stroll.
    "act-1": Piece(
        104,
        partial(blown, body=FLUTE),
        0.05,
        4,
        (
            Section(
                "0.....1.2...1...",
                "..0.1.2...2.1.0.",
                {"kick": "x.......x.......", "rim": "....x.......x...", "hat": "..x...x...x...xo"},
                [
                    "C E5:3 G5:3 E5:2 C5:4 D5:2 E5:2",
                    "G D5:6 B4:2 G4:4 .:4",
                    "Am C5:3 E5:3 C5:2 A4:4 C5:2 E5:2",
                    "F A5:6 G5:2 F5:4 .:4",
                    "C E5:3 G5:3 E5:2 C5:4 D5:2 E5:2",
                    "G D5:4 G5:4 B4:4 D5:4",
                    "F C5:3 A4:3 C5:2 F5:4 E5:2 D5:2",
                    "C C5:8 .:8",
                ],
            ),
            Section(
                "0..0..1.0..0..2.",
                "0.1.2.1.0.1.2.1.",
                {
                    "kick": "x.....o.x.......",
                    "snare": "....o.......o...",
                    "hat": "x.o.x.o.x.o.x.o.",
                },
                [
                    "F .:2 A4:2 C5:2 F5:2 A5:8",
                    "G G5:4 F5:2 E5:2 D5:8",
                    "Em .:2 G4:2 B4:2 E5:2 G5:8",
                    "Am E5:4 D5:2 C5:2 A4:8",
                    "Dm D5:2 E5:2 F5:4 A5:4 F5:4",
                    "Em E5:2 F5:2 G5:4 B5:4 G5:4",
                    "F A5:4 C6:4 A5:4 F5:4",
                    "G G5:8 F5:2 E5:2 D5:4",
                ],
            ),
        ),
    ),
    # D Dorian, swung.
    "act-2": Piece(
        92,
        lambda hertz, seconds: struck(hertz, seconds, GLASS, 2),
        0.065,
        2.5,
        (
            Section(
                "0..0..2...1..0.1",
                ".2..1..0.2..1...",
                {
                    "kick": "x..o......x.....",
                    "snare": "....x.......x...",
                    "hat": "x.xox.xox.xox.xo",
                },
                [
                    "Dm A4:2 C5:1 D5:3 F5:2 D5:4 .:4",
                    "G .:2 B4:1 D5:2 E5:3 D5:2 B4:2 G4:4",
                    "Dm A4:2 C5:1 D5:3 F5:2 A5:4 G5:2 F5:2",
                    "G G5:3 E5:1 D5:8 .:4",
                    "F F5:2 A5:1 F5:3 E5:2 C5:4 .:4",
                    "C E5:2 G5:1 E5:3 D5:2 C5:4 G4:4",
                    "Am A4:3 C5:3 E5:2 G5:3 E5:3 C5:2",
                    "Dm D5:8 .:8",
                ],
            ),
            Section(
                "0...1..12...1..0",
                "0..12..10..12..1",
                {"kick": "x......ox.......", "rim": "...x..x.....x...", "hat": "x..ox..ox..ox..o"},
                [
                    "F C6:6 A5:6 F5:4",
                    "Em B5:6 G5:6 E5:4",
                    "Dm A5:4 G5:1 A5:2 F5:1 D5:8",
                    "Am .:4 C5:2 D5:2 E5:8",
                    "F C6:6 A5:6 C6:4",
                    "G D6:6 B5:6 G5:4",
                    "Em B5:3 A5:1 G5:4 E5:4 G5:4",
                    "Am A5:8 G5:2 E5:2 C5:2 B4:2",
                ],
            ),
        ),
        swing=0.3,
    ),
    # E minor, with a kick on every beat.
    "act-3": Piece(
        126,
        partial(blown, body=REED),
        0.048,
        2,
        (
            Section(
                "0.2.0.2.0.2.0.21",
                "0120120120120121",
                {
                    "kick": "x...x...x...x...",
                    "snare": "....x.......x...",
                    "hat": "..x...x...x...x.",
                },
                [
                    "Em B4:3 E5:3 F#5:2 G5:6 F#5:2",
                    "C E5:6 C5:2 E5:4 G5:4",
                    "G D5:3 G5:3 A5:2 B5:6 A5:2",
                    "D F#5:8 D5:4 .:4",
                    "Em B4:3 E5:3 F#5:2 G5:6 B5:2",
                    "C C6:6 B5:2 G5:4 E5:4",
                    "Bm F#5:3 D5:3 B4:2 D5:4 F#5:4",
                    "Em E5:8 .:8",
                ],
            ),
            Section(
                "0.000.000.000.12",
                "2102102102102101",
                {
                    "kick": "x...x...x...x.o.",
                    "snare": "....x.......x...",
                    "hat": "ooxoooxoooxoooxo",
                },
                [
                    "Am A5:2 A5:2 .:2 E5:2 A5:2 B5:2 C6:4",
                    "Em B5:2 B5:2 .:2 G5:2 E5:8",
                    "C G5:2 G5:2 .:2 E5:2 G5:2 A5:2 C6:4",
                    "G B5:4 A5:2 G5:2 D5:8",
                    "Am A5:2 A5:2 .:2 E5:2 A5:2 B5:2 C6:4",
                    "C E6:6 D6:2 C6:4 G5:4",
                    "D D6:6 C6:2 A5:4 F#5:4",
                    "Bm B5:8 A5:2 G5:2 F#5:4",
                ],
            ),
        ),
    ),
    # A Phrygian, whose second note is a menacing half step above the first.
    "boss": Piece(
        140,
        brass,
        0.075,
        2,
        (
            Section(
                "0.00.00.0.00.010",
                "2..2..1.2..2..0.",
                {
                    "kick": "x..x..x.x..x....",
                    "snare": "....x.......x...",
                    "tom": "..........o...xo",
                },
                [
                    "Am A4:3 A4:3 A#4:2 A4:4 E4:4",
                    "Am A4:3 A4:3 C5:2 A#4:2 A4:6",
                    "Bb A#4:3 A#4:3 D5:2 F5:4 D5:4",
                    "Am E5:8 .:8",
                    "Am A4:3 A4:3 A#4:2 A4:4 E5:4",
                    "Gm D5:3 D5:3 C5:2 A#4:4 G4:4",
                    "Bb F4:3 A#4:3 D5:2 C5:4 A#4:4",
                    "Am A4:8 .:8",
                ],
            ),
            Section(
                "0..0..0.2..2..1.",
                "0212021202120212",
                {"kick": "x.o.....x.o.....", "tom": "....x..o....x.oo", "hat": "x.x.x.x.x.x.x.x."},
                [
                    "Dm D5:8 E5:4 F5:4",
                    "Dm A5:8 G5:2 F5:2 E5:2 D5:2",
                    "Bb F5:8 D5:4 A#4:4",
                    "Am C5:2 D5:2 E5:8 .:4",
                    "Gm G5:8 F5:4 D5:4",
                    "F F5:8 G5:4 A5:4",
                    "Bb A#5:8 A5:2 G5:2 F5:4",
                    "Bb F5:2 E5:2 D5:2 C5:2 A#4:8",
                ],
            ),
        ),
    ),
}


def drum_kit():
    kick = Track(0.18).add(0, glide(170, 48, 0.18)).add(0, noise(2200, 900, 0.012), 0.2)
    snare = Track(0.16).add(0, noise(3200, 1800, 0.16)).add(0, glide(260, 180, 0.08), 0.6)
    return {
        "kick": kick.drive(2.5).master(0.07),
        "snare": snare.drive(3).master(0.06),
        "rim": Track(0.06).add(0, struck(820, 0.06, METAL)).drive(2).master(0.06),
        "tom": Track(0.22).add(0, glide(220, 110, 0.22, 4)).drive(2).master(0.055),
        "hat": Track(0.05).add(0, noise(9000, 8000, 0.05, 0.002, 6, 2)).drive(2).master(0.035),
    }


def melody_of(bar):
    """Each note's step, pitch and length in steps."""
    notes, step = [], 0
    for pitch, steps in (each.split(":") for each in bar.split()[1:]):
        notes += [(step, pitch, int(steps))] * (pitch != ".")
        step += int(steps)
    assert step == STEPS_A_BAR, bar
    return notes


def hits(groove):
    assert len(groove) == STEPS_A_BAR, groove
    return [(step, sign) for step, sign in enumerate(groove) if sign != "."]


class Arrangement:
    """A piece as its `score`, and the `notes` that it alone calls for, by their files' names."""

    def __init__(self, name, piece):
        self._name, self._piece, self.notes = name, piece, {}
        bars = [
            self._bar(section, bar, FILL if number == len(section.bars) else section.drums)
            for section in piece.sections
            for number, bar in enumerate(section.bars, 1)
        ]
        self.score = {"frames_a_bar": round(RATE * 240 / piece.tempo), "bars": bars}

    def _bar(self, section, bar, drums):
        piece, events = self._piece, []
        name = bar.split()[0]
        low, chord = (each.split() for each in CHORDS[name])

        def play(layer, step, note, gain=1):
            events.append([layer, step + piece.swing * (step % 2), note, round(FULL_VOLUME * gain)])

        play(Layer.GROUND, 0, f"pad-{name.lower()}")
        for step, sign in hits(section.bass):
            note = self._note("bass", low[int(sign)], bass, piece.bass_steps, BASS)
            play(Layer.GROUND, step, note, 0.8 if step % 4 else 1)
        for drum, groove in drums.items():
            for step, sign in hits(groove):
                play(Layer.DRUMS, step, drum, 1 if sign == "x" else 0.55)
        for step, pitch, steps in melody_of(bar):
            part, length = ("long", 6) if steps >= LONG_STEPS else ("short", 3)
            note = self._note(part, pitch, piece.lead, length, piece.lead_peak)
            play(Layer.MELODY, step, note)
            play(Layer.MELODY, step + ECHO_STEPS, note, ECHO)
        for step, sign in hits(section.sparkle):
            note = self._note("sparkle", chord[int(sign)], sparkle, 2, SPARKLE)
            play(Layer.SPARKLE, step, note, 0.7 if step % 4 else 1)
        return events

    def _note(self, part, pitch, voice, steps, peak):
        name = f"{self._name}-{part}-{pitch}".replace("#", "s").lower()
        if name not in self.notes:
            seconds = steps * 240 / self._piece.tempo / STEPS_A_BAR
            track = Track(seconds).add(0, voice(hertz_of(pitch), seconds))
            self.notes[name] = track.master(peak, fade=0.05)
        return name


def pad(pitches):
    """Pads are the longest notes, so all tunes share them."""
    track = Track(2)
    for pitch in pitches.split():
        track.add(0, blown(hertz_of(pitch), track.seconds, FLUTE, attack=0.2))
    return track.master(PAD, fade=0.05)


def bass(hertz, seconds):
    return struck(hertz, seconds, STRING, 1.2)


def sparkle(hertz, seconds):
    return struck(4 * hertz, seconds, STRING[:3], 1)


def compose(tunes=PIECES):
    """The samples of every note that these tunes play, and the score of each."""
    pads = {f"pad-{name.lower()}": pad(pitches) for name, (_, pitches) in CHORDS.items()}
    notes, scores = drum_kit() | pads, {}
    for name in tunes:
        arrangement = Arrangement(name, PIECES[name])
        notes, scores[name] = notes | arrangement.notes, arrangement.score
    return notes, scores
