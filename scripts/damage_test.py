"""Zeroes each page of a store in turn, starts the game on it, and checks what is left.

python -m scripts.damage_test [GAMES]

SQLite's own `dbstat` table says what each page is for, so the games that a page may cost are known
without the code under test.
"""

import os
import shutil
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from sweeper.store.schema import VERSION
from sweeper.store.store import Store
from tests.support.history import (
    PAGE,
    filed_games,
    past_games,
    store_format_1,
    store_games,
    zero_page,
)

GAME_COLUMNS = {"games": "id", "layouts": "game", "moves": "game"}


def starts_by_page(path):
    """For each page that holds a part of some games, when those games were begun."""
    touched = {}
    with closing(sqlite3.connect(f"file:{path}?immutable=1", uri=True)) as connection:
        starts = dict(connection.execute("SELECT id, started_at FROM games"))
        for table, column in GAME_COLUMNS.items():
            query = "SELECT path, pageno, pagetype, ncell FROM dbstat WHERE name = ?"
            pages = {path: rest for path, *rest in connection.execute(query, (table,))}
            if pages:
                ids = connection.execute(f"SELECT {column} FROM {table} ORDER BY {column}")
                for page in pages_in_order(pages, "/", branches_hold_rows=table == "moves"):
                    touched.setdefault(page, set()).add(starts[next(ids)[0]])
    return touched


def pages_in_order(pages, path, branches_hold_rows):
    """The page of each of a table's rows."""
    number, kind, cells = pages[path]
    for cell in range(cells + 1):
        if kind == "internal":
            yield from pages_in_order(pages, f"{path}{cell:03x}/", branches_hold_rows)
        if cell < cells and (kind == "leaf" or branches_hold_rows):
            yield number


def zero_each_page(scratch, games, version):
    original = (store_format_1 if version == 1 else store_games)(scratch / "original", games)
    whole = {game.started_at: game for game in past_games(original.parent)}
    touched, counts, home = starts_by_page(original), Counter(), scratch / "home"
    assert len(whole) == games
    for page in range(1, original.stat().st_size // PAGE + 1):
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        path = Path(shutil.copy(original, home))
        zero_page(path, page)
        damaged = path.read_bytes()
        store = Store(home)
        store.close()
        left = filed_games(path)
        lost = whole.keys() - {game.started_at for game in left}
        assert all(game == whole[game.started_at] for game in left), page
        assert lost == touched.get(page, set()) & whole.keys(), page
        wins = [game.figures.time_ms for game in left if game.result == "won"]
        assert list(store.scores.bests.values()) == [(min(wins), len(wins))], page
        if damaged != original.read_bytes():
            (told,) = store.take_repairs()
            in_progress_lost = version == 1 and bool(touched.get(page, set()) - whole.keys())
            assert told[1:] == (len(left), len(lost) + in_progress_lost, True), (page, told)
            assert told.path.read_bytes() == damaged, page
        counts["pages"] += 1
        counts["pages that cost no game"] += not lost
        counts["games lost in all"] += len(lost)
        counts["most lost to one page"] = max(len(lost), counts["most lost to one page"])
    return counts


if __name__ == "__main__":
    for version in (VERSION, 1):
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["SWEEPER_HOME"] = scratch
            games = int(sys.argv[1]) if sys.argv[1:] else 5000
            print(f"format {version}, {games} games")
            for name, count in zero_each_page(Path(scratch), games, version).items():
                print(f"{count:6} {name}")
