"""Arcade's tunes, their layers, and what the real mixer makes of them."""

from array import array
from itertools import pairwise
from operator import mul, sub

import pygame
import pytest

from scripts.music import PIECES
from sweeper.arcade.tuning import CHARGE_A_STEP
from sweeper.fx.music import Layer, Music, Tune
from sweeper.fx.sound import MUSIC_PEAK, RATE, Sounds
from sweeper.scenes.arcade.soundtrack import LAST_SPEED, TENSE_SPEED, music_for
from sweeper.settings.options import Settings
from tests.support import arcade
from tests.support.desktop import wait_for
from tests.support.quick import extent


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield
    pygame.mixer.quit()


def bars_of(*musics):
    """A bar for each, one after another."""
    tunes, bar = {name: Tune(name) for name in {music.tune for music in musics}}, None
    return [(bar := tunes[music.tune].bar_after(bar, music)).samples for music in musics]


def left_ear(*bars):
    return array("h", b"".join(bars))[::2]


def test_each_act_and_the_bosses_have_a_tune_and_later_acts_reuse_them():
    run = arcade.run_at(2)
    plans = [arcade.plan_with(1, number) for number in (2, 4, 5, 8, 9, 12)]
    plans += [plans[0]._replace(number=number) for number in (13, 17)]
    tunes = [music_for(run.staged(plan=plan)).tune for plan in plans]
    assert tunes == ["act-1", "boss", "act-2", "boss", "act-3", "boss", "act-1", "act-2"]


def test_layers_come_in_with_the_combo():
    run = arcade.run_at(2)
    layers = [music_for(run.charged_to(n * CHARGE_A_STEP)).top_layer for n in range(6)]
    assert layers == [0, 1, 2, 2, 3, 3]


@pytest.mark.parametrize("tune", PIECES)
def test_every_layer_is_loud_enough_to_be_noticed(mixer, tune):
    def energy(samples):
        return sum(map(mul, samples, samples))

    mixes = [left_ear(*bars_of(Music(tune, layer))) for layer in Layer]
    for fewer, more in pairwise(mixes):
        assert energy(list(map(sub, more, fewer))) > energy(fewer) / 50


@pytest.mark.parametrize("tune", PIECES)
@pytest.mark.parametrize("speed", [1, TENSE_SPEED, LAST_SPEED])
def test_a_tune_has_two_sections_and_keeps_within_its_share_of_the_mix(mixer, tune, speed):
    bars = bars_of(*[Music(tune, Layer.SPARKLE, speed)] * 18)
    assert bars[17] == bars[1]
    assert not set(bars[:8]) & set(bars[8:16])
    samples = left_ear(*bars)
    assert max(max(samples), -min(samples)) / 32768 <= MUSIC_PEAK


def test_notes_ring_on_over_a_change_of_tune(mixer):
    boss, act = Music("boss", Layer.SPARKLE, LAST_SPEED), Music("act-1")
    before, after = map(left_ear, bars_of(boss, act))
    assert max(map(abs, before[-200:])) > 300  # so a cut would click
    assert max(map(abs, after[:20])) > max(map(abs, before[-20:])) / 2
    assert abs(after[0] - before[-1]) <= max(abs(b - a) for a, b in pairwise(before[-200:]))


def test_the_mixer_plays_bar_after_bar_without_a_gap_while_the_music_changes(
    rig, tmp_path, monkeypatch
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path := tmp_path / "mix.raw"))
    pygame.mixer.quit()
    layers = extent((Layer.GROUND, Layer.SPARKLE), short=(Layer.GROUND,))  # each bar plays in full
    musics = [Music("boss", layer, LAST_SPEED) for layer in layers]
    musics.append(Music("act-3", Layer.MELODY, LAST_SPEED))
    sounds, settings = Sounds(), Settings(sound=True, music=True, volume=100)
    sounds.follow(settings, musics[0])
    for music in musics[1:]:
        sounds.follow(settings, Music("act-2"))  # a wish that passes before the bar line
        sounds.follow(settings, music)
        wait_for(lambda: pygame.mixer.Channel(0).get_queue() is None, "the bar line")
    wanted = b"".join(bars_of(*musics))
    wait_for(lambda: not pygame.mixer.get_busy(), "the last bar's end")
    sounds.follow(Settings(sound=False))
    is_as_wanted = wanted in path.read_bytes()
    assert is_as_wanted
