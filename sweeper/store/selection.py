"""Which past games a list shows and in what order, and the SQL that finds them in an index."""

import json
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from sweeper.game.modes import Mode
from sweeper.game.record import Kind

OF_KIND = "width = ? AND height = ? AND mine_count = ? AND mode = ?"
LISTED = "result <> 'deleted'"
FEW_CLICKS = 5
CLICKS = "(left_clicks + right_clicks + double_clicks)"
SHORT = f"(result <> 'won' AND {CLICKS} <= {FEW_CLICKS})"
NAMED = "player IN (SELECT value FROM json_each(?))"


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


class Who(Enum):
    """Groups of players to filter by. `ME` is every game played in Sweeper, and the own names."""

    ME = "me"
    OTHERS = "others"


class Filter(NamedTuple):
    """Which games a list shows. A field of None lets every game pass, and limits are inclusive."""

    result: str | None = None
    flagged: bool | None = None
    practice: bool | None = None
    first_ms: int | None = None
    last_ms: int | None = None
    least_bbbv: int | None = None
    most_bbbv: int | None = None
    short: bool | None = None  # whether it ended within a few clicks, and was no win
    player: Who | str | None = None
    with_competition: bool = False  # adds the level's competition games to its imported ones

    @property
    def unfolded(self) -> "Filter":
        """This filter without the hiding of short games.

        The list folds them away only to be tidy, so the figures must still count them.
        """
        return self._replace(short=self.short or None)

    def modes(self, kind: Kind) -> list[Mode]:
        """The modes whose games may pass on that kind's page."""
        if kind.mode is not Mode.IMPORTED:
            return [kind.mode]
        adds_ours = self.with_competition and self.player in (None, Who.ME)
        return [kind.mode, Mode.COMPETITION] if adds_ours else [kind.mode]

    def takes(self, player: str, own_names: frozenset[str]) -> bool:
        """Whether the imported games of this player pass."""
        if isinstance(self.player, Who):
            return (player in own_names) == (self.player is Who.ME)
        return self.player in (None, player)


MINE = Filter(player=Who.ME)


_CONDITIONS = {
    "result": "result = ?",
    "flagged": "flagged = ?",
    "practice": "(practice > 0) = ?",
    "first_ms": "started_at >= ?",
    "last_ms": "started_at BETWEEN 1 AND ?",  # 0 stands for an unknown date
    "least_bbbv": "bbbv >= ?",
    "most_bbbv": "bbbv <= ?",
}


class GameGroup(NamedTuple):
    """Games that no filter can tell apart, except by their dates.

    Counting what passes a filter then takes one test and a search of the dates for each group.
    """

    bbbv: int
    result: str
    flagged: int
    practice: int
    short: int
    player: str | None  # None unless they were imported
    starts: Sequence[int]  # when each game was begun, in order

    def passing(self, chosen: Filter) -> int:
        first_ms, last_ms = chosen.first_ms, chosen.last_ms
        if not (
            chosen.result in (None, self.result)
            and chosen.flagged in (None, self.flagged)
            and chosen.practice in (None, bool(self.practice))
            and chosen.short in (None, self.short)
            and (chosen.least_bbbv or 0) <= self.bbbv
            and (chosen.most_bbbv is None or self.bbbv <= chosen.most_bbbv)
        ):
            return 0
        first = bisect_left(self.starts, max(first_ms or 0, last_ms is not None))
        end = len(self.starts) if last_ms is None else bisect_right(self.starts, last_ms)
        return max(end - first, 0)


class Listing(NamedTuple):
    """What a page knows of its games, so that it counts and lists them without reading them."""

    groups: dict[Mode, list[GameGroup]]
    short_ids: frozenset[int]
    own_names: frozenset[str]

    def passing(self, kind: Kind, chosen: Filter) -> int:
        return sum(
            group.passing(chosen)
            for mode in chosen.modes(kind)
            for group in self.groups.get(mode, ())
            if group.player is None or chosen.takes(group.player, self.own_names)
        )

    def players(self) -> Counter[str]:
        players = Counter[str]()
        for group in self.groups.get(Mode.IMPORTED, ()):
            players[group.player or ""] += len(group.starts)
        return players


Query = tuple[str, list[object]]


class Selection(NamedTuple):
    kind: Kind
    filter: Filter = Filter()
    order: Order = Order.DATE
    descending: bool = True

    def where(self, mode: Mode, own_names: frozenset[str], short: str = SHORT) -> Query:
        """The condition for the games of one mode. `short` is the SQL that tells a short game."""
        chosen, of_kind = self.filter, [*self.kind.level, mode]
        given = {name: getattr(chosen, name) for name in _CONDITIONS}
        given = {name: value for name, value in given.items() if value is not None}
        conditions = [OF_KIND, *map(_CONDITIONS.__getitem__, given), LISTED]
        values = [*of_kind, *given.values()]
        if mode is Mode.IMPORTED and chosen.player is not None:
            # A row stores the name after the moves, so SQLite would read those to reach it. Asking
            # the index of names is far quicker. The plus keeps SQLite on the list's own index.
            among = "NOT IN" if chosen.player is Who.OTHERS else "IN"
            named = f"INDEXED BY by_player WHERE {OF_KIND} AND player NOT NULL AND {NAMED}"
            conditions.append(f"+id {among} (SELECT id FROM games {named})")
            names = [chosen.player] if isinstance(chosen.player, str) else [*own_names]
            values += [*of_kind, json.dumps(names, ensure_ascii=False)]
        if chosen.short is not None:
            conditions.append(short if chosen.short else f"NOT {short}")
        return " AND ".join(conditions), values

    def ids(self, own_names: frozenset[str], short: str = SHORT, also: str = "TRUE") -> Query:
        """The query whose first column is the games' ids. It walks one index for each mode."""
        (index, *terms), modes = self.order.value, self.filter.modes(self.kind)
        columns = ", ".join(["id", *terms]) if len(modes) > 1 else "id"
        selects, values = [], []
        for mode in modes:
            where, more = self.where(mode, own_names, short)
            source = f"games INDEXED BY {index}"
            if self.order is Order.PLAYER and mode is Mode.IMPORTED:
                where += " AND player IS NOT NULL"
            elif self.order is Order.PLAYER:  # that index has no game of ours
                source = "games"
            selects.append(f"SELECT {columns} FROM {source} WHERE {where} AND {also}")
            values += more
        order = ", ".join(f"{term} DESC" if self.descending else term for term in terms)
        return f"{' UNION ALL '.join(selects)} ORDER BY {order}", values
