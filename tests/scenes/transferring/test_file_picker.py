"""Choosing a file from within the game."""

import pygame

from tests.support.builders import FILES
from tests.support.desktop import needs_unix_names

BOARD = bytes([6, 5, 0, 2, 0, 0, 5, 4])


@needs_unix_names
def test_entries_that_cannot_be_read_never_empty_or_crash_the_file_picker(rig, home, monkeypatch):
    monkeypatch.setenv("HOME", str(home))
    (home / "good.mbf").write_bytes(BOARD)
    for name in ("exports", "broken.evf"):  # asking what these are fails, even for root
        (home / name).symlink_to("x" * 300)
    rig.keys("ctrl+o")
    assert {"broken.evf", "good.mbf"} <= {row.label for row in rig.scene.rows()}
    rig.scene.enter(home / "exports")
    assert rig.scene.footer()[1]
    rig.keys("return", *"broken", "return")
    assert rig.scene.title == "Cannot open this file"


def labels(rig):
    return [row.label for row in rig.scene.rows()]


def type_text(rig, text):
    rig.post(pygame.TEXTINPUT, text=text)
    rig.wait(0)


def test_the_picker_takes_a_typed_or_pasted_path_and_remembers_its_filter(rig, tmp_path):
    (folder := tmp_path / "My Games").mkdir()
    for name in ("Expert 1.evf", "Expert 10.evf", "other.evf", ".hidden.evf"):
        (folder / name).write_bytes(FILES["4.evf"])
    rig.keys("ctrl+o")
    type_text(rig, str(tmp_path / "my g"))
    assert labels(rig) == ["My Games/"]
    rig.keys("return", *"exp", "return", "escape", "ctrl+o")
    assert (rig.scene.query, labels(rig)[:2]) == ("exp", ["Expert 1.evf", "Expert 10.evf"])
    rig.keys(*"other")
    assert labels(rig) == ["other.evf"]
    for copied in (f'"{folder / ".hidden.evf"}"\n', (folder / "other.evf").as_uri()):
        pygame.scrap.put_text(copied)
        rig.keys("escape", "ctrl+o", "ctrl+v", "return")
        assert rig.scene.playhead.replay.won
    rig.keys("escape", "ctrl+o")
    type_text(rig, str(tmp_path / "nowhere" / "x"))
    assert (labels(rig), rig.scene.footer()[1]) == ([], True)


def test_the_top_of_a_drive_leads_to_the_other_drives(rig, tmp_path, monkeypatch):
    monkeypatch.setattr("sweeper.base.paths.drives", lambda: [tmp_path])
    rig.keys("ctrl+o")
    rig.scene.enter(tmp_path.parents[-1])
    rig.keys("return")
    assert rig.scene.folder == tmp_path


def test_an_empty_folder_says_how_to_go_on(rig, tmp_path):
    (folder := tmp_path / "empty").mkdir()
    rig.keys("ctrl+o")
    type_text(rig, f"{folder}/")
    assert "nothing to open" in str(rig.scene.spoken())
    (folder / "game.evf").write_bytes(FILES["4.evf"])
    rig.scene.enter(folder)
    assert "nothing to open" not in str(rig.scene.spoken())
