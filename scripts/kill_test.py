"""Kills the game with SIGKILL during rapid play, again and again, and checks what it left.

python -m scripts.kill_test [ROUNDS]

The child runs the real loop and reports each frame once it is shown. The kills take turns: at any
time, just as a winning move is made, during a change of setting, and while a win is being filed.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

from sweeper.game.record import Kind
from sweeper.levels import BEGINNER
from sweeper.rules import Action, State
from sweeper.settings.file import SettingsFile
from sweeper.store.database import leftover_log
from sweeper.store.reading import read_store
from sweeper.store.schema import DamagedStoreError
from sweeper.store.selection import Selection
from tests.support.desktop import ROOT, environment
from tests.support.player import closed_safe
from tests.support.rig import Rig

# For each moment, how many seconds after it the kill may fall.
MOMENTS = {"any": 0.1, "win": 0.001, "setting": 0.001, "filing": 0.01}


def report(**fields):
    os.write(1, json.dumps(fields).encode() + b"\n")


def play_for_ever(home):
    rig, rng = Rig(home, (560, 420)), Random()
    player, draw = rig.player, rig.app.draw
    player.rng.seed()

    def draw_and_report():
        draw()
        report(
            started_at=player.record.started_at,
            moves=len(player.record.moves),
            view=player.board.view.decode(),
            won=player.best.won,
            theme=player.settings.theme,
        )

    rig.app.draw = draw_and_report
    while True:
        rig.wait(0.02)
        if player.board.finished:
            rig.keys("n")
        elif player.record.mines is None:
            rig.click(rng.randrange(81))
        elif rng.random() < 0.1:
            report(moment="setting")
            rig.keys("ctrl+t")
        elif rng.random() < 0.2:
            rig.click(rng.choice(sorted(player.record.mines)), rng.choice([3] * 9 + [1]))
        else:
            cell = rng.choice(closed_safe(player.record, player.board))
            rig.down(cell)
            if player.board.apply(Action.OPEN, cell)[0].state is State.WON:
                report(moment="win")
            rig.up(cell)


def kill_once(home, moment, rng):
    """Everything that the child reported before it died."""
    command = [sys.executable, "-m", "scripts.kill_test", "--child", str(home)]
    env = environment(home, PYGAME_HIDE_SUPPORT_PROMPT="1")
    awaited = "win" if moment == "filing" else moment
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE) as child:
        lines = []
        for line in child.stdout:
            lines.append(json.loads(line))
            # The first change of a run loads a library, so later ones are aimed at too.
            if len(lines) > rng.randrange(1, 40) and lines[-1].get("moment", "any") == awaited:
                break
        time.sleep(rng.uniform(0, MOMENTS[moment]))
        assert child.poll() is None, "the game ended by itself"
        child.kill()
        return lines + [json.loads(line) for line in child.stdout]


def check(home, lines, checked):
    """Raises if anything shown was lost; returns how many games are over, and the wins."""

    def ask(history):
        if not history.is_whole():
            raise DamagedStoreError("it is not whole")
        count = history.count()
        fresh = history.page(Selection(Kind(BEGINNER)), 0, count - checked + 1)[::-1]
        records = [history.replay(game.key).record for game in fresh]
        return count, sum(best.won for best in history.scores().bests.values()), fresh, records

    shown = next(line for line in reversed(lines) if "view" in line)
    pending = lines[-1].get("moment")
    (count, wins, games, records), saved, damage = read_store(home, ask)
    assert (damage, count >= checked) == (None, True)
    for game, record in zip(games, records, strict=True):
        assert (game.result == "won") == (record.last_board().state is State.WON)
    records.append(saved.record)
    assert any(
        replace(record, moves=record.moves[: shown["moves"]]).last_board().view.decode()
        == shown["view"]
        for record in records
        if shown["started_at"] in (0, record.started_at) and len(record.moves) >= shown["moves"]
    ), "a move that was shown is missing"
    settings = SettingsFile(home / "settings.toml")
    assert not settings.problems
    assert pending == "setting" or settings.values.theme == shown["theme"]
    # One more win than was shown is right only if the last stored game is that win.
    unseen_win = saved.board.state is State.WON and "#" in shown["view"]
    assert wins == shown["won"] + unseen_win
    return count, wins


def kill_often(home, rounds, seed=0):
    rng, counts, over = Random(seed), Counter(), 0
    for index in range(rounds):
        lines = kill_once(Path(home), list(MOMENTS)[index % len(MOMENTS)], rng)
        counts["leaving a journal to undo"] += bool(leftover_log(Path(home) / "games.db"))
        over, counts["wins stored"] = check(Path(home), lines, over)
        counts["kills"] += 1
        if moment := lines[-1].get("moment"):
            counts[f"between the input and the frame of a {moment}"] += 1
    assert not list(Path(home).rglob("*damaged*"))
    return counts


if __name__ == "__main__":
    if sys.argv[1:2] == ["--child"]:
        play_for_ever(sys.argv[2])
    with tempfile.TemporaryDirectory() as scratch:
        for name, count in kill_often(
            scratch, int(sys.argv[1]) if sys.argv[1:] else 10_000
        ).items():
            print(f"{count:6} {name}")
        print("nothing lost")
