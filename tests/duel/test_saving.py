"""A duel outlasts a kill, a sync and a merge."""

import json
import shutil
from contextlib import closing

import pytest

from sweeper.control.arcade.current_run import Arcade
from sweeper.control.duel.saver import read_duels
from sweeper.duel.rules import FULL
from sweeper.duel.saving import PREFIX, SUFFIX, read, wins_and_losses
from sweeper.store.in_progress.journal import StoredJournal
from tests.support.arcade import next_safe
from tests.support.desktop import Desktop, arrows, sweeper, wait_for
from tests.support.duel import find, give_up, match_of
from tests.support.player import ManualClock, Player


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
    assert "Duel" in sweeper(killed, "backup", backup).stdout
    for home in (here, tmp_path / "new"):
        for _ in range(2):
            assert sweeper(home, "import", backup).returncode == 0
        with closing(Player(home)) as player:
            assert wins_and_losses(match_of(player).results, "hard") == (1, 0)


@pytest.mark.parametrize("way", ["journal", "import"])
def test_a_stale_copy_that_is_given_up_later_takes_no_win_away(tmp_path, way):
    won, stale, now = tmp_path / "won", tmp_path / "stale", ManualClock()
    with closing(Player(won, now=now)) as player:
        find(player, match := match_of(player), 2)
        copy_journals(won, stale)
        find(player, match, 24)
    with closing(Player(stale, now=now)) as player:
        find(player, match := match_of(player), 1)
        give_up(player, match)
    if way == "journal":
        copy_journals(won, stale)
    else:
        assert sweeper(stale, "import", won / "games.db").returncode == 0
    for _ in range(3):  # until the journal is gone, and only the history tells
        with closing(Player(stale, now=now)) as player:
            assert wins_and_losses(read_duels(player.store)[1], "hard") == (1, 0)
            match_of(player).offer_next()


@pytest.mark.parametrize("rival", ["hard", "friend"])
@pytest.mark.parametrize("way", ["journal", "import"])
def test_giving_up_a_stale_copy_leaves_the_further_version_to_be_won(tmp_path, way, rival):
    further, stale, now = tmp_path / "further", tmp_path / "stale", ManualClock()
    with closing(Player(further, now=now)) as player:
        find(player, match := match_of(player, rival), 2)
        copy_journals(further, stale)
        find(player, match, 3)
    with closing(Player(stale, now=now)) as player:
        give_up(player, match_of(player, rival))
    home = stale if way == "journal" else further
    if way == "journal":
        copy_journals(further, home)
    else:
        assert sweeper(home, "import", stale / "games.db").returncode == 0
    for finds in (0, 21):
        with closing(Player(home, now=now)) as player:
            match = match_of(player, rival)
            assert (match.duel.scores[0], match.results) == (5, {})
            find(player, match, finds)
    with closing(Player(home, now=now)) as player:
        assert [entry.value for entry in player.store.entries(PREFIX)] == [f"{rival} won"]


def test_a_damaged_journal_goes_on_from_before_the_damage_and_is_kept(tmp_path):
    with closing(Player(tmp_path)) as player:
        find(player, match_of(player), 5)
    (path,) = tmp_path.glob("autosave/*.duel")
    *whole, last = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(damaged := b"".join([*whole, last.replace(b"cells", b"cxlls")]))
    with closing(Player(tmp_path)) as player:
        assert match_of(player).duel.scores[0] == 4
    assert damaged in [each.read_bytes() for each in tmp_path.rglob("*damaged*")]


@pytest.mark.parametrize(
    "junk",
    [{"cursor": 256}, {"first": 2}, {"mines": [1]}, {"played_at": "x"}, {"rival": "?"}],
    ids=str,
)
def test_a_journal_of_an_impossible_duel_is_not_played(tmp_path, junk):
    with closing(Player(tmp_path)) as player:
        match_of(player)
        (journal,) = player.store.journals(SUFFIX)
    assert read(journal)
    assert not read(StoredJournal(journal.path, [*journal.lines, junk], False))


def test_a_duel_that_only_a_later_version_can_play_is_left_for_it(tmp_path):
    with closing(Player(tmp_path)) as player:
        find(player, match_of(player), 2)
        player.store.add_to_journal({"rival": "master"}, SUFFIX)
    (path,) = tmp_path.glob("autosave/*.duel")
    with closing(Player(tmp_path)) as player:
        assert not match_of(player).duel.tries
    assert path.exists()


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
