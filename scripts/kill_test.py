"""Kills the game with SIGKILL during rapid play, again and again, and checks what it left.

python -m scripts.kill_test [ROUNDS]

The child runs the real loop and reports each frame once it is shown. It plays Classic, Lucky mode,
Arcade, a boss fight and Duel in turn, each in a home of its own. The kills take turns too: at any
time, just as a winning move is made, during a change of setting, and while a win is being filed. In
Arcade they fall at any time, as a stage is cleared, while choosing, and as a run ends. In a fight
they fall while the boss aims, at its defeat, while choosing, and at any time. In Duel they fall at
any time, at the last find, and as the next duel begins.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from sweeper.arcade.offers import offer_of
from sweeper.arcade.tuning import STAGES_AN_ACT
from sweeper.base.job import finish
from sweeper.control.arcade.saver import ArcadeSaver
from sweeper.control.duel.match import WantedDuel
from sweeper.control.duel.saver import read_duels
from sweeper.duel.rules import QUICK
from sweeper.game.clock import SYSTEM_CLOCK
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.levels import BEGINNER, Level
from sweeper.rules import FLAG, Action, State
from sweeper.settings.file import SettingsFile
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from sweeper.store.database import leftover_log
from sweeper.store.reading import read_store
from sweeper.store.schema import DamagedStoreError
from sweeper.store.selection import Selection
from sweeper.store.store import Store
from tests.support import arcade, duel
from tests.support.desktop import ROOT, environment
from tests.support.player import closed_safe
from tests.support.rig import Rig

# For each moment, how many seconds after it the kill may fall.
MOMENTS = {"any": 0.1, "win": 0.001, "setting": 0.001, "filing": 0.01}
ARCADE_MOMENTS = {"any": 0.1, "win": 0.001, "choosing": 0.005, "end": 0.005}
BOSS_MOMENTS = {"aiming": 0.05, "win": 0.001, "choosing": 0.005, "any": 0.1}
DUEL_MOMENTS = {"win": 0.005, "next": 0.005, "any": 0.1}
# The lucky board is dense, so that mines move in most games.
KINDS = {"classic": Kind(BEGINNER), "lucky": Kind(Level(7, 7, 16), Mode.LUCKY)}
CASES = {
    **dict.fromkeys(KINDS, MOMENTS),
    "arcade": ARCADE_MOMENTS,
    "boss": BOSS_MOMENTS,
    "duel": DUEL_MOMENTS,
}


def report(**fields):
    os.write(1, json.dumps(fields).encode() + b"\n")


def report_each_frame(rig, fields):
    draw = rig.app.draw
    rig.app.draw = lambda: (draw(), report(**fields()))


def next_cell(player, rng):
    """A safe cell. In Lucky mode it is a mine that has to move, wherever there is one."""
    if player.record.mode is not Mode.LUCKY:
        return rng.choice(closed_safe(player.record, player.board))
    odds = finish(solve(Position.seen(player.board.level, player.board.view)))
    unsure = [mine for mine in player.record.mines if odds.chances[mine] < 1]
    return rng.choice(odds.where(0) or unsure)


def play_for_ever(home, kind):
    rig, rng = Rig(home, (560, 420), difficulty=kind.level, mode=kind.mode), Random()
    player = rig.player
    player.rng.seed()
    report_each_frame(
        rig,
        lambda: {
            "started_at": player.record.started_at,
            "moves": len(player.record.moves),
            "view": player.board.view.decode(),
            "won": player.best.won,
            "theme": player.settings.theme,
        },
    )
    while True:
        rig.wait(0.02)
        if player.board.finished:
            rig.keys("n")
        elif player.record.mines is None:
            rig.click(rng.randrange(kind.level.area))
        elif rng.random() < 0.1:
            report(moment="setting")
            rig.keys("ctrl+t")
        elif rng.random() < 0.2:
            rig.click(rng.choice(sorted(player.record.mines)), rng.choice([3] * 9 + [1]))
        elif player.board.view[cell := next_cell(player, rng)] == FLAG:
            rig.click(cell, 3)
        else:
            rig.down(cell)
            if player.board.apply(Action.OPEN, cell)[0].state is State.WON:
                report(moment="win")
            rig.up(cell)


def state_of(run):
    """It begins with how far the run has come, and grows with every move."""
    stage = run.stage
    progress = stage.number, run.moves, len(run.answers), run.ms // 1000
    fight = stage.gauge, sorted(stage.marked), sorted(stage.aimed), repr(list(run.perks))
    shown = stage.board.view.decode(), repr(offer_of(run))
    return [*progress, run.lives, run.score, *fight, *shown]


def run_for_ever(home, skips_to_bosses):
    rig, rng = Rig(home, (560, 420), reduced_motion=True), Random()
    rig.player.rng.seed()
    played = arcade.enter(rig)
    report_each_frame(
        rig,
        lambda: {
            "run": state_of(played.run),
            "is_over": bool(played.run.ending),
            "scores": len(played.saver.scores.runs),
        },
    )
    while True:
        rig.wait(0, rate=1.5 if skips_to_bosses else 3)  # slow enough for the boss to strike
        played.session.uncover()
        if played.run.ending:
            rig.app.close_overlays()
            played = arcade.enter(rig)
        elif played.offer:
            report(moment="choosing")
            time.sleep(0.01)  # a player thinks, and the kill falls meanwhile
            arcade.go_on(played)
        elif skips_to_bosses and played.run.has_begun and not played.run.stage.plan.boss:
            arcade.jump(played, played.run.stage.plan.act * STAGES_AN_ACT, perks=["scan"])
        elif not played.run.stage.is_cleared:
            if played.run.stage.aimed:
                report(moment="aiming")
            slips = rng.random() < (0.02 if skips_to_bosses else 0.1) and arcade.closed_mines(
                played
            )
            cell = slips[0] if slips else arcade.next_safe(played)
            if slips and played.run.lives == 1:
                report(moment="end")
            elif played.run.stage.board.apply(Action.OPEN, cell)[0].state is State.WON:
                report(moment="win")
            played.session.open(cell)


def duel_for_ever(home):
    rig, rng = Rig(home, (560, 420), reduced_motion=True), Random()
    rig.player.rng.seed()
    match = duel.enter(rig)
    match.offer(WantedDuel("friend", QUICK))
    report_each_frame(
        rig,
        lambda: {
            "duel": match.saved.key,
            "tries": len(match.duel.tries),
            "results": match.results,
        },
    )
    while True:
        rig.wait(0, rate=1)
        if match.saved.is_over:
            report(moment="next")
            match.offer_next()
            continue
        finds = rng.random() < 0.9 or not duel.closed(match, False)
        if finds and match.duel.is_at_match_point(match.duel.turn):
            report(moment="win")
        match.session.open(rng.choice(duel.closed(match, finds)))


def kill_once(home, moment, seconds, rng):
    """Everything that the child reported before it died. The home's name is its case."""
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
        time.sleep(rng.uniform(0, seconds))
        assert child.poll() is None, "the game ended by itself"
        child.kill()
        return lines + [json.loads(line) for line in child.stdout]


