"""The player's own wins on one size, in any mode and under their names in other programs.

These queries search indexes alone, so they cost the same however many games there are.
"""

import sqlite3
from collections.abc import Collection, Iterator
from heapq import nlargest
from typing import NamedTuple

from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.levels import Level
from sweeper.store.selection import OF_KIND

_WON = f"{OF_KIND} AND result = 'won' AND practice = 0"
# The index ignores case, so only the first comparison can use it. The second makes the match exact.
_NAMED = "AND player = ? COLLATE NOCASE AND player = ?"


class Win(NamedTuple):
    started_at: int
    row_id: int  # a later game may get it, once this one is deleted
    checksum: int


class OwnWins:
    def __init__(
        self, connection: sqlite3.Connection, level: Level, names: Collection[str]
    ) -> None:
        self._query, self._names = connection.execute, names
        self._ours = [Kind(level, mode) for mode in Mode if mode is not Mode.IMPORTED]
        self._imported = Kind(level, Mode.IMPORTED)

    def latest(self, count: int, first_ms: int, last_ms: int) -> list[Win]:
        """The last `count` wins that were begun within these times, the latest first."""
        dated = "started_at BETWEEN ? AND ? ORDER BY started_at DESC LIMIT ?"

        def found(index: str, kind: Kind, name: str | None = None) -> Iterator[Win]:
            by_name, names = ("", []) if name is None else (_NAMED, [name, name])
            query = f"SELECT started_at, id, checksum FROM games INDEXED BY {index} WHERE {_WON}"
            values = *kind.level, kind.mode, *names, first_ms, last_ms, count
            return map(Win._make, self._query(f"{query} {by_name} AND {dated}", values))

        wins = {win for kind in self._ours for win in found("by_result", kind)}
        wins.update(win for name in self._names for win in found("by_player", self._imported, name))
        return nlargest(count, wins)

    def best(self) -> int | None:
        """The row id of the fastest win."""
        names = ", ".join("?" * len(self._names))
        query = (
            f"SELECT time_ms, id FROM games INDEXED BY by_time WHERE {_WON} "
            f"AND (player IS NULL OR player IN ({names})) ORDER BY time_ms LIMIT 1"
        )
        kinds = self._ours + ([self._imported] if self._names else [])
        rows = [r for k in kinds for r in self._query(query, (*k.level, k.mode, *self._names))]
        return int(min(rows)[1]) if rows else None
