"""What is said of each move and screen."""

import re
from contextlib import closing
from multiprocessing import Pipe
from queue import SimpleQueue
from random import Random

import pygame
import pytest

from scripts import gallery
from sweeper.control.status_line import status_line
from sweeper.devices import voice
from sweeper.game.modes import Mode
from sweeper.levels import INTERMEDIATE, Level
from sweeper.rules import State
from sweeper.scenes.parts.focus_screen import FocusScreen
from sweeper.scenes.parts.list_screen import ListScreen
from tests.support.listener import Listener
from tests.support.player import begin, lose, win
from tests.support.rig import Rig

CORNER = ("*.*..", ".....", ".....", ".....", "....*")


@pytest.fixture
def rig(home):
    with Rig(home, speech=True) as rig:
        yield rig


@pytest.fixture
def answer(rig, heard):
    """The one utterance that those keys, or else that action, bring."""

    def answer(*keys):
        heard.clear()
        keys[0]() if callable(keys[0]) else rig.keys(*keys)
        while rig.scene.spoken().is_pending:  # with the clock still, however slow the machine
            rig.app.turn()
        for _ in range(40):
            rig.wait(0)
        (text,) = heard
        return text

    return answer


def test_nothing_is_said_by_default(home, heard):
    with Rig(home) as rig:
        rig.keys("return", "left", "q", "f10")
        assert (heard, rig.app.speech) == ([], None)


def test_moves_are_said_with_their_place_and_the_mines_left(rig, answer):
    rig.lay(*CORNER)
    assert answer("up") == "closed, row 2, column 3."
    assert answer("return") == "1, row 2, column 3."
    assert answer("up", "f") == "flag, row 1, column 3. 2 mines left."
    assert answer("up") == "flag, row 1, column 3."
    assert answer("right", "right", "return").startswith("Opened 20 cells. blank, row 1, column 5.")


def test_a_chord_lists_what_it_opened(rig, answer):
    rig.lay("*.*.*", ".....", "*...*", ".....", "*.*.*")
    rig.player.move_cursor(1)
    rig.keys("return", "left", "f", "right", "right", "f", "left")
    assert answer("return") == (
        "Opened 3 cells: 2, row 2, column 1; 3, row 2, column 2; 1, row 2, column 3."
    )


def test_keys_and_a_pad_read_the_neighbours_the_row_and_the_status(rig, answer):
    rig.lay(*CORNER)
    rig.keys("up", "up", "f", "left", "return")
    around = "4 closed. 1 flag. Left: closed. Right: flag. Down left: closed. Down: closed. "
    assert answer("c") == around + "Down right: closed."
    assert answer("z") == answer(lambda: rig.pad("leftshoulder"))
    assert answer("f6") == "Row 1: closed, 2, flag, closed, closed."
    rig.wait(2)
    for status in (answer("q"), answer(lambda: rig.pad("rightshoulder"))):
        assert re.match(r"2 mines left\. Time: 0:0\d\. Opened: 4%", status)


def test_a_covered_board_is_not_read_out(rig, answer):
    begin(rig.player)
    assert answer("p").startswith("Paused.")
    assert answer("z") == answer("c") == "No board is on show."
    assert ("row" not in answer("q").partition("Read out")[0], rig.player.session.paused) == (
        True,
        True,
    )


def test_what_is_said_does_not_depend_on_the_hidden_mines(rig, answer):
    def tour(*rows):
        rig.player.controller.say("")
        rig.lay(*rows)
        rig.player.move_cursor(0)
        rig.keys("return")
        return [answer(key) for key in ("right", "c", "z", "down", "c", "z", "i", "i")]

    assert tour(".*...", ".....", "*....", ".....", "....*") == tour(
        ".....", "*....", ".....", "..*..", "*...."
    )


def test_a_result_is_said_once_and_whole(rig, answer):
    begin(rig.player)
    rig.wait(0)
    assert re.match(r"You lost\. (This mine|No guess|You had to)", answer(lambda: lose(rig.player)))
    rig.player.new_game()
    rig.wait(0)
    assert re.match(r"You won in \d+\.\d\d s\. New best", answer(lambda: win(rig.player)))


def test_the_switches_that_change_what_a_key_does_are_said_both_ways(rig, answer):
    begin(rig.player)
    assert "Flag mode is on" in answer("x")
    assert answer("x") == "Flag mode is off."
    assert answer("o").startswith("The odds are on")
    rig.player.move_cursor(min(rig.player.record.mines))
    assert re.match(r"closed, \S+% risk, row", answer("f", "f"))


