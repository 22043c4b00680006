"""Bringing an archive: by the command and in the window."""

import csv
import json
import multiprocessing
import re
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from sweeper.archive.finding import files_in
from sweeper.archive.readers import read_all
from sweeper.formats import WRITERS, decode
from sweeper.game.measures import Timeline
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.game.replay import Replay
from sweeper.levels import EXPERT
from sweeper.settings.commands import Command
from sweeper.store.reading import read_store
from tests.formats.test_real_replays import EXPECTED, FOLDER
from tests.support import builders
from tests.support.archives import write_archive
from tests.support.builders import FILES
from tests.support.desktop import (
    ROOT,
    SWEEPER,
    alive,
    environment,
    needs_unix_names,
    sweeper,
    wait_for,
)
from tests.support.hands import HANDS
from tests.support.history import filed_games, past_games
from tests.support.player import Player, begin, lose, pass_time, settle, win

TEXT = builders.rawvf()


def variant(ms):
    """The builders' game, won at another time."""
    replay = decode(FILES["4.evf"], ".evf")
    replay.record.moves[-1] = replay.record.moves[-1]._replace(ms=ms)
    return WRITERS[".evf"](Replay.of(replay.record, ms, replay.origin))


@pytest.fixture
def folder(tmp_path):
    (deep := tmp_path / "My archive" / "2020" / "deep").mkdir(parents=True)
    folder = deep.parents[1]
    for name, data in FILES.items():
        (deep / name.upper()).write_bytes(data)
    others = {"notes.txt": b"hello", "._a.avf": b"x", "board.mbf": bytes([5, 5, 0, 0]), "b.db": b""}
    for name, data in {**others, "bad.avf": b"junk", "other.evf": variant(2500)}.items():
        (folder / name).write_bytes(data)
    return folder


def test_a_folder_gives_each_game_once_and_names_each_bad_replay(home, folder):
    results = [sweeper(home, "import", folder) for _ in range(2)]
    rest = "Could not be read: 1. Other files passed over: 4.\n"
    assert [each.stdout for each in results] == [
        f"Games added: 2. Already in the history: {len(FILES) - 1}. {rest}",
        f"Games added: 0. Already in the history: {len(FILES) + 1}. {rest}",
    ]
    (line,) = results[0].stderr.splitlines()
    assert (results[0].returncode, "bad.avf: cannot read it as AVF" in line) == (1, True)
    assert sorted(game.figures.time_ms for game in filed_games(home / "games.db")) == [1900, 2500]


@needs_unix_names
def test_a_link_that_leads_in_a_circle_is_not_followed(home, folder):
    (folder / "2020" / "again").symlink_to(folder)
    assert "Games added: 2. Already in the history: 14." in sweeper(home, "import", folder).stdout


def test_imported_games_keep_their_origin_and_stay_apart_from_ones_own(home, tmp_path):
    with closing(Player(home, difficulty=EXPERT)) as player:
        lose(player)
    before = [sweeper(home, *words).stdout for words in (["status", "--json"], ["info", "last"])]
    (tmp_path / "new.rawvf").write_bytes(b"Timestamp: 2099-01-02T03:04:05\n" + TEXT)
    sweeper(home, "import", "--as-me", write_archive(tmp_path / "a", 3), tmp_path / "new.rawvf")
    assert before == [
        sweeper(home, *words).stdout for words in (["status", "--json"], ["info", "last"])
    ]
    report = json.loads(sweeper(home, "stats", "--json").stdout)
    assert (report["expert"]["won"], report["expert imported"]["won"]) == (0, 3)
    first, _, _, own, last = csv.DictReader(sweeper(home, "stats", "--csv").stdout.splitlines())
    assert list(first.values())[-3:] == ["0", "Ada", "Minesweeper Arbiter"]
    assert (first["started"][:16], first["mode"]) == ("2020-02-01T10:00", "imported")
    assert (list(own.values())[-3:], last["player"]) == (["1", "", ""], builders.NAME)


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("@x", "'@x"), ("007", "'007"), ("a;=b", "a;'=b"), ('a,"b', 'a,"b')],
)
def test_a_name_stays_text_in_a_spreadsheet(home, tmp_path, name, cell):
    (tmp_path / "a.rawvf").write_bytes(TEXT.replace(builders.NAME.encode(), name.encode()))
    sweeper(home, "import", tmp_path / "a.rawvf")
    (row,) = csv.DictReader(sweeper(home, "stats", "--csv").stdout.splitlines())
    assert (row["player"], row["started"]) == (cell, "")


def test_an_export_of_ones_own_game_is_not_stored_again(home, tmp_path):
    with closing(Player(home)) as player:
        win(player)
    sweeper(home, "convert", "last", tmp_path / "mine.evf")
    assert "Games added: 0." in sweeper(home, "import", tmp_path / "mine.evf").stdout
    sweeper(home, "backup", tmp_path / "b.db")
    for name in ("mine.evf", "b.db"):
        sweeper(tmp_path / "elsewhere", "import", tmp_path / name)
    assert past_games(tmp_path / "elsewhere") == past_games(home)


