"""Which past games a list shows and in what order, and the SQL that finds them in an index."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from sweeper.game.record import Kind

OF_KIND = "width = ? AND height = ? AND mine_count = ? AND mode = ?"
LISTED = "result <> 'deleted'"


class Order(Enum):
    """The orders of the list: each is an index and its sort terms, spelt as in the schema."""

    DATE = "by_date", "started_at", "id"
    PLAYER = "by_player", "player COLLATE NOCASE"
    RESULT = "by_result", "result"
    TIME = "by_time", "time_ms"
    BBBV = "by_bbbv", "bbbv"
    SPEED = "by_speed", "bbbv_solved * 1000000000 / time_ms"
    EFFICIENCY = (
        "by_efficiency",
        "bbbv_solved * 1000000 / (left_clicks + right_clicks + double_clicks)",
    )


class Filter(NamedTuple):
    """Which games a list shows. A field of None lets every game pass, and limits are inclusive."""

    result: str | None = None
    flagged: bool | None = None
    practice: bool | None = None
    first_ms: int | None = None
    last_ms: int | None = None
    least_bbbv: int | None = None
    most_bbbv: int | None = None


_CONDITIONS = {
    "result": "result = ?",
    "flagged": "flagged = ?",
    "practice": "(practice > 0) = ?",
    "first_ms": "started_at >= ?",
    "last_ms": "started_at BETWEEN 1 AND ?",  # 0 stands for an unknown date
    "least_bbbv": "bbbv >= ?",
    "most_bbbv": "bbbv <= ?",
}


class Group(NamedTuple):
    """Games that are alike to a filter but for their dates, grouped so that counting is quick."""

    bbbv: int
    result: str
    flagged: int
    practice: int
    starts: Sequence[int]  # when each game was begun, in order

    def passing(self, chosen: Filter) -> int:
        result, flagged, practice, first_ms, last_ms, least_bbbv, most_bbbv = chosen
        if not (
            result in (None, self.result)
            and flagged in (None, self.flagged)
            and practice in (None, bool(self.practice))
            and (least_bbbv or 0) <= self.bbbv
            and (most_bbbv is None or self.bbbv <= most_bbbv)
        ):
            return 0
        first = bisect_left(self.starts, max(first_ms or 0, last_ms is not None))
        end = len(self.starts) if last_ms is None else bisect_right(self.starts, last_ms)
        return max(end - first, 0)


class Selection(NamedTuple):
    kind: Kind
    filter: Filter = Filter()
    order: Order = Order.DATE
    descending: bool = True

    def ids(self) -> tuple[str, list[object]]:
        """The query for the games' ids, and its values. It walks one index, so it sorts nothing."""
        given = {name: value for name, value in self.filter._asdict().items() if value is not None}
        conditions = [OF_KIND, *map(_CONDITIONS.__getitem__, given), LISTED]
        if self.order is Order.PLAYER:
            conditions.append("player IS NOT NULL")
        index, *terms = self.order.value
        order = ", ".join(f"{term} DESC" if self.descending else term for term in terms)
        query = f"SELECT id FROM games INDEXED BY {index} WHERE {' AND '.join(conditions)}"
        return f"{query} ORDER BY {order}", [*self.kind.level, self.kind.mode, *given.values()]
