"""What a screen has to say to a player who listens. It tells no more than the picture does."""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper.base.translation import gettext
from sweeper.control.shown_board import ShownBoard


class Spoken(NamedTuple):
    """A screen's lines. Each is said when it is new, in the order `before`, `focus`, `after`."""

    before: Sequence[str] = ()
    focus: str = ""  # the cell, row or button that keys act on
    after: Sequence[str] = ()
    on_request: Sequence[str] = ()  # what changes too often to be said each time, like the clock
    board: ShownBoard | None = None
    topic: object = None  # when this changes, as for a new game, everything is said again
    on_change: Sequence[str] = ()  # switches that are mostly off, and so not said at first
    is_pending: bool = False  # more lines are about to come, and would cut these off
    next_keys: Sequence[str] = ()  # the keys that lead on, said after a new line
    alerts: Sequence[str] = ()  # said first, and only once even if the screen changes


def flag_mode_text(is_on: bool) -> str:
    return gettext("Flag mode is on") if is_on else gettext("Flag mode is off")
