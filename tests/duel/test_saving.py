"""A duel outlasts a kill, a sync and a merge."""

import json
import shutil
from contextlib import closing

import pytest

from sweeper.control.arcade.current_run import Arcade
from sweeper.control.duel.match import Match, WantedDuel
from sweeper.duel.rules import FULL
from sweeper.duel.saving import wins_and_losses
from tests.support.arcade import next_safe
from tests.support.desktop import Desktop, arrows, sweeper, wait_for
from tests.support.duel import closed
from tests.support.player import Player


def match_of(player):
    return Match(player.controller, player.store, player.rng, WantedDuel("hard"))


def find(player, match, count):
    player.now.seconds += 2
    for mine in closed(match, True)[:count]:
        match.session.open(mine)


def copy_journals(source, target):
    """All that a kill is sure to leave, and that a sync may bring."""
    (target / "autosave").mkdir(parents=True, exist_ok=True)
    for path in source.glob("autosave/*.duel"):
        shutil.copy(path, target / "autosave")


def status(home):
    return json.loads(sweeper(home, "status", "--json").stdout)["duel"]


def test_a_duel_and_a_run_are_kept_side_by_side(tmp_path):
    assert status(tmp_path) is None
    with closing(Player(tmp_path)) as player:
        arcade = Arcade(player.controller, player.store, player.rng)
        arcade.session.open(next_safe(arcade))
        find(player, match := match_of(player), 3)
    report = status(tmp_path)
    assert (report["state"], report["turn"], report["scores"]) == ("playing", 0, [3, 0])
    assert "".join(report["rows"]).count("A") == 3
    with closing(Player(tmp_path)) as player:
        assert match_of(player).saved == match.saved
        assert Arcade(player.controller, player.store, player.rng).run.has_begun


def test_a_sync_keeps_the_further_version_and_revives_no_ended_duel(tmp_path):
    here, early = tmp_path / "here", tmp_path / "early"
    with closing(Player(here)) as player:
        find(player, match_of(player), 2)
        player.store.wait()
        copy_journals(here, early)
        find(player, match_of(player), 2)
        player.store.wait()
        for path in early.glob("autosave/*"):
            shutil.copy(path, here / "autosave" / f"9{path.name}")
        find(player, match := match_of(player), 22)
        assert match.saved.winner == 0
        match.offer_next()
        player.store.wait()
        copy_journals(early, here)
        assert not match_of(player).duel.tries


def test_a_result_outlasts_a_kill_and_merges_once(tmp_path):
    here, killed, backup = tmp_path / "here", tmp_path / "killed", tmp_path / "backup.db"
    with closing(Player(here)) as player:
        find(player, match_of(player), 26)
        copy_journals(here, killed)
    with closing(Player(killed)) as player:
        match_of(player).offer_next()
    assert sweeper(killed, "backup", backup).returncode == 0
    for home in (here, tmp_path / "new"):
        for _ in range(2):
            assert sweeper(home, "import", backup).returncode == 0
        with closing(Player(home)) as player:
            assert wins_and_losses(match_of(player).results, "hard") == (1, 0)


@pytest.mark.system
@pytest.mark.parametrize("window_manager", [False, True])
def test_the_real_program_answers_and_comes_back_after_a_kill(tmp_path, window_manager):
    with Desktop(window_manager=window_manager) as desktop:
        game = desktop.play(tmp_path, "--duel", "normal")
        game.wait_title("Duel")

        def has_been_answered():
            duel = status(tmp_path)
            cell, (x, y) = "".join(duel["rows"]).index("#"), duel["cursor"]
            game.keys(*arrows(FULL, FULL.cell(x, y), cell), "Return")
            return duel["scores"][1]

        wait_for(has_been_answered)
        game.process.kill()
        game.process.wait()
        before = status(tmp_path)["scores"]
        desktop.play(tmp_path).wait_title("Duel")
        assert status(tmp_path)["scores"] >= before
