"""The causes of a pause. The game is paused while any of them applies."""

from enum import Enum, auto


class PauseCause(Enum):
    BLUR = auto()
    HIDDEN = auto()
    DRAGGED = auto()  # the window is being dragged, on a system where that stops the loop
    OVERLAY = auto()
    UNWATCHED = auto()  # a stream with no viewer, or a pane too small for the board
    ASKED = auto()


# The window reports these for all of its boards at once, and any input shows that they are over.
AWAY = (PauseCause.BLUR, PauseCause.HIDDEN)
