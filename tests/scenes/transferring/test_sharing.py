"""Other people's boards and positions: as files, pasted, and copied."""

import pygame
import pytest

from scripts import gallery
from sweeper.draw.board.marks import odds_ground
from sweeper.formats import positions
from sweeper.game.modes import Mode
from sweeper.game.record import Practice
from sweeper.levels import BEGINNER, Level
from sweeper.rules import State
from tests.support.player import begin, lose

POSITION = "4x3x2\n01HH\n01HH\n01OH\nmade by hand\n"


def paste(rig, text):
    pygame.scrap.put_text(text)
    rig.keys("ctrl+v")
    while rig.scene.busy:
        rig.wait(0)
    rig.wait(0.3)


def test_a_pasted_link_is_played_as_practice(rig):
    paste(rig, "See https://example.invalid/?b=1&m=80200808400c00k0g for this one.")
    places = [(1, 0), (4, 1), (8, 2), (0, 4), (6, 4), (2, 6), (3, 6), (7, 7), (0, 8), (8, 8)]
    assert rig.player.record.mines == {BEGINNER.cell(*place) for place in places}
    assert rig.player.session.is_practice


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
        ("hello", "You can paste"),
        ("https://example.invalid/game/12345", "You can paste"),
        ("Dear all,\nsee you at 8!", "You can paste"),
        ("1234\n567", "You can paste"),
        (" \n", "You can paste"),
        ("01##\n0l##\n01##", "line 2, column 2: 'l' is not one of"),
        ("4x3x2\n01HH\n01H\n01HH", "line 3 has 3 cells"),
        ("?b=33&m=g0", "A board is 5 to 200 cells each way, not 3 x 3."),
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
