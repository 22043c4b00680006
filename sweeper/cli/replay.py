"""`sweeper replay`, or just `sweeper FILE`: opens a replay, a board or a position in the window."""

from argparse import Namespace
from pathlib import Path

from sweeper.cli.sources import LAST, load
from sweeper.cli.window import open_window
from sweeper.formats import read_content
from sweeper.game.replay import Replay
from sweeper.play.lifecycle import StartOptions


def run(options: Namespace) -> int:
    start, name = StartOptions(fullscreen=options.fullscreen), options.file
    content = load(name) if name.lower() == LAST else read_content(Path(name))
    if isinstance(content, Replay) and not content.record.moves:
        return open_window(start._replace(board=content.to_practise()))
    return open_window(start._replace(content=content))
