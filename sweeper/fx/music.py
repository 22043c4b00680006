"""Plays Arcade's music, which is stored as single notes and a score for each tune.

Each bar is mixed into one sound just before it is due. So its layers cannot drift apart, and the
tune, the tempo and the layers can all change at any bar line.
"""

import json
from enum import IntEnum
from typing import NamedTuple

from pygame.mixer import Channel, Sound

from sweeper.base.paths import ASSETS
from sweeper.devices.audio import mix_into

STEPS_A_BAR = 16
FULL_VOLUME = 128  # of a note in a score; it is SDL's scale
_FRAME_BYTES = 4  # two ears of 16 bits


class Layer(IntEnum):
    """In the order in which they come in."""

    GROUND = 0  # the bass and the chords
    DRUMS = 1
    MELODY = 2
    SPARKLE = 3


class Music(NamedTuple):
    tune: str
    top_layer: Layer = Layer.GROUND
    speed: float = 1  # times the tune's own tempo


class Bar(NamedTuple):
    music: Music
    number: int  # from 0
    samples: bytes
    ringing: bytes  # what its notes leave to be heard in the next bar


class Tune:
    def __init__(self, name: str) -> None:
        self.name = name
        score = json.loads((ASSETS / f"music/{name}.json").read_bytes())
        self._frames_a_bar: int = score["frames_a_bar"]
        # For each bar, every note with its layer, its step, its file and its volume.
        self._bars: list[list[tuple[int, float, str, int]]] = score["bars"]
        self._notes: dict[str, bytes] = {}

    def bar_after(self, last: Bar | None, music: Music) -> Bar:
        number = (last.number + 1) % len(self._bars) if last and last.music.tune == self.name else 0
        frames = round(self._frames_a_bar / music.speed)
        end = frames * _FRAME_BYTES
        mix = bytearray(last.ringing if last else b"").ljust(end, b"\0")
        for layer, step, note, volume in self._bars[number]:
            if layer <= music.top_layer:
                start = round(frames * step / STEPS_A_BAR) * _FRAME_BYTES
                mix_into(mix, start, self._note(note), volume)
        return Bar(music, number, bytes(mix[:end]), bytes(mix[end:]))

    def _note(self, name: str) -> bytes:
        if name not in self._notes:
            self._notes[name] = Sound(ASSETS / f"music/{name}.flac").get_raw()
        return self._notes[name]


class MusicPlayer:
    """Keeps one bar queued behind the one that is playing."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._tune: Tune | None = None
        self._playing: Bar | None = None
        self._queued: Bar | None = None

    def follow(self, music: Music, volume: float) -> None:
        if self._queued and self._has_begun_the_queued_bar:
            self._playing, self._queued = self._queued, None
        if self._queued and self._queued.music == music:
            return
        if not self._tune or self._tune.name != music.tune:
            self._tune = Tune(music.tune)
        bar = self._tune.bar_after(self._playing, music)
        sound = Sound(buffer=bar.samples)
        sound.set_volume(volume)
        # The bar that this was to replace may have begun during the mixing.
        if not (self._queued and self._has_begun_the_queued_bar):
            self._channel.queue(sound)
            self._queued = bar

    def stop(self) -> None:
        # Stopping a channel ends the bar that is playing, and pygame then starts the bar that is
        # queued behind it. It takes a second stop to end that one too.
        self._channel.stop()
        self._channel.stop()

    @property
    def _has_begun_the_queued_bar(self) -> bool:
        return self._channel.get_queue() is None
