"""The layout of `games.db`, and how to tell from its header which format a file has."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from sweeper.base.errors import FileError, SweeperError
from sweeper.base.translation import fill, gettext

FILE_NAME = "games.db"
APPLICATION_ID = int.from_bytes(b"SWPR")
VERSION = 6
RELEASED = (1, 4, 5)  # the earlier formats that are read; see `FORMATS` in repair/recovery.py
WITH_THESE_TABLES = (5, VERSION)  # the formats that can be read in place, before any upgrade

# Once released, this text is never edited: a store with any other counts as damaged. To change it,
# see "Formats" in docs/store.md.
TABLES = """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        mine_count INTEGER NOT NULL,
        mode TEXT NOT NULL,
        practice INTEGER NOT NULL,
        start INTEGER,
        day INTEGER,
        started_at INTEGER NOT NULL,
        result TEXT NOT NULL,  -- won, lost, abandoned, or deleted for the stub of a daily board
        time_ms INTEGER NOT NULL,
        bbbv INTEGER NOT NULL,
        bbbv_solved INTEGER NOT NULL,
        openings INTEGER NOT NULL,
        left_clicks INTEGER NOT NULL,
        right_clicks INTEGER NOT NULL,
        double_clicks INTEGER NOT NULL,
        mines BLOB NOT NULL,
        moves BLOB NOT NULL,
        path BLOB NOT NULL,
        paused_ms INTEGER,
        program TEXT,  -- this and the next four are for imported games alone
        player TEXT,
        evf_mode INTEGER,
        unaided INTEGER,
        travelled INTEGER,  -- by the pointer, in thousandths of a path's unit
        checksum INTEGER NOT NULL,  -- of all the columns between the id and itself
        flagged INTEGER NOT NULL  -- whether a flag was placed, which follows from the moves
    );
    CREATE INDEX chronology ON games (started_at, checksum);
    -- One for each order of the list of games. Each holds all that the list is filtered by.
    CREATE INDEX by_date ON games (width, height, mine_count, mode,
        started_at, id, result, practice, flagged, bbbv, time_ms, bbbv_solved);
    CREATE INDEX by_result ON games (width, height, mine_count, mode,
        result, started_at, practice, flagged, bbbv);
    CREATE INDEX by_time ON games (width, height, mine_count, mode,
        time_ms, started_at, result, practice, flagged, bbbv);
    CREATE INDEX by_bbbv ON games (width, height, mine_count, mode,
        bbbv, result, flagged, practice, started_at);
    CREATE INDEX by_speed ON games (width, height, mine_count, mode,
        bbbv_solved * 1000000000 / time_ms, started_at, result, practice, flagged, bbbv);
    CREATE INDEX by_efficiency ON games (width, height, mine_count, mode,
        bbbv_solved * 1000000 / (left_clicks + right_clicks + double_clicks),
        started_at, result, practice, flagged, bbbv);
    CREATE INDEX by_player ON games (width, height, mine_count, mode,
        player COLLATE NOCASE, started_at, result, practice, flagged, bbbv)
        WHERE player IS NOT NULL;
    CREATE INDEX records ON games (width, height, mine_count, mode, time_ms)
        WHERE result = 'won' AND practice = 0;
    CREATE INDEX dailies ON games (day, result, practice) WHERE day IS NOT NULL;
    CREATE TABLE learning (
        key TEXT PRIMARY KEY,
        written_at INTEGER NOT NULL,
        value TEXT NOT NULL,
        checksum INTEGER NOT NULL
    ) WITHOUT ROWID;
"""
PAGE_BYTES = 4096  # SQLite's default, which every format has used


class DamagedStoreError(SweeperError):
    """The file is at fault, not the disk and not our code."""


class UnknownFormatError(FileError):
    """The file has a format that this version cannot read, so it is never changed."""


def check_format(path: Path, version: int) -> None:
    if version not in (*RELEASED, VERSION):
        text = gettext(
            "saved in format {version}, which this version cannot read; it may need a newer Sweeper"
        )
        raise UnknownFormatError(path, fill(text, version=version))


class FileHeader(NamedTuple):
    version: int | None  # None unless the header says that this is a store of ours
    uses_wal: bool = False  # whether it uses a write-ahead log, as format 1 does
    size: int = 0  # the size of the whole file in bytes, as the header states it

    @property
    def is_current(self) -> bool:
        return self.version == VERSION and not self.uses_wal

    @property
    def has_these_tables(self) -> bool:
        return self.version in WITH_THESE_TABLES and not self.uses_wal


def read_header(path: Path) -> FileHeader:
    """Reads the header's raw bytes, because opening a database lets SQLite apply any log to it.

    Never call this inside a transaction: closing any descriptor of a file drops its POSIX locks.
    """
    try:
        with path.open("rb") as file:
            data = file.read(100)
    except (FileNotFoundError, NotADirectoryError):
        return FileHeader(None)
    version, owner = int.from_bytes(data[60:64]), int.from_bytes(data[68:72])
    if not (data.startswith(b"SQLite format 3\0") and owner == APPLICATION_ID and version):
        return FileHeader(None)
    check_format(path, version)
    size = int.from_bytes(data[16:18]) * int.from_bytes(data[28:32])
    return FileHeader(version, data[18:20] != b"\1\1", size)


def create(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.executescript(
        f"{TABLES} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION};"
    )
    return connection
