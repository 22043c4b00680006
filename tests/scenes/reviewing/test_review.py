"""The review of a game, and how replays are opened and exported."""

import pygame
import pytest

from scripts import gallery
from sweeper.control.marks import Mark
from sweeper.control.status_line import status_line
from sweeper.draw import transport
from sweeper.draw.board.marks import odds_ground
from sweeper.formats import read_replay
from sweeper.rules import State
from sweeper.settings.commands import Command
from sweeper.solver.judge import Grade
from sweeper.words.verdicts import next_move_text
from tests.support.builders import FILES, MINES_WIDE, evf
from tests.support.desktop import Game, opened, saved
from tests.support.player import begin, lose, pass_time, win
from tests.support.rig import Rig, words

BOARD = bytes([6, 5, 0, 2, 0, 0, 5, 4])


def reviewed(rig):
    rig.keys("v", "home")
    rig.scene.playhead.go_to_move(0)
    while rig.scene.busy:
        rig.wait(0)
    return rig.scene


def test_a_finished_game_shows_its_figures_and_keeps_the_pointers_path(rig, home):
    rig.lay("*.*..", ".....", ".....", ".....", ".....")
    rig.click(24)
    for step in range(10):
        rig.wait(0.05, rate=20)
        rig.move((400 + 10 * step, 400))
    rig.click(0, 3)
    rig.click(1)
    assert (
        status_line(rig.player.controller).detail
        == "0.500 s · 3BV 2 · 4.00 3BV/s · 3 clicks · IOE 0.67"
    )
    assert len({point[1:] for point in saved(home).record.path}) >= 12


def test_a_long_replay_plays_steps_and_scrubs(rig):
    gallery.replay(rig)
    screen, playhead = rig.scene, rig.scene.playhead
    boards = [board for board, outcome in playhead.replay.record.play() if outcome.changed]
    start = playhead.ms
    rig.keys("up")
    rig.wait(1)
    assert playhead.ms - start == pytest.approx(2000, abs=20)
    made = playhead.made
    rig.keys("right", "right", "left")
    assert (screen.playing, playhead.made, playhead.board) == (False, made + 1, boards[made])
    line = transport.transport(rig.app.canvas.bounds).timeline
    rig.down(line.midleft)
    rig.move(line.center)
    rig.up(line.center)
    assert playhead.ms == pytest.approx(playhead.length_ms / 2)
    assert playhead.board == boards[playhead.made - 1]
    rig.pad("a")
    rig.wait(40, rate=5)
    assert (screen.playing, playhead.board) == (False, boards[-1])


def test_the_review_marks_guesses_explains_them_and_plays_on(rig):
    player = rig.player
    rig.lay("*.*..", ".....", ".....", ".....", ".....")
    for seconds, cell in [(0, 8), (0.2, 7), (0.2, 24), (5, 0)]:
        pass_time(player, seconds)
        player.open(cell)
    screen = reviewed(rig)
    grades = list(screen.review.grades.values())
    assert (grades[0], grades[-1]) == (Grade.FORCED, Grade.NEEDLESS)
    rig.keys("page down")
    while screen.review.busy:
        rig.wait(0)
    line, detail, _ = screen.status()
    assert line == "Next: a forced guess, 12% risk against 6% for the best guess"
    assert detail.startswith("With best play, the chance of winning is 9")
    rig.keys("page up")
    rig.wait(0.1)
    rig.keys("i")
    rig.wait(0.1)
    assert next_move_text(screen.review.of(3, screen.playhead.board)).endswith(
        "100% risk, after 5.0 s"
    )
    assert "1 of 2" in screen.status().line
    rig.keys("i")
    assert screen.status().line.endswith("So its other cell is a mine.")
    mine = rig.picture().subsurface(rig.scene.view.grid().rect(0))
    outline = pygame.mask.from_threshold(mine, Mark.MINE.colour(rig.app.canvas.theme), (5, 5, 5))
    assert outline.count() > 100
    board = screen.playhead.board
    rig.keys("u")
    assert (rig.scene_name, player.board, player.session.is_practice) == ("GameScreen", board, True)


def test_the_review_tells_a_question_mark_from_a_flag(rig):
    rig.player.controller.configure(question_marks=True)
    rig.lay("*.*..", ".....", ".....", ".....", ".....")
    for cell, button in [(24, 1), (0, 3), (0, 3), (0, 3), (1, 1)]:
        rig.click(cell, button)
        rig.wait(0.1)
    screen, lines = reviewed(rig), []
    for _ in range(3):
        rig.keys("home", *["right"] * len(lines))
        lines.append(screen.status().line)
    assert lines == ["Next: a flag", "Next: a flag removed", "Next: a question mark removed"]


@pytest.mark.parametrize("name", ["4.evf", "text.rawvf"])
def test_watching_a_dropped_file_leaves_the_game_alone(rig, home, tmp_path, name):
    (tmp_path / name).write_bytes(FILES[name])
    begin(rig.player)
    rig.keys("f1")
    before = saved(home)
    rig.post(pygame.DROPFILE, file=str(tmp_path / name))
    rig.wait(3)
    assert rig.scene.playhead.board.state is State.WON
    rig.keys("u")
    assert (rig.scene.title, "5 to 200" in rig.scene.text) == ("Cannot play this board", True)
    rig.keys("escape", "escape")
    assert (rig.scene_name, saved(home)[1:], rig.player.best.won) == ("GameScreen", before[1:], 0)


