"""The options and subcommands. Each subcommand is run by the module of its name."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

from sweeper import __version__
from sweeper.base import paths
from sweeper.base.errors import SweeperError, UsageError
from sweeper.base.translation import N_, fill, gettext
from sweeper.control.starting import StartOptions
from sweeper.game.modes import FAMILIES, NO_GUESS_MODES, Mode
from sweeper.levels import Level, check_size, custom_level, parse_level
from sweeper.settings.file import SettingsFile
from sweeper.settings.options import Settings

if TYPE_CHECKING:
    from sweeper.arcade.origins import WantedRun

_PRACTICE_SEED = N_("the same deal for the same first cell; practice")

_WINDOW_OPTIONS = ("--fullscreen", "--windowed", "--speak", "--no-speak")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(gettext("{message} (see {prog} --help)", message=message, prog=self.prog))


def _level(text: str) -> Level:
    try:
        return parse_level(text)
    except SweeperError as error:
        raise ArgumentTypeError(error) from None


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise ArgumentTypeError(
            gettext("{text!r} is not a whole number from 1 to 999999999", text=text)
        )
    return int(text)


def _size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"(\d{1,9}) *[x×] *(\d{1,9})", text.strip().lower()):
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(gettext("{text!r} is not a width and height like 50x30", text=text))


def _port(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) <= 5 and 0 < int(text) < 2**16):
        raise ArgumentTypeError(gettext("{text!r} is not a port from 1 to 65535", text=text))
    return int(text)


def _origin(text: str) -> str:
    origin = text.strip().lower().removesuffix("/")
    if not re.fullmatch(r"https?://[a-z0-9][a-z0-9.-]*(:[0-9]{1,5})?", origin):
        reason = gettext("{text!r} is not an origin like https://example.com:3000", text=text)
        raise ArgumentTypeError(reason)
    return origin


def _add_level_options(parser: ArgumentParser, seed_help: str) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help=gettext(seed_help))
    either = parser.add_mutually_exclusive_group().add_argument
    either("--level", type=_level, metavar="NAME", help=gettext("beginner, intermediate or expert"))
    either("--size", type=_size, metavar="WxH", help=gettext("a custom board, from 5x5 to 200x200"))
    parser.add_argument(
        "--mines", type=int, metavar="N", help=gettext("the mines on a custom board")
    )
    mode = parser.add_mutually_exclusive_group().add_argument
    for each in FAMILIES:
        text = gettext(each.traits.meaning)
        mode(f"--{each}", action="store_const", const=each, dest="mode", help=text)
    parser.add_argument(
        "--grade",
        type=str.lower,
        choices=list(map(str, NO_GUESS_MODES)),
        help=gettext("of no-guess boards"),
    )


def _add_window_options(parser: ArgumentParser) -> None:
    screen = parser.add_mutually_exclusive_group().add_argument
    screen("--fullscreen", action="store_true", default=None, help=gettext("fill the screen"))
    screen("--windowed", action="store_false", dest="fullscreen", help=gettext("play in a window"))
    parser.add_argument(
        "--speak", action=BooleanOptionalAction, help=gettext("speak through a screen reader")
    )


def mode_from(options: Namespace, stored: Callable[[], Settings] = Settings) -> Mode | None:
    """The mode that the options ask for. `--grade` implies no-guess; its default is `stored`."""
    if options.grade and options.mode not in (None, Mode.NO_GUESS):
        text = gettext("--grade is for no-guess boards, so it does not go with --{mode}")
        raise UsageError(fill(text, mode=options.mode))
    if options.grade:
        return NO_GUESS_MODES[options.grade]
    return stored().mode_of(options.mode) if options.mode else None


def changes_from(options: Namespace) -> dict[str, Any]:
    return {"mode": mode_from(options, lambda: SettingsFile(paths.settings_path()).values)}


def level_from(options: Namespace) -> Level | None:
    level: Level | None = options.level
    if options.size is None and options.mines is None:
        return level
    try:
        if options.size:
            check_size(*options.size)
        if options.size is None or options.mines is None:
            raise SweeperError(
                gettext("--size and --mines go together, as in --size 50x30 --mines 300")
            )
        width, height = options.size
        return custom_level(width, height, options.mines)
    except SweeperError as error:
        raise UsageError(str(error)) from None


def _build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="sweeper",
        description=gettext(
            "Classic Minesweeper. With no command, opens the game where you left it. "
            "With a replay, board or position file in a command's place, opens that."
        ),
        epilog=gettext("SWEEPER_HOME=DIR keeps settings and games in DIR."),
    )
    parser.add_argument("--version", action="version", version=f"sweeper {__version__}")
    _add_level_options(parser, _PRACTICE_SEED)
    start = parser.add_mutually_exclusive_group().add_argument
    start("--arcade", action="store_true", help=gettext("play Arcade, a run for a high score"))
    rivals = ("friend", "easy", "normal", "hard")
    duel_help = gettext("play a duel with a friend or the computer")
    start("--duel", type=str.lower, choices=rivals, help=duel_help)
    start("--board", metavar="FILE", help=gettext("play a file's board, as practice"))
    parser.add_argument("--code", help=gettext("play a friend's run in Arcade, as practice"))
    _add_window_options(parser)

    commands = parser.add_subparsers(dest="command", title=gettext("commands"), metavar="COMMAND")
    status = commands.add_parser("status", help=gettext("print the saved game"))

    deal = commands.add_parser("deal", help=gettext("print boards"))
    _add_level_options(deal, N_("the same boards each time"))
    deal.add_argument("--count", type=_count, default=1, metavar="N", help=gettext("how many"))

    solve = commands.add_parser("solve", help=gettext("print the next deduction in a position"))
    solve.add_argument(
        "file",
        metavar="FILE",
        help=gettext("a .mine file, or rows as `status` prints them; - reads a pipe"),
    )
    solve.add_argument("--mines", type=int, metavar="N", help=gettext("on the whole board"))

    stats = commands.add_parser(
        "stats", help=gettext("print statistics")
    ).add_mutually_exclusive_group()
    stats.add_argument("--csv", action="store_true", help=gettext("print a row for each game"))

    source = gettext("a replay or board file, or `last` for your last game")
    replay = commands.add_parser("replay", help=gettext("review a replay"))
    _add_window_options(replay)
    info = commands.add_parser("info", help=gettext("print a replay's figures"))
    for reader in (replay, info):
        reader.add_argument("file", metavar="FILE", help=source)
    pace = commands.add_parser("pace", help=gettext("print where the time goes"))
    pace.add_argument("file", nargs="?", metavar="FILE", help=source)
    pace.add_argument(
        "--level", type=_level, metavar="NAME", help=gettext("beginner, intermediate or expert")
    )
    convert = commands.add_parser("convert", help=gettext("write a replay as EVF, RAWVF or MBF"))
    convert.add_argument("source", metavar="IN", help=source)
    convert.add_argument("target", metavar="OUT", help=gettext("its extension chooses the format"))
    convert.add_argument("--force", action="store_true", help=gettext("replace OUT if it exists"))

    backup = commands.add_parser("backup", help=gettext("write the history to one file"))
    backup.add_argument("file", metavar="FILE", help=gettext("such as sweeper-backup.db"))
    backup.add_argument("--force", action="store_true", help=gettext("replace FILE if it exists"))
    merge = commands.add_parser("import", help=gettext("add replays or a backup to the history"))
    merge.add_argument(
        "paths",
        nargs="+",
        metavar="PATH",
        help=gettext("a replay, a folder of them, a backup, or another machine's games.db"),
    )
    merge.add_argument(
        "--as-me", action="store_true", help=gettext("take every name in these games as your own")
    )

    _add_level_options(
        commands.add_parser("terminal", help=gettext("play in this terminal")), _PRACTICE_SEED
    )

    desktop = commands.add_parser("desktop", help=gettext("add the game to a Linux desktop's menu"))
    desktop.add_argument("action", choices=("install", "remove"))

    stream = commands.add_parser(
        "stream", help=gettext("play on a headless display, by VNC or browser")
    )
    stream.add_argument("action", choices=("start", "status", "stop"))
    stream.add_argument(
        "--screen", type=_size, default=(1000, 720), metavar="WxH", help=gettext("its size")
    )
    stream.add_argument("--browser", action="store_true", help=gettext("serve a page for it too"))
    stream.add_argument("--port", type=_port, metavar="N", help=gettext("the page's port"))
    stream.add_argument(
        "--embed",
        type=_origin,
        action="append",
        metavar="ORIGIN",
        help=gettext("a site that may frame the page"),
    )
    stream.add_argument("--host", action="store_true", help=SUPPRESS)  # runs the stream itself

    for each in (status, deal, solve, stats, info, pace, stream):
        each.add_argument("--json", action="store_true", help=gettext("print JSON"))
    return parser


def parse(words: Sequence[str]) -> Namespace:
    parser = _build_parser()
    others = [word for word in words if word not in _WINDOW_OPTIONS]
    # A lone word with a dot is a file, because no command has a dot.
    if len(others) == 1 and "." in others[0] and others[0][0] != "-":
        words = ["replay", *words]
    options = parser.parse_args(words)
    if options.command and words[0] != options.command:
        # The command decides which options it takes, wherever they stand.
        place = words.index(options.command)
        return parser.parse_args([options.command, *words[:place], *words[place + 1 :]])
    return options


def _run_from(options: Namespace) -> "WantedRun":
    from sweeper.arcade import codes, origins

    if options.code is None:
        return origins.by_seed(options.seed)
    if options.seed is not None or options.board is not None:
        raise UsageError(gettext("--code names its own run, so it goes with no --seed or --board"))
    try:
        return codes.read(options.code)
    except SweeperError as error:
        raise UsageError(str(error)) from None


def start_from(options: Namespace) -> StartOptions:
    changes = {**changes_from(options), "speech": options.speak}
    start = StartOptions(
        level_from(options),
        options.seed,
        options.fullscreen,
        changes,
        options.arcade,
        duel=options.duel,
    )
    if options.duel and (options.code is not None or options.seed is not None):
        raise UsageError(gettext("--duel deals its own board, so it goes with no --seed or --code"))
    if options.code is not None or (options.arcade and options.seed is not None):
        return start._replace(seed=None, arcade=True, run=_run_from(options))
    if options.board is None:
        return start
    from sweeper.cli.sources import load

    return start._replace(board=load(options.board).to_practise())
