"""The real window's loop in this process, on a clock that the caller moves."""

import os
from contextlib import contextmanager
from operator import attrgetter

import pygame
from pygame.event import Event

from sweeper.devices.display import Display
from sweeper.devices.sdl import start_video
from sweeper.draw.keycaps import place_tips
from sweeper.scenes.parts.played_board import PlayedBoard
from sweeper.settings.options import SettingsTab
from sweeper.window.app import App
from tests.support.player import Player, record_of

_MODS = {"ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT, "shift": pygame.KMOD_LSHIFT}


def words(rig):
    return {tip.word: tip.key for tip in rig.scene.tips()}


def assert_no_stale_pixels(rig):
    rig.app.draw()
    shown = rig.pixels()
    for scene in filter(attrgetter("chrome"), rig.app.scenes):
        scene.chrome.forget()
    rig.app.canvas.surface.fill("magenta")
    rig.app.draw()
    assert shown == rig.pixels()


class Rig:
    def __init__(self, home, size=(1000, 720), seed=None, driver="dummy", **settings):
        os.environ["SDL_VIDEODRIVER"] = driver
        start_video()
        self.player = Player(home, seed, **settings)
        self.app = App(self.player.controller, Display())
        self.app.reader.pads.start()
        with self.unseen():
            self.resize(size)
            self.post(pygame.WINDOWFOCUSGAINED)
            self.wait(0.2)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        # A pad that is left to the garbage collector may be closed on the store's thread. That
        # deadlocks with a later test, if it is plugging a pad in just then.
        self.app.reader.pads._pads.clear()
        # So that a later test opens the sound device of its own choice.
        self.app.sounds.follow(self.player.settings._replace(sound=False))
        self.player.close()
        self.app.display.window.destroy()
        pygame.event.clear()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def played_board(self):
        """The game's, or a lesson's above it."""
        return next(each for each in reversed(self.app.scenes) if isinstance(each, PlayedBoard))

    @property
    def scene_name(self):
        return type(self.scene).__name__

    def post(self, kind, **fields):
        pygame.event.post(Event(kind, fields))

    def wait(self, seconds, rate=60):
        for _ in range(max(round(seconds * rate), 1)):
            self.player.now.seconds += 1 / rate
            self.app.turn()

    @contextmanager
    def unseen(self):
        """Draws only the last frame, for a way to a screen that other tests watch."""
        draw_changes, self.app._draw_changes = self.app._draw_changes, lambda: None
        yield
        self.app._draw_changes = draw_changes
        self.app.redraw()
        self.app._draw_changes()

    def settle(self, seconds=0):
        """Lets that much time pass, waiting for the store's worker all along."""
        for _ in range(seconds + 1):
            self.player.store.wait()
            self.wait(1 if seconds else 0, rate=1 if seconds else 60)

    def lay(self, *rows):
        self.player.begin(record_of(*rows))
        self.app.turn()

    def resize(self, size):
        self.app.display.window.size = size
        self.app.turn()

    def fill_screen(self, size):
        """As fullscreen is on a screen of that size, which the dummy driver does not have."""
        self.app.display.fullscreen = True
        self.app.redraw()
        self.resize(size)

    def key_event(self, kind, chord):
        *mods, name = chord.split("+") if len(chord) > 1 else [chord]
        key = pygame.key.key_code(name)
        text = name if len(name) == 1 and not mods else ""
        mod = sum(_MODS[each] for each in mods)
        mod = 0 if kind == pygame.KEYUP else mod  # as if the modifiers were let go first
        self.post(kind, key=key, scancode=300 + key % 199, unicode=text, mod=mod)

    def keys(self, *chords):
        """All within one frame."""
        for chord in chords:
            self.key_event(pygame.KEYDOWN, chord)
            self.key_event(pygame.KEYUP, chord)
        self.app.turn()

    @contextmanager
    def holding(self, modifier):
        key = {"key": pygame.key.key_code(f"left {modifier}"), "scancode": 299, "unicode": ""}
        self.post(pygame.KEYDOWN, mod=_MODS[modifier], **key)
        yield
        self.post(pygame.KEYUP, mod=0, **key)

    def pad(self, *names):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
            self.post(pygame.CONTROLLERBUTTONDOWN, instance_id=7, button=button)
            self.post(pygame.CONTROLLERBUTTONUP, instance_id=7, button=button)
        self.app.turn()

    def place(self, where):
        return self.played_board.grid().rect(where).center if isinstance(where, int) else where

    def move(self, where):
        self.post(pygame.MOUSEMOTION, pos=self.place(where))
        self.app.turn()

    def down(self, where, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.place(where), button=button)
        self.app.turn()

    def up(self, where, button=1):
        self.post(pygame.MOUSEBUTTONUP, pos=self.place(where), button=button)
        self.app.turn()

    def click(self, where, button=1):
        self.down(where, button)
        self.up(where, button)

    def wheel(self, x=0, y=0):
        self.post(pygame.MOUSEWHEEL, x=x, y=y)
        self.app.turn()

    def finger(self, kind, where, finger=1):
        (x, y), (width, height) = self.place(where), self.app.display.window.size
        self.post(kind, touch_id=5, finger_id=finger, x=x / width, y=y / height)
        self.app.turn()

    def tap(self, where, seconds=0):
        self.finger(pygame.FINGERDOWN, where)
        self.wait(seconds)
        self.finger(pygame.FINGERUP, where)

    def drag(self, start, end):
        self.finger(pygame.FINGERDOWN, start)
        for step in range(1, 11):
            self.finger(pygame.FINGERMOTION, tuple(pygame.Vector2(start).lerp(end, step / 10)))
        self.finger(pygame.FINGERUP, end)

    @property
    def places(self):
        return self.app.game_screen.places(self.app.canvas)

    def control(self, name):
        """Where that control of the menu is."""
        controls = self.scene.controls(self.app.canvas)
        return next(each.rect.center for each in controls if each.name == name)

    def button(self, command):
        """Where the button for that command is."""
        return self.control_for(command).rect.center

    def control_for(self, command):
        """The control that stands for that command, or None."""
        controls = self.scene.controls(self.app.canvas)
        return next((each for each in controls if each.command is command), None)

    def row(self, label):
        """Selects a menu's row, and gives its rectangle."""
        menu = self.scene
        for group in SettingsTab if self.scene_name == "SettingsScreen" else ():
            menu.group = group
            if any(row.label.startswith(label) for row in menu.rows()[1:]):
                break
        labels = [row.label for row in menu.rows()]
        found = (
            label if label in labels else next(each for each in labels if each.startswith(label))
        )
        menu.select(labels.index(found))
        return next(rect for i, _, rect in menu.placed(self.app.canvas) if i == menu.selected)

    def tip(self, word):
        placed = place_tips(self.app.canvas, self.scene.shown_tips(), self.app.canvas.bounds)
        return next(rect.center for rect, tip in placed if tip.word == word)

    def picture(self):
        """What the window shows now, without asking for a fresh frame."""
        return self.app.canvas.surface.copy()

    def pixels(self, rect=None):
        picture = self.app.canvas.surface
        return pygame.image.tobytes(picture.subsurface(rect) if rect else picture, "RGB")
