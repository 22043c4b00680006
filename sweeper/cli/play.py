"""`sweeper`: the game in a window."""

import os
from argparse import Namespace

from sweeper.cli.parser import start_from


def run(options: Namespace) -> int:
    start = start_from(options)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from sweeper.launch import play

    return play(start, options.fullscreen)
