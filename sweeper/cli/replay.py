"""`sweeper replay`, or just `sweeper FILE`: opens a replay, a board or a position in the window."""

from argparse import Namespace
from pathlib import Path

from sweeper.cli.sources import load
from sweeper.cli.window import open_window
from sweeper.formats import positions, read_position
from sweeper.play.lifecycle import StartOptions


def run(options: Namespace) -> int:
    if (path := Path(options.file)).suffix.lower() == positions.EXTENSION:
        return open_window(StartOptions(position=read_position(path)))
    replay = load(options.file)
    return open_window(
        StartOptions(replay=replay)
        if replay.record.moves
        else StartOptions(board=replay.to_practise())
    )
