"""Curves from a progress of 0 to 1. Outside that range, each keeps the value at its end."""

import math


def clamped(progress: float) -> float:
    return min(max(progress, 0), 1)


def ease_out(progress: float) -> float:
    return 1 - (1 - clamped(progress)) ** 3


def overshoot(progress: float) -> float:
    """A curve from 0 to 1 that overshoots to about 1.15 on the way."""
    left = clamped(progress) - 1
    return 1 + 3.2 * left**3 + 2.2 * left**2


def arch(progress: float) -> float:
    """A curve from 0 up to 1 and back."""
    return math.sin(math.pi * clamped(progress))


def swell(progress: float, peak: float) -> float:
    """A curve that springs from 0 to 1 by the `peak`, and then sinks back."""
    if progress < peak:
        return ease_out(progress / peak)
    return 1 - clamped((progress - peak) / (1 - peak)) ** 2
