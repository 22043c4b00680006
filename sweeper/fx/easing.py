"""Curves from a progress of 0 to 1."""


def ease_out(progress: float) -> float:
    return 1 - (1 - min(max(progress, 0), 1)) ** 3


def overshoot(progress: float) -> float:
    """A curve from 0 to 1 that overshoots to about 1.15 on the way."""
    left = min(max(progress, 0), 1) - 1
    return 1 + 3.2 * left**3 + 2.2 * left**2
