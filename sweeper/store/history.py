"""Queries about the games that are over, which are ordered by when they were begun."""

import json
import sqlite3
from array import array
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import closing
from functools import cached_property, lru_cache
from itertools import chain
from operator import attrgetter
from typing import Any

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.game.modes import Mode
from sweeper.game.record import Kind, Practice
from sweeper.game.replay import Replay
from sweeper.game.win_statistics import Series, WinStatistics
from sweeper.levels import COMPETITION_BEGINNER, STANDARD, Level
from sweeper.store import database, entry_table, misdated, names, rows, schema
from sweeper.store.entry_table import Entry
from sweeper.store.past_games import Overview, PastGame, RecordKind, RecordsAndFigures
from sweeper.store.rows import GameKey, GameRow
from sweeper.store.saved import Best, Scores
from sweeper.store.schema import DamagedStoreError
from sweeper.store.selection import (
    CLICKS,
    LISTED,
    MINE,
    NAMED,
    OF_KIND,
    SHORT,
    Filter,
    GameGroup,
    Listing,
    Order,
    Query,
    Selection,
    Who,
)
from sweeper.store.wins import OwnWins

_OURS = f"mode <> '{Mode.IMPORTED}'"
_KIND = "width, height, mine_count, mode"
_OF_KIND = f"{OF_KIND} AND {LISTED}"
_OLDEST_FIRST, _NEWEST_FIRST = "ORDER BY started_at, id", "ORDER BY started_at DESC, id DESC"
# If this share of imported games are wins, their player saved only the wins, and a win rate
# would mislead.
_ARCHIVE_WINS = 0.9
_NEVER = 2**62
_IMPORTED_BEGINNER = Kind(COMPETITION_BEGINNER, Mode.IMPORTED)  # other programs' Beginner


