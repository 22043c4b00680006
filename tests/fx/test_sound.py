"""What each move sounds like, and how loud."""

import wave

import pygame

from scripts.sounds import FOLDER, synthesise
from sweeper.fx.sound import sound_of
from sweeper.play.events import MoveMade
from tests.support.player import record_of


def test_each_move_has_its_sound(player):
    def sounds():
        return [sound_of(event.change) for event in events if isinstance(event, MoveMade)]

    events = player.events()
    player.begin(record_of("*....", ".....", ".....", "...**", "...*."))
    for move, cell in [
        (player.open, 1),
        (player.flag, 0),
        (player.open, 20),
        (player.open, 24),
    ]:
        move(cell)
    heard = sounds()
    player.begin(record_of("*.*.*", ".....", "*.*.*", ".....", "*.*.*"))
    for move, cell in [(player.open, 1), (player.flag, 0), (player.flag, 2), (player.open, 1)]:
        move(cell)
    player.open(4)
    heard += sounds()[-2:]
    assert heard == ["open", "flag", "flood", "win", "chord", "blast"]
    for name, samples in synthesise().items():
        with wave.open(str(FOLDER / f"{name}.wav")) as file:
            assert file.getnframes() == len(samples) <= 1.2 * file.getframerate()
        assert abs(samples[0]) + abs(samples[-1]) < 100


def test_m_turns_sound_on_and_off(rig, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    rig.keys("f")
    assert not pygame.mixer.get_init()
    rig.keys("m")
    rig.keys("return", "left", "return")
    assert pygame.mixer.get_busy()
    rig.keys("m")
    assert not pygame.mixer.get_init()


def test_the_volume_setting_sets_how_loud_a_move_is(rig, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    heard = []
    for volume in (100, 50):
        rig.player.controller.configure(sound=True, volume=volume)
        rig.wait(0)
        pygame.mixer.stop()
        rig.keys("f")
        heard.append(pygame.mixer.Channel(0).get_sound().get_volume())
    pygame.mixer.quit()
    assert heard == [1, 0.25]
