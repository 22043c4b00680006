"""Turns whatever stands under a store's name into a whole store of today's format.

This is the one way in for an older format, a log left by a crash, damage, and an import. It works
on copies and changes no file, so a fault in it cannot cost a game.
"""

import shutil
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import ExitStack, closing, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sweeper.game.record import Practice
from sweeper.store import database, entry_table, merging, rows, schema
from sweeper.store.entry_table import Entry
from sweeper.store.history import History
from sweeper.store.repair import format1, pages
from sweeper.store.repair.pages import SqliteRecord
from sweeper.store.rows import DELETED, GameRow
from sweeper.store.saved import Damage, Saved, StaleLog

Advance = Callable[[float], object]  # is told what share of the games has been copied


class Recovered(NamedTuple):
    connection: sqlite3.Connection  # a temporary store, which the caller closes
    current_game: Saved | None  # only from format 1, which kept it among the past games
    damage: Damage | None
    stale_log: StaleLog | None

    def close(self) -> None:
        self.connection.close()


class _Format(NamedTuple):
    tables: str
    columns: int  # the width of `games`, which identifies a file that has lost its header
    table_of: Callable[[SqliteRecord], str | None]
    game_named_by: Callable[[SqliteRecord], int | None]
    games: Callable[[sqlite3.Connection], Iterator[tuple[int, GameRow | None]]]
    current_game: Callable[[sqlite3.Connection], Saved | None] = lambda _: None
    entries: Callable[[sqlite3.Connection], Iterable[Entry | None]] = lambda _: ()


def _games(connection: sqlite3.Connection) -> Iterator[tuple[int, GameRow | None]]:
    for game_id, *stored in connection.execute(f"SELECT id, {rows.COLUMNS} FROM games ORDER BY id"):
        row = rows.checked(stored)
        yield game_id, row if row and row.makes_sense() else None


def _table_of(cell: SqliteRecord) -> str | None:
    if cell.rowid is not None:
        return "games" if len(cell.values) == rows.WIDTH else None
    # Entries have no row id, like the records of an index. But no index begins with a text.
    is_entry = len(cell.values) == 4 and isinstance(cell.values[0], str)
    return "learning" if is_entry else None  # the table of the entries


def _game_named_by(cell: SqliteRecord) -> int | None:
    """The id of the game that a record names: a row's own id, or an index entry's last value."""
    if _table_of(cell):
        return cell.rowid
    return cell.values[-1] if cell.rowid is None else None


_CURRENT = _Format(
    schema.TABLES, rows.WIDTH, _table_of, _game_named_by, _games, entries=entry_table.stored
)


def _games_of_format_4(connection: sqlite3.Connection) -> Iterator[tuple[int, GameRow | None]]:
    """Reads format 4, which has today's tables but let some unfair imported games set records."""
    for game_id, row in _games(connection):
        origin = row.origin if row else None
        # An exported competition game of ours counts only if it is marked as unaided. Format 4 set
        # that mark on no lost game, so its absence proves nothing there, and they are left alone.
        if row and origin and not origin.counts and (row.result == "won" or not origin.is_our_race):
            row = row._replace(practice=Practice.KNOWN_BOARD.value)
        yield game_id, row


FORMATS = {
    1: _Format(
        format1.TABLES,
        format1.WIDTH,
        format1.table_of,
        format1.game_named_by,
        format1.games,
        format1.current_game,
    ),
    4: _CURRENT._replace(games=_games_of_format_4),
    5: _CURRENT,  # it differs only in its autosaves, its journals and its entries
    schema.VERSION: _CURRENT,
}


class _Source(NamedTuple):
    """One file's tables: the file itself if it is intact, or else what its pages still hold."""

    connection: sqlite3.Connection
    format: _Format
    intact: bool = True
    named: Set[int] = frozenset()  # the games that some table or index mentions
    all_named: bool = True

    def starts(self) -> dict[int, int]:
        return dict(self.connection.execute("SELECT id, started_at FROM games"))


def recover(
    path: Path,
    timeout: float = database.PATIENCE_SECONDS,
    foreign: bool = False,
    advance: Advance | None = None,
) -> Recovered:
    """Reads a store of any format or state into a temporary one. A missing file gives no games.

    The checksums of a `foreign` file are not taken as proof that its games make sense.
    """
    with ExitStack() as cleanup, ExitStack() as on_failure:
        source, from_log = _sources(database.real(path), timeout, cleanup)
        store = on_failure.enter_context(database.empty())
        if source.intact and source.format is _CURRENT and not foreign:
            source.connection.backup(store)
            store.execute(f"PRAGMA user_version = {schema.VERSION}")
            damage = None
        else:
            damage = _copy_games(source, store, path, advance)
        current_game, stale_log = source.format.current_game(source.connection), None
        if from_log:  # a log has only the pages written last, so gaps in it are no damage
            before = History(store).count()
            _copy_games(from_log, store, path)
            newer_game = from_log.format.current_game(from_log.connection)
            stale_log = StaleLog(History(store).count() - before, newer_game is not None)
            current_game = newer_game or current_game
        on_failure.pop_all()
    return Recovered(store, current_game, damage, stale_log)


