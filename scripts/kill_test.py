"""Kills the game with SIGKILL during rapid play, again and again, and checks what it left.

python -m scripts.kill_test [ROUNDS]

The child runs the real loop and reports each frame once it is shown. A third of the kills fall at
any time, a third just as a winning move is made, and a third during a change of setting.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from sweeper.rules import Action, State
from sweeper.settings_file import SettingsFile
from sweeper.store.archive import connect_read_only, open_archive
from tests.desktop import ROOT, environment
from tests.rig import Rig, closed_safe

MOMENTS = ("any", "win", "setting")


def report(**fields):
    os.write(1, json.dumps(fields).encode() + b"\n")


def play_for_ever(home):
    rig, rng = Rig(home, (560, 420)), Random()
    session, draw = rig.session, rig.app.draw
    session.rng.seed()

    def draw_and_report():
        draw()
        report(
            started_at=session.record.started_at,
            moves=len(session.record.moves),
            view=session.board.view.decode(),
            won=session.best.won,
            theme=session.settings.theme,
        )

    rig.app.draw = draw_and_report
    while True:
        rig.wait(0.02)
        if session.board.finished:
            rig.keys("n")
        elif session.record.mines is None:
            rig.click(rng.randrange(81))
        elif rng.random() < 0.1:
            report(moment="setting")
            rig.keys("ctrl+t")
        elif rng.random() < 0.2:
            rig.click(rng.choice(sorted(session.record.mines)), rng.choice([3] * 9 + [1]))
        else:
            cell = rng.choice(closed_safe(session.record, session.board))
            rig.down(cell)
            if session.board.apply(Action.OPEN, cell)[0].state is State.WON:
                report(moment="win")
            rig.up(cell)


def kill_once(home, moment, rng):
    """Everything that the child reported before it died."""
    command = [sys.executable, "-m", "scripts.kill_test", "--child", str(home)]
    env = environment(home, PYGAME_HIDE_SUPPORT_PROMPT="1")
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE) as child:
        lines = []
        for line in child.stdout:
            lines.append(json.loads(line))
            # The first change of a run loads a library, so later ones are aimed at too.
            if len(lines) > rng.randrange(1, 40) and lines[-1].get("moment", "any") == moment:
                break
        time.sleep(rng.uniform(0, 0.1 if moment == "any" else 0.001))
        assert child.poll() is None, "the game ended by itself"
        child.kill()
        return lines + [json.loads(line) for line in child.stdout]


def check(home, lines, first_unchecked):
    """Raises if anything shown was lost; returns the newest game's id and the wins stored."""
    shown = next(line for line in reversed(lines) if "view" in line)
    pending = lines[-1].get("moment")
    with closing(connect_read_only(home / "games.db")) as connection:
        assert connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]
        query = "SELECT id, result FROM games WHERE id >= ? ORDER BY id"
        games = connection.execute(query, (first_unchecked,)).fetchall()
    with open_archive(home) as archive:
        records = [archive.record(game_id) for game_id, _ in games]
        wins = sum(best.won for best in archive.bests().values())
        assert archive.saved().game_id == games[-1][0]
    for (_, result), record in zip(games, records, strict=True):
        assert (result == "won") == (record.last_board().state is State.WON)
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
    unseen_win = games[-1][1] == "won" and "#" in shown["view"]
    assert wins == shown["won"] + unseen_win
    return games[-1][0], wins


def kill_often(home, rounds, seed=0):
    rng, counts, newest = Random(seed), Counter(), 0
    for index in range(rounds):
        lines = kill_once(Path(home), MOMENTS[index % 3], rng)
        newest, counts["wins stored"] = check(Path(home), lines, newest)
        counts["kills"] += 1
        if moment := lines[-1].get("moment"):
            counts[f"between the input and the frame of a {moment}"] += 1
    assert not list(Path(home).glob("*damaged*"))
    return counts


if __name__ == "__main__":
    if sys.argv[1:2] == ["--child"]:
        play_for_ever(sys.argv[2])
    with tempfile.TemporaryDirectory() as scratch:
        for name, count in kill_often(scratch, int(sys.argv[1]) if sys.argv[1:] else 1000).items():
            print(f"{count:6} {name}")
        print("nothing lost")
