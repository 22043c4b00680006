"""Writes a small store of the current format to tests/stores. Run it once for each new format."""

import json
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from sweeper.control.arcade.current_run import Arcade
from sweeper.control.duel.match import WantedDuel
from sweeper.formats import decode
from sweeper.store import database, rows
from sweeper.store.entry_table import Entry
from sweeper.store.schema import VERSION
from tests.support.arcade import keep_scores, next_safe
from tests.support.builders import evf
from tests.support.desktop import ROOT, sweeper
from tests.support.duel import closed, find, match_of
from tests.support.player import Player, begin, lose, pass_time, win


def main():
    with tempfile.TemporaryDirectory() as home:
        boards = []
        with closing(Player(home)) as player:
            player.store.keep_entries([Entry("lesson numbers", 1_800_000_000_000, "true")])
            for play in (win, lose, begin, begin):
                player.new_game()
                play(player)
                pass_time(player, 1.5)
                player.flag(min(player.record.mines))
                boards.append(player.board.rows)
            keep_scores(player.store, 4200)
            arcade = Arcade(player.controller, player.store, player.rng)
            for _ in range(3):
                pass_time(player, 0.7)
                arcade.session.open(next_safe(arcade))
            find(player, match := match_of(player), 26)
            match.offer(WantedDuel("friend"))
            find(player, match, 3)
            match.session.open(closed(match, False)[0])
        with closing(Player(home)) as player:  # removes the won duel's journal
            match_of(player)
        with database.writing(Path(home) / "games.db", 0) as connection:
            rows.add(connection, [rows.GameRow.imported(imported := decode(evf(4), ".evf"))])
        boards.insert(0, imported.record.last_board().rows)
        expected = {
            "status": json.loads(sweeper(home, "status", "--json").stdout),
            "boards": boards,
        }
        shutil.copy(Path(home) / "games.db", ROOT / f"tests/stores/{VERSION}.db")
        for autosave in Path(home).glob("autosave/*"):
            shutil.copy(autosave, ROOT / f"tests/stores/{VERSION}{autosave.suffix}")
    (ROOT / f"tests/stores/{VERSION}.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()
