"""A run's board as the player sees it, with the signs of its twist, its boss and its perks."""

from sweeper.arcade.bosses import warning_ms
from sweeper.arcade.run import Run
from sweeper.control.arcade.current_run import Arcade
from sweeper.control.shown_board import ShownBoard


def shown_run(arcade: Arcade) -> ShownBoard:
    board, run = arcade.session.shown_board, arcade.run
    if arcade.session.paused or run.stage.is_cleared:
        return board
    return board._replace(signs=run.signs, share_left=share_left(run))


def share_left(run: Run) -> float:
    """Of the time until the gems fade, or until an announced attack lands."""
    if not (due := run.stage.due):
        return 0
    whole = warning_ms(run) if run.stage.aimed else due
    return min(max((due - run.age) / whole, 0), 1)
