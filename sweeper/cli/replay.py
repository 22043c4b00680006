"""`sweeper replay`: watches a replay in the window."""

from argparse import Namespace

from sweeper.cli.sources import load
from sweeper.cli.window import open_window
from sweeper.play.lifecycle import StartOptions


def run(options: Namespace) -> int:
    replay = load(options.file)
    return open_window(
        StartOptions(replay=replay)
        if replay.record.moves
        else StartOptions(board=replay.to_practise())
    )
