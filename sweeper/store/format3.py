"""Reads format 3, which held no games of other programs."""

from sweeper.store import rows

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
        checksum INTEGER NOT NULL  -- of all the columns between the id and itself
    );
    CREATE INDEX chronology ON games (started_at, checksum);
    CREATE INDEX history ON games
        (width, height, mine_count, mode, started_at, id, result, practice, time_ms);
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
WIDTH = 22  # the columns of `games`
AS_TODAY = rows.columns_before("program")