def test_a_backup_includes_them(home, folder, tmp_path):
    sweeper(home, "import", folder)
    sweeper(home, "backup", tmp_path / "b.db")
    sweeper(tmp_path / "elsewhere", "import", tmp_path / "b.db")
    assert past_games(tmp_path / "elsewhere") == past_games(home) != []


def test_a_set_gives_its_good_games_also_when_one_is_bad_or_it_is_cut_short(home, tmp_path):
    data = builders.evfs(variant(2000), b"junk", variant(3000), variant(4000))
    (tmp_path / "s.evfs").write_bytes(data[:-9])
    result = sweeper(home, "import", tmp_path / "s.evfs")
    assert result.stdout == "Games added: 2. Already in the history: 0. Could not be read: 2.\n"
    assert ("'game 2' as EVF" in result.stderr, "cut short" in result.stderr) == (True, True)


PEER = """
import sys, ms_toollib
replays = ms_toollib.Evfs()
for path in sys.argv[2:]:
    replays.push(open(path, "rb").read(), "name", b"12345678")
replays.generate_evfs_v0_raw_data()
replays.save_evfs_file(sys.argv[1])
"""


def test_info_reads_each_game_of_a_set_that_ms_toollib_wrote(home, tmp_path):
    for ms in (2000, 3000):
        (tmp_path / f"{ms}.evf").write_bytes(variant(ms))
    subprocess.run(
        [sys.executable, "-c", PEER, "s", "2000.evf", "3000.evf"], cwd=tmp_path, check=True
    )
    lines = sweeper(home, "info", tmp_path / "s.evfs", "--json").stdout.splitlines()
    assert [json.loads(line)["time_ms"] for line in lines] == [2000, 3000]
    assert "a set of replays" in sweeper(home, "convert", tmp_path / "s.evfs", "a.evf").stderr


@pytest.mark.system
@pytest.mark.skipif(not EXPECTED, reason=f"{FOLDER.name} is not beside the project")
def test_real_replays_come_back_from_the_store_with_their_measures(home):
    def replays(history):
        return [history.replay(game.key) for game in history.games()]

    def measured(replay):
        figures, measures = Timeline(replay).at_the_end()
        return replay.origin.program, figures, measures._replace(path=round(measures.path, 1))

    assert sweeper(home, "import", FOLDER).returncode == 0
    originals = (decode((FOLDER / name).read_bytes(), Path(name).suffix) for name in EXPECTED)
    assert set(map(measured, read_store(home, replays).answer)) == set(map(measured, originals))


def leave_a_few_unread(folder, read):
    """Says how many files remain. The others were there only to give time for stopping."""
    files = list(files_in(folder))  # in the order in which an import reads them
    for path in files[read + 20 :]:
        path.unlink()
    return len(files[: read + 20])


@pytest.mark.skipif(sys.platform != "linux", reason="it looks for processes in /proc")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_an_import_that_is_ended_leaves_no_process_and_can_be_run_again(home, tmp_path, ending):
    command = [*SWEEPER, "import", write_archive(tmp_path / "a", 900, boards=3)]
    # Tests that run as a shell's background job ignore Ctrl+C, and a child would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    run = subprocess.Popen(command, env=environment(home), cwd=ROOT, stderr=subprocess.PIPE)
    signal.signal(signal.SIGINT, inherited)
    with run:
        wait_for(lambda: (home / "games.db").exists() and past_games(home), "the first games")
        readers = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split()
        run.send_signal(getattr(signal, ending))
        # On a busy machine the import lasts long enough to report its progress.
        assert re.fullmatch(rb"(\d+ of 900 files\n)*", run.stderr.read())
    wait_for(lambda: readers and not any(map(alive, readers)), "the readers to end")
    stored = len(past_games(home))
    assert 0 < stored < 900
    count = leave_a_few_unread(command[-1], stored)
    assert sweeper(home, *command[-2:]).stdout.startswith(f"Games added: {count - stored}.")
    assert len(filed_games(home / "games.db")) == count


def finish(rig):
    while rig.scene.is_running:
        rig.settle()


@pytest.mark.sweep(1)
@pytest.mark.parametrize("hand", HANDS)
def test_every_hand_imports_a_folder_and_finds_its_games(rig, folder, hand, monkeypatch):
    monkeypatch.setattr("sweeper.base.paths.export_folder", lambda: folder)
    (hand := hand(rig)).menu(Command.ACTIONS)
    hand.row(Command.IMPORT.label)
    hand.row("All replays in “My archive” and its subfolders")
    finish(rig)
    assert [row.label for row in rig.scene.rows()[3:]] == [str(Path("My archive/bad.avf"))]
    hand.row("Show the games")
    players = [game.origin.player for _, game, _ in rig.scene.games.shown()]
    assert (players, rig.player.store.scores.bests) == ([builders.NAME] * 2, {})


def drop(rig, *paths):
    for path in paths:
        rig.post(pygame.DROPFILE, file=str(path))
    rig.wait(0)