def test_a_question_can_be_heard_again_without_being_answered(rig, answer):
    begin(rig.player)
    rig.wait(4)
    asked = answer("n")
    assert asked.startswith("Start a new game? The game in progress will be given up. Enter: new")
    assert (answer("q"), rig.scene_name) == (asked, "Dialog")


def test_a_proof_and_a_result_tell_the_key_that_goes_on(rig, answer):
    begin(rig.player)
    assert answer("i").endswith("I: show why.")
    assert answer(lambda: lose(rig.player)).endswith("Enter: new game. Y: show why. U: take back.")
    gallery.lesson("1-2-1", rig)
    said = answer(lambda: rig.scene.board_session.open(7))
    assert ", 1 of 2. That cell is a mine" in said and said.endswith("I: next step.")


def test_a_standing_warning_is_said_once_and_hides_nothing(rig, home, answer, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    (home / "settings.toml").write_text("speech = true\nvolume = 'loud'\n")
    assert "volume" in answer(lambda: rig.wait(1.5))
    assert (answer("left"), answer("m")) == ("closed, row 5, column 4.", "Sound is on.")
    assert status_line(rig.player.controller).detail == "Sound is on"


def test_a_pad_reads_the_status_where_its_button_has_another_use(rig, answer):
    rig.keys("ctrl+,")
    assert answer(lambda: rig.pad("rightshoulder")).count("General") == 1
    assert "next group" not in answer(lambda: rig.pad("rightshoulder"))


def test_waiting_for_a_key_to_bind_offers_none_for_reading(rig, answer):
    rig.keys("ctrl+,", "left", "up", "return", "return")
    assert "Read out" not in answer("return")
    assert "Q is in use" in answer("q")


def test_a_rush_warns_of_its_end(rig, heard):
    gallery.rush(rig)
    rig.wait(175, rate=2)
    assert [text for text in heard if text.startswith("Time left")] == [
        "Time left: 1:00.",
        "Time left: 0:10.",
    ]


def test_a_pause_ends_with_the_cell(rig, answer):
    begin(rig.player)
    rig.keys("p")
    assert answer("p").startswith("blank, row 5, column 5.")


def test_a_service_that_never_answers_is_given_up(monkeypatch):
    ours, _silent = Pipe()
    monkeypatch.setattr(voice, "_speaker", lambda: ours)
    monkeypatch.setattr(voice, "PATIENCE_SECONDS", 0.01)
    faults = SimpleQueue()
    with closing(voice.Voice(faults.put)):
        assert faults.get(timeout=10) == voice.NO_SERVICE


def test_another_window_is_not_talked_over(rig, heard, answer):
    begin(rig.player)
    rig.wait(0)
    heard.clear()
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(1)
    assert heard == []
    assert "9 wide, 9 high" in answer(lambda: rig.post(pygame.WINDOWFOCUSGAINED))


@pytest.mark.parametrize("level", [INTERMEDIATE, Level(9, 9, 20)])
def test_spoken_hints_alone_lead_through_a_hard_board(rig, heard, level, monkeypatch):
    def press(key):
        heard.clear()
        rig.keys(key.lower())
        while not heard:
            rig.wait(0)
        return heard[-1]

    monkeypatch.setattr(Listener, "_safe_cells", lambda _: set())
    monkeypatch.setattr(Listener, "listen_to_every_row", lambda _: None)
    rig.player.choose(difficulty=level, mode=Mode.NO_GUESS_HARD, reduced_motion=True)
    player = Listener(press)
    player.press("q")
    player.press("Return")
    while not rig.player.in_progress:
        rig.wait(0)
    player.clear_the_board(until="You won")
    assert rig.player.board.state is State.WON


@pytest.mark.sweep(15)
@pytest.mark.parametrize("screen", gallery.QUICK)
def test_every_screen_says_each_of_its_rows_and_then_keeps_quiet(home, heard, screen):
    with Rig(home, (560, 420)) as rig:
        with rig.unseen():
            gallery.set_up(rig, screen)
        scene = rig.scene
        rig.player.controller.configure(speech=True)
        rig.wait(0.7, rate=10)
        assert len(heard[0].partition("Read out")[0].split()) > 8
        said = len(heard)
        rig.wait(1, rate=10)
        # These twists and bosses have news as time goes by.
        assert len(heard) == said or screen in ("arcade-tide", "arcade-leech")
        if isinstance(scene, ListScreen):
            for index, row in enumerate(scene.rows()):
                scene.select(index)
                rig.wait(0)
                assert row.label in " ".join(heard)
        elif isinstance(scene, FocusScreen):
            controls = scene.focusable()
            assert len({each.label for each in controls} - {""}) == len(controls)
            for control in Random(1).sample(controls, min(len(controls), 5)):
                scene.focus = control.name
                rig.wait(0)
                assert control.label in " ".join(heard)
