"""What the history answers with: past games, their records and their figures."""

from enum import Enum
from typing import NamedTuple

from sweeper.game.figures import Figures
from sweeper.game.record import Kind
from sweeper.game.replay import Origin
from sweeper.game.win_statistics import WinStatistics
from sweeper.store.rows import GameKey
from sweeper.store.selection import Filter, Listing, Order, Selection


class PastGame(NamedTuple):
    key: GameKey
    kind: Kind
    practice: bool
    started_at: int
    result: str
    figures: Figures
    flagged: bool
    origin: Origin | None  # None unless the game was imported
    day: int | None  # the date of a daily board, as an ordinal


class RecordKind(Enum):
    """A kind of record: the best win by time or by speed, perhaps among no-flag games only."""

    TIME = Order.TIME, None
    SPEED = Order.SPEED, None
    NO_FLAG_TIME = Order.TIME, False
    NO_FLAG_SPEED = Order.SPEED, False

    @property
    def is_speed(self) -> bool:
        return self.value[0] is Order.SPEED

    def candidates(self, kind: Kind, chosen: Filter) -> Selection | None:
        """The wins that pass a filter and could hold this record, the best first."""
        order, flagged = self.value
        if chosen.result not in (None, "won") or (chosen.flagged and flagged is False):
            return None
        flagged = chosen.flagged if flagged is None else flagged
        wins = chosen._replace(result="won", flagged=flagged, practice=False)
        return Selection(kind, wins, order, self.is_speed)


class RecordsAndFigures(NamedTuple):
    """The figures of the games that pass a filter. Only the player's own hold a record."""

    statistics: WinStatistics
    records: dict[RecordKind, PastGame]


class Overview(NamedTuple):
    """What the statistics open with for one kind of game, except the rows of its list."""

    standing: RecordsAndFigures  # of the player's own games
    listing: Listing
