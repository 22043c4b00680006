"""The terminal game in a real tmux pane, with sent keys and mouse escapes."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing
from random import Random

import pytest

from sweeper.control.input.clicks import Button
from sweeper.levels import BEGINNER, EXPERT, Level
from sweeper.rules import Action, State
from sweeper.terminal.board import fit
from sweeper.terminal.pane import Pane
from tests.support.desktop import (
    ROOT,
    SWEEPER,
    alive,
    arrows,
    require,
    saved,
    sweeper,
    wait_for,
)
from tests.support.history import past_games
from tests.support.player import Player, begin, closed_safe, lose, pass_time, record_of
from tests.support.system.tmux import Tmux


@pytest.fixture
def tmux(home, tmp_path_factory):
    require("tmux")
    tmux = Tmux(home, str(tmp_path_factory.mktemp("t") / "s"))
    yield tmux
    tmux.run("kill-server")


@pytest.mark.system
def test_a_game_begun_in_the_window_is_won_in_one_burst_and_counts_there(tmux, home):
    with closing(Player(home)) as player:
        begin(player)
    board, cursor, keys = player.board, player.cursor, []
    while not board.finished:
        cell = closed_safe(player.record, board)[0]
        keys += [*arrows(BEGINNER, cursor, cell), "/", "f", "Enter"]
        board, cursor = board.apply(Action.OPEN, cell)[0], cell
    tmux.start().keys(*keys)
    tmux.wait("Cleared in")
    assert "⌐■‿■" in tmux.screen()
    assert len(saved(home).record.moves) == 1 + 3 * keys.count("Enter")
    pid = tmux.game_pid()
    tmux.keys("Escape")
    wait_for(lambda: not alive(pid), "the game to end")
    with closing(Player(home)) as again:
        assert (again.board, again.best.won) == (board, 1)


@pytest.mark.system
def test_the_mouse_opens_flags_and_chords(tmux):
    tmux.start("--seed", 3).mouse(40, "0M", "0m")
    game = tmux.after_moves(1)
    mine = min(game.record.mines)
    tmux.mouse(mine, "2M", "2m")
    tmux.mouse(40, "0M", "2M", "0m", "2m")
    tmux.mouse(41, "1M", "1m")
    assert [move[:2] for move in tmux.after_moves(4).record.moves] == [
        *[(Action.OPEN, 40), (Action.FLAG, mine), (Action.CHORD, 40), (Action.CHORD, 41)]
    ]


@pytest.mark.system
def test_the_question_levels_no_guess_and_hints(tmux, home):
    tmux.start("--no-guess", "--seed", 3).keys("Enter")
    tmux.after_moves(1)
    tmux.keys("i")
    tmux.wait("Look at the marked")
    tmux.keys("i", "F2")
    tmux.wait("Start a new game?")
    tmux.keys("x")
    tmux.wait("hide")
    tmux.keys("d", "Right", "Right", "Enter")
    tmux.wait("Switch to Expert no-guess?")
    tmux.keys("Enter")
    tmux.wait("99 mines left")
    assert len(re.findall("( ▕){30}", tmux.screen())) == 16
    tmux.keys("C-k", *"quit", "Enter")
    tmux.wait_for_the_shell()


@pytest.mark.system
def test_escape_counts_in_a_burst_and_the_focusing_click_makes_no_move(tmux, home):
    tmux.start("--seed", 3).keys("Enter", "n", "Escape", "Enter", "F1", "Escape", "h", "h", "f")
    game = tmux.after_moves(3)
    assert [move.cell for move in game.record.moves] == [40, 40, 38]
    tmux.escape("O")
    tmux.wait("Paused")
    x, y = fit(BEGINNER, 80, 24, None, None).corner(*BEGINNER.xy(min(game.record.mines)))
    tmux.escape(f"I\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}mf")
    assert tmux.after_moves(4).record.moves[-1][:2] == (Action.FLAG, 38)


@pytest.mark.system
def test_with_no_shell_behind_it_ctrl_z_does_not_freeze_the_game(tmux):
    tmux.start("--seed", 3, prefix="exec").keys("C-z", "Enter")
    assert tmux.after_moves(1).board.state is State.PLAYING


@pytest.mark.system
def test_it_refits_scrolls_and_says_when_it_is_too_small(tmux):
    tmux.start("--level", "expert", size=(130, 40), prefix="COLUMNS=130 LINES=40").wait("   ▕" * 30)
    tmux.run("resize-window", "-x", 40, "-y", 12)
    tmux.wait("more ↑↓→")
    tmux.keys(*["Left"] * 15, *["Up"] * 8)
    tmux.wait("more ↓→")
    tmux.run("resize-window", "-x", 16, "-y", 4)
    tmux.wait("Too small")


@pytest.mark.system
def test_lost_focus_and_suspend_stop_the_clock(tmux, home):
    tmux.start("--seed", 3).keys("Enter")
    tmux.after_moves(1)
    tmux.escape("O")
    tmux.wait("Paused")
    tmux.escape("I")
    tmux.wait("mines left")
    tmux.keys("C-z")
    tmux.wait("Stopped")
    assert tmux.modes() == "001"
    stopped_at = saved(home).resume_state.elapsed_ms
    time.sleep(1.5)  # which the clock must not count
    resumed_at = time.monotonic()
    tmux.keys("fg", "Enter")
    tmux.wait("mines left")
    tmux.keys("f")
    counted_ms = tmux.after_moves(2).record.moves[-1].ms - stopped_at
    assert counted_ms <= (time.monotonic() - resumed_at) * 1000


@pytest.mark.system
def test_the_game_comes_back_however_late_its_signal_to_continue_is_handled(tmux):
    """Any thread may take that signal, and then wait for a processor. Here none ever gets to it."""
    late = "import signal; signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCONT])"
    tmux.start(program=[sys.executable, "-c", f"{late}; import sweeper.__main__"])
    tmux.keys("C-z")
    tmux.wait("Stopped")
    tmux.keys("fg", "Enter")
    tmux.wait("mines left")


@pytest.mark.system
def test_a_game_sent_to_the_background_leaves_the_shell_alone_until_it_is_fetched(tmux):
    tmux.start("--seed", 3).keys("C-z")
    tmux.wait("Stopped")
    tmux.keys("clear; bg; wait %1; echo stopped $((1 + 1)) times", "Enter")
    tmux.wait("stopped 2 times")
    assert tmux.modes() == "001"
    tmux.keys("fg", "Enter")
    tmux.wait("mines left")
    tmux.keys("Enter")
    tmux.after_moves(1)


@pytest.mark.system
def test_closing_the_terminal_ends_a_suspended_game(tmux):
    tmux.start().keys("C-z")
    tmux.wait("Stopped")
    pid = tmux.game_pid()
    tmux.run("kill-server")
    wait_for(lambda: not alive(pid), "the game to end")


@pytest.mark.system
@pytest.mark.parametrize("how", ["C-c", "C-q", "SIGTERM", "SIGHUP", "SIGINT"])
def test_every_exit_restores_the_terminal(tmux, home, how):
    tmux.start().keys("Enter")
    tmux.after_moves(1)
    assert tmux.modes() == "110"
    pid = tmux.game_pid()
    os.kill(pid, getattr(signal, how)) if how.startswith("SIG") else tmux.keys(how)
    wait_for(lambda: not alive(pid), "the game to end")
    tmux.wait_for_the_shell()
    tmux.keys("clear; echo status $?", "Enter")
    tmux.wait("status 0")


@pytest.mark.system
def test_closing_the_terminal_ends_the_game_with_its_time_saved(tmux, home):
    tmux.start("--seed", 3).keys("Enter")
    tmux.wait(" 001 ")
    pid = tmux.game_pid()
    tmux.run("kill-server")
    wait_for(lambda: not alive(pid), "the game to end")
    assert saved(home).resume_state.elapsed_ms >= 1000


@pytest.mark.system
def test_under_no_color_there_is_none_and_cells_still_differ(tmux):
    tmux.start("--seed", 3, size=(40, 14), prefix="NO_COLOR=1").keys("Enter")
    tmux.after_moves(1)
    wait_for(lambda: re.search("░▕[1-8] ", tmux.screen()))
    styles = tmux.screen("-e")
    assert not re.search(r"\x1b\[(\d+;)*[34][0-8][;m]", styles)
    assert re.search(r"\x1b\[(\d+;)*7m", styles)


def test_without_the_extra_or_a_terminal_one_line_says_so(home):
    hidden = "import sys, runpy; sys.modules['textual'] = None; runpy.run_module('sweeper')"
    command = [sys.executable, "-c", hidden, "terminal"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert 'pip install ".[terminal]"' in result.stderr
    assert "needs a terminal" in sweeper(home, "terminal").stderr


def text_of(pane):
    pane.tick()
    return ["".join(text for text, _ in row) for row in pane.sheet().runs()]


def test_the_face_follows_winks_reads_and_wears_sunglasses(player):
    pane, faces = Pane(player.controller, None, colour=True), []
    player.begin(record_of("*.*..", ".....", ".....", ".....", "....."))
    for keys, seconds in [("H H", 0), ("L L L L", 0), ("F", 0), ("F", 6.1)]:
        for key in keys.split():
            pane.press(key, "")
        text_of(pane)
        pass_time(player, seconds)
        faces.append(re.search(r"\(.*\)", text_of(pane)[0])[0])
    assert faces == ["(•‿•  )", "(  •‿•)", "(  •‿-)", "(¬_¬  )"]


def test_a_new_level_opens_at_the_cursor_also_after_a_click(player):
    pane = Pane(player.controller, None, colour=False)
    text_of(pane)
    pane.point(0, 10, Button.RIGHT, down=True)
    player.controller.configure(difficulty=Level(100, 100, 1000))
    assert "more ←↑↓→" in text_of(pane)[1]


def test_a_double_enter_leaves_the_result(player):
    pane = Pane(player.controller, None, colour=False)
    lose(player)
    for finished in (True, False):
        pass_time(player, 0.3)
        pane.press("Enter", "")
        assert player.board.finished == finished


def test_a_paused_board_shows_no_number(player):
    pane = Pane(player.controller, None, colour=False)
    begin(player)
    assert re.search("[1-8]", "".join(text_of(pane)[3:-1]))
    pane.press("P", "p")
    assert not re.search("[1-8]", "".join(text_of(pane)[3:-1]))


def test_a_smaller_board_under_a_held_button_raises_nothing(player):
    player.choose(difficulty=EXPERT)
    pane = Pane(player.controller, None, colour=False)
    pane.point(*fit(EXPERT, *pane.size, None, None).corner(29, 15), Button.LEFT, down=True)
    player.controller.configure(difficulty=BEGINNER)
    assert "10 mines left" in text_of(pane)[1]


@pytest.mark.parametrize(("cells_away", "moves"), [(0, 1), (1, 2)])
def test_the_double_click_guard_drops_only_a_click_on_the_same_spot(player, cells_away, moves):
    pane = Pane(player.controller, None, colour=True)
    begin(player)
    pane.press("P", "p")
    x, y = fit(BEGINNER, *pane.size, None, None).corner(0, 0)
    for column in (x, x + 4 * cells_away):
        pane.point(column, y, Button.RIGHT, down=True)
        pane.point(column, y, Button.RIGHT)
    assert (player.session.paused, len(player.record.moves)) == (False, moves)


@pytest.mark.parametrize(("height", "text_rows"), [(24, 3), (19, 2), (18, 1), (17, 0)])
def test_text_gives_way_before_the_board(height, text_rows):
    place = fit(EXPERT, 60, height, 0, None)
    assert (place.more, place.text_rows) == ("", text_rows)
    assert place.top + 16 <= height


def test_random_input_at_any_size_raises_nothing_and_is_saved(player, home):
    rng, pane = Random(1), Pane(player.controller, lambda: None, colour=True)
    names = [*"HJKLRFNDIOUPT", "Enter", "Enter", "Esc", "F1", "Up", "Down", "Ctrl+D", "Ctrl+R", ""]
    player.choose(difficulty=Level(40, 25, 150))
    for _ in range(4000):
        if (kind := rng.random()) < 0.5:
            name = rng.choice(names)
            pane.press(name, name.lower() * (len(name) == 1))
        elif kind < 0.97:
            place = (rng.randrange(side + 2) for side in pane.size)
            pane.point(*place, rng.choice([None, *Button]), rng.random() < 0.5)
        else:
            pane.size = (rng.randrange(1, 100), rng.randrange(1, 30))
            assert {len(row) for row in text_of(pane)} == {pane.size[0]}
    assert saved(home).board == player.board
    assert len(past_games(home)) > 4


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_a_terminal_that_vanishes_without_a_signal_ends_the_game(home):
    ours, theirs = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    game = subprocess.Popen(
        [*SWEEPER, "terminal", "--seed", "3"], cwd=ROOT, start_new_session=True, **streams
    )
    try:
        shown = b""
        while b"mines left" not in shown:
            shown += os.read(ours, 65536)
        os.write(ours, b"\r")
        wait_for(lambda: saved(home).record.moves)
        os.close(ours)
        game.wait(15)
    finally:
        game.kill()
        os.close(theirs)
    assert saved(home).resume_state.elapsed_ms > 0


def screen_of(pane):
    while pane.session.busy:
        pane.tick()
    return "\n".join("".join(text for text, _ in row) for row in pane.sheet().runs())


def test_a_hint_and_a_loss_are_explained_step_by_step_with_letters_on_the_cells(player):
    pane = Pane(player.controller, None, colour=False)
    player.begin(record_of(".*.*.", ".....", ".....", ".....", "....."))
    player.open(24)
    for key in "II":
        pane.press(key, "")
    status, _, board = screen_of(pane).partition("in A.")
    assert ("The 1-2-1 pattern · 1 of 4 ·" in status, board.count("░A")) == (True, 2)
    player.open(1)
    for key in "YY":
        pane.press(key, "")
    assert "2 of 2 · The 2 needs two mines." in screen_of(pane)


def test_the_level_list_has_the_grades(player):
    pane = Pane(player.controller, None, colour=False)
    for key in ("D", "Up", "Up", "Up", "Up"):
        pane.press(key, "")
    assert "No guess: Hard" in screen_of(pane)
    pane.press("Enter", "")
    assert "hard no-guess" in screen_of(pane)


@pytest.mark.system
def test_a_crash_restores_the_terminal_and_says_where_its_log_is(tmux, home, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from sweeper.control.session import Session\nSession.secondary = lambda *_: 1 / 0"
    )
    tmux.start(prefix=f"PYTHONPATH={tmp_path}:{ROOT}", size=(200, 24)).keys("Enter", "f")
    tmux.wait("crash.log")
    tmux.wait_for_the_shell()
    assert "ZeroDivisionError" in (home / "crash.log").read_text()
    assert ("Traceback" in tmux.screen(), len(saved(home).record.moves)) == (False, 1)


@pytest.mark.system
def test_it_still_ends_after_a_signal_to_go_on_that_followed_no_stop(tmux, home):
    """A terminal that closes sends one."""
    tmux.start("--seed", 3).keys("Enter")
    tmux.after_moves(1)
    os.kill(pid := tmux.game_pid(), signal.SIGCONT)
    tmux.keys("Enter")
    tmux.after_moves(2)
    os.kill(pid, signal.SIGTERM)
    try:
        wait_for(lambda: not alive(pid), "the game to end", seconds=5)
    finally:
        if alive(pid):
            os.kill(pid, signal.SIGKILL)


def test_the_level_list_has_lucky_mode(player):
    pane = Pane(player.controller, None, colour=False)
    for key in ("D", "Up", "Up", "Up", "Enter"):
        pane.press(key, "")
    assert "Beginner lucky" in screen_of(pane)
