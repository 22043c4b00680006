"""What each move sounds like, and how loud."""

import math
import wave
from array import array
from itertools import accumulate, pairwise

import pygame
import pytest

from scripts.music import compose
from scripts.sounds import ASSETS, synthesise
from scripts.synthesiser import RATE
from sweeper.fx.sound import BARS, PITCHES, sound_of
from sweeper.learn.lessons import LESSONS
from sweeper.play.events import MoveMade
from sweeper.rules import Action, Change
from sweeper.settings.commands import Command
from tests.support import arcade
from tests.support.player import TWO_MINES, record_of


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
    assert heard == ["open-1", "flag", "flood-1", "win", "chord-3", "blast"]


def samples_of(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


def decibels(samples):
    """The level of the loudest 50 ms, against full scale."""
    squares = list(accumulate((sample**2 for sample in samples), initial=0))
    span = min(RATE // 20, len(samples))
    loudest = max(later - earlier for earlier, later in zip(squares, squares[span:], strict=False))
    return 10 * math.log10(loudest / span / 32768**2)


def test_the_files_are_what_their_sources_make_and_none_clicks_or_clips():
    for folder, made in (("sounds", synthesise()), ("music", compose())):
        assert {path.stem for path in (ASSETS / folder).glob("*.wav")} == set(made)
        for name, wanted in made.items():
            samples = samples_of(ASSETS / folder / f"{name}.wav")
            assert max(abs(a - b) for a, b in zip(samples, wanted, strict=True)) <= 2
            assert max(map(abs, samples)) < 0.9 * 32768
            assert abs(samples[0]) + abs(samples[-1]) < 100
            assert -21 < decibels(samples) < -6, name
            assert folder == "music" or len(samples) <= 1.2 * RATE


def test_every_bar_of_the_music_begins_and_ends_in_silence():
    lengths = []
    for name in ("calm", "tense", "urgent"):
        samples = samples_of(ASSETS / "music" / f"{name}.wav")
        lengths.append(bar := len(samples) // BARS)
        assert max(abs(samples[n * bar + side]) for n in range(BARS) for side in (-1, 0)) < 100
    assert lengths == sorted(set(lengths), reverse=True)


def test_opens_climb_in_pitch_and_floods_grow_longer():
    def crossings(name):
        return sum(a < 0 <= b for a, b in pairwise(samples_of(ASSETS / "sounds" / f"{name}.wav")))

    pitches = [crossings(f"open-{step + 1}") for step in range(PITCHES)]
    lengths = [len(samples_of(ASSETS / "sounds" / f"flood-{size}.wav")) for size in (1, 2, 3, 4)]
    assert (pitches, lengths) == (sorted(set(pitches)), sorted(set(lengths)))


@pytest.fixture
def played(rig, monkeypatch):
    """The names of the sounds that reach a real mixer."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    names, play = [], rig.app.sounds.play
    monkeypatch.setattr(rig.app.sounds, "play", lambda name: (names.append(name), play(name)))
    rig.keys("m")
    yield names
    pygame.mixer.quit()


def test_a_new_best_has_a_sound_of_its_own(rig, played):
    for seconds in (0.1, 0.5):
        rig.player.begin(record_of(*TWO_MINES))
        rig.player.open(1)
        rig.wait(seconds)
        rig.player.open(12)
    assert [name for name in played if "open" not in name] == ["new-best", "win"]


def test_each_moment_of_a_run_has_its_sound_and_the_pitch_follows_the_combo(rig, played):
    arcade.keep_scores(rig.player.store, 2000)
    run = arcade.enter(rig)
    with rig.unseen():
        arcade.reach(rig, run, 6)
        pitches = [int(name[-1]) for name in played if name.startswith("open")]
        run.session.open(arcade.closed_mines(run)[0])
        rig.wait(300, rate=1)
    assert {"stage", "boss", "perfect", "pattern", "lost-life", "run-over"} <= set(played)
    assert (played.count("tick"), played.count("high-score")) == (10, 2)
    assert (pitches[0], pitches[-1]) == (1, 8)


def test_the_music_tightens_and_stops_for_a_pause_and_at_its_switch(rig, played):
    def bar_seconds():
        rig.wait(0.05)
        return pygame.mixer.Channel(0).get_queue().get_length()

    run, channel = arcade.enter(rig), pygame.mixer.Channel(0)
    run.session.flag(arcade.closed_mines(run)[0])
    lengths = [(rig.wait(seconds, rate=1), bar_seconds())[1] for seconds in (1, 52, 18)]
    assert lengths == pytest.approx([240 / 108, 240 / 126, 240 / 150], abs=0.001)
    for busy in (False, True):
        rig.keys("p")
        assert channel.get_busy() == busy
    rig.scene.run(Command.MUSIC)
    rig.wait(0)
    assert (channel.get_busy(), rig.player.settings.sound) == (False, True)


def test_no_sound_or_music_has_to_be_converted_as_it_is_loaded(played):
    for path in ASSETS.glob("*/*.wav"):
        assert pygame.mixer.Sound(path).get_raw() == samples_of(path).tobytes(), path.name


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
        heard.append(pygame.mixer.Channel(1).get_sound().get_volume())
    pygame.mixer.quit()
    assert heard == [1, 0.25]


def test_every_open_in_a_lesson_has_a_sound_that_exists():
    for board in (each.board for lesson in LESSONS for each in lesson.exercises()):
        for cell in range(board.level.area):
            change = Change(board, *board.apply(Action.OPEN, cell))
            assert (ASSETS / f"sounds/{sound_of(change)}.wav").exists()
