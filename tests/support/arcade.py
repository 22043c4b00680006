"""Plays Arcade through the real loop, by logic and with a look at the mines."""

from scripts.arcade_players import safe_cells
from sweeper.arcade.scores import Score
from sweeper.rules import CLOSED


def enter(rig):
    rig.keys("ctrl+a")
    rig.wait(0.2)
    return rig.scene.arcade


def next_safe(arcade):
    board = arcade.run.stage.board
    return min(safe_cells(board)[0], key=lambda c: board.level.distance(c, arcade.session.cursor))


def closed_mines(arcade):
    """The nearest to the cursor first."""
    _, layout, board, *_ = arcade.run.stage
    mines = (cell for cell in layout.mines if board.view[cell] == CLOSED)
    return sorted(mines, key=lambda cell: board.level.distance(cell, arcade.session.cursor))


def play(rig, arcade, until, seconds=0.5):
    """Makes proved moves, that far apart, until the run is as wanted."""
    while not until(arcade.run):
        assert not arcade.run.ending
        rig.wait(seconds, rate=1 / seconds)
        if not (arcade.run.stage.is_cleared or until(arcade.run)):
            arcade.session.open(next_safe(arcade))


def reach(rig, arcade, stage, share=0):
    """Plays until that many percent of that stage are open."""
    play(
        rig, arcade, lambda run: (run.stage.number, run.stage.board.percent_open) >= (stage, share)
    )


def lose_every_life(rig, arcade):
    while not arcade.run.ending:
        rig.wait(0, rate=10)
        for mine in closed_mines(arcade)[:1]:
            arcade.session.open(mine)
    rig.wait(3, rate=5)


def keep_scores(store, *points, is_relaxed=False):
    names = ("ADA", "MAX", "ZOE")
    store.keep_entries(
        Score(
            1000 + n + is_relaxed * 99, each, 2 + each // 9000, is_relaxed, names[n % 3], n
        ).entry()
        for n, each in enumerate(points)
    )
