"""A clock for the solver's slices that counts only the time in which the thread has run."""

from threading import get_ident, main_thread
from time import perf_counter, thread_time

_MAIN_THREAD = main_thread().ident
_TICK_SECONDS = 0.0002  # asking the system is slow, and the solver looks after each small step
_next_tick = _seconds = 0.0


def processor_seconds():
    """Off the frames' thread there is only the import, whose slices mostly wait."""
    global _next_tick, _seconds
    now = perf_counter()
    if get_ident() != _MAIN_THREAD:
        return now
    if now >= _next_tick:
        _next_tick, _seconds = now + _TICK_SECONDS, thread_time()
    return _seconds
