"""What each move sounds like, and how loud."""

import cmath
import json
import math
from array import array
from itertools import pairwise
from operator import mul, sub

import pygame
import pytest

from scripts.music import PIECES, compose
from scripts.sounds import ASSETS, FLAG_LANDS, RECIPES, SCALE, peaks_to_come, synthesise, takes_of
from scripts.synthesiser import RATE
from sweeper.control.events import MoveMade
from sweeper.fx.music import Layer, Music
from sweeper.fx.sound import MUSIC_PEAK, PITCHES, Sounds, sound_of
from sweeper.learn.lessons import LESSONS
from sweeper.rules import Action, Change
from sweeper.settings.commands import Command
from sweeper.settings.options import Settings
from tests.support import arcade
from tests.support.desktop import wait_for
from tests.support.player import TWO_MINES, record_of

LOUD_MUSIC = Music("act-3", Layer.SPARKLE, 1.28)


def test_each_move_has_its_sound(player):
    def sounds():
        return [sound_of(event.change) for event in events if isinstance(event, MoveMade)]

    events = player.events()
    player.begin(record_of("*....", ".....", ".....", "...**", "...*."))
    for move, cell in [
        (player.open, 1),
        (player.flag, 0),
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
    assert heard == ["open-1", "flag", "unflag", "flood-1", "win", "chord-3", "blast"]


def ears_of(data):
    samples = array("h", data[: len(data) // 4 * 4])
    return samples[::2], samples[1::2]


@pytest.fixture(scope="module")
def files():
    """The left and right samples of every file, as the mixer reads them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    read = {p.stem: ears_of(pygame.mixer.Sound(p).get_raw()) for p in ASSETS.glob("*/*.flac")}
    pygame.mixer.quit()
    return read


def peak(samples):
    return max(max(samples), -min(samples)) / 32768


def decibels(samples):
    """The level of the loudest 50 ms, against full scale."""
    span = RATE // 20
    parts = (samples[start : start + span] for start in range(0, len(samples), span))
    return 10 * math.log10(max(sum(map(mul, part, part)) for part in parts) / span / 32768**2)


def assert_alike(files, made):
    for name, channels in made.items():
        for read, wanted in zip(files[name], channels, strict=False):
            assert len(read) == len(wanted), name
            assert max(map(abs, map(sub, read, wanted))) <= 2, name


@pytest.mark.sweep(8)
@pytest.mark.parametrize("name", RECIPES)
def test_a_sound_is_what_its_recipe_makes(files, name):
    assert_alike(files, made := synthesise([name]))
    peaks = json.loads((ASSETS / "sounds/peaks.json").read_bytes())
    for take, channels in made.items():
        assert peaks[take] == pytest.approx(peaks_to_come(channels), abs=1)


@pytest.mark.sweep(1)
@pytest.mark.parametrize("tune", PIECES)
def test_a_tune_is_what_its_source_makes(files, tune):
    notes, scores = compose([tune])
    assert json.loads((ASSETS / f"music/{tune}.json").read_bytes()) == scores[tune]
    assert_alike(files, notes)


def test_every_file_has_a_source(files):
    takes = {take for name in RECIPES for take in takes_of(name)}
    scores = {p.stem: json.loads(p.read_bytes()) for p in ASSETS.glob("music/*.json")}
    notes = {note for score in scores.values() for bar in score["bars"] for _, _, note, _ in bar}
    assert set(scores) == set(PIECES) and set(files) == takes | notes
    assert set(json.loads((ASSETS / "sounds/peaks.json").read_bytes())) == takes


def test_no_file_clicks_or_clips_or_is_out_of_proportion(files):
    for name, ears in files.items():
        for samples in ears:
            assert peak(samples) <= (0.86 if "." in name else MUSIC_PEAK), name
            assert abs(samples[0]) + abs(samples[-1]) < 100, name
            assert (-31 if "." in name else -48) < decibels(samples) < -6, name
    audio = [*ASSETS.glob("sounds/*"), *ASSETS.glob("music/*")]
    assert sum(path.stat().st_size for path in audio) < 5_000_000


@pytest.mark.parametrize(
    "names", ["deal open-4 chord-4 flood-4 blast", "pop lost-life blast", "win new-best"]
)
def test_a_greater_moment_is_louder(files, names):
    levels = [decibels(files[f"{name}.1"][0]) for name in names.split()]
    assert all(later > earlier + 1 for earlier, later in pairwise(levels)), levels


def test_opens_climb_in_pitch_and_floods_grow_longer(files):
    def pitch(name):
        def strength(hertz):
            turn = cmath.exp(1j * math.tau * hertz / RATE)
            return abs(sum(sample * turn**n for n, sample in enumerate(files[name][0][:2000])))

        return max(SCALE, key=strength)

    for rising in (
        [pitch(f"open-{step + 1}.1") for step in range(PITCHES)],
        [len(files[f"flood-{size}.1"][0]) for size in (1, 2, 3, 4)],
    ):
        assert rising == sorted(set(rising))


def test_a_flag_thunks_as_it_lands(files):
    samples, landing = files["flag.1"][0], int(FLAG_LANDS * RATE)
    assert peak(samples[landing : landing + RATE // 100]) > 2 * peak(samples[:landing]) > 0.05


class Recording:
    """What the real mixer puts out, through SDL's driver that writes to a file."""

    def __init__(self, path, volume=100, music=None):
        self._path, self._music, self.sounds = path, music, Sounds()
        self._settings = Settings(sound=True, music=True, volume=volume)
        self.sounds.follow(self._settings, music)

    def _has_ended(self):
        self.sounds.follow(self._settings, self._music)
        return not any(pygame.mixer.Channel(n).get_busy() for n in effect_channels())

    def ears(self):
        wait_for(self._has_ended, "silence")
        self.sounds.follow(Settings(sound=False))
        return ears_of(self._path.read_bytes())


def effect_channels():
    return range(1, pygame.mixer.get_num_channels())


@pytest.fixture
def record(rig, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path := tmp_path / "mix.raw"))
    pygame.mixer.quit()
    yield lambda **options: Recording(path, **options)
    pygame.mixer.quit()


@pytest.mark.parametrize(("volume", "music"), [(100, None), (100, LOUD_MUSIC), (60, LOUD_MUSIC)])
def test_a_pile_of_sounds_does_not_clip(record, volume, music):
    recording = record(volume=volume, music=music)
    for name in ["lost-life"] * 12 + ["pop", "flag", "flood-2"] * 10:
        recording.sounds.play(name)
    assert all(0.3 < peak(ear) <= 0.9 for ear in recording.ears())


def test_a_sound_that_is_alone_is_not_turned_down(record):
    recording = record()
    recording.sounds.play("lost-life")
    assert peak(recording.ears()[0]) == pytest.approx(0.64, abs=0.01)


@pytest.mark.parametrize(("pan", "balance"), [(-1, 4), (0, 1), (0.5, 0.625), (1, 0.25)])
def test_a_sound_comes_from_its_side(record, pan, balance):
    recording = record()
    recording.sounds.play("flag", pan)
    left, right = recording.ears()
    assert peak(left) / peak(right) == pytest.approx(balance, rel=0.05)


def test_a_fanfare_finds_a_channel_in_a_pile_and_keeps_it(record):
    sounds = record().sounds
    for name in ["pop"] * 40 + ["new-best"] + ["pop"] * 40:
        sounds.play(name)
    playing = filter(None, (pygame.mixer.Channel(n).get_sound() for n in effect_channels()))
    assert max(sound.get_length() for sound in playing) == pytest.approx(2.5)


@pytest.mark.parametrize("name", ["open-1", "chord-8", "flag", "blast", "pop", "deal"])
def test_a_sound_is_never_the_same_twice_in_a_row(record, name):
    sounds, heard = record().sounds, []
    for _ in range(20):
        pygame.mixer.stop()
        sounds.play(name)
        heard.append(pygame.mixer.Channel(1).get_sound().get_raw())
    assert all(earlier != later for earlier, later in pairwise(heard))


@pytest.fixture
def played(rig, monkeypatch):
    """The names of the sounds that reach a real mixer."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    names, play = [], rig.app.sounds.play
    monkeypatch.setattr(
        rig.app.sounds, "play", lambda name, pan=0: (names.append(name), play(name, pan))
    )
    rig.keys("m")
    yield names
    pygame.mixer.quit()


def test_a_new_best_has_a_sound_of_its_own(rig, played):
    for seconds in (0.1, 0.5):
        rig.player.begin(record_of(*TWO_MINES))
        rig.player.open(1)
        rig.wait(seconds)
        rig.player.open(12)
    assert [name for name in played if name[:4] not in ("open", "deal")] == ["new-best", "win"]


def test_each_moment_of_a_run_has_its_sound_and_the_pitch_follows_the_combo(rig, played):
    arcade.keep_scores(rig.player.store, 2000)
    run = arcade.enter(rig)
    with rig.unseen():
        arcade.reach(rig, run, 6)
        pitches = [int(name[5:]) for name in played if name.startswith("open")]
        run.session.open(arcade.closed_mines(run)[0])
        rig.wait(300, rate=1)
    assert {"stage", "boss", "perfect", "pattern", "lost-life", "run-over"} <= set(played)
    assert (played.count("tick"), played.count("high-score")) == (10, 2)
    assert (pitches[0], pitches[-1]) == (1, 8)


@pytest.mark.parametrize(
    ("stage", "rule", "perks", "wanted"),
    [
        (2, "treasure", [], "gem door"),
        (4, "glacier", ["overtime"], "boss-hit boss-falls time-gained perk"),
        (12, "censor", ["overdrive", "chain-reaction", "scan"], "perk-opens victory"),
    ],
)
def test_what_happens_in_a_stage_and_after_it_is_heard(rig, played, stage, rule, perks, wanted):
    run = arcade.enter(rig)
    with rig.unseen():
        arcade.jump(run, stage, rule, perks)
        arcade.reach(rig, run, stage + 1)
    assert set(wanted.split()) <= set(played)


@pytest.mark.parametrize(
    ("stage", "rule", "wanted"),
    [(4, "leech", "boss boss-aims boss-strikes time-lost"), (2, "tide", "water")],
)
def test_what_time_brings_is_heard(rig, played, stage, rule, wanted):
    run = arcade.enter(rig)
    with rig.unseen():
        arcade.jump(run, stage, rule)
        rig.wait(30, rate=2)
    assert set(wanted.split()) <= set(played)


def test_ice_cracks_and_a_shield_blocks_before_a_life_is_lost(rig, played):
    run = arcade.enter(rig)
    with rig.unseen():
        arcade.jump(run, 4, "glacier", ["shield"])
        rig.wait(17, rate=2)
        played.clear()
        run.session.open(min(run.run.stage.marked))
        for mine in [c for c in arcade.closed_mines(run) if c not in run.run.stage.marked][:2]:
            run.session.open(mine)
            rig.wait(0.5, rate=2)
    assert played == ["ice", "block", "lost-life"]


def test_the_highest_combo_has_a_pitch():
    assert arcade.run_at(2, perks=["overdrive"]).limits.combo == PITCHES
    assert {f"open-{PITCHES}", f"chord-{PITCHES}"} <= set(RECIPES)


def test_the_music_goes_on_while_a_door_is_chosen(rig, played):
    run = arcade.enter(rig)
    with rig.unseen():
        arcade.play(rig, run, lambda run: run.stage.is_cleared)
        assert rig.scene.music.top_layer > Layer.GROUND
        rig.wait(2, rate=5)
    assert run.offer
    assert (rig.scene.music, pygame.mixer.Channel(0).get_busy()) == (Music("act-1"), True)


def test_the_music_tightens_and_stops_for_a_pause_and_at_its_switch(rig, played):
    def bar_seconds():
        rig.wait(0.05)
        return pygame.mixer.Channel(0).get_queue().get_length()

    run, channel = arcade.enter(rig), pygame.mixer.Channel(0)
    run.session.flag(arcade.closed_mines(run)[0])
    lengths = [(rig.wait(seconds, rate=1), bar_seconds())[1] for seconds in (1, 62, 18)]
    assert lengths == pytest.approx([240 / 104 / each for each in (1, 1.12, 1.28)], abs=0.001)
    for busy in (False, True):
        rig.keys("p")
        assert channel.get_busy() == busy
    rig.scene.run(Command.MUSIC)
    rig.wait(0)
    assert (channel.get_busy(), rig.player.settings.sound) == (False, True)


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
            assert sound_of(change) in RECIPES
