"""Queries about the games that are over, which are ordered by when they were begun."""

import json
import sqlite3
from array import array
from collections.abc import Iterator, Sequence
from contextlib import closing
from enum import Enum
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.game.figures import Figures
from sweeper.game.modes import Mode
from sweeper.game.record import Kind, Practice
from sweeper.game.replay import Origin, Replay
from sweeper.game.win_statistics import Series, WinStatistics
from sweeper.levels import STANDARD
from sweeper.store import database, learning, names, rows, schema
from sweeper.store.learning import Entry
from sweeper.store.rows import GameKey, GameRow
from sweeper.store.saved import Best, Scores
from sweeper.store.schema import DamagedStoreError
from sweeper.store.selection import LISTED, OF_KIND, Filter, Group, Order, Selection

_OURS = f"mode <> '{Mode.IMPORTED}'"
_KIND = "width, height, mine_count, mode"
_OF_KIND = f"{OF_KIND} AND {LISTED}"
_OLDEST_FIRST, _NEWEST_FIRST = "ORDER BY started_at, id", "ORDER BY started_at DESC, id DESC"
_WELL_DATED, _MISDATED = "started_at <= ?", "started_at > ?"
_NEVER = 2**62
_CLOCKS_DIFFER_MS = 5 * 60_000  # the most by which two machines' correct clocks may differ


class PastGame(NamedTuple):
    key: GameKey
    kind: Kind
    practice: bool
    started_at: int
    result: str
    figures: Figures
    flagged: bool
    origin: Origin | None  # None unless the game was imported


class RecordKind(Enum):
    """A kind of record: the best win by time or by speed, perhaps among no-flag games only."""

    TIME = Order.TIME, None
    SPEED = Order.SPEED, None
    NO_FLAG_TIME = Order.TIME, False
    NO_FLAG_SPEED = Order.SPEED, False

    @property
    def is_speed(self) -> bool:
        return self.value[0] is Order.SPEED

    def candidates(self, kind: Kind) -> Selection:
        order, flagged = self.value
        return Selection(kind, Filter("won", flagged, practice=False), order, self.is_speed)


class Overview(NamedTuple):
    """All that the statistics screen shows of one kind of game, but for the page of its list."""

    statistics: WinStatistics
    records: dict[RecordKind, PastGame]
    groups: list[Group]

    def count(self, chosen: Filter) -> int:
        return sum(group.passing(chosen) for group in self.groups)


