"""Fills a store with a long history, quickly."""

import sqlite3
from contextlib import closing

from tests.rig import begin, lose, new_session, pass_time, win


def store_games(home, count, played=40):
    """Plays a few Beginner games, and copies them, with other times, until there are `count`."""
    with closing(new_session(home)) as session:
        for _ in range(min(count, played)):
            begin(session)
            pass_time(session, session.rng.uniform(2, 14))
            (win if session.rng.random() < 0.7 else lose)(session)
            session.new_game()
    if count <= played:
        return
    with closing(sqlite3.connect(home / "games.db")) as connection, connection:
        connection.executescript(f"""
            DELETE FROM games WHERE result IS NULL;
            DELETE FROM desk;
            CREATE TEMP TABLE copies AS WITH RECURSIVE numbers(n) AS (
                SELECT {played + 1} UNION ALL SELECT n + 1 FROM numbers WHERE n < {count}
            ) SELECT n, (n * 7919 + n / 53) % {played} + 1 AS original FROM numbers;
        """)
        changed = {
            "id": "n",
            "game": "n",
            "time_ms": "time_ms * (0.6 + n * 7907 % 101 / 250.0)",
        }
        changed["time_ms"] = f"CAST({changed['time_ms']} AS INTEGER)"
        for table in ("games", "layouts", "moves"):
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            connection.execute(
                f"INSERT INTO {table} SELECT {', '.join(changed.get(c, c) for c in columns)} "
                f"FROM copies CROSS JOIN {table} ON {columns[0]} = original"
            )
