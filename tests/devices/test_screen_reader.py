"""The real game, heard through a real speech-dispatcher."""

import re
import socket
from contextlib import closing
from select import select
from tempfile import TemporaryDirectory

import pytest

from sweeper.rules import State
from tests.support.desktop import wait_for
from tests.support.listener import Listener
from tests.support.system.speech import Dispatcher, ScreenReader, only_at


@pytest.fixture
def dispatcher():
    with closing(Dispatcher(with_variants=False)) as dispatcher:
        yield dispatcher


def answering(game, dispatcher):
    def press(key):
        count = len(dispatcher.texts())
        game.keys(key)
        return wait_for(lambda: dispatcher.texts()[count:], f"an answer to {key}")[-1]

    return press


def test_a_listener_finishes_the_first_lesson_and_wins_with_no_guess(
    make_desktop, dispatcher, home
):
    game = make_desktop().play(home, "--speak", **dispatcher.env)
    assert "closed, row 5, column 5. 10 mines left" in wait_for(dispatcher.texts, seconds=40)[0]
    player = Listener(answering(game, dispatcher))

    def go_on():
        """For half a second, the key that ended a board starts no other."""
        wait_for(lambda: " wide, " in player.press("Return"), "the next board")

    assert "Lesson 1" in player.press("F3")
    player.press("Return")
    player.clear_the_board(until="Well done")
    go_on()
    player.clear_the_board(until="Lesson finished")
    assert "1 of 12 finished" in player.press("Escape")
    player.press("Escape")

    player.press("F10")
    player.press("Up")
    player.find("two numbers together", "Right")
    player.press("Return")
    player.press("Down")
    player.find("single numbers are enough", "Left")
    assert "in use" in player.press("Return")
    assert "Beginner easy no-guess" in player.press("Escape")
    if "You won" not in player.press("Return"):
        player.clear_the_board(until="You won")
    won = game.wait_saved(lambda saved: saved.board.state is State.WON)
    assert (won.record.mode, won.record.practice) == ("no-guess-easy", 0)
    requests = re.findall(r"DATA:\|(STOP SELF|speak)", dispatcher.log())
    assert requests == ["STOP SELF", "speak"] * len(dispatcher.texts())
    assert game.leave() == ""


def test_the_key_turns_speech_on_and_off_in_the_language_in_use(desktop, dispatcher, home):
    game = desktop.play(home, LANGUAGE="ru", **dispatcher.env)
    game.keys("F8")
    assert re.fullmatch(r"[^a-z]{40}", wait_for(dispatcher.texts, seconds=40)[0][:40])
    assert "speech = true" in (home / "settings.toml").read_text()
    last_words = answering(game, dispatcher)("F8")
    game.keys("Return")
    game.wait_saved(lambda saved: saved.board.state is not State.READY)
    assert (game.leave(), dispatcher.texts()[-1]) == ("", last_words)


def check_goes_on(game, words):
    line = game.process.stderr.readline()
    assert line.startswith("sweeper: No speech: ") and words in line
    game.keys("Return", "Left")
    game.wait_saved(lambda saved: saved.board.state is not State.READY)
    assert game.leave() == ""


def test_without_the_extra_one_line_says_so(make_desktop, home, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['prism'] = None")
    variables = only_at(home / "nothing") | {"PYTHONPATH": str(tmp_path)}
    check_goes_on(make_desktop().play(home, "--speak", **variables), '".[speech]"')


def test_without_a_service_one_line_says_so(make_desktop, home):
    check_goes_on(make_desktop().play(home, "--speak", **only_at(home / "no")), "no screen reader")


def test_a_service_that_hangs_up_at_once_does_not_take_the_game_with_it(make_desktop, home):
    """It crashes speech-dispatcher's client library."""
    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as service:
        service.bind(f"{folder}/socket")
        service.listen()
        game = make_desktop().play(home, "--speak", **only_at(f"{folder}/socket"))
        while not select([game.process.stderr], [], [], 0)[0]:
            if select([service], [], [], 0.05)[0]:
                service.accept()[0].close()
        check_goes_on(game, "no screen reader")


def test_a_service_that_was_restarted_is_found_again(make_desktop, dispatcher, home):
    game = make_desktop().play(home, "--speak", **dispatcher.env)
    wait_for(dispatcher.texts, seconds=40)
    dispatcher.stop()
    game.keys("Left")
    assert "No speech" in game.process.stderr.readline()
    dispatcher.start()
    wait_for(lambda: game.keys("Up") or dispatcher.texts(), "the voice to come back", 40)
    wait_for(lambda: "row 1, column 4" in dispatcher.texts()[-1] or game.keys("Up"), "the cell")
    assert game.leave() == ""


def wait_until_heard(game, service):
    def is_heard():
        game.keys("Up")
        return service.texts()[count:]

    count = len(service.texts())
    wait_for(is_heard, "that service to speak", 40)


def test_a_screen_reader_takes_over_from_the_voice_whenever_it_runs(
    make_desktop, dispatcher, home, tmp_path
):
    reader = ScreenReader(tmp_path / "reader")
    game = make_desktop().play(home, "--speak", **dispatcher.env, **reader.env)
    for _ in ("started after the game", "restarted"):
        wait_until_heard(game, dispatcher)
        reader.start()
        wait_until_heard(game, reader)
        reader.stop()
    assert game.leave() == ""


def test_a_screen_reader_is_found_though_nothing_could_speak_at_the_start(
    make_desktop, home, tmp_path
):
    reader = ScreenReader(tmp_path / "reader")
    game = make_desktop().play(home, "--speak", **only_at(home / "no"), **reader.env)
    assert "No speech" in game.process.stderr.readline()
    reader.start()
    wait_until_heard(game, reader)
    assert game.leave() == ""