class History:
    """Queries on one connection. Damage raises an error that `database.is_damage` recognises."""

    def __init__(self, connection: sqlite3.Connection, unix_ms: int = _NEVER) -> None:
        """A game dated after `unix_ms` was played with a wrong clock, and counts as an old one."""
        self._connection, self._query = connection, connection.execute
        self._latest_ms = unix_ms + _CLOCKS_DIFFER_MS

    def is_whole(self) -> bool:
        """Whether the whole file is undamaged. Unlike the other methods, it reads everything."""
        stored = f"SELECT {rows.COLUMNS} FROM games"
        return (
            database.is_intact(self._connection, schema.TABLES)
            and all(map(rows.checked, self._query(stored)))
            and all(learning.stored(self._connection))
        )

    def learned(self, prefix: str = "") -> list[Entry]:
        return list(learning.select(self._connection, prefix))

    def own_names(self) -> frozenset[str]:
        return names.own_names(self.learned(names.PREFIX))

    def holds(self, game: GameRow) -> bool:
        """Whether the history has this game, played at least as far, or has deleted it."""
        query = "SELECT 1 FROM games WHERE started_at = ? AND checksum = ?"
        if self._query(query, game.key).fetchone():
            return True
        if game.origin:
            return bool(rows.twin_of(self._connection, game))
        begun_then = self._rows(f"WHERE started_at = ? AND {_OURS}", game.started_at)
        return any(
            each.result == rows.DELETED
            or (each.identity == game.identity and each.standing >= game.standing)
            for each in begun_then
        )

    def has_another_attempt(self, daily: GameRow) -> bool:
        """Whether another game, even an imported one, has this daily board's day or mines."""
        other = "SELECT 1 FROM games {} WHERE (started_at <> :started_at OR started_at = 0) AND"
        query = (
            f"{other.format('')} day = :day UNION ALL {other.format('INDEXED BY by_bbbv')} "
            "width = :width AND height = :height AND mine_count = :mine_count "
            f"AND mode IN {tuple(map(str, Mode))} AND bbbv = :bbbv AND mines = :mines"
        )
        return bool(self._query(query, daily._asdict()).fetchone())

    def scores(self) -> Scores:
        # Beside min(), SQLite gives the id of the row that has the minimum.
        wins = self._query(
            "SELECT id, min(time_ms), count(*) FROM games "
            f"WHERE result = 'won' AND practice = 0 AND {_OURS} GROUP BY {_KIND}"
        ).fetchall()
        fastest = ((self._row(game_id), count) for game_id, _, count in wins)
        days = self._query(
            "SELECT day, max(result = 'won' AND practice = 0), "
            "max(CASE WHEN result = 'won' THEN NOT practice & ? END) "
            "FROM games WHERE day IS NOT NULL GROUP BY day",
            [int(Practice.HELPED)],
        ).fetchall()
        bests = {row.kind: Best(row.time_ms, count) for row, count in fastest}
        return Scores(
            bests,
            {day: bool(at_once) for day, at_once, _ in days},
            {kind: self._wins_in_a_row(kind) for kind in bests},
            {day: bool(unaided) for day, _, unaided in days if unaided is not None},
            frozenset(filter(self._was_won_without_flags, bests)),
        )

    def kinds(self) -> list[Kind]:
        """The kinds to list: the standard levels, and whatever else was played."""
        # This hops from kind to kind in the index, because DISTINCT would read every game.
        query = f"SELECT id FROM games WHERE ({_KIND}) >= (?, ?, ?, ?) AND {LISTED}"
        standard, played, start = [Kind(level) for level in STANDARD.values()], set(), (0, 0, 0, "")
        while found := self._query(f"{query} ORDER BY {_KIND} LIMIT 1", start).fetchone():
            kind = self._row(found[0]).kind
            if kind in played:
                raise DamagedStoreError(gettext("an index is out of order"))
            played.add(kind)
            start = (*kind.level, kind.mode + " ")  # sorts after this mode, before longer names
        others = played.difference(standard)
        return standard + sorted(others, key=lambda kind: (kind.mode, kind.level.area, kind.level))

    def statistics(self, kind: Kind) -> WinStatistics:
        """The statistics of one kind of game, leaving out practice."""
        games = f"SELECT result = 'won' AS won, time_ms, bbbv_solved FROM games WHERE {_OF_KIND}"
        misdated, others = (
            f"SELECT * FROM ({games} AND practice = 0 AND {dated} {_OLDEST_FIRST} LIMIT -1)"
            for dated in (_MISDATED, _WELL_DATED)
        )
        outcomes, times, speeds = self._query(
            "SELECT group_concat(won, ''), group_concat(CASE WHEN won THEN time_ms END), "
            "group_concat(CASE WHEN won THEN bbbv_solved * 1000000 / time_ms END) "
            f"FROM ({misdated} UNION ALL {others})",
            (*kind.level, kind.mode, self._latest_ms) * 2,
        ).fetchone()
        return WinStatistics.of(outcomes or "", _series(times), _series(speeds))

    def overview(self, kind: Kind) -> Overview:
        traits = "bbbv, result, flagged, practice"
        found = self._query(
            f"SELECT {traits}, group_concat(started_at) FROM games INDEXED BY by_bbbv "
            f"WHERE {_OF_KIND} GROUP BY {traits}",
            (*kind.level, kind.mode),
        )
        groups = [Group._make([*alike, _numbers(starts)]) for *alike, starts in found]
        records = {
            record_kind: game
            for record_kind in RecordKind
            for game in self.page(record_kind.candidates(kind), 0, 1)
        }
        return Overview(self.statistics(kind), records, groups)

    def count(self) -> int:
        return int(self._query(f"SELECT count(*) FROM games WHERE {LISTED}").fetchone()[0])

    def page(self, selection: Selection, first: int, count: int) -> list[PastGame]:
        query, values = selection.ids()
        ids = self._query(f"{query} LIMIT ? OFFSET ?", (*values, count, first)).fetchall()
        return [_past_game(self._row(game_id)) for (game_id,) in ids]

    def games(self) -> list[PastGame]:
        return list(map(_past_game, self._rows(f"WHERE {LISTED} {_OLDEST_FIRST}")))

    def last(self) -> GameKey | None:
        for dated in (_WELL_DATED, _MISDATED):
            clauses = f"WHERE {LISTED} AND {_OURS} AND {dated} {_NEWEST_FIRST} LIMIT 1"
            for row in self._rows(clauses, self._latest_ms):
                return row.key
        return None

    def latest(self, count: int) -> list[GameRow]:
        """The latest `count` imported games and `count` of ours, leaving out known boards."""
        newest = "NOT practice & ? ORDER BY started_at DESC LIMIT ?"
        imported = f"SELECT id FROM games INDEXED BY by_player WHERE player NOT NULL AND {newest}"
        clauses = f"WHERE id IN ({imported})", f"WHERE {LISTED} AND {_OURS} AND {newest}"
        found = (self._rows(each, int(Practice.KNOWN_BOARD), count) for each in clauses)
        return sorted(chain(*found), key=attrgetter("started_at"))

    def replay(self, key: GameKey) -> Replay:
        return self.row(key).replay()

    def row(self, key: GameKey) -> GameRow:
        for row in self._rows("WHERE started_at = ? AND checksum = ?", *key):
            return row
        raise SweeperError(gettext("that game is no longer in the history"))

    def _was_won_without_flags(self, kind: Kind) -> bool:
        query = (
            f"SELECT 1 FROM games INDEXED BY by_result WHERE {OF_KIND} "
            "AND result = 'won' AND practice = 0 AND NOT flagged LIMIT 1"
        )
        return bool(self._query(query, (*kind.level, kind.mode)).fetchone())

    def _wins_in_a_row(self, kind: Kind) -> int:
        games, wins = f"SELECT result = 'won' FROM games WHERE {_OF_KIND} AND practice = 0", 0
        for dated in (_WELL_DATED, _MISDATED):
            query = f"{games} AND {dated} {_NEWEST_FIRST}"
            with closing(self._query(query, (*kind.level, kind.mode, self._latest_ms))) as results:
                for (is_won,) in results:
                    if not is_won:
                        return wins
                    wins += 1
        return wins

    def _rows(self, clauses: str, *values: Any) -> Iterator[GameRow]:
        return rows.select(self._connection, clauses, values)

    def _row(self, game_id: int) -> GameRow:
        for row in self._rows("WHERE id = ?", game_id):
            return row
        raise DamagedStoreError(gettext("an index names a game that is not there"))


def _numbers(joined: str) -> Sequence[int]:
    """Parses a joined column. SQLite joins it without the GIL, so the worker delays no frame."""
    try:
        return array("q", json.loads(f"[{joined}]"))
    except (ValueError, TypeError, OverflowError):
        raise DamagedStoreError(gettext("an index holds something that is not a number")) from None


@lru_cache(maxsize=2)
def _series(joined: str | None) -> Series | None:
    """The series of a joined column, cached because a game with no win leaves it unchanged."""
    return Series(_numbers(joined)) if joined else None


def _past_game(row: GameRow) -> PastGame:
    how = bool(row.practice), row.started_at, row.result
    return PastGame(row.key, row.kind, *how, row.figures, row.flagged, row.origin)
