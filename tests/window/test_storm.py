"""Random events through the real loop."""

import os
from collections import Counter
from random import Random

import pygame
import pytest

from scripts import gallery
from sweeper.arcade.twists import TWISTS
from sweeper.devices.reader import FINGER_EVENTS
from sweeper.draw.layout import SMALL_WINDOW
from sweeper.settings.commands import Command
from tests.support import arcade, quick
from tests.support.desktop import saved
from tests.support.history import past_games
from tests.support.rig import Rig, assert_no_stale_pixels

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789/=-,",
    *["up", "down", "left", "right", "return"] * 6,
    *["space", "tab", "escape", "escape", "backspace", "delete", "home", "end", "page down"],
    *[
        "f1",
        "f10",
        "f2",
        "f3",
        "ctrl+k",
        "ctrl+t",
        "ctrl+,",
        "ctrl+d",
        "ctrl+r",
        "ctrl+z",
        "ctrl+o",
        "ctrl+a",
        "ctrl+p",
    ],
]
# A longer or another storm: SWEEPER_STORM="400000 7" pytest tests/window/test_storm.py
EVENTS, SEED = map(int, os.environ.get("SWEEPER_STORM", "100000 1").split())
OUT_OF_THE_WAY = (
    *("arcade", "arcade-over", "arcade-review", "arcade-scores", "unlucky", "lucky-won", "medals"),
    *("pace", "pace-game", "own-names", "statistics-levels", "delete-listed", "skin"),
)
# One choice or a few mines end these for good, so each gets a short storm that follows the player.
FLEETING = (
    *("arcade-doors", "arcade-doors-late", "arcade-draft", "arcade-swap", "arcade-finale"),
    *("arcade-boss", "arcade-glacier", "arcade-leech", *(f"arcade-{each}" for each in TWISTS)),
    *("arcade-code", "arcade-day", "arcade-won", "arcade-friend", "arcade-wheels"),
    *("duel-set-up", "duel-ready", "duel", "duel-match-point", "duel-won"),
)
FOCUS = [
    *[pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED] * 2,
    *[pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWLEAVE, pygame.KEYMAPCHANGED],
]


def post_random_event(rig, rng):
    width, height = rig.app.display.window.size
    place = (rng.randrange(-20, width + 20), rng.randrange(-20, height + 20))
    kind = rng.random()
    if kind < 0.4:
        rig.key_event(rng.choice([pygame.KEYDOWN, pygame.KEYUP]), rng.choice(KEYS))
    elif kind < 0.7:
        edge = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        button = rng.choice([1, 1, 1, 2, 3, 3, 4, 7])
        rig.post(edge, pos=place, button=button)
        if rng.random() < 0.5:
            rig.post(pygame.MOUSEBUTTONUP, pos=place, button=button)
    elif kind < 0.8:
        rig.post(pygame.MOUSEMOTION, pos=place)
    elif kind < 0.83:
        rig.post(pygame.MOUSEWHEEL, x=rng.randint(-2, 2), y=rng.randint(-3, 3))
    elif kind < 0.87:
        x, y = (rng.choice([rng.random(), 0.5]) for _ in "xy")
        rig.post(rng.choice(FINGER_EVENTS), touch_id=5, finger_id=rng.randrange(3), x=x, y=y)
    elif kind < 0.93:
        edge = rng.choice([pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP])
        rig.post(edge, instance_id=rng.randrange(2), button=rng.randrange(21))
    elif kind < 0.98:
        tilt = rng.choice([0, 0, rng.randrange(-32768, 32768)])
        rig.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=rng.randrange(6), value=tilt)
    elif kind < 0.982:
        rig.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=rng.randrange(2))
    elif kind < 0.996:
        rig.post(rng.choice(FOCUS))
    else:
        size = (rng.randrange(560, 900), rng.randrange(420, 700))
        rig.app.display.window.size = rng.choice([SMALL_WINDOW, size])


def reopened(rig, screen, stack):
    """The screens at the end of a run show that run alone, so they need another."""
    rig.app.close_overlays()
    if screen not in ("arcade-over", "arcade-review"):
        for scene in stack:
            rig.app.push(scene)
        return stack
    rig.app.screens.open(Command.ARCADE)
    played = rig.scene.arcade
    played.session.uncover()
    played.session.open(arcade.closed_mines(played)[0])
    played.give_up()
    rig.wait(3, rate=2)
    if screen == "arcade-review":
        rig.scene.run(Command.REPLAY)
    return rig.app.scenes[1:]


def storm(home, seed, events, screen="ready"):
    """Blows from a screen of the gallery. One above the board is opened again when it is left."""
    rng, scenes = Random(seed), Counter()
    with Rig(home, SMALL_WINDOW) as rig:
        rig.app.leave = lambda: None
        with rig.unseen():
            gallery.set_up(rig, screen)
        stack = rig.app.scenes[1 : 2 if screen in FLEETING else None]
        for _ in range(events):
            if stack and not rig.app.is_open(stack[-1]):
                stack = reopened(rig, screen, stack)
            post_random_event(rig, rng)
            if rng.random() < 0.1:
                rig.wait(0, rate=rng.choice([144, 60, 30, 5]))
                scenes[rig.scene_name] += 1
                if scenes.total() % 20 == 0:
                    assert_no_stale_pixels(rig)
        for button in (1, 2, 3):
            rig.up((0, 0), button)
        rig.move(rig.app.game_screen.grid().window.center)
        assert (rig.app.game_screen.pressed_cells(), rig.app.input.clicks.armed) == ([], None)
        assert rig.player.store.error is None
        assert saved(home).board == rig.player.board
        return scenes, len(past_games(home))


@pytest.fixture(autouse=True)
def no_real_folders_or_speakers(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE", "XDG_DOCUMENTS_DIR", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.mark.sweep(3)
@pytest.mark.parametrize("screen", OUT_OF_THE_WAY)
def test_a_storm_on_a_screen_that_chance_seldom_finds(home, screen):
    scenes, _ = storm(home, SEED, EVENTS // 80, screen)
    assert scenes.total() > 80


@pytest.mark.sweep(3)
@pytest.mark.parametrize("screen", FLEETING)
def test_a_storm_that_begins_at_a_choice_a_fight_or_a_duel(home, screen):
    seed = f"{SEED} {screen}"  # or every screen would meet the same first keys
    scenes, _ = storm(home, seed, EVENTS // 200, screen)
    assert scenes.total() > 25


@pytest.mark.timeout(600)
def test_a_storm_of_events_raises_nothing_sticks_nothing_and_is_saved(home):
    scenes, games = storm(home, SEED, quick.extent(EVENTS, short=5000))
    assert len(scenes) > 1
    if quick.is_on:
        return  # only a long storm is sure to get everywhere
    assert {
        "GameScreen",
        "Dialog",
        "MainMenu",
        "Actions",
        "SettingsScreen",
        "Custom",
        "TrainingScreen",
        "RunScreen",
    } <= set(scenes)
    assert games > 15  # about 35, but puzzles are random and so no two storms are alike
