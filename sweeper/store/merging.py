"""Adds games so that the history is the same in whatever order they arrive.

A game that was carried to another machine can come back in several versions, and a daily board can
be attempted on each machine.
"""

import sqlite3
from collections.abc import Iterable
from operator import attrgetter

from sweeper.game.modes import Mode
from sweeper.game.record import Practice
from sweeper.store import entry_table, names, rows
from sweeper.store.entry_table import Entry
from sweeper.store.rows import DELETED, GameRow

_KNOWN = Practice.KNOWN_BOARD.value
_ON_ITS_BOARD = """
    other.width = new.width AND other.height = new.height AND other.mine_count = new.mine_count
    AND other.bbbv = new.bbbv AND other.mines = new.mines
"""
_NEW = "new.id > :last AND new.program IS NULL"
_IN_SEVERAL_VERSIONS = f"""
    SELECT DISTINCT new.started_at FROM games AS new CROSS JOIN games AS other INDEXED BY chronology
    WHERE {_NEW} AND other.started_at = new.started_at AND other.checksum <> new.checksum
"""
# A daily game that is marked as a known board was begun after another attempt had been seen. So it
# cannot be the first attempt, even if a wrong clock has given it the earlier date.
_MAY_BE_FIRST = f"NOT (other.day NOT NULL AND other.practice & {_KNOWN})"
_OUR_MODES = tuple(str(mode) for mode in Mode if mode is not Mode.IMPORTED)
_DAYS_TO_JUDGE = f"""
    SELECT day FROM games AS new WHERE {_NEW} AND day NOT NULL
    UNION SELECT other.day FROM games AS new CROSS JOIN games AS other INDEXED BY by_bbbv
    WHERE {_NEW} AND other.mode = '{Mode.DAILY}' AND {_ON_ITS_BOARD}
"""
_LATER_ATTEMPTS = f"""
    AS new WHERE day = ? AND practice = 0 AND result <> '{DELETED}' AND (
        EXISTS (
            SELECT 1 FROM games AS other
            WHERE other.day = new.day AND other.started_at < new.started_at AND {_MAY_BE_FIRST}
        ) OR EXISTS (
            SELECT 1 FROM games AS other INDEXED BY by_bbbv
            WHERE other.mode IN {_OUR_MODES} AND {_ON_ITS_BOARD}
                AND other.started_at < new.started_at AND {_MAY_BE_FIRST}
        )
    )
"""


def add(connection: sqlite3.Connection, games: Iterable[GameRow]) -> int:
    """Adds games, and says how many were new or went further than the stored version."""
    new = {"last": _last_id(connection)}
    rows.add(connection, games)
    for (started_at,) in connection.execute(_IN_SEVERAL_VERSIONS, new).fetchall():
        _keep_one_version(connection, started_at)
    for (day,) in connection.execute(_DAYS_TO_JUDGE, new).fetchall():
        for attempt in list(rows.select(connection, _LATER_ATTEMPTS, [day])):
            rows.rewrite(connection, attempt.key, attempt._replace(practice=_KNOWN))
    counted = f"SELECT count(*) FROM games WHERE id > :last AND result <> '{DELETED}'"
    return int(connection.execute(counted, new).fetchone()[0])


def add_history(
    connection: sqlite3.Connection,
    source: sqlite3.Connection,
    games: Iterable[GameRow],
    entries: Iterable[Entry],
) -> int:
    """Adds games and entries of another history, and counts the games as `add` does."""
    last, own_here, own_there = _last_id(connection), _own_names(connection), _own_names(source)
    added = add(connection, games)
    entry_table.add(connection, entries)
    # "No name" may be anybody, so a claim covers only the games of the history that made it.
    unclaimed_group = names.for_unnamed_games(own_here | own_there)
    for group in filter(names.is_unnamed, own_here ^ own_there):
        if group in own_here:
            unclaimed = list(rows.select(connection, "WHERE player = ? AND id > ?", [group, last]))
        else:
            stored = rows.select(connection, "WHERE player = ?", [group])
            unclaimed = [game for game in stored if not _is_in_group(source, game, group)]
        for game in unclaimed:
            rows.rewrite(connection, game.key, game._replace(player=unclaimed_group))
    rows.drop_imported_twins(connection)
    return added


def _is_in_group(connection: sqlite3.Connection, game: GameRow, group: str) -> bool:
    twin = rows.twin_of(connection, game)
    return twin is not None and twin.player == group


def _own_names(connection: sqlite3.Connection) -> frozenset[str]:
    return names.own_names(entry_table.select(connection, names.PREFIX))


def _last_id(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()[0])


def _keep_one_version(connection: sqlite3.Connection, started_at: int) -> None:
    clauses = f"WHERE started_at = ? AND program IS NULL AND result <> '{DELETED}'"
    begun_then = list(rows.select(connection, clauses, [started_at]))
    for game in begun_then:
        versions = (each for each in begun_then if each.identity == game.identity)
        if game != max(versions, key=attrgetter("standing", "practice", "key")):
            connection.execute("DELETE FROM games WHERE started_at = ? AND checksum = ?", game.key)
