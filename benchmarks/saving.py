"""What a saved move costs with a long history, a long game and a slow disk."""

import json
import subprocess
import sys
import time
from contextlib import closing
from statistics import median

from benchmarks.report import Line, milliseconds, percentile
from sweeper.levels import EXPERT
from tests.support.desktop import ROOT, environment
from tests.support.disks.bad_disks import build_slow_sync
from tests.support.history import store_games
from tests.support.player import Player, begin, closed_safe, pass_time, settle


def toggle_flag(player):
    return milliseconds(player.flag, min(player.record.mines))


def beside_each_other(one, other):
    times = [(toggle_flag(one), toggle_flag(other)) for _ in range(500)]
    return [median(each) for each in zip(*times, strict=True)]


def paced_games(home):
    """The time of each move in four Expert games, at 100 moves a second."""
    times = []
    with closing(Player(home, difficulty=EXPERT)) as player:
        for _ in range(4):
            begin(player)
            while player.in_progress:
                time.sleep(0.01)
                cell = closed_safe(player.record, player.board)[0]
                times.append(milliseconds(player.open, cell))
            time.sleep(0.5)
            player.new_game()
    return times


def measure(scratch):
    store_games(scratch / "history", 100_000)
    sessions = [Player(scratch / name, difficulty=EXPERT) for name in ("history", "a", "b", "c")]
    for player in sessions:
        begin(player)
        pass_time(player, 0.1)
        settle(player)
    history, empty, long_game, short_game = sessions
    yield Line("Saved move: 100,000 games / none", *beside_each_other(history, empty), "ms")
    for _ in range(20_000):
        toggle_flag(long_game)
    yield Line(
        "Saved move: 20,000 moves in / at the start",
        *beside_each_other(long_game, short_game),
        "ms",
    )
    for player in sessions:
        player.close()
    command = [sys.executable, "-m", "benchmarks.saving", scratch / "slow"]
    env = environment(scratch, LD_PRELOAD=build_slow_sync(scratch))
    slow = json.loads(subprocess.check_output(command, cwd=ROOT, env=env))
    usual = paced_games(scratch / "usual")
    for name, share in (("99th percentile", 99), ("slowest", 100)):
        figures = percentile(slow, share), percentile(usual, share)
        yield Line(f"Saved move, {name}: 50 ms syncs / this disk", *figures, "ms")


if __name__ == "__main__":
    print(json.dumps(paced_games(sys.argv[1])))
