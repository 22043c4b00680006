"""Nothing costs a streak or a record without a question that says so."""

import pygame
import pytest

from sweeper.game.modes import Mode
from sweeper.levels import EXPERT
from sweeper.rules import State
from sweeper.settings.commands import Command
from sweeper.terminal.pane import Pane
from tests.support.builders import evf
from tests.support.player import begin, pass_time, win
from tests.support.rig import Rig

# They end the game or make a move, as the player means them to.
MEANT = (Command.NEW, Command.OPEN)


@pytest.fixture
def racer(home):
    with Rig(home, mode=Mode.COMPETITION, difficulty=EXPERT) as rig:
        begin(rig.player)
        yield rig


def still_counts(rig, game):
    return rig.player.game is game and game.clock_runs and not game.is_practice and rig.app.running


def test_no_command_costs_a_race_its_record_unasked(racer):
    game = racer.player.game
    for command in (each for each in Command if each not in MEANT):
        racer.player.controller.run(command)
        racer.settle()
        assert still_counts(racer, game), command
        racer.app.close_overlays()


def test_no_button_and_no_drop_does_either(racer, tmp_path):
    game, targets = racer.player.game, racer.scene.targets(racer.app.canvas)
    restarts = [racer.places.face.center]
    for target in targets:
        if not target.is_passive and target.rect.center not in restarts:
            racer.wait(0.6)
            racer.click(target.rect.center)
            assert still_counts(racer, game), target
            racer.app.close_overlays()
    (path := tmp_path / "theirs.evf").write_bytes(evf(4))
    racer.post(pygame.DROPFILE, file=str(path))
    racer.wait(0)
    assert (still_counts(racer, game), racer.scene_name) == (True, "Dialog")


def test_the_clock_is_seen_to_run_under_the_question_and_no_keeps_the_record(racer):
    racer.keys("f10")
    racer.wait(0.5)
    assert "no record" in racer.scene.text
    before = racer.pixels(racer.app.canvas.device(racer.places.clock))
    racer.wait(1)
    assert racer.pixels(racer.app.canvas.device(racer.places.clock)) != before
    racer.keys("escape")
    win(racer.player, 0)
    assert racer.player.best == (1500, 1)


@pytest.mark.parametrize(
    ("key", "screen"), [("f10", "MainMenu"), ("g", "Statistics"), ("p", "GameScreen")]
)
def test_yes_does_what_was_asked_for_and_then_nothing_asks_again(racer, key, screen):
    racer.keys(key, "return")
    assert (racer.scene_name, racer.player.session.paused) == (screen, True)
    racer.app.close_overlays()
    racer.keys("f1")
    assert racer.scene_name == "Actions"


def test_closing_the_window_asks_nothing(racer):
    racer.post(pygame.QUIT)
    racer.wait(0)
    assert not racer.app.running


def test_the_terminal_asks_too(player):
    player.choose(mode=Mode.COMPETITION)
    pane = Pane(player.controller, pytest.fail, colour=False)
    begin(player)
    for key in ("F1", "D", "P", "I", "Esc"):
        pane.press(key, "")
        assert "no record" in " ".join(text for row in pane.sheet().runs() for text, _ in row)
        pane.press("Esc", "")
    assert (player.game.clock_runs, player.game.is_practice) == (True, False)


def test_giving_up_names_the_wins_in_a_row(rig):
    for _ in range(3):
        win(rig.player)
        rig.keys("n")
    begin(rig.player)
    rig.keys("n")
    assert "your 3 wins in a row" in rig.scene.text


@pytest.mark.parametrize("key", ["i", "o"])
def test_help_asks_while_a_best_time_can_still_be_beaten(rig, key):
    win(rig.player, 1)
    rig.keys("n")
    begin(rig.player)
    rig.keys(key)
    assert ("no record" in rig.scene.text, rig.player.game.is_practice) == (True, False)
    rig.keys("escape")
    pass_time(rig.player, rig.player.best.best_ms / 1000 + 1)
    rig.keys(key)
    assert (rig.scene_name, rig.player.board.state) == ("GameScreen", State.PLAYING)
    assert rig.player.game.is_practice


def test_a_stick_click_asks_before_it_makes_the_game_practice(rig):
    begin(rig.player)
    rig.pad("leftstick")
    assert (rig.scene_name, rig.player.session.is_practice) == ("Dialog", False)
    rig.pad("a")  # meant for the board
    assert (rig.scene_name, rig.player.session.is_practice) == ("GameScreen", False)
    rig.pad("leftstick", "leftstick")
    assert rig.player.session.is_practice
