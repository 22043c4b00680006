"""The sound device, which may be missing, arrive late or go away."""

import ctypes

import pygame
from pygame.event import Event

from sweeper.devices.sdl import quiet_libraries, sdl

_INIT_AUDIO = 0x10
_BUFFER_SAMPLES = 512
_SAMPLE_FORMAT = 0x8010  # SDL's AUDIO_S16LSB
EVENTS = (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED)


def open_device(rate: int) -> bool:
    """Opens the mixer in stereo, and says whether there was a device for it.

    SDL converts the mix to the device's format as it plays, so loading a sound resamples nothing.
    """
    # SDL announces a sound server's devices from a thread of its own, and each announcement runs
    # our event watchers, which need the interpreter's lock. pygame holds that lock while it waits
    # for the same thread, so both would wait for ever. Blocked events reach no watcher.
    pygame.event.set_blocked(EVENTS)
    with quiet_libraries():
        try:
            pygame.mixer.init(rate, -16, 2, _BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error:
            sdl.SDL_InitSubSystem(_INIT_AUDIO)  # only while it runs does SDL watch for a device
    pygame.event.set_allowed(EVENTS)
    return bool(pygame.mixer.get_init())


def close_device() -> None:
    """Closes the mixer, and ends SDL's watch for a device if `open_device` began one.

    While that watch runs, pygame takes the sound for started, and would open no device.
    """
    pygame.event.set_blocked(EVENTS)
    pygame.mixer.quit()


def calls_for_reopening(event: Event) -> bool:
    """Whether the device in use has gone, or one has come while there was none."""
    if event.type == pygame.AUDIODEVICEREMOVED:
        return bool(event.which)  # it is 0 for a device that was not open
    return not (event.iscapture or pygame.mixer.get_init())


def mix_into(mix: bytearray, start: int, samples: bytes, volume: int) -> None:
    """Adds samples to a mix from that byte on, and lengthens it if need be."""
    mix += bytes(max(0, start + len(samples) - len(mix)))
    place = (ctypes.c_char * len(samples)).from_buffer(mix, start)
    sdl.SDL_MixAudioFormat(place, samples, _SAMPLE_FORMAT, len(samples), volume)
