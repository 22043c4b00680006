"""Arcade's runs and scores on the disk: kills, damage, backups and two machines."""

import json
import shutil
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from sweeper.arcade import moves, saving, tuning
from sweeper.arcade.offers import offer_of
from sweeper.arcade.scores import HighScores, Score
from sweeper.arcade.tuning import RULES
from sweeper.base.errors import SweeperError
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.arcade.saver import read_scores
from sweeper.store.entry_table import Entry
from sweeper.store.in_progress import journal, lines
from tests.support.arcade import closed_mines
from tests.support.arcade_player import enter, lose, play
from tests.support.desktop import ROOT
from tests.support.player import Player


def killed_copy(home, name):
    """The home as a kill would leave it."""
    return shutil.copytree(
        home, home.parent / name, ignore=shutil.ignore_patterns("*.lock", "lock")
    )


def command(*words):
    done = subprocess.run([sys.executable, "-m", "sweeper", *words], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def journals(home):
    return sorted((home / "autosave").glob("*.run"))


def test_a_kill_after_any_move_resumes_the_same_run(home, player):
    arcade = enter(player)
    for move in range(14):
        play(player, arcade, 1)
        if move == 9 and not arcade.run.stage.is_cleared:
            arcade.session.open(closed_mines(arcade)[0])
        with closing(Player(killed_copy(home, str(move)))) as later:
            resumed = Arcade(later.controller, later.store, Random())
            assert (resumed.run, resumed.session.cursor) == (arcade.run, arcade.session.cursor)
            assert resumed.session.pause_causes or resumed.offer == offer_of(arcade.run) is not None
            later.store.wait()
            assert len(journals(later.store.folder)) == 1


def test_a_kill_gives_back_less_than_a_second(home, player):
    play(player, arcade := enter(player), 2)
    for _ in range(50):
        player.now.seconds += 0.17
        arcade.tick()
    with closing(Player(killed_copy(home, "later"))) as later:
        assert 0 <= enter(later).run.ms_left - arcade.run.ms_left < 1000


def test_status_follows_a_run(player):
    def status():
        return json.loads(command("status", "--json"))["arcade"]

    assert status() is None
    arcade = enter(player)
    board = arcade.run.stage.board
    assert status() == {
        "state": "ready",
        "stage": 1,
        "lives": 3,
        "score": 0,
        "combo": 1,
        "ms_left": 90_000,
        "perks": [],
        "code": arcade.saved.code,
        "choices": [],
        "width": 6,
        "height": 6,
        "mines": 5,
        "rows": board.rows,
        "cursor": list(board.level.xy(arcade.session.cursor)),
    }
    play(player, arcade, 2)
    shown = status()
    assert (shown["state"], shown["score"]) == ("playing", arcade.run.score)
    assert (shown["ms_left"], shown["rows"]) == (arcade.run.ms_left, arcade.run.stage.board.rows)
    while not arcade.run.stage.is_cleared:
        play(player, arcade, 1)
    shown = status()
    assert (shown["state"], {each["kind"] for each in shown["choices"]}) == ("choosing", {"door"})
    assert [each["mines"] for each in shown["choices"]] == [
        door.level.mines for door in offer_of(arcade.run).choices
    ]
    lose(player, arcade)
    assert [status()[key] for key in ("state", "lives")] == ["over", 0]


def test_a_score_that_a_kill_kept_from_the_history_is_not_lost(home, player, monkeypatch):
    arcade = enter(player)
    play(player, arcade, 5)
    monkeypatch.setattr(player.store, "keep_entries", lambda _: None)
    lose(player, arcade)
    with closing(Player(killed_copy(home, "later"))) as later:
        assert [score.points for score in enter(later).table] == [arcade.run.score]


def test_scores_are_in_backups_and_merge_without_duplicates(home, tmp_path, monkeypatch):
    points = []
    for name in ("one", "two"):
        with closing(Player(tmp_path / name)) as player:
            arcade = enter(player)
            play(player, arcade, 8)
            lose(player, arcade)
            arcade.sign(name.upper())
            points.append((arcade.run.score, name.upper()))
        monkeypatch.setenv("SWEEPER_HOME", str(tmp_path / name))
        assert b"Arcade and Duel" in command("backup", tmp_path / f"{name}.db")
    said = [command("import", tmp_path / name) for name in ("one.db", "two.db", "one.db")]
    assert [b"Arcade or Duel was added" in each for each in said] == [True, False, False]
    with closing(Player(tmp_path / "two")) as player:
        assert sorted((s.points, s.initials) for s in enter(player).table) == sorted(points)


def test_two_machines_keep_the_furthest_version_of_a_run_and_every_other_run(
    home, player, tmp_path
):
    arcade = enter(player)
    play(player, arcade, 2)
    shutil.copy(journals(home)[0], stale := tmp_path / "9999999999999-stale.run")
    play(player, arcade, 3)
    with closing(Player(tmp_path / "other")) as other:
        play(other, second := enter(other), 1)
    synced = killed_copy(home, "synced")
    for path in (stale, *journals(tmp_path / "other")):
        shutil.copy(path, synced / "autosave")
    with closing(Player(synced)) as later:
        resumed = enter(later)
        assert resumed.run == second.run
        lose(later, resumed)
        resumed.begin()
        assert resumed.run == arcade.run


def test_a_run_that_was_finished_elsewhere_is_not_resumed(home, player):
    arcade = enter(player)
    play(player, arcade, 3)
    copy = killed_copy(home, "other")
    lose(player, arcade)
    with closing(Player(copy)) as other:
        other.store.keep_entries([arcade.score.entry()])
        assert not enter(other).run.has_begun


def test_any_damaged_byte_leaves_the_moves_before_it_and_a_copy(home, player):
    arcade, rng = enter(player), Random(1)
    play(player, arcade, 6)
    whole = journals(home)[0].read_bytes()
    for place in rng.sample(range(len(whole) - 1), 12):
        (path,) = journals(copy := killed_copy(home, str(place)))
        path.write_bytes(whole[:place] + b"~" + whole[place + 1 :])
        with closing(Player(copy)) as later:
            assert enter(later).run.score <= arcade.run.score
            (repair,) = later.store.take_repairs()
            assert repair.path.read_bytes()[:place] == whole[:place]


def test_a_newer_format_is_left_alone(home, player):
    player.store.flush()
    (path := home / "autosave" / "1-a.run").write_bytes(lines.encoded({"format": 99}))
    with pytest.raises(SweeperError, match="newer Sweeper"):
        enter(player)
    assert path.exists()


def test_a_run_goes_on_while_saving_fails_and_is_saved_later(home, player, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    arcade = enter(player)
    with monkeypatch.context() as broken:
        broken.setattr("sweeper.store.in_progress.journal.Journal.write", full_disk)
        play(player, arcade, 3)
        assert player.store.error
        assert enter(player).run == arcade.run
    player.store.flush()
    player.store.wait()
    with closing(Player(killed_copy(home, "later"))) as later:
        assert enter(later).run == arcade.run


def retune(monkeypatch):
    doors = dict.fromkeys(tuning.DOORS, tuning.DOORS[5])
    changes = {"DOORS": doors, "POINTS_A_CELL": 7, "PERFECT_POINTS_A_STAGE": 1, "RULES": RULES + 1}
    for name, value in changes.items():
        monkeypatch.setattr(tuning, name, value)
    monkeypatch.setattr(saving, "RULES", RULES + 1)


def test_a_retuning_changes_neither_a_saved_run_nor_its_table(home, player, monkeypatch):
    play(player, arcade := enter(player, seed=1), 20)
    assert arcade.run.stage.number > 1
    retune(monkeypatch)
    with closing(Player(killed_copy(home, "later"))) as later:
        resumed = enter(later)
        assert resumed.run == arcade.run
        resumed.give_up()
        scores = read_scores(later.store)
        assert [scores.table(False, each) for each in (RULES, RULES + 1)] == [[resumed.score], []]


def test_a_run_and_a_score_of_later_rules_are_left_alone(home, player):
    play(player, arcade := enter(player), 3)
    arcade.run = arcade.run._replace(rules=RULES + 1)
    arcade.save_the_clock()
    player.store.keep_entries([Score(5, 100, 2, False, rules=RULES + 1).entry()])
    player.store.wait()
    (path,) = journals(copy := killed_copy(home, "later"))
    with closing(Player(copy)) as later:
        resumed = enter(later)
        assert (resumed.run.has_begun, resumed.table) == (False, [])
    assert path.exists()


def test_a_long_run_opens_from_a_short_file_with_no_move_played(home, monkeypatch):
    with closing(Player(home, arcade_run="relaxed")) as player:
        play(player, arcade := enter(player, seed=1), 2)
        arcade.session.open(closed_mines(arcade)[0])
        stage = arcade.run.stage._replace(plan=arcade.run.stage.plan._replace(number=1000))
        arcade.run = arcade.run._replace(stage=stage, perfect=(True,) * 999, score=3 * 10**9)
        for _ in range(1000):
            player.now.seconds += 1
            arcade.tick()
    (stored,) = journal.load(home)
    assert len(stored.lines) <= 200
    monkeypatch.setattr(moves, "play", None)
    with closing(Player(home)) as player:
        resumed = enter(player)
        assert resumed.run == arcade.run
        resumed.give_up()
    with closing(Player(home)) as player:
        assert [(s.stage, s.points) for s in enter(player).table] == [(1000, 3 * 10**9)]


def test_of_two_equal_scores_the_earlier_stands_higher():
    earlier, later = Score(5, 100, 2, False, "ZOE", 9), Score(6, 100, 3, False, "ADA", 8)
    for scores in ((earlier, later), (later, earlier)):
        assert HighScores(each.entry() for each in scores).table(False) == [earlier, later]


def test_the_last_initials_are_offered_although_the_clock_was_once_a_year_ahead(home):
    offered = []
    for initials, days_ahead in (("FUT", 365), ("NOW", 0), ("END", 0)):
        with closing(Player(home)) as player:
            player.now.ahead_ms = days_ahead * 86_400_000
            play(player, arcade := enter(player), 3)
            arcade.give_up()
            offered.append(arcade.score.initials)
            arcade.sign(initials)
    assert offered == ["", "FUT", "NOW"]


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("run 1", "{}"),
        ("run 1 2", "[]"),
        ("run 1 2", "[" * 100_000),
        ("run 1 2", '{"stage": "1", "relaxed": false, "initials": ""}'),
        ("run 1 2", '{"stage": 1, "relaxed": false, "initials": 7}'),
        ("run 1 " + "9" * 30, '{"stage": 1, "relaxed": false, "initials": ""}'),
    ],
    ids=range(6),
)
def test_junk_from_an_import_is_no_score(key, value):
    good = Score(5, 100, 2, False, "ADA", 1)
    assert HighScores([Entry(key, 1, value), good.entry()]).table(False) == [good]
