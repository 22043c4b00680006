"""Sounds. The audio device is opened only once sound is on; without one there is silence."""

import pygame

from sweeper.base.paths import ASSETS
from sweeper.devices.sdl import quiet_libraries
from sweeper.play.face import BEAM_CELLS
from sweeper.rules import Action, Change, State
from sweeper.settings.options import MAX_VOLUME, Settings


def sound_of(change: Change) -> str:
    if change.after.finished:
        return "win" if change.after.state is State.WON else "blast"
    if change.outcome.marked:
        return "flag"
    if change.outcome.opened >= BEAM_CELLS:
        return "flood"
    return "chord" if change.outcome.action is Action.CHORD else "open"


class Sounds:
    def __init__(self) -> None:
        self._loaded: dict[str, pygame.mixer.Sound] | None = None  # None while sound is off
        self._volume = 0.0

    def follow(self, settings: Settings) -> None:
        self._volume = (settings.volume / MAX_VOLUME) ** 2  # squared, as loudness is heard
        if settings.sound and self._loaded is None:
            try:
                with quiet_libraries():
                    pygame.mixer.init(buffer=512)
            except pygame.error:
                self._loaded = {}
            else:
                files = (ASSETS / "sounds").glob("*.wav")
                self._loaded = {path.stem: pygame.mixer.Sound(path) for path in files}
        elif not settings.sound and self._loaded is not None:
            self._loaded = None
            pygame.mixer.quit()

    def play(self, name: str) -> None:
        if self._loaded:
            channel = pygame.mixer.find_channel(True)
            self._loaded[name].set_volume(self._volume)
            channel.play(self._loaded[name])