def test_a_dropped_folder_shows_its_progress_and_can_be_stopped_and_run_again(rig, tmp_path):
    drop(rig, folder := write_archive(tmp_path / "a", 900, boards=3))
    rig.keys("return")
    while not rig.scene.job.added:
        rig.settle()
    assert rig.scene.rows()[0].label == f"{rig.scene.job.files_read} of 900 files"
    drop(rig, folder / "0" / "1.avf")
    assert rig.scene.title == "An import is under way"
    rig.keys("return")
    rig.keys("return")
    finish(rig)
    assert (rig.scene.title, 0 < rig.scene.job.added < 900) == ("Import stopped", True)
    count = leave_a_few_unread(folder, rig.scene.job.added)
    rig.keys("escape")
    drop(rig, folder)
    rig.keys("return")
    finish(rig)
    rig.keys("down", "return")
    assert (rig.scene.kind, rig.scene.games.count) == (Kind(EXPERT, Mode.IMPORTED), count)


def test_an_imported_game_is_reviewed_played_on_and_turned_into_drills(rig, home, tmp_path):
    with closing(Player(tmp_path / "other", difficulty=EXPERT)) as other:
        begin(other)
        pass_time(other, 1)
        lose(other)
    sweeper(tmp_path / "other", "convert", "last", tmp_path / "lost.evf")
    drop(rig, tmp_path / "lost.evf")
    rig.keys("ctrl+i")
    finish(rig)
    rig.keys("return", "return", "up", "return")  # the one name is mine
    rig.settle(1)
    rig.keys("return", "end", "u")
    assert (rig.player.record.kind, rig.player.session.is_practice) == (Kind(EXPERT), True)
    settle(rig.player)
    rig.keys("f3")
    while rig.scene.busy:
        rig.wait(0)
    assert len(rig.scene.progress.drills()) == 1


def test_a_set_opens_as_a_list_and_several_files_are_imported(rig, tmp_path):
    (tmp_path / "s.evfs").write_bytes(builders.evfs(variant(2000), variant(3000), b"cut")[:-4])
    (tmp_path / "a.evf").write_bytes(variant(4000))
    drop(rig, tmp_path / "s.evfs")
    assert "cut short" in rig.scene.footer()[0]
    rig.keys("down", "down", "return")
    assert rig.scene.playhead.length_ms == 3000
    drop(rig, tmp_path / "s.evfs", tmp_path / "a.evf")
    rig.keys("return")
    finish(rig)
    assert rig.scene.job.added == 3


def test_the_window_goes_on_while_a_very_long_game_is_read(rig, tmp_path, monkeypatch):
    monkeypatch.setattr("sweeper.scenes.parts.background.UNNOTICED_SECONDS", 0)
    (tmp_path / "long.evf").write_bytes(builders.long_evf(100, 30_000))
    begin(rig.player)
    for cancels in (True, False):
        drop(rig, tmp_path / "long.evf")
        assert (rig.scene.title, rig.player.game.clock_runs) == ("One moment…", False)
        rig.keys(*["escape"] * cancels)
        assert (rig.scene_name == "GameScreen") == cancels
    wait_for(lambda: rig.wait(0) or rig.scene_name == "ReviewScreen", "the replay", 60)
    wait_for(lambda: rig.wait(0) or rig.scene.playhead.at_end, "its end")
    assert rig.scene.playhead.figures()[0].right == 30_000
    assert len(rig.app.scenes) == 2


def test_the_real_window_imports_a_typed_folder(desktop, home, tmp_path):
    game = desktop.play(home)
    game.open_a_list("F1")
    game.keys(*"import", "Return")
    # A busy machine reads many keys at once, and "-" and "_" are one key.
    game.process.send_signal(signal.SIGSTOP)
    desktop.xdotool("type", "--delay", 12, f"{write_archive(tmp_path / 'Mine-m_', 3)}/")
    game.keys("Return")
    game.process.send_signal(signal.SIGCONT)
    wait_for(lambda: len(past_games(home)) == 3, "the games")


def test_a_file_that_was_named_at_the_start_can_be_added_from_its_replay(desktop, home, tmp_path):
    (tmp_path / "a.evf").write_bytes(variant(2000))
    desktop.play(home, tmp_path / "a.evf").keys("ctrl+i")
    wait_for(lambda: past_games(home), "the game")


def test_files_of_other_kinds_among_several_are_passed_over(home, folder):
    result = sweeper(home, "import", *(folder / n for n in ("notes.txt", "board.mbf", "other.evf")))
    assert (result.returncode, result.stdout.endswith("passed over: 2.\n")) == (0, True)


def test_a_half_typed_name_never_offers_the_whole_folder(rig, folder):
    rig.player.controller.run(Command.IMPORT)
    for text in (f"{folder}/a", "a"):
        rig.scene.enter(folder)
        rig.post(pygame.TEXTINPUT, text=text)
        rig.wait(0)
        assert [row.label for row in rig.scene.rows()] == ["bad.avf"]


def test_stopping_ends_a_reader_in_the_middle_of_a_long_file(tmp_path):
    (path := tmp_path / "long.evf").write_bytes(builders.long_evf(255, 249_000))
    with closing(read_all(iter([path] * 40))) as reads:
        assert (next(reads), multiprocessing.active_children() != []) == (None, True)
    assert multiprocessing.active_children() == []
