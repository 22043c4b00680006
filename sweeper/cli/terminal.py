"""`sweeper terminal`: the game in this terminal."""

import sys
from argparse import Namespace
from importlib.util import find_spec

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.cli.parser import changes_from, level_from
from sweeper.control.starting import StartOptions


def run(options: Namespace) -> int:
    start = StartOptions(level_from(options), options.seed, changes=changes_from(options))
    if not find_spec("textual"):
        raise SweeperError(
            gettext(
                "the terminal game needs an extra: in Sweeper's source folder, run pip "
                'install ".[terminal]"'
            )
        )
    if not all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise SweeperError(gettext("the terminal game needs a terminal; over SSH, use ssh -t"))
    from sweeper.terminal.app import play

    return play(start)
