"""Sounds. The audio device is opened only once sound is on; without one there is silence."""

from bisect import bisect

import pygame
from pygame.mixer import Channel, Sound

from sweeper.base.paths import ASSETS
from sweeper.devices import audio
from sweeper.rules import FLAG, Action, Change, State
from sweeper.settings.options import MAX_VOLUME, Settings

RATE = 22050  # of all the files, which are mono
PITCHES = 8
BARS = 8  # of each loop of music
_FLOOD_CELLS = (9, 20, 45, 100)  # the least cells for each size of a flood's sound
_MUSIC_CHANNEL = 0


def sound_of(change: Change, is_new_best: bool = False) -> str:
    """A classic move's sound. Its pitch climbs as the board is cleared."""
    if change.after.state is State.WON:
        return "new-best" if is_new_best else "win"
    if change.after.finished:
        return "blast"
    return move_sound(change, 1 + change.after.percent_open * PITCHES // 100)


def move_sound(change: Change, pitch: int) -> str:
    if change.outcome.marked:
        return "flag" if change.outcome.marked == FLAG else "unflag"
    if size := bisect(_FLOOD_CELLS, change.outcome.opened):
        return f"flood-{size}"
    return f"{'chord' if change.outcome.action is Action.CHORD else 'open'}-{pitch}"


class Sounds:
    def __init__(self) -> None:
        self._loaded: dict[str, Sound] | None = None  # None while sound is off
        self._bars: dict[str, list[Sound]] = {}  # by loop; read when music is first wanted
        self._loop: str | None = None
        self._bar = -1  # the number of the bar that was queued last
        self._volume = 0.0

    @property
    def lacks_a_device(self) -> bool:
        return self._loaded == {}

    def follow_the_devices(self, event: pygame.Event) -> None:
        if self._loaded is not None and audio.calls_for_reopening(event):
            self._close()
            self._open()

    def follow(self, settings: Settings, music: str | None = None) -> None:
        """Call this in every turn of the loop, with the name of the loop of music to play."""
        self._volume = (settings.volume / MAX_VOLUME) ** 2  # squared, as loudness is heard
        if settings.sound and self._loaded is None:
            self._open()
        elif not settings.sound and self._loaded is not None:
            self._close()
        if self._loaded:
            self._follow_the_music(music if settings.music else None)

    def play(self, name: str, pan: float = 0) -> None:
        """`pan` runs from -1, which is left, to 1."""
        if self._loaded:
            self._loaded[name].set_volume(self._volume)
            if channel := self._loaded[name].play():  # a free one, which the music's never is
                channel.set_volume(min(1, 1 - pan), min(1, 1 + pan))

    def _open(self) -> None:
        self._loaded = {}
        if audio.open_device(RATE):
            pygame.mixer.set_num_channels(16)
            pygame.mixer.set_reserved(_MUSIC_CHANNEL + 1)
            self._loaded = {path.stem: Sound(path) for path in (ASSETS / "sounds").glob("*.wav")}

    def _close(self) -> None:
        self._loaded, self._bars = None, {}
        audio.close_device()

    def _follow_the_music(self, loop: str | None) -> None:
        """Keeps one bar queued, so that the tempo can change at the end of any bar."""
        channel = Channel(_MUSIC_CHANNEL)
        is_queued = channel.get_queue() is not None
        if loop is None and self._loop:
            channel.stop()
            channel.stop()  # the first stop only lets the queued bar begin
        elif loop and not (is_queued and loop == self._loop):
            self._bars[loop] = self._bars.get(loop) or _bars_of(loop)
            self._bar += not is_queued
            bar = self._bars[loop][self._bar % BARS]
            bar.set_volume(self._volume)
            channel.queue(bar)
        self._loop, self._bar = loop, self._bar if loop else -1


def _bars_of(loop: str) -> list[Sound]:
    data = Sound(ASSETS / "music" / f"{loop}.wav").get_raw()
    size = len(data) // BARS
    return [Sound(buffer=data[bar * size : (bar + 1) * size]) for bar in range(BARS)]
