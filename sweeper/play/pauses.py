"""Paused is not a switch of its own: it follows from the set of causes that apply."""

from enum import Enum, auto


class PauseCause(Enum):
    BLUR = auto()
    HIDDEN = auto()
    OVERLAY = auto()
    UNWATCHED = auto()  # a stream with no viewer, or a pane too small for the board
    ASKED = auto()