def test_exports_get_new_names_and_open_from_within_the_game(rig, home):
    win(rig.player)
    reviewed(rig)
    for choice in (0, 0, 1, 2):
        rig.keys("ctrl+s")
        rig.pad(*["dpad_down"] * choice, "a", "a")
    files = sorted((home / "exports").iterdir())
    assert [path.suffix for path in files] == [".evf", ".evf", ".mbf", ".rawvf"]
    assert {read_replay(path).record.mines for path in files} == {rig.player.record.mines}
    rig.keys("escape", "ctrl+o", *"mbf", "return")
    assert (rig.scene_name, rig.player.board.state) == ("GameScreen", State.READY)
    win(rig.player)
    assert rig.player.best.won == 1
    files[0].write_bytes(b"nonsense")
    rig.keys("ctrl+o", "backspace", "down", "return")
    assert rig.scene.title == "Cannot open this file"


def test_a_board_file_is_practice_and_the_game_waits_for_it(make_desktop, home, tmp_path):
    (tmp_path / "b.MBF").write_bytes(BOARD)
    desktop = make_desktop()
    opened(desktop, home)[0].leave()
    game = Game(desktop, desktop.launch(home, "--board", tmp_path / "b.MBF"), home)
    game.wait_title("practice · waiting: Beginner")
    game.keys("Return")
    game.wait_title("Cleared in 0:00 · practice")
    game.keys("n")
    game.wait_title("Paused")


def test_a_replay_opens_beside_a_running_game(make_desktop, home, player, tmp_path):
    (tmp_path / "a.avf").write_bytes(FILES["arbiter.avf"])
    desktop = make_desktop()
    game = Game(desktop, desktop.launch(home, "replay", tmp_path / "a.avf"), home)
    game.wait_title("Won")
    assert game.leave() == ""
    assert saved(home).record.mines != MINES_WIDE


def test_a_replay_shows_the_odds_of_each_moment_and_the_pointers_trace(rig):
    rig.lay("*.*..", ".....", ".....", ".....", ".....")
    for cell in (24, 24, 20, 1):
        rig.move(cell)
        rig.wait(0.3)
        rig.click(cell)
    screen, theme = reviewed(rig), rig.app.canvas.theme
    rig.keys("home", "o")
    rig.wait(1)
    safe = screen.view.grid().rect(1).move(8, 8).topleft
    assert rig.picture().get_at(safe) == odds_ground(theme, 0)
    between = screen.view.grid().rect(22).center
    rig.keys("end")
    for is_shown in (False, True):
        rig.wait(1)
        assert rig.picture().get_at(safe) != odds_ground(theme, 0)
        across = [rig.picture().get_at((between[0], between[1] + dy)) for dy in range(-3, 4)]
        assert (pygame.Color(theme.cursor) in across) == is_shown
        rig.keys(".")


def test_among_the_wasd_keys_a_steps_back_and_imports_nothing(home, tmp_path):
    (path := tmp_path / "theirs.evf").write_bytes(evf(4))
    with Rig(home, key_preset="wasd") as rig:
        rig.app.screens.files.open(path)
        rig.keys("end")
        made = rig.scene.playhead.made
        rig.keys("a")
        assert (rig.scene_name, rig.scene.playhead.made) == ("ReviewScreen", made - 1)
        rig.keys("f1")
        assert [row.keys for row in rig.scene.rows() if "imported" in row.label] == [("Ctrl+I",)]


def test_a_replay_has_buttons_for_its_actions_and_to_go_back(rig):
    lose(rig.player)
    rig.keys("v")
    rig.wait(0.5)
    buttons = transport.transport(rig.app.canvas.bounds)
    rig.click(buttons.more.center)
    assert "Export…" in [row.label for row in rig.scene.rows()]
    rig.keys("escape")
    rig.wait(0.5)
    rig.click(buttons.close.center)
    assert rig.scene_name == "GameScreen"


def test_a_review_takes_the_keys_that_the_player_has_chosen(rig):
    gallery.replay(rig)
    rig.player.controller.configure(keys={Command.TO_END: ("9",), Command.PAUSE: ("8",)})
    rig.keys("end", "p")
    assert (rig.scene.playhead.at_end, rig.scene.playing) == (False, True)
    rig.keys("8")
    assert not rig.scene.playing
    rig.keys("9")
    assert rig.scene.playhead.at_end


def test_a_review_speaks_its_odds_with_their_common_figure(rig, heard):
    gallery.replay(rig)
    rig.player.controller.configure(speech=True)
    rig.keys("right", "o")
    rig.wait(1)
    assert rig.scene.status().detail.startswith("Every other closed cell")
    rig.keys("c")
    assert "risk" in heard[-1]
    rig.keys("q")
    assert "Every other closed cell" in heard[-1]


def lost_and_under_review(rig):
    rig.lay(".*.*.", ".....", ".....", ".....", ".....")
    for cell in (24, 1):
        rig.player.open(cell)
    rig.wait(1)
    rig.keys("v")
    rig.settle()


def test_odds_at_a_loss_are_those_from_before_it(rig):
    lost_and_under_review(rig)
    rig.keys("o")
    rig.settle()
    assert rig.scene.shown_board().odds.on_the_edge[1] == 1


def test_a_button_that_the_player_has_bound_wins_over_the_screens_own(rig):
    rig.player.controller.configure(pad={Command.TRACE: ("Y",)})
    lost_and_under_review(rig)
    rig.pad("y")
    assert (rig.scene_name, rig.scene.shows_trace) == ("ReviewScreen", True)
    assert "play on" not in words(rig)


@pytest.mark.parametrize(
    ("end", "is_keen", "has_panels"), [(lose, True, False), (win, True, True), (win, False, False)]
)
def test_panels_of_figures_are_for_speed_players_and_bury_no_proof(rig, end, is_keen, has_panels):
    rig.player.controller.configure(speed_statistics=is_keen)
    end(rig.player)
    rig.keys("v")
    assert bool(rig.scene.view.area(rig.app.canvas).panel) is has_panels
