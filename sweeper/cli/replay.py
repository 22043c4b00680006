"""`sweeper replay`, or just `sweeper FILE`: opens a replay, a board or a position in the window."""

from argparse import Namespace
from pathlib import Path

from sweeper.cli.sources import LAST, load
from sweeper.cli.window import open_window
from sweeper.control.starting import StartOptions
from sweeper.formats import read_content
from sweeper.game.replay import Replay


def run(options: Namespace) -> int:
    path = None if options.file.lower() == LAST else Path(options.file)
    start = StartOptions(fullscreen=options.fullscreen, changes={"speech": options.speak})
    content = read_content(path) if path else load(LAST)
    if isinstance(content, Replay) and not content.record.moves:
        return open_window(start._replace(board=content.to_practise()))
    return open_window(start._replace(content=content, path=path))