def check_the_run(home, lines):
    """Raises unless a next start would have the run or its score; returns how many are over."""
    shown = next(line for line in reversed(lines) if "run" in line)
    copy = shutil.copytree(home, home.with_name("copy"))  # the next child meets the crash too
    with closing(Store(copy)) as store:
        saver = ArcadeSaver(store, SYSTEM_CLOCK)
        waiting, scores = saver.read_waiting(), sorted(saver.scores.runs.items())
    shutil.rmtree(copy)
    points = shown["run"][5]
    assert len(scores) - shown["scores"] in (0, 1), "a score is missing, or stored twice"
    if len(scores) > shown["scores"] or shown["is_over"]:
        assert points in [score.points for _, score in scores[-2:]]
    elif points:
        kept = state_of(waiting[-1].run)
        assert kept == shown["run"] or kept[:4] > shown["run"][:4], "a move or an offer is missing"
    return len(scores)


def check_the_duel(home, lines):
    """Raises unless a next start would have the duel or its result; returns how many are over."""
    shown = next(line for line in reversed(lines) if "duel" in line)
    copy = shutil.copytree(home, home.with_name("copy"))
    with closing(Store(copy)) as store:
        kept, results = read_duels(store)
    shutil.rmtree(copy)
    assert shown["results"].items() <= results.items(), "a result is missing"
    assert results.keys() <= {*shown["results"], shown["duel"]}, "a result is stored twice"
    if shown["duel"] not in results and shown["tries"]:
        assert kept.key == shown["duel"], "the duel is missing"
        assert len(kept.duel.tries) >= shown["tries"], "a move is missing"
    return len(results)


def check(home, lines, checked):
    """Raises if anything shown was lost; returns how many games are over, and the wins."""

    def ask(history):
        if not history.is_whole():
            raise DamagedStoreError("it is not whole")
        count = history.count()
        fresh = history.page(Selection(KINDS[home.name]), 0, count - checked + 1)[::-1]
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
        record.changed(moves=record.moves[: shown["moves"]]).last_board().view.decode()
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


def kill_often(folder, rounds, seed=0):
    rng, counts, over = Random(seed), Counter(), Counter()
    for index in range(rounds):
        turn, case = index // len(CASES), list(CASES)[index % len(CASES)]
        home, moments = Path(folder) / case, list(CASES[case].items())
        lines = kill_once(home, *moments[turn % len(moments)], rng)
        counts["leaving a journal to undo"] += bool(leftover_log(home / "games.db"))
        if case in KINDS:
            over[case], counts[f"{case} wins stored"] = check(home, lines, over[case])
        elif case == "duel":
            counts["duel results stored"] = check_the_duel(home, lines)
        else:
            counts[f"{case} scores stored"] = check_the_run(home, lines)
        counts["kills"] += 1
        if moment := lines[-1].get("moment"):
            counts[f"between the input and the frame: {moment}"] += 1
    assert not list(Path(folder).rglob("*damaged*"))
    return counts


def be_the_child(home):
    if home.name in KINDS:
        return play_for_ever(home, KINDS[home.name])
    return duel_for_ever(home) if home.name == "duel" else run_for_ever(home, home.name == "boss")


def main(rounds=300):
    with tempfile.TemporaryDirectory() as scratch:
        for name, count in kill_often(scratch, int(rounds)).items():
            print(f"{count:6} {name}")
    print("nothing lost")


if __name__ == "__main__":
    be_the_child(Path(sys.argv[2])) if sys.argv[1:2] == ["--child"] else main(*sys.argv[1:])
