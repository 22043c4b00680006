"""Synthesises the sounds in assets/sounds, and Arcade's music in assets/music.

A recipe takes a source of chance, so that each take of its sound is a little different.
"""

import json
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random

from scripts import flac
from scripts.music import compose
from scripts.synthesiser import (
    FLUTE,
    GLASS,
    MARIMBA,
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
from sweeper.fx.sound import PEAK_SECONDS, PITCHES

ASSETS = Path(__file__).parent.parent / "assets"
# A pentatonic scale, so that every open is in the key of every tune.
SCALE = [hertz_of(f"{note}{octave}") for octave in (5, 6, 7, 8) for note in "CDEGA"]
# These follow the pictures, and are in seconds.
RING, FLAG_LANDS, GOLDEN_WAVE = 0.045, 0.08, 0.38


def near(rng, value, spread=0.1):
    return value * rng.uniform(1 - spread, 1 + spread)


def snap(rng, hertz, seconds=0.012):
    """The noise of two hard things that meet."""
    return noise(near(rng, hertz), hertz * 0.6, seconds, resonance=1.5, seed=rng.random())


def bell(hertz, seconds=0.4):
    return struck(hertz, seconds, GLASS)


def play(track, at, names, gap, voice, seconds, gain=1.0):
    """Adds notes one after another, from left to right."""
    notes = names.split()
    for index, name in enumerate(notes):
        pan = (index + 0.5) / len(notes) - 0.5
        track.add(at + index * gap, voice(hertz_of(name), seconds), gain, pan)
    return track


def cap(track, rng, at, hertz, gain=1.0, pan=0.0):
    """One cell's cap comes off."""
    track.add(at, struck(hertz, 0.09, MARIMBA), gain, pan)
    track.add(at, snap(rng, 4500), near(rng, 0.6 * gain, 0.25), pan)


def glitter(track, rng, at, seconds, count, gain):
    """High bells that grow fainter."""
    for index in range(count):
        when, fading = at + seconds * (index + rng.random()) / count, 1 - 0.8 * index / count
        track.add(when, bell(rng.choice(SCALE[9:17]), 0.22), gain * fading, rng.uniform(-1, 1))


def open_one(step, rng):
    track = Track(0.12).add(0, glide(near(rng, 380), 190, 0.03), 0.45)
    cap(track, rng, 0, near(rng, SCALE[step], 0.007))
    return track.room(0.1).master(near(rng, 0.37, 0.06))


def chord(step, rng):
    track = Track(0.22).add(0, glide(near(rng, 280), 120, 0.08), 0.8)
    track.add(0, noise(1500, 4000, 0.08, 0.01, seed=rng.random()), 0.25)
    for index, interval in enumerate((0, 2, 3)):
        cap(track, rng, index * near(rng, 0.022), SCALE[step + interval], 1 - 0.12 * index)
    return track.room(0.16).master(0.43)


def flood(size, rng):
    rings = (3, 5, 8, 11)[size - 1]
    wave = rings * RING
    track = Track(wave + (0.16, 0.22, 0.32, 0.65)[size - 1], wide=size > 2)
    track.add(0, glide(220, 130 - 20 * size, 0.07 * size), 0.35 * size)
    for side in (-0.8, 0.8):
        rush = noise(500, 5000, wave + 0.12, wave * 0.5, 2, 1.4, rng.random())
        track.add(0, rush, 0.07 * size, side)
    for ring in range(rings):
        width = (-1) ** ring * ring / rings
        cap(track, rng, ring * RING, SCALE[ring], 0.9 - 0.03 * ring, width * 0.6)
        for _ in range(min(size, ring)):  # a wider ring has more caps
            clack = struck(rng.randrange(900, 2600, 100), 0.035)
            track.add((ring + rng.random()) * RING, clack, 0.22, rng.choice((-width, width)))
    if size == 4:
        track.add(0, glide(98, 65.4, 0.8), 1.1)
        play(track, wave - RING, "C6 G6 E7", 0.015, bell, 0.6, 0.35)
        glitter(track, rng, 0.3, 0.5, 12, 0.25)
    return track.room(0.12 + 0.05 * size).master(0.41 + 0.05 * size)


def flag(rng):
    track, pitch = Track(0.27), near(rng, 330, 0.06)
    track.add(0, noise(4200, 1200, 0.085, 0.055, 1, 2, rng.random()), 0.28)
    for at, gain in ((FLAG_LANDS, 1), (FLAG_LANDS + near(rng, 0.075), 0.25)):
        track.add(at, glide(pitch * 0.8, 105, 0.09), gain).add(at, struck(pitch, 0.08), 0.8 * gain)
        track.add(at, snap(rng, 2200, 0.018), 0.7 * gain)
    return track.drive(1.2).room(0.12).master(0.42)


def unflag(rng):
    track, pitch = Track(0.17), near(rng, 820, 0.07)
    track.add(0, noise(700, 1500, 0.025, 0.016, 1, 5, rng.random()), 0.25)
    track.add(0.018, glide(pitch / 3, pitch, 0.075, 4)).add(0.018, snap(rng, 1600), 0.5)
    track.add(0.03, noise(1800, 5000, 0.1, 0.02, 3, 2, rng.random()), 0.14)
    return track.room(0.12).master(0.33)


def click(rng):
    track = Track(0.07)
    for at, hertz, gain in ((0, 1500, 0.7), (0.022, 2300, 1)):
        track.add(at, struck(near(rng, hertz, 0.04), 0.045, METAL), 0.5 * gain)
        track.add(at, snap(rng, 5000, 0.006), gain).add(at, struck(480, 0.02), 0.5 * gain)
    return track.master(0.45)


def explode(track, rng, seconds, depth, sides=(0,)):
    """A crack, a body that falls to `depth` hertz, and a rumbling tail with debris."""
    track.add(0.004, glide(near(rng, depth * 4), depth, seconds * 0.55, 9), 1.2)
    for side in sides:
        share = len(sides) ** -0.5
        for at, start, end, length, attack, decay, gain in (
            (0, 5000, 2000, 0.05, 0.0005, 5, 2.0),
            (0.003, 1500, 170, seconds * 0.45, 0.004, 4, 1.5),
            (0.01, 260, 55, seconds * 0.97, 0.04, 2.2, 1.0),
        ):
            band = noise(near(rng, start, 0.25), end, length, attack, decay, 0.9, rng.random())
            track.add(at, band, gain * share, side)
    track.drive(2.2)
    for _ in range(int(20 * seconds)):
        flight = rng.uniform(0.12, 0.75)
        piece = snap(rng, rng.uniform(1200, 5000), 0.025)
        track.add(flight * seconds, piece, 0.28 * (1 - flight) ** 2, rng.uniform(-1, 1))
    return track


def blast(rng):
    track = explode(Track(1.4, wide=True), rng, 1.4, near(rng, 44, 0.18), (-0.85, 0.85))
    return track.room(0.25).master(0.85)


def pop(rng):
    return explode(Track(0.24), rng, 0.22, rng.uniform(70, 125)).room(0.12).master(0.27)


def lost_life(rng):
    track = explode(Track(0.75), rng, 0.6, near(rng, 55))
    return play(track, 0.14, "E4 C4 A3", 0.11, brass, 0.25, 0.25).room(0.18).master(0.64)


def cannon(track, rng, at, pan):
    """A confetti cannon, and the rustle of its paper."""
    track.add(at, glide(near(rng, 340), 85, 0.13), 1.3, pan)
    track.add(at, snap(rng, 2400, 0.05), 1.3, pan)
    track.add(at, noise(7000, 4000, 0.45, 0.02, seed=rng.random()), 0.25, pan)


def golden_wave(rng, seconds):
    """How a win begins: a rising shimmer, and then two cannons."""
    track = Track(seconds, wide=True)
    for index, hertz in enumerate(SCALE[:11]):
        at = index * GOLDEN_WAVE / 11
        track.add(at, bell(hertz, 0.22), 0.25 + 0.02 * index, index / 7 - 0.7)
    track.add(0, noise(1500, 9000, GOLDEN_WAVE + 0.04, GOLDEN_WAVE - 0.03, 2, 2), 0.2)
    cannon(track, rng, GOLDEN_WAVE, -0.8)
    cannon(track, rng, GOLDEN_WAVE + 0.05, 0.8)
    return track


def win(rng):
    track = golden_wave(rng, 1.6)
    play(track, 0.46, "G4 C5", 0.1, brass, 0.13, 0.55)
    play(track, 0.66, "C4 G4 C5 E5", 0.006, brass, 0.65, 0.36)
    play(track, 0.66, "C6 E6", 0.04, bell, 0.8, 0.3)
    glitter(track, rng, 0.7, 0.55, 7, 0.14)
    return track.drive(1.6).room(0.28).master(0.66)


def new_best(rng):
    track = golden_wave(rng, 2.5)
    play(track, 0.46, "G4 C5 E5", 0.08, brass, 0.13, 0.65)
    for at, bass, notes, seconds in (
        (0.7, "G#2", "G#3 D#4 C5 D#5", 0.24),
        (0.92, "A#2", "A#3 F4 D5 F5", 0.24),
        (1.14, "C2", "C3 G3 E4 C5 G5 C6", 1.05),
    ):
        play(track, at, notes, 0.005, brass, seconds, 0.45)
        track.add(at, glide(hertz_of(bass) * 1.6, hertz_of(bass), seconds, 14), 1.1)
    for at, side in ((1.14, -0.8), (1.2, 0.8)):
        cannon(track, rng, at, side)
        track.add(1.14, noise(8000, 6000, 1.1, seed=side), 0.35, side)
    play(track, 1.2, "C6 E6 G6 C7", 0.06, bell, 0.8, 0.35)
    glitter(track, rng, 1.3, 0.9, 16, 0.24)
    return track.drive(1.7).room(0.3).master(0.84)


def deal(rng):
    track = Track(0.3, wide=True).add(0, noise(700, 1800, 0.25, 0.1, 1, seed=rng.random()), 0.25)
    for index in range(10):
        at, pan = (index + 0.4 * rng.random()) * 0.023, index / 8 - 0.55
        gain = near(rng, 1 - abs(index - 4) / 8, 0.2)
        track.add(at, struck(near(rng, 480 + 35 * index), 0.035), 0.5 * gain, pan)
        track.add(at, noise(2200, 1500, 0.02, 0.002, seed=rng.random()), 0.6 * gain, pan)
    return track.room(0.14).master(0.22)


def lucky(rng):
    track = play(Track(0.65, wide=True), 0.03, "G6 A6 D7 E7 A7", 0.042, bell, 0.35)
    track.add(0, noise(3000, 10000, 0.35, 0.14, 2, 4, rng.random()), 0.35)
    glitter(track, rng, 0.22, 0.2, 4, 0.35)
    return track.room(0.4).master(0.28)


def pattern(rng):
    track = play(Track(0.45), 0, "E6 A6", 0.06, bell, 0.34).add(0, snap(rng, 6000), 0.4)
    return play(track, 0, "A5", 0, brass, 0.2, 0.4).room(0.25).master(0.33)


def guess(rng):
    track = play(Track(0.3), 0, "D#4 D4", 0.08, brass, 0.14, 0.6)
    cap(track, rng, 0, hertz_of("D#4"))
    return track.room(0.15).master(0.3)


def cleared(rng):
    track = play(Track(0.8, wide=True), 0, "G5 A5 C6 E6", 0.07, bell, 0.4)
    play(track, 0.21, "C4 G4 E5", 0.005, brass, 0.35, 0.35).add(0, snap(rng, 4500), 0.6)
    return track.add(0.21, glide(200, 65, 0.2), 0.7).room(0.28).master(0.5)


def perfect(rng):
    track = play(Track(1.1, wide=True), 0, "C5 E5 G5 C6 E6 G6", 0.055, bell, 0.4)
    play(track, 0.28, "C4 G4 E5 C6", 0.005, brass, 0.55, 0.42)
    cannon(track, rng, 0.28, 0)
    glitter(track, rng, 0.33, 0.45, 9, 0.3)
    return track.drive(1.6).room(0.3).master(0.62)


def stage(rng):
    track = play(Track(0.55), 0, "G4", 0, brass, 0.1)
    track.add(0, noise(800, 5000, 0.13, 0.09, seed=rng.random()), 0.3)
    play(track, 0.1, "C4 C5 G5", 0.004, brass, 0.3, 0.6).add(0.1, glide(200, 65, 0.2))
    return track.room(0.25).master(0.42)


def boss(rng):
    """Three steps come nearer, and then it roars."""
    track = Track(1.9)
    for at, gain in ((0, 0.5), (0.3, 0.7), (0.6, 0.9), (0.9, 1.1)):
        track.add(at, glide(150, 55, 0.3), gain).add(at, snap(rng, 700, 0.09), 0.8 * gain)
    play(track, 0.3, "A2 A2", 0.3, brass, 0.22, 0.7)
    play(track, 0.9, "A#2 E3 A#3", 0.005, brass, 0.85, 0.7)
    return track.add(0.9, struck(233, 0.9, METAL), 0.3).drive(1.5).room(0.35).master(0.58)


def boss_aims(rng):
    """A siren, which nothing else resembles."""
    track = play(Track(0.6), 0, "A4 D#5 A4 D#5", 0.12, partial(blown, body=REED), 0.15)
    return track.room(0.15).master(0.26)


def boss_strikes(rng):
    track = Track(0.7).add(0, noise(5000, 500, 0.16, 0.1, 1, 2, rng.random()), 0.6)
    play(track, 0.12, "A2 A#2", 0, brass, 0.45, 0.6).add(0.12, glide(190, 42, 0.45), 1.2)
    return track.drive(2).room(0.2).master(0.5)


def boss_foiled(rng):
    """The siren runs down, like a toy."""
    track = Track(0.5).add(0, snap(rng, 3000, 0.02), 0.7)
    for index, hertz in enumerate((1500, 1100, 800)):
        track.add(0.09 * index, glide(hertz, hertz / 3, 0.24, 2), 1 - 0.2 * index)
    return track.room(0.15).master(0.3)


def boss_hit(rng):
    track = Track(0.35).add(0, glide(near(rng, 300), 70, 0.2), 1.2).add(0, snap(rng, 1500, 0.07))
    track.add(0.01, struck(near(rng, 440, 0.03), 0.3, METAL), 0.4)
    return track.drive(2.2).room(0.15).master(0.42)


def collapse(rng, seconds):
    """A boss sinks with a groan, in three blasts."""
    track = play(Track(seconds), 0, "A#3 A3 E3 A2", 0.13, brass, 0.22, 0.6)
    for at in (0, 0.22, 0.48):
        track.add(at, glide(near(rng, 200), 45, 0.45), 1.1)
        track.add(at, noise(1800, 120, 0.5, seed=rng.random()), 0.9)
    return track


def boss_falls(rng):
    track = play(collapse(rng, 1.9), 0.8, "G4 C5", 0.1, brass, 0.13, 0.6)
    play(track, 1.0, "C4 G4 E5", 0.005, brass, 0.7, 0.45)
    return track.drive(1.6).room(0.25).master(0.62)


def victory(rng):
    track = play(collapse(rng, 3.9), 0.8, "G4 G4 G4", 0.11, brass, 0.11, 0.7)
    for at, notes, seconds in (
        (1.13, "C3 G4 C5", 0.42),
        (1.57, "F3 A4 F5", 0.22),
        (1.79, "F3 C5 A5", 0.22),
        (2.01, "G3 D5 B5", 0.42),
        (2.45, "C3 G3 E4 G5 C6", 1.25),
    ):
        play(track, at, notes, 0.005, brass, seconds, 0.5)
    cannon(track, rng, 1.13, 0)
    cannon(track, rng, 2.45, 0)
    glitter(track, rng, 2.5, 1.0, 16, 0.25)
    return track.drive(1.7).room(0.3).master(0.8)


def gem(rng):
    track = play(Track(0.4), 0, "G6", 0, bell, 0.08, 0.8)
    return play(track, 0.06, "D7 G7", 0.004, bell, 0.32, 0.7).room(0.2).master(0.26)


def gem_fades(rng):
    return play(Track(0.4), 0, "D7 A6 E6 C6", 0.06, bell, 0.18).room(0.3).master(0.13)


def time_gained(rng):
    """A clock is wound up."""
    track = Track(0.22)
    for index in range(5):
        track.add(0.035 * index, struck(1100 * 1.17**index, 0.04, METAL), 0.6 + 0.1 * index)
    return track.room(0.1).master(0.22)


def time_lost(rng):
    track = play(Track(0.42), 0, "D#3 A2", 0.14, partial(blown, body=REED), 0.22)
    return track.drive(3).room(0.1).master(0.22)


def life_gained(rng):
    """Two heartbeats, under a warm chord."""
    track = Track(0.9).add(0, glide(130, 65, 0.14)).add(0.16, glide(150, 75, 0.16))
    play(track, 0.2, "C5 E5 G5 C6", 0.07, partial(blown, body=FLUTE), 0.42, 0.35)
    return track.room(0.25).master(0.36)


def block(rng):
    """A clang, with nothing of a blast in it."""
    track = Track(0.75).add(0, snap(rng, 5000, 0.03), 1.2)
    track.add(0, struck(587, 0.7, METAL, 3)).add(0, struck(884, 0.6, METAL, 3), 0.6)
    return track.room(0.2).master(0.52)


def perk_opens(rng):
    track = Track(0.2).add(0, glide(near(rng, 500), 2600, 0.16, 1.5))
    return track.add(0.03, glide(750, 3900, 0.14, 1.5), 0.4).room(0.15).master(0.15)


def ice(rng):
    track = Track(0.22).add(0, struck(near(rng, 3100), 0.16, METAL), 0.4)
    for index in range(6):
        at = 0.02 * (index + rng.random()) * bool(index)
        track.add(at, snap(rng, rng.uniform(3500, 8000), 0.025), 1 - 0.13 * index)
    return track.room(0.12).master(0.3)


def water(rng):
    track = Track(0.6).add(0, noise(300, 900, 0.55, 0.2, 1.5, 1.5, rng.random()), 0.6)
    for index in range(6):
        hertz = rng.uniform(250, 550)
        track.add(0.04 + 0.07 * (index + rng.random()), glide(hertz, 2.2 * hertz, 0.08, 2), 0.6)
    return track.room(0.15).master(0.2)


def door(rng):
    """A latch, a creak, and the air beyond."""
    track = Track(0.55).add(0, struck(190, 0.1)).add(0, snap(rng, 1800, 0.02), 0.8)
    for index in range(14):
        track.add(0.06 + 0.075 * index**0.6, struck(420 + 18 * index, 0.025), 0.35)
    track.add(0.1, noise(400, 2500, 0.42, 0.25, 2, 1.5, rng.random()), 0.35)
    return track.room(0.2).master(0.38)


def perk(rng):
    """A harp."""
    harp = partial(struck, body=STRING)
    track = play(Track(0.85), 0, "C4 G4 D5 E5 A5 D6 E6", 0.04, harp, 0.55)
    return track.room(0.3).master(0.4)


def tick(rng):
    track = Track(0.11).add(0, struck(near(rng, hertz_of("B5"), 0.007), 0.07))
    track.add(0, struck(2900, 0.025, METAL), 0.3).add(0, snap(rng, 3500), 0.7)
    return track.drive(1.5).room(0.15).master(0.42)


def run_over(rng):
    track = play(Track(1.5), 0, "E5 D5 C5 A4", 0.17, brass, 0.3, 0.7)
    play(track, 0.51, "A2 A3 E4", 0.005, brass, 0.75, 0.5).add(0.51, glide(130, 55, 0.6))
    return track.add(0.51, snap(rng, 500, 0.3), 0.5).room(0.3).master(0.52)


def high_score(rng):
    track = play(Track(1.3, wide=True), 0, "C5 C5 C5", 0.09, brass, 0.1, 0.8)
    play(track, 0.27, "C4 E4 C5 G5", 0.005, brass, 0.6, 0.45)
    cannon(track, rng, 0.27, 0)
    play(track, 0.4, "E5 G5 C6 E6 G6", 0.05, bell, 0.55, 0.5)
    glitter(track, rng, 0.6, 0.4, 7, 0.2)
    return track.drive(1.6).room(0.3).master(0.62)


# Each sound's recipe, and how many takes of it there are. What is heard most has most.
RECIPES = {
    **{f"open-{step + 1}": (partial(open_one, step), 3) for step in range(PITCHES)},
    **{f"chord-{step + 1}": (partial(chord, step), 2) for step in range(PITCHES)},
    **{f"flood-{size}": (partial(flood, size), 2) for size in (1, 2, 3, 4)},
    "flag": (flag, 4),
    "unflag": (unflag, 3),
    "click": (click, 2),
    "blast": (blast, 3),
    "pop": (pop, 5),
    "lost-life": (lost_life, 2),
    "win": (win, 1),
    "new-best": (new_best, 1),
    "deal": (deal, 3),
    "lucky": (lucky, 2),
    "pattern": (pattern, 2),
    "guess": (guess, 2),
    "cleared": (cleared, 1),
    "perfect": (perfect, 1),
    "stage": (stage, 1),
    "boss": (boss, 1),
    "boss-aims": (boss_aims, 1),
    "boss-strikes": (boss_strikes, 1),
    "boss-foiled": (boss_foiled, 1),
    "boss-hit": (boss_hit, 2),
    "boss-falls": (boss_falls, 1),
    "victory": (victory, 1),
    "gem": (gem, 1),
    "gem-fades": (gem_fades, 1),
    "time-gained": (time_gained, 1),
    "time-lost": (time_lost, 1),
    "life-gained": (life_gained, 1),
    "block": (block, 1),
    "perk-opens": (perk_opens, 2),
    "ice": (ice, 3),
    "water": (water, 2),
    "door": (door, 1),
    "perk": (perk, 1),
    "tick": (tick, 2),
    "run-over": (run_over, 1),
    "high-score": (high_score, 1),
}


def takes_of(name):
    return [f"{name}.{number}" for number in range(1, RECIPES[name][1] + 1)]


def synthesise(names=RECIPES):
    return {take: RECIPES[name][0](Random(take)) for name in names for take in takes_of(name)}


def peaks_to_come(channels):
    """For each moment of a sound, the highest peak from there on, in per cent and rounded up."""
    span = round(PEAK_SECONDS * RATE)
    peaks = [
        max(max(map(abs, samples[start : start + span])) for samples in channels)
        for start in range(0, len(channels[0]), span)
    ]
    return [peak * 100 // 32768 + 1 for peak in accumulate(reversed(peaks), max)][::-1]


def write(folder, sounds):
    for stale in folder.glob("*.flac"):
        stale.unlink()
    for name, channels in sounds.items():
        (folder / f"{name}.flac").write_bytes(flac.encode(channels, RATE))


if __name__ == "__main__":
    write(ASSETS / "sounds", sounds := synthesise())
    notes, scores = compose()
    write(ASSETS / "music", notes)
    for tune, score in scores.items():
        (ASSETS / f"music/{tune}.json").write_text(json.dumps(score, separators=(",", ":")) + "\n")
    rows = [f'"{take}": {json.dumps(peaks_to_come(each))}' for take, each in sounds.items()]
    (ASSETS / "sounds/peaks.json").write_text("{\n" + ",\n".join(rows) + "\n}\n")
