"""Garbage collection, which is off while the program starts.

Starting makes many objects and hardly any garbage, so a collection would only cost time.
"""

import gc


def hold_off() -> None:
    gc.disable()


def collect_from_now_on() -> None:
    gc.freeze()  # what the start has made stays for good, so no collection need look at it
    gc.enable()
