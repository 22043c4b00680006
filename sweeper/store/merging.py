"""Adds games so that the history is the same in whatever order they arrive.

A game that was carried to another machine can come back in several versions, and a daily board can
be attempted on each machine.
"""

import sqlite3
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from sweeper.game.modes import Mode
from sweeper.game.record import Practice
from sweeper.store import entry_table, names, rows
from sweeper.store.entry_table import Entry
from sweeper.store.history import History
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


class _Before(NamedTuple):
    """A history before another was added to it."""

    last_id: int
    own_names: frozenset[str]
    unnamed_groups: frozenset[str]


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
    before = _Before(
        _last_id(connection), History(connection).own_names(), _unnamed_groups(connection)
    )
    claims = [*_claims_renewed(connection, source), *_claims_renewed(source, connection)]
    added = add(connection, games)
    entry_table.add(connection, [*entries, *claims])
    _keep_unnamed_games_apart(connection, source, before)
    rows.drop_imported_twins(connection)
    return added


def _claims_renewed(claiming: sqlite3.Connection, other: sqlite3.Connection) -> list[Entry]:
    """Claims of groups without a name, dated after the other history's answers on other games."""

    def are_other_games(group: str) -> bool:
        theirs = rows.select(other, "WHERE player = ?", [group])
        twins = (rows.twin_of(claiming, game) for game in theirs)
        return not any(twin and twin.player == group for twin in twins)

    answers_there = History(other).entries(names.PREFIX)
    unclaimed_there = _unnamed_groups(other) - names.own_names(answers_there)
    disputed = History(claiming).own_names() & unclaimed_there
    return names.answers(filter(are_other_games, disputed), True, answers_there, now=0)


def _keep_unnamed_games_apart(
    connection: sqlite3.Connection, source: sqlite3.Connection, before: _Before
) -> None:
    """A group without a name may be anybody's, so two histories' groups mix only if both are own.

    A claim covers the games that it was made for, in whichever group the other history has them.
    """

    def move(game: GameRow, group: str) -> None:
        rows.rewrite(connection, game.key, game._replace(player=group))

    def stored(group: str, ids: str) -> list[GameRow]:
        clauses = f"WHERE player = ? AND id {ids} ?"
        return list(rows.select(connection, clauses, [group, before.last_id]))

    own_there = set(filter(names.is_unnamed, History(source).own_names()))
    for group in sorted(_unnamed_groups(connection)):
        fresh = names.for_unnamed_games(before.own_names | own_there | _unnamed_groups(connection))
        if group in (before.own_names | before.unnamed_groups) - own_there:
            for new_game in stored(group, ">"):
                move(new_game, fresh)
        for game in stored(group, "<=") if own_there and group not in before.own_names else ():
            twin = rows.twin_of(source, game)
            if twin and twin.player is not None and twin.player in own_there:
                move(game, twin.player)
            elif group in own_there:
                move(game, fresh)


def _unnamed_groups(connection: sqlite3.Connection) -> frozenset[str]:
    return frozenset(filter(names.is_unnamed, History(connection).players()))


def _last_id(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()[0])


def _keep_one_version(connection: sqlite3.Connection, started_at: int) -> None:
    clauses = f"WHERE started_at = ? AND program IS NULL AND result <> '{DELETED}'"
    begun_then = list(rows.select(connection, clauses, [started_at]))
    for game in begun_then:
        versions = (each for each in begun_then if each.identity == game.identity)
        if game != max(versions, key=attrgetter("standing", "practice", "key")):
            connection.execute("DELETE FROM games WHERE started_at = ? AND checksum = ?", game.key)
