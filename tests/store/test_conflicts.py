"""The copies of the history and of autosaves that a sync program sets aside."""

import shutil
from contextlib import closing

import pytest

from sweeper.control.events import Asked
from sweeper.control.status_line import status_line
from sweeper.store import misdated, names
from sweeper.store.entry_table import Entry
from sweeper.store.history import History
from sweeper.store.in_progress import autosave
from sweeper.store.reading import read_store
from tests.support.arcade import keep_scores
from tests.support.desktop import sweeper
from tests.support.history import past_games, store_games
from tests.support.player import Player, begin, pass_time, settle, win
from tests.support.rig import Rig

COPY = "games 2.db"
LESSON = Entry("lesson numbers", 5, "true")


def wait(player):
    for _ in range(5):
        pass_time(player, 1)
        settle(player)
    player.controller.tick()


def offers(events):
    return [each.prompt for each in events if isinstance(each, Asked)]


def accept_every_offer(home):
    """What each offer said that it would add, and how many games it did add."""
    outcomes = []
    with Rig(home) as rig:
        rig.settle(3)
        while rig.scene_name == "Dialog":
            text, before = rig.scene.text, len(past_games(home))
            rig.keys("return")
            rig.settle(3)
            outcomes.append((text.partition(": ")[2], len(past_games(home)) - before))
    return outcomes


def add_wins(home, count):
    with closing(Player(home)) as player:
        for _ in range(count):
            win(player)
            player.new_game()


def entries(home):
    return read_store(home, History.entries).answer


@pytest.mark.parametrize(
    "name",
    [
        "games.sync-conflict-20270102-101010-ABCDEFG.db",
        "games (Ada's conflicted copy 2027-01-02).db",
        "games-LAPTOP-1234.db",
        "games.db.conflict1",
        "games.db..path2",
    ],
)
def test_a_conflicted_copy_is_offered_until_its_games_are_in_the_history(home, tmp_path, name):
    store_games(home, 2, played=2)
    shutil.copy(store_games(tmp_path / "laptop", 3, played=3), home / name)
    for answer, games in (("escape", 2), ("return", 5)):
        with Rig(home) as rig:
            rig.settle(3)
            assert rig.scene.text == f"{name} would add to your history: 3 games."
            rig.keys(answer)
            rig.settle(3)
            assert (rig.scene_name, len(past_games(home))) == ("GameScreen", games)
    assert (accept_every_offer(home), (home / name).exists()) == ([], True)


def test_the_offer_waits_for_the_game_to_end_and_passes_over_other_files(player, home, tmp_path):
    other = store_games(tmp_path / "laptop", 3, played=3)
    begin(player)
    kept = "games-damaged-1.db", "games-before-upgrade-1.db", "games-before-upgrade-1.db.conflict1"
    for name in (*kept, "games.db.4f2a.partial", "games.db-journal.conflict1", COPY):
        shutil.copy(other, home / name)
    events = player.events()
    wait(player)
    assert offers(events) == []
    player.new_game()
    wait(player)
    assert [each.text[: len(COPY)] for each in offers(events)] == [COPY]


def test_a_copy_brings_back_no_deleted_game_but_a_backup_does(home, tmp_path):
    add_wins(home, 3)
    shutil.copytree(home, laptop := tmp_path / "laptop")
    add_wins(laptop, 1)
    with closing(Player(home)) as player:
        for game in past_games(home)[:2]:
            player.store.delete(game.key, pytest.fail)
    shutil.copy(laptop / "games.db", home / COPY)
    assert accept_every_offer(home) == [("1 game.", 1)]
    assert accept_every_offer(home) == []
    assert "Games added: 2." in sweeper(home, "import", home / COPY).stdout


def test_when_both_versions_were_renamed_each_is_offered_for_what_it_adds(home, tmp_path):
    add_wins(home, 2)
    shutil.copytree(home, laptop := tmp_path / "laptop")
    add_wins(home, 1)
    add_wins(laptop, 2)
    (home / "games.db").rename(home / "games.db.conflict1")
    shutil.copy(laptop / "games.db", home / "games.db.conflict2")
    assert accept_every_offer(home) == [("3 games.", 3), ("2 games.", 2)]


def test_a_copy_that_changes_under_the_question_adds_only_what_was_named(player, home, tmp_path):
    events, laptop = player.events(), tmp_path / "laptop"
    for _ in range(2):
        add_wins(laptop, 1)
        shutil.copy(laptop / "games.db", home / COPY)
        if not offers(events):
            wait(player)
    offers(events)[0].grant()
    settle(player)
    assert len(past_games(home)) == 1
    assert status_line(player.controller).detail == "Imported: 1 game"


def test_a_copy_that_is_gone_is_not_said_to_be_imported(player, home, tmp_path):
    events = player.events()
    shutil.copy(store_games(tmp_path / "laptop", 1, played=1), home / COPY)
    wait(player)
    (home / COPY).unlink()
    offers(events)[0].grant()
    settle(player)
    assert status_line(player.controller).detail.startswith("Cannot import")


def keeping(*kept):
    return lambda store: store.keep_entries(kept)


@pytest.mark.parametrize(
    ("change", "contents"),
    [
        (lambda store: keep_scores(store, 100, 200), "2 Arcade scores."),
        (keeping(Entry("lesson flags", 9, "true")), "progress in Learn."),
        (keeping(Entry("duel 9", 9, "hard won")), "results of duels."),
        (keeping(names.answer("Bo", True, 9)), "changes to your names."),
        (keeping(names.answer("Ada", False, 9)), "changes to your names."),
        (
            lambda store: (keep_scores(store, 100), store.keep_entries([Entry("rush 9", 9, "4")])),
            "1 Arcade score, progress in Learn.",
        ),
        (keeping(LESSON._replace(written_at=9), names.answer("Bo", False, 9)), None),
        (keeping(Entry(f"{misdated.PREFIX}9", 9, "before")), None),
    ],
)
def test_a_copy_without_new_games_is_offered_as_what_it_is(home, tmp_path, change, contents):
    with closing(Player(home)) as player:
        player.store.keep_entries([LESSON, names.answer("Ada", True, 5)])
    shutil.copytree(home, laptop := tmp_path / "laptop")
    with closing(Player(laptop)) as player:
        change(player.store)
    shutil.copy(laptop / "games.db", home / COPY)
    assert accept_every_offer(home) == ([(contents, 0)] if contents else [])
    assert (entries(home) == entries(laptop)) == bool(contents)


@pytest.mark.parametrize(
    ("mark", "is_resumed"),
    [
        (".conflict1", True),
        ("..path2", True),
        (".Conflict", True),
        (" (SFConflict ada@example.org 2027-01-02)", True),
        (".4f2a.partial", False),
    ],
)
def test_a_game_in_progress_is_resumed_under_the_name_that_a_sync_gave_it(home, mark, is_resumed):
    with closing(Player(home)) as left:
        begin(left)
    (path,) = home.glob("autosave/*")
    renamed = path.rename(f"{path}{mark}")
    with closing(Player(home)) as player:
        assert (player.board == left.board) == is_resumed
    assert renamed.exists() != is_resumed


def test_a_renamed_autosave_that_is_damaged_is_reported_once(home):
    Player(home).close()
    (home / "autosave/1.game (SFConflict ada@example.org)").write_text("noise\n" * 200)
    Player(home).close()
    assert (autosave.load(home).damaged, len(list(home.glob("autosave/*.damaged")))) == ([], 1)
