"""Long histories, made quickly, and ways to look at what a store holds."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from sweeper.game.deal import deal
from sweeper.game.record import Move, Record
from sweeper.game.replay import Origin, Replay
from sweeper.levels import EXPERT
from sweeper.rules import Action
from sweeper.store import database, rows
from sweeper.store.history import History
from sweeper.store.reading import read_store
from tests.support.player import Player, begin, lose, pass_time, win

STORES = Path(__file__).parents[1] / "stores"
PAGE = 4096
IMPORTED_FROM_MS = 1_583_064_000_000  # noon on 1 March 2020
# The program, with an upgrade that stays at its half until the home has a file named "go on".
HALTED_UPGRADE = """
import sys, time
from sweeper.cli import main
from sweeper.store import history_file

def recover(path, *arguments, advance, recover=history_file.recover):
    while not path.with_name("go on").exists():
        advance(0.5)
        time.sleep(0.01)
    return recover(path, *arguments, advance=advance)

history_file.recover = recover
sys.exit(main())
"""


def store_games(home, count, played=40, now=None):
    """Plays a few Beginner games, and copies them, with other times, until there are `count`."""
    with closing(Player(home, now=now)) as player:
        for number in range(min(count, played)):
            begin(player)
            player.record.started_at -= (played - number) * 1000
            pass_time(player, player.rng.uniform(2, 14))
            (win if player.rng.random() < 0.7 else lose)(player)
            player.new_game()
    with database.writing(home / "games.db", 0) as connection:
        originals = list(rows.select(connection, "ORDER BY id", ()))

        def copy(number):
            row = originals[(number * 7919 + number // 53) % played]
            time_ms = int(row.time_ms * (0.6 + number * 7907 % 101 / 250))
            started_at = originals[0].started_at - (count - number) * 60_000
            return row._replace(time_ms=time_ms, started_at=started_at)

        rows.add(connection, map(copy, range(played, count)))
    return home / "games.db"


def store_imported(path, players, level=EXPERT):
    """Adds imported wins, a day apart. `players` has the times of each name's games, in ms."""
    mines, games = deal(level, level.centre, Random(1)), []
    safe = [cell for cell in range(level.area) if cell not in mines]
    record = Record(level, mines, [Move(Action.OPEN, cell, 0) for cell in (level.centre, *safe)])
    won = rows.GameRow.imported(Replay.of(record, 1, Origin("Arbiter", "")))
    for player, times in players.items():
        for time_ms in times:
            started_at = IMPORTED_FROM_MS + len(games) * 86_400_000
            clicks = won.bbbv + time_ms // 700
            games.append(
                won._replace(
                    player=player,
                    time_ms=time_ms,
                    started_at=started_at,
                    left_clicks=clicks,
                    practice=0,
                )
            )
    with database.writing(path, 5) as connection:
        rows.add(connection, games)


def store_format_1(home, count=3, fixture="1"):
    """A store of format 1 with that many games that are over, and one in progress."""
    home.mkdir(exist_ok=True)
    for path in STORES.glob(f"{fixture}.db*"):
        shutil.copy(path, home / f"games{path.suffix}")
    if count > 3:
        with closing(sqlite3.connect(home / "games.db")) as connection, connection:
            connection.executescript(f"""
                UPDATE desk SET value = {count + 1} WHERE key = 'game';
                UPDATE games SET id = {count + 1} WHERE id = 4;
                UPDATE layouts SET game = {count + 1} WHERE game = 4;
                UPDATE moves SET game = {count + 1} WHERE game = 4;
                CREATE TEMP TABLE copies AS WITH RECURSIVE numbers(n) AS (
                    SELECT 4 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count}
                ) SELECT n, n % 3 + 1 AS original FROM numbers;
            """)
            changed = {"id": "n", "game": "n", "started_at": "started_at - n * 60000"}
            for table in ("games", "layouts", "moves"):
                columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
                connection.execute(
                    f"INSERT INTO {table} SELECT {', '.join(changed.get(c, c) for c in columns)} "
                    f"FROM copies CROSS JOIN {table} ON {columns[0]} = original"
                )
    return home / "games.db"


def past_games(home):
    """As commands see them, so with those that still wait in their autosaves."""
    return read_store(Path(home), History.games).answer


def past_records(home):
    def records(history):
        return [history.replay(game.key).record for game in history.games()]

    return read_store(Path(home), records).answer


def filed_games(path):
    """Those in this very file, which must be whole."""
    with database.reading(path, 5) as connection:
        assert History(connection).is_whole()
        return History(connection).games()


def scores_in(home):
    return read_store(Path(home), History.scores).answer


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def zero_page(path, number):
    with path.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))
