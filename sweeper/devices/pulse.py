"""A question to PulseAudio, which has to be asked before SDL meets it."""

import ctypes
import os
import sys

# It must be the player's own. PyInstaller would bundle a library that is named in the call itself.
_LIBRARY = "libpulse-simple.so.0"
_PLAYBACK, _SAMPLES_OF_16_BITS, _NO_SUCH_DEVICE = 1, 3, 5


class _SampleSpec(ctypes.Structure):
    _fields_ = (("format", ctypes.c_int), ("rate", ctypes.c_uint32), ("channels", ctypes.c_uint8))


def runs_without_a_device(rate: int) -> bool:
    """Whether SDL would find a server that has nothing to play on. It crashes if it does."""
    drivers = os.environ.get("SDL_AUDIODRIVER") or "pulseaudio"
    if sys.platform in ("win32", "darwin") or "pulse" not in drivers.lower():
        return False
    try:
        pulse = ctypes.CDLL(_LIBRARY)
    except OSError:
        return False
    spec, error = ctypes.byref(_SampleSpec(_SAMPLES_OF_16_BITS, rate, 2)), ctypes.c_int()
    pulse.pa_simple_new.restype = ctypes.c_void_p
    stream = pulse.pa_simple_new(
        None, b"Sweeper", _PLAYBACK, None, b"Sweeper", spec, None, None, ctypes.byref(error)
    )
    if stream:
        pulse.pa_simple_free(ctypes.c_void_p(stream))
    return error.value == _NO_SUCH_DEVICE
