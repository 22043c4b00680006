"""Other people's boards and positions: as files, pasted, and copied."""

import json
from contextlib import suppress

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts import gallery
from sweeper.base.errors import SweeperError
from sweeper.draw.marks import odds_ground
from sweeper.formats import links, positions
from sweeper.game.modes import Mode
from sweeper.game.record import Practice
from sweeper.levels import BEGINNER, Level
from sweeper.rules import State
from tests.support.desktop import ROOT, sweeper
from tests.support.player import begin, lose

INPUTS = ROOT.parent / "shared/inputs"
POSITION = "4x3x2\n01HH\n01HH\n01OH\nmade by hand\n"
needs_inputs = pytest.mark.skipif(not INPUTS.exists(), reason="inputs is not beside the project")


def paste(rig, text):
    pygame.scrap.put_text(text)
    rig.keys("ctrl+v")
    while rig.scene.busy:
        rig.wait(0)
    rig.wait(0.3)


@needs_inputs
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("arbiter-137.abf", {"width": 30, "height": 16, "mine_count": 99, "bbbv": 137}),
        ("arbiter-192.abf", {"bbbv": 192}),
        ("superclick.rawvf", {"won": True, "time_ms": 1500, "left": 1, "right": 1, "double": 1}),
    ],
)
def test_arbiters_boards_and_superclick_are_read(home, name, expected):
    assert (
        json.loads(sweeper(home, "info", INPUTS / name, "--json").stdout).items()
        >= expected.items()
    )


@pytest.mark.parametrize("text", [POSITION, "\ufeff\r\n" + POSITION.lower().replace("\n", " \r\n")])
def test_solve_reads_a_mine_file_with_no_count_given(home, tmp_path, text):
    (path := tmp_path / "p.mine").write_bytes(text.encode())
    answer = json.loads(sweeper(home, "solve", path, "--json").stdout)
    assert (answer["safe"], answer["mines"]) == ([[2, 0], [2, 2]], [[2, 1]])


@pytest.mark.parametrize(("command", "name"), [("solve", "p.mine"), ("info", "r.rawvf")])
def test_text_in_another_encoding_is_named_as_such(home, tmp_path, command, name):
    (tmp_path / name).write_text(POSITION, "utf-16")
    assert "save it as UTF-8" in sweeper(home, command, tmp_path / name).stderr


def test_a_pasted_link_is_played_as_practice(rig):
    paste(rig, "See https://example.invalid/?b=1&m=80200808400c00k0g for this one.")
    places = [(1, 0), (4, 1), (8, 2), (0, 4), (6, 4), (2, 6), (3, 6), (7, 7), (0, 8), (8, 8)]
    assert rig.player.record.mines == {BEGINNER.cell(*place) for place in places}
    assert rig.player.session.is_practice


@given(st.integers(1, 120), st.integers(1, 120), st.data())
def test_a_link_reads_as_the_board_that_it_was_written_from(width, height, data):
    mines = data.draw(
        st.frozensets(st.integers(0, width * height - 1), max_size=width * height - 1)
    )
    level = Level(width, height, len(mines))
    record = links.read(links.write(level, mines)).record
    assert (record.level, record.mines) == (level, mines)


@given(st.text("0123x\n HF?b=&m"))
def test_no_text_crashes_the_readers(text):
    for read in (links.read, positions.read):
        with suppress(SweeperError):
            found = read(text)
            assert not isinstance(found, positions.Sight) or len(found.view) == found.level.area


def test_a_position_is_copied_without_its_mines_and_a_finished_board_as_a_link(rig):
    begin(rig.player)
    rig.keys("ctrl+b", "escape")
    assert not rig.player.session.is_practice
    rig.keys("ctrl+b", "return")
    assert positions.read(pygame.scrap.get_text()) == (BEGINNER, rig.player.board.view)
    assert rig.player.session.is_practice
    lose(rig.player)
    mines = rig.player.record.mines
    rig.keys("ctrl+b", "ctrl+v")
    assert (rig.player.board.state, rig.player.record.mines) == (State.READY, mines)


def test_a_pasted_position_shows_its_odds_and_steps_and_leaves_the_game_alone(rig):
    begin(rig.player)
    paste(rig, POSITION)
    safe = rig.scene.view.grid().rect(2)
    assert rig.picture().get_at((safe.x + 5, safe.y + 5)) == odds_ground(rig.app.canvas.theme, 0)
    for press in (
        lambda: rig.pad("a"),
        lambda: rig.click(rig.scene.targets(rig.app.canvas)[2].rect.center),
    ):
        press()
        rig.wait(0.3)
    assert "1 of 2" in rig.scene.status().line
    rig.keys("escape", "escape")
    assert (rig.scene_name, rig.player.in_progress, rig.player.session.is_practice) == (
        "GameScreen",
        True,
        False,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "'h' is not one of"),
        ("?b=1&m=802", "cut short"),
        ("1#\n##", "how many mines"),
        ("2x2x1\n4H\nHH", "too few mines"),
    ],
)
def test_a_paste_that_makes_no_sense_says_why(rig, text, cause):
    paste(rig, text)
    assert cause in (rig.scene.text if rig.scene_name == "Dialog" else rig.scene.status().detail)


def test_a_file_in_a_commands_place_opens_in_the_real_window(desktop, home, tmp_path):
    (path := tmp_path / "My position.MINE").write_text(POSITION)
    desktop.play(home, path).wait_title("A position on 4 × 3, 2 mines")


def test_a_clipboard_that_is_not_utf8_is_refused(rig, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", b"caf\xe9".decode)
    rig.keys("ctrl+v")
    assert "not UTF-8" in rig.scene.text


def test_copying_a_paused_competition_game_is_help_too(rig):
    rig.player.choose(mode=Mode.COMPETITION)
    begin(rig.player)
    rig.keys("p", "return", "ctrl+b")
    assert rig.player.record.practice == Practice.INTERRUPTED | Practice.HELPED


@pytest.mark.parametrize("on_show", ["position", "replay"])
def test_pasting_works_over_a_position_and_a_replay(rig, on_show):
    gallery.set_up(rig, on_show)
    paste(rig, POSITION)
    assert [type(scene).__name__ for scene in rig.app.scenes] == ["GameScreen", "PositionScreen"]
    assert rig.scene.board.level == Level(4, 3, 2)