def _sources(path: Path, timeout: float, cleanup: ExitStack) -> tuple[_Source, _Source | None]:
    """The store's content, and separately that of a log beside it that belongs to another store.

    SQLite pairs a log with whatever file has its name, also a backup that was put there later.
    """
    log = database.leftover_log(path)
    alone = _open(path, cleanup, None if log else timeout)
    if not log:
        return alone, None
    if log.name.endswith("-journal"):
        # A file that is whole by itself needs nothing undone, and the journal may be another's.
        return alone if alone.intact else _with_log(path, log, cleanup), None
    if not (path.exists() and path.stat().st_size):
        return _salvage(log, cleanup), None
    together = _with_log(path, log, cleanup)
    is_own_log = _continues(alone, together) if together.intact else not alone.intact
    return (together, None) if is_own_log else (alone, _salvage(log, cleanup))


def _continues(earlier: _Source, later: _Source) -> bool:
    """Whether `later` is the same history, with some games added and perhaps some deleted."""
    before = {game_id: start for game_id, start in earlier.starts().items() if start}
    after = later.starts()
    shared = before.keys() & after.keys()
    return not before or (
        bool(shared) and max(before) <= max(after) and all(before[i] == after[i] for i in shared)
    )


def _with_log(path: Path, log: Path, cleanup: ExitStack) -> _Source:
    scratch = Path(cleanup.enter_context(TemporaryDirectory(prefix="sweeper-")))
    for original in (path, log):
        shutil.copyfile(original, scratch / original.name)
    # Reading applies a journal, and closing folds a write-ahead log in.
    with database.writable(scratch / path.name) as connection:
        try:
            connection.execute("PRAGMA user_version")
        except sqlite3.Error as error:
            if not database.is_damage(error):
                raise
    return _open(scratch / path.name, cleanup)


def _open(path: Path, cleanup: ExitStack, timeout: float | None = None) -> _Source:
    """Opens or salvages a file. With a timeout it locks, so a write cannot look like damage."""
    if not path.exists():
        return _Source(cleanup.enter_context(database.empty()), _CURRENT)
    header = schema.read_header(path)
    if header.version:
        lock = timeout is not None and not header.uses_wal
        opening = database.reading(path, timeout or 0) if lock else database.unlocked(path)
        connection, its_format = cleanup.enter_context(opening), FORMATS[header.version]
        if _is_intact(connection, its_format) and database.fills(connection, path):
            return _Source(connection, its_format)
    return _salvage(path, cleanup)


def _is_intact(connection: sqlite3.Connection, its_format: _Format) -> bool:
    if its_format is not _CURRENT:
        return database.is_intact(connection, its_format.tables)
    return History(connection).is_whole()


def _salvage(path: Path, cleanup: ExitStack) -> _Source:
    its_format, named = _format_by_shape(path), set()
    connection = cleanup.enter_context(closing(database.temporary()))
    connection.executescript(f"{its_format.tables} BEGIN;")
    for cell in pages.cells(path):
        if isinstance(game_id := its_format.game_named_by(cell), int):
            named.add(game_id)
        if table := its_format.table_of(cell):
            values = cell.values if cell.rowid is None else [cell.rowid, *cell.values[1:]]
            with suppress(sqlite3.IntegrityError):
                connection.execute(
                    f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values
                )
    # A game's id is in its row and in several indexes, on different pages. So if at most one page
    # is lost, every game is still named somewhere, and the count of lost games is exact.
    all_named = bool(named) and pages.unreadable_pages(path) <= 1
    return _Source(connection, its_format, False, named, all_named)


def _format_by_shape(path: Path) -> _Format:
    by_columns = {each.columns: each for each in FORMATS.values()}
    widths = (len(cell.values) for cell in pages.cells(path) if cell.rowid is not None)
    votes = Counter(islice((width for width in widths if width in by_columns), 20))
    if votes:
        return by_columns[votes.most_common(1)[0][0]]
    return FORMATS[schema.read_header(path).version or schema.VERSION]


def _copy_games(
    source: _Source, store: sqlite3.Connection, path: Path, advance: Advance | None = None
) -> Damage | None:
    saved, lost = set(), set()
    (total,) = source.connection.execute("SELECT count(*) FROM games").fetchone()

    def whole_games() -> Iterator[GameRow]:
        for number, (game_id, row) in enumerate(source.format.games(source.connection)):
            if advance:
                advance(number / total)
            if not row:
                lost.add(game_id)
                continue
            if row.result != DELETED:
                saved.add(game_id)
            yield row

    with store:
        store.execute("BEGIN")
        merging.add(store, whole_games())
        entry_table.add(store, filter(None, source.format.entries(source.connection)))
    if source.intact and not lost:
        return None
    lost |= source.named - source.starts().keys()
    return Damage(path, len(saved), len(lost), source.all_named)
