"""Sounds. The audio device is opened only once sound is on; without one there is silence."""

import json
import math
import random
import time
from bisect import bisect
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame.mixer import Channel, Sound

from sweeper.base.paths import ASSETS
from sweeper.devices import audio, pulse
from sweeper.rules import FLAG, Action, Change, State
from sweeper.settings.options import MAX_VOLUME, Settings

if TYPE_CHECKING:
    from sweeper.fx.music import Music, MusicPlayer

RATE = 44100  # of all the files
PITCHES = 12  # one for each step of Arcade's highest combo
_CLASSIC_PITCHES = 8
_FLOOD_CELLS = (9, 20, 45, 100)  # the least cells for each size of a flood's sound
MUSIC_PEAK = 0.29  # of full scale; well under the effects', which must be heard over it
PEAK_SECONDS = 0.02  # between two entries of a take in peaks.json
_CEILING = 0.9  # for the whole mix; converting it to a device's rate can raise a peak a little
_RETRY_SECONDS = 2
_FAR_EAR = 0.25  # what is left in one ear of a sound at the other edge; silence would be unnatural
_MUSIC_CHANNEL = 0
_EFFECT_CHANNELS = range(1, 24)


def sound_of(change: Change, is_new_best: bool = False) -> str:
    """A classic move's sound. Its pitch climbs as the board is cleared."""
    if change.after.state is State.WON:
        return "new-best" if is_new_best else "win"
    if change.after.finished:
        return "blast"
    return move_sound(change, 1 + change.after.percent_open * _CLASSIC_PITCHES // 100)


def move_sound(change: Change, pitch: int) -> str:
    if change.outcome.marked:
        return "flag" if change.outcome.marked == FLAG else "unflag"
    if size := bisect(_FLOOD_CELLS, change.outcome.opened):
        return f"flood-{size}"
    return f"{'chord' if change.outcome.action is Action.CHORD else 'open'}-{pitch}"


class _Voice(NamedTuple):
    """A sound on a channel."""

    sound: Sound
    peaks: list[int]  # for every 20 ms, the highest peak from there to the end, in per cent
    began: float

    def peaks_to_come(self) -> list[int]:
        # One entry early, as the mixer runs a little behind the clock.
        moment = int((time.monotonic() - self.began) / PEAK_SECONDS) - 1
        return self.peaks[max(0, min(moment, len(self.peaks) - 1)) :]


class Sounds:
    def __init__(self) -> None:
        self._takes: dict[str, list[str]] | None = None  # by sound; None while sound is off
        self._peaks: dict[str, list[int]] = {}  # by take
        self._files: dict[str, Sound] = {}
        self._voices: dict[int, _Voice] = {}  # by channel
        self._music: MusicPlayer | None = None  # while there is music
        self._volume = 0.0
        self._next_try = math.inf  # when to look for a device again

    @property
    def lacks_a_device(self) -> bool:
        return self._takes == {}

    def follow_the_devices(self, event: pygame.Event) -> None:
        if self._takes is not None and audio.calls_for_reopening(event):
            self._close()
            self._open()

    def follow(self, settings: Settings, music: "Music | None" = None) -> None:
        """Call this in every turn of the loop, with the music to play."""
        self._volume = (settings.volume / MAX_VOLUME) ** 2  # squared, as loudness is heard
        if settings.sound and (self._takes is None or time.monotonic() >= self._next_try):
            self._open()
        elif not settings.sound and self._takes is not None:
            self._close()
        if self._takes:
            self._follow_the_music(music if settings.music else None)
            self._forget_what_has_ended()
            self._limit()

    def play(self, name: str, pan: float = 0) -> None:
        """`pan` runs from -1, which is left, to 1."""
        if not self._takes:
            return
        # The take that was played last stands at the end of its list, and is left out of the draw.
        takes = self._takes[name]
        takes.append(take := takes.pop(random.randrange(max(1, len(takes) - 1))))
        sound = self._file(take)
        channel = Channel(number := self._spare_channel())
        channel.stop()
        self._voices[number] = _Voice(sound, self._peaks[take], time.monotonic())
        self._limit()
        channel.play(sound)
        channel.set_volume(*(1 - (1 - _FAR_EAR) * max(0, away) for away in (pan, -pan)))

    def _open(self) -> None:
        self._takes, self._next_try = {}, math.inf
        if pulse.runs_without_a_device(RATE):  # SDL cannot start, so it announces no device
            self._next_try = time.monotonic() + _RETRY_SECONDS
        elif audio.open_device(RATE):
            pygame.mixer.set_num_channels(_EFFECT_CHANNELS.stop)
            self._peaks = json.loads((ASSETS / "sounds/peaks.json").read_bytes())
            for take in self._peaks:  # such as "blast.2"
                self._takes.setdefault(take.partition(".")[0], []).append(take)

    def _close(self) -> None:
        self._takes, self._files, self._voices, self._music = None, {}, {}, None
        audio.close_device()

    def _file(self, name: str) -> Sound:
        """Read when first wanted: one file fits between two frames, and all of them would not."""
        if name not in self._files:
            self._files[name] = Sound(ASSETS / f"sounds/{name}.flac")
        return self._files[name]

    def _forget_what_has_ended(self) -> None:
        self._voices = {n: voice for n, voice in self._voices.items() if Channel(n).get_busy()}

    def _spare_channel(self) -> int:
        """A free channel, or else the one with the least left to be heard."""
        self._forget_what_has_ended()
        left = {number: sum(voice.peaks_to_come()) for number, voice in self._voices.items()}
        return min(_EFFECT_CHANNELS, key=lambda number: left.get(number, 0))

    def _limit(self) -> None:
        """Turns the effects down so far that they would not clip even if all their peaks met."""
        pile = sum(voice.peaks_to_come()[0] for voice in self._voices.values()) / 100
        headroom = _CEILING - (MUSIC_PEAK if self._music else 0)
        for voice in self._voices.values():
            voice.sound.set_volume(min(self._volume, headroom / pile))

    def _follow_the_music(self, music: "Music | None") -> None:
        if music:
            from sweeper.fx.music import MusicPlayer  # the first frame does not wait for it

            self._music = self._music or MusicPlayer(Channel(_MUSIC_CHANNEL))
            self._music.follow(music, self._volume)
        elif self._music:
            self._music.stop()
            self._music = None
