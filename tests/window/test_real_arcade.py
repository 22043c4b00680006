"""Arcade in the real program, played from what `sweeper status` shows."""

import json
from contextlib import closing

from pygame import FRect

from scripts.arcade_players import safe_cells
from sweeper.draw.arcade.screen_layout import LARGEST_TILE, run_places
from sweeper.draw.board.camera import Camera
from sweeper.levels import Level
from sweeper.rules import Board
from tests.support.arcade_player import enter, play
from tests.support.desktop import arrows, sweeper, wait_for
from tests.support.player import Player, begin


def status(home):
    return json.loads(sweeper(home, "status", "--json").stdout)["arcade"]


def wait_status(home, condition):
    return wait_for(lambda: (run := status(home)) and condition(run) and run, "the run")


def board_of(run):
    return Board(
        Level(run["width"], run["height"], run["mines"]), "".join(run["rows"]).encode(), b"", 1
    )


def click(game, level, cell):
    camera = Camera(level)
    camera.largest_fit = LARGEST_TILE
    grid = camera.grid(run_places(FRect((0, 0), game.size())).room, 1)
    game.point(*grid.rect(cell).center, "click", 1)


def test_a_stage_is_cleared_by_mouse_and_the_run_outlasts_a_kill_and_goes_on_by_keys(desktop, home):
    game = desktop.play(home, "--arcade")
    game.wait_title("Arcade · Stage 1")
    run = wait_status(home, lambda run: run["state"] == "ready")
    while "#" in "".join(rows := run["rows"]) and run["stage"] == 1:
        board = board_of(run)
        click(game, board.level, safe_cells(board)[0][0])
        run = wait_status(home, lambda run, rows=rows: run["rows"] != rows)
    game.wait_title("Arcade · Choose a door")
    game.process.kill()
    game.process.wait()

    game = desktop.play(home)
    game.wait_title("Arcade · Choose a door")
    # A press that comes at once is ignored. One too many falls on an open cell.
    wait_for(lambda: game.keys("Return") or status(home)["stage"] == 2, "the next stage")
    run = status(home)
    assert (run["state"], run["lives"], run["score"] > 250) == ("playing", 3, True)
    game.process.kill()
    game.process.wait()

    game = desktop.play(home)
    game.wait_title("Arcade · Stage 2")
    board = board_of(run)
    cell = safe_cells(board)[0][0]
    game.keys("Return", *arrows(board.level, board.level.cell(*run["cursor"]), cell), "Return")
    later = wait_status(home, lambda later: later["rows"] != run["rows"])
    assert (later["lives"], later["cursor"]) == (3, list(board.level.xy(cell)))
    game.keys("ctrl+q")
    assert game.ended() == ""
    assert status(home)["ms_left"] < later["ms_left"]


def test_the_game_comes_back_where_it_was_left_with_both_clocks_standing(desktop, home):
    def clocks():
        shown = json.loads(sweeper(home, "status", "--json").stdout)
        return shown["elapsed_ms"], shown["arcade"]["ms_left"]

    def start_and_leave(title, *keys, options=()):
        game = desktop.play(home, *options)
        game.wait_title(title)
        game.keys(*keys, "ctrl+q")
        assert game.ended() == ""

    with closing(Player(home)) as player:
        begin(player)
        play(player, enter(player, seed=1), 2)
    start_and_leave("Arcade · Stage 1", options=["--arcade"])
    before = clocks()
    start_and_leave("Arcade · Stage 1")
    assert clocks() == before
    start_and_leave("mines left", options=["--level", "beginner"])
    start_and_leave("Arcade · Stage 1", "Escape", options=["--arcade"])
    start_and_leave("mines left")
