"""`sweeper replay`: watches a replay in the window."""

from argparse import Namespace

from sweeper.cli import open_window
from sweeper.cli.sources import load
from sweeper.play.lifecycle import Start


def run(options: Namespace) -> int:
    replay = load(options.file)
    return open_window(
        Start(replay=replay) if replay.record.moves else Start(board=replay.to_practise())
    )
