"""What a screen has to say to a player who listens. It tells no more than the picture does."""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper.base.translation import gettext
from sweeper.play.shown_board import ShownBoard


class Spoken(NamedTuple):
    """Each line is said when it is new: first those `before`, then the focus, then the rest."""

    before: Sequence[str] = ()
    focus: str = ""  # the cell, row or button that keys act on
    after: Sequence[str] = ()
    on_request: Sequence[str] = ()  # what changes too often to be said each time, like the clock
    board: ShownBoard | None = None
    topic: object = None  # when it changes, as for a new game, all is said again
    on_change: Sequence[str] = ()  # switches that are mostly off, and so not said at first
    is_pending: bool = False  # more is about to come, which would cut this off
    way_on: Sequence[str] = ()  # the keys that go on from here, said after any such line
    alerts: Sequence[str] = ()  # said once, first, whichever screens they outlast


def flag_mode_text(is_on: bool) -> str:
    return gettext("Flag mode is on") if is_on else gettext("Flag mode is off")
