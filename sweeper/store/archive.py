"""Reads stored games. It changes nothing, so it works beside a running game."""

import sqlite3
import struct
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from sweeper.errors import SweeperError
from sweeper.levels import Level, check_size
from sweeper.record import Kind, Mode, Move, Practice, Record
from sweeper.rules import OFF_BOARD, Action, Board
from sweeper.store import schema
from sweeper.store.schema import DamagedStoreError, Desk, NewerStoreError

_NO_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


class Best(NamedTuple):
    best_ms: int | None = None
    won: int = 0

    def after_win(self, time_ms: int) -> "Best":
        return Best(time_ms if self.best_ms is None else min(time_ms, self.best_ms), self.won + 1)


class Saved(NamedTuple):
    """The game on the table."""

    game_id: int
    record: Record
    board: Board
    desk: Desk


class Archive:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.query = connection.execute

    def saved(self) -> Saved | None:
        values = dict(self.query("SELECT key, value FROM desk"))
        if "game" not in values:
            return None
        record = self.record(values["game"])
        with valid_content():
            board = record.last_board()
        # A cursor or a window size that makes no sense is not worth setting a history aside.
        kept = {
            k: type(v)(values[k]) for k, v in Desk()._asdict().items() if _like(values.get(k), v)
        }
        desk = Desk(**kept)
        desk = desk._replace(
            cursor=desk.cursor if desk.cursor < record.level.area else record.level.centre,
            elapsed_ms=max(desk.elapsed_ms, record.moves[-1].ms if record.moves else 0),
        )
        return Saved(values["game"], record, board, desk)

    def record(self, game_id: int) -> Record:
        game = self.query(
            "SELECT width, height, mine_count, mode, practice, start, day, started_at, mines "
            "FROM games LEFT JOIN layouts ON game = id WHERE id = ?",
            (game_id,),
        ).fetchone()
        moves = self.query(
            "SELECT action, cell, ms, path FROM moves WHERE game = ? ORDER BY number", (game_id,)
        ).fetchall()
        with valid_content():
            width, height, mine_count, mode, practice, start, day, started_at, mines = game
            check_size(width, height)
            record = Record(
                Level(width, height, int(mine_count)),
                None if mines is None else schema.unpack_mines(mines),
                [Move(Action(action), int(cell), int(ms)) for action, cell, ms, _ in moves],
                [point for *_, path in moves for point in schema.unpack_path(path)],
                Practice(practice),
                int(started_at),
                Mode(mode),
                None if start is None else int(start) % (width * height),
                None if day is None else int(day),
            )
            _check(record)
        return record

    def bests(self) -> dict[Kind, Best]:
        rows = self.query(
            "SELECT width, height, mine_count, mode, min(time_ms), count(*) FROM games "
            "WHERE result = 'won' AND practice = 0 GROUP BY width, height, mine_count, mode"
        ).fetchall()
        with valid_content():
            return {Kind(Level(*r[:3]), Mode(r[3])): Best(int(r[4]), r[5]) for r in rows}

    def dailies(self) -> dict[int, bool]:
        """For each day whose board was begun, whether it was won at the first attempt, unaided."""
        rows = self.query(
            "SELECT day, max(result IS 'won' AND practice = 0) FROM games "
            "WHERE day IS NOT NULL AND started_at GROUP BY day"
        )
        return {day: bool(won) for day, won in rows}


def _like(value: object, default: object) -> bool:
    if isinstance(default, str):
        return isinstance(value, str)
    return isinstance(value, int) and 0 <= value < 2**32


def _check(record: Record) -> None:
    area = record.level.area
    if record.mines is not None and (
        len(record.mines) != record.level.mines or max(record.mines, default=0) >= area
    ):
        raise ValueError("a game's mines do not fit its board")
    if not all(OFF_BOARD <= move.cell < area for move in record.moves):
        raise ValueError("a move is off the board")


@contextmanager
def valid_content() -> Iterator[None]:
    """SQLite has no checksums, so damage inside a row shows only as a value that makes no sense."""
    try:
        yield
    except (ValueError, TypeError, IndexError, struct.error, SweeperError) as error:
        raise DamagedStoreError(f"a stored game makes no sense ({error})") from error


def connect_read_only(path: Path) -> sqlite3.Connection:
    uri, log = path.absolute().as_uri(), Path(f"{path}-wal")
    if not (log.exists() and log.stat().st_size):
        # A plain reader would create the -wal and -shm files, or fail in a read-only folder.
        return sqlite3.connect(f"{uri}?immutable=1", uri=True)
    if not path.stat().st_size:
        raise DamagedStoreError("it has been emptied")  # and SQLite would delete the log
    connection = sqlite3.connect(f"{uri}?mode=ro", uri=True)
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.OperationalError:
        # The disk has no room for the log's index, so nobody is writing: keep that in memory.
        connection.close()
        connection = sqlite3.connect(f"{uri}?mode=ro&vfs={_NO_LOCKS}", uri=True)
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


@contextmanager
def open_archive(folder: Path) -> Iterator[Archive]:
    """One consistent view of the store; an empty one where nothing is saved yet."""
    path = folder / schema.FILE_NAME
    try:
        with closing(connect_read_only(path) if path.exists() else _in_memory()) as connection:
            connection.text_factory = lambda data: data.decode(errors="replace")
            connection.execute("BEGIN")
            if schema.version_of(connection) == schema.VERSION:
                yield Archive(connection)
                return
            with closing(_in_memory()) as upgraded:
                connection.backup(upgraded)
                schema.migrate(upgraded)
                yield Archive(upgraded)
    except NewerStoreError as error:
        raise NewerStoreError(f"{path}: {error}") from None
    except (sqlite3.Error, DamagedStoreError, UnicodeDecodeError) as error:
        if schema.is_damage(error) or isinstance(error, UnicodeDecodeError):
            raise DamagedStoreError(f"{path} is damaged: {error}") from error
        raise SweeperError(f"cannot read {path}: {error}") from error
    except PermissionError as error:
        raise SweeperError(f"cannot read {path}: {error.strerror}") from error


def _in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:")