class History:
    """Queries on one connection. Damage raises an error that `database.is_damage` recognises."""

    def __init__(self, connection: sqlite3.Connection, unix_ms: int = _NEVER) -> None:
        """A game dated after `unix_ms` was played with a wrong clock, and counts as an old one."""
        self._connection, self._query = connection, connection.execute
        self._now_ms = unix_ms

    def is_whole(self) -> bool:
        """Whether the whole file is undamaged. Unlike the other methods, it reads everything."""
        stored = f"SELECT {rows.COLUMNS} FROM games"
        return (
            database.is_intact(self._connection, schema.TABLES)
            and all(map(rows.checked, self._query(stored)))
            and all(entry_table.stored(self._connection))
        )

    def entries(self, prefix: str = "") -> list[Entry]:
        return list(entry_table.select(self._connection, prefix))

    def misdated_before(self, begun_at: int, unfiled: Iterable[int]) -> list[Entry]:
        return misdated.before_a_new_game(self._connection, begun_at, unfiled)

    def own_names(self) -> frozenset[str]:
        return names.own_names(self.entries(names.PREFIX))

    def own_wins(self, level: Level) -> OwnWins:
        return OwnWins(self._connection, level, self.own_names())

    def replay_in_row(self, row_id: int) -> Replay:
        for row in self._rows("WHERE id = ?", row_id):
            return row.replay()
        raise SweeperError(gettext("that game is no longer in the history"))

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
        # In a query with min(), SQLite takes a bare column from the row that has the minimum. So
        # `id` is that of the fastest win.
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
            bests=bests,
            dailies={day: bool(at_once) for day, at_once, _ in days},
            streaks={kind: self._wins_in_a_row(kind) for kind in bests},
            won_days={day for day, _, unaided in days if unaided is not None},
            unaided_days={day for day, _, unaided in days if unaided},
            won_without_flags=frozenset(filter(self._was_won_without_flags, bests)),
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
        return standard + sorted(others, key=_place_in_a_list)

    def players(self, among: Container[str] | None = None) -> Counter[str]:
        """How many imported games each name has."""
        query = "SELECT player, count(*) FROM games INDEXED BY by_player WHERE player NOT NULL"
        counts = self._query(f"{query} GROUP BY player")
        return Counter({name: games for name, games in counts if among is None or name in among})

    def statistics(self, kind: Kind, chosen: Filter = MINE) -> WinStatistics:
        """The statistics of the games that pass a filter, leaving out practice."""
        counted, own_names = Selection(kind, chosen._replace(practice=False)), self.own_names()
        columns = f"id, started_at, result = 'won' AS won, time_ms, bbbv_solved, {CLICKS} AS clicks"
        parts, values = [], list[object]()
        for dated in self._by_dating:
            selects = []
            for mode in chosen.modes(kind):
                where, more = counted.where(mode, own_names)
                source = "games INDEXED BY by_date"
                selects.append(f"SELECT {columns} FROM {source} WHERE {where} AND {dated}")
                values += more
            parts.append(f"SELECT * FROM ({' UNION ALL '.join(selects)} {_OLDEST_FIRST} LIMIT -1)")
        speed, efficiency = "bbbv_solved * 1000000 / time_ms", "bbbv_solved * 1000 / clicks"
        of_wins = ", ".join(
            f"group_concat(CASE WHEN won THEN {figure} END)"
            for figure in ("started_at", "time_ms", speed, efficiency)
        )
        outcomes, dates, *figures = self._query(
            f"SELECT group_concat(won, ''), {of_wins} FROM ({' UNION ALL '.join(parts)})", values
        ).fetchone()
        statistics = WinStatistics.of(outcomes or "", *_series(dates, *figures))
        tells_the_rate = not (chosen.result or chosen.short or self._is_archive(kind, chosen))
        return statistics if tells_the_rate else statistics.without_rates()

    def standing(self, kind: Kind, chosen: Filter = MINE) -> RecordsAndFigures:
        records, player = {}, chosen.player
        if player in (None, Who.ME) or player in self.own_names():
            own = chosen._replace(player=Who.ME) if player is None else chosen
            records = {
                record_kind: game
                for record_kind in RecordKind
                if (candidates := record_kind.candidates(kind, own))
                for game in self.page(candidates, 0, 1)
            }
        return RecordsAndFigures(self.statistics(kind, chosen), records)

    def listing(self, kind: Kind) -> Listing:
        groups, short_ids = dict[Mode, list[GameGroup]](), set[int]()
        for mode in Filter(with_competition=True).modes(kind):
            player, source = "NULL", "by_bbbv WHERE"
            if mode is Mode.IMPORTED:
                player, source = "player", "by_player WHERE player NOT NULL AND"
            found = self._query(
                f"SELECT bbbv, result, flagged, practice, {SHORT} AS short, {player} AS name, "
                f"group_concat(started_at), group_concat(CASE WHEN {SHORT} THEN id END) "
                f"FROM games INDEXED BY {source} {_OF_KIND} "
                "GROUP BY bbbv, result, flagged, practice, short, name",
                (*kind.level, mode),
            )
            groups[mode] = []
            for *alike, starts, ids in found:
                groups[mode].append(GameGroup._make([*alike, array("q", sorted(_numbers(starts)))]))
                short_ids.update(_numbers(ids or ""))
        return Listing(groups, frozenset(short_ids), self.own_names())

    def overview(self, kind: Kind) -> Overview:
        return Overview(self.standing(kind), self.listing(kind))

    def count(self) -> int:
        return int(self._query(f"SELECT count(*) FROM games WHERE {LISTED}").fetchone()[0])

    def page(
        self, selection: Selection, first: int, count: int, listing: Listing | None = None
    ) -> list[PastGame]:
        """`count` games of a list, from the place `first` on.

        The list may fold away short games, which ended within a few clicks. No index holds the
        clicks, so pass the kind's `listing`, which knows the short ones, to save reading each row.
        """
        kind, chosen, order, _ = selection
        short, own_names = SHORT, listing.own_names if listing else self.own_names()
        if listing:
            self._connection.create_function("is_short", 1, listing.short_ids.__contains__)
            short = "(result <> 'won' AND is_short(id))"
        if order is Order.TIME and not chosen.result:  # wins first: a quick loss is no record
            wins = (listing or self.listing(kind)).passing(kind, chosen._replace(result="won"))
            won, rest = (
                selection.ids(own_names, short, f"result {op} 'won'") for op in ("=", "<>")
            )
            ids = self._ids(won, first, min(count, wins - first))
            ids += self._ids(rest, max(first - wins, 0), count - len(ids))
        else:
            ids = self._ids(selection.ids(own_names, short), first, count)
        # The store's worker may have deleted one of them since the ids were read.
        return [_past_game(row) for row in map(self._row, ids) if row.result != rows.DELETED]

    def selected(self, selection: Selection) -> list[GameKey]:
        """The key of each game that passes the filter.

        Keys and not row ids, because the games are deleted later, and by then SQLite may have given
        a row's id to another game.
        """
        found, own_names = list[GameKey](), self.own_names()
        for mode in selection.filter.modes(selection.kind):
            where, values = selection.where(mode, own_names)
            # Both parts read only an index. The plus keeps SQLite from looking up each game's row.
            query = "SELECT started_at, checksum FROM games INDEXED BY chronology WHERE +id IN"
            keys = self._query(f"{query} (SELECT id FROM games WHERE {where})", values)
            found += map(GameKey._make, keys)
        return found

    def games(self) -> list[PastGame]:
        return list(map(_past_game, self._rows(f"WHERE {LISTED} {_OLDEST_FIRST}")))

    def last(self) -> GameKey | None:
        for dated in reversed(self._by_dating):
            clauses = f"WHERE {LISTED} AND {_OURS} AND {dated} {_NEWEST_FIRST} LIMIT 1"
            for row in self._rows(clauses):
                return row.key
        return None

    def latest(self, count: int) -> list[GameRow]:
        """The player's latest `count` imported games and `count` of ours, without known boards."""
        newest = "NOT practice & ? ORDER BY started_at DESC LIMIT ?"
        named = f"SELECT id FROM games INDEXED BY by_player WHERE player NOT NULL AND {NAMED}"
        own_names = json.dumps([*self.own_names()], ensure_ascii=False)
        limits = int(Practice.KNOWN_BOARD), count
        imported = self._rows(f"WHERE id IN ({named} AND {newest})", own_names, *limits)
        ours = self._rows(f"WHERE {LISTED} AND {_OURS} AND {newest}", *limits)
        return sorted(chain(imported, ours), key=attrgetter("started_at"))

    def imported_among(self, keys: Iterable[GameKey]) -> list[GameRow]:
        clauses = f"WHERE started_at = ? AND checksum = ? AND NOT {_OURS}"
        return [row for key in keys for row in self._rows(clauses, *key)]

    def replay(self, key: GameKey) -> Replay:
        return self.row(key).replay()

    def row(self, key: GameKey) -> GameRow:
        for row in self._rows("WHERE started_at = ? AND checksum = ?", *key):
            return row
        raise SweeperError(gettext("that game is no longer in the history"))

    @cached_property
    def _by_dating(self) -> list[str]:
        return misdated.conditions(self._connection, self._now_ms)

    def _is_archive(self, kind: Kind, chosen: Filter) -> bool:
        """Whether the players of these imported games kept little but their wins."""
        if kind.mode is not Mode.IMPORTED:
            return False
        theirs = Selection(kind, Filter(practice=False, player=chosen.player))
        where, values = theirs.where(kind.mode, self.own_names())
        (rate,) = self._query(
            f"SELECT avg(result = 'won') FROM games WHERE {where}", values
        ).fetchone()
        return bool(rate and rate >= _ARCHIVE_WINS)

    def _ids(self, query: Query, first: int, count: int) -> list[int]:
        text, values = query
        found = self._query(f"{text} LIMIT ? OFFSET ?", (*values, max(count, 0), first))
        return [game_id for game_id, *_ in found]

    def _was_won_without_flags(self, kind: Kind) -> bool:
        query = (
            f"SELECT 1 FROM games INDEXED BY by_result WHERE {OF_KIND} "
            "AND result = 'won' AND practice = 0 AND NOT flagged LIMIT 1"
        )
        return bool(self._query(query, (*kind.level, kind.mode)).fetchone())

    def _wins_in_a_row(self, kind: Kind) -> int:
        games, wins = f"SELECT result = 'won' FROM games WHERE {_OF_KIND} AND practice = 0", 0
        for dated in reversed(self._by_dating):
            query = f"{games} AND {dated} {_NEWEST_FIRST}"
            with closing(self._query(query, (*kind.level, kind.mode))) as results:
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
    """Parses the text that `group_concat` has made of a column of numbers.

    Fetching many rows one by one would hold Python's global lock, and the worker would delay the
    frames. SQLite joins them without that lock.
    """
    try:
        return array("q", json.loads(f"[{joined}]"))
    except (ValueError, TypeError, OverflowError):
        raise DamagedStoreError(gettext("an index holds something that is not a number")) from None


@lru_cache(maxsize=1)
def _series(dates: str | None, *figures: str | None) -> list[Series | None]:
    """The series in columns joined by `group_concat`. Only a win changes them, hence the cache."""
    starts = _numbers(dates or "")
    return [Series(_numbers(joined), starts) if joined else None for joined in figures]


def _past_game(row: GameRow) -> PastGame:
    how = bool(row.practice), row.started_at, row.result
    return PastGame(row.key, row.kind, *how, row.figures, row.flagged, row.origin, row.day)


def _place_in_a_list(kind: Kind) -> tuple[object, ...]:
    is_custom = kind.difficulty not in STANDARD.values() and kind != _IMPORTED_BEGINNER
    return is_custom, kind.mode, kind.level.area, kind.level
