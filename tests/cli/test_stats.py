"""What `sweeper stats` prints."""

import csv
import json
from contextlib import closing

from sweeper.game.modes import Mode
from sweeper.settings.commands import Command
from tests.support.desktop import sweeper
from tests.support.player import Player, begin, lose, settle, win


def test_stats_prints_each_mode_and_leaves_out_practice(home):
    with closing(Player(home)) as player:
        for play in (win, lose, begin, win, win):
            player.new_game()
            play(player)
        player.controller.run(Command.RETRY)
        player.open(player.record.start)
        win(player)
        player.choose(mode=Mode.NO_GUESS)
        player.open(40)
        settle(player)
        win(player)
    report = json.loads(sweeper(home, "stats", "--json").stdout)
    assert list(report) == ["beginner", "intermediate", "expert", "beginner no-guess"]
    assert list(report["beginner"].values())[:5] == [5, 3, 0.6, 2, 2]
    assert "60.0%" in sweeper(home, "stats").stdout
    rows = list(csv.DictReader(sweeper(home, "stats", "--csv").stdout.splitlines()))
    assert " ".join(row["result"] + row["practice"] for row in rows) == (
        "won0 lost0 abandoned0 won0 won0 won1 won0"
    )
