"""The options and subcommands. Each subcommand is run by the module of its name."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from typing import NoReturn

from sweeper import __version__
from sweeper.errors import SweeperError, UsageError
from sweeper.levels import Level, parse_level
from sweeper.startup import Start


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def _level(text: str) -> Level:
    try:
        return parse_level(text)
    except SweeperError as error:
        raise ArgumentTypeError(error) from None


def _build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="sweeper",
        description="Classic Minesweeper. With no command, opens the game where you left it.",
        epilog="SWEEPER_HOME=DIR keeps settings and games in DIR.",
    )
    parser.add_argument("--version", action="version", version=f"sweeper {__version__}")
    add = parser.add_argument
    add("--level", type=_level, metavar="NAME", help="beginner, intermediate or expert; is kept")
    add("--seed", type=int, metavar="N", help="the same deal for the same first cell; practice")
    screen = parser.add_mutually_exclusive_group().add_argument
    screen("--fullscreen", action="store_true", default=None, help="fill the screen")
    screen("--windowed", action="store_false", dest="fullscreen", help="play in a window")

    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    status = commands.add_parser("status", help="print the saved game")
    status.add_argument("--json", action="store_true", help="print JSON")
    return parser


def parse(arguments: Sequence[str] | None) -> Namespace:
    parser = _build_parser()
    words = sys.argv[1:] if arguments is None else arguments
    options = parser.parse_args(words)
    if options.command and words[0] != options.command:
        parser.error(f"put the command first: sweeper {options.command} ...")
    return options


def start_from(options: Namespace) -> Start:
    return Start(options.level, options.seed)
