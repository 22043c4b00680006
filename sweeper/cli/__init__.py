"""The command line. A front end is imported only to run it."""

import io
import os
import sys
from importlib import import_module
from typing import TYPE_CHECKING

from sweeper.base import translation
from sweeper.base.errors import SweeperError
from sweeper.base.languages import SYSTEM
from sweeper.base.translation import gettext
from sweeper.cli import garbage
from sweeper.cli.window import has_no_console, open_window

if TYPE_CHECKING:
    from argparse import Namespace

_WITH_A_WINDOW = (None, "replay")
_WITHOUT_A_CONSOLE = (*_WITH_A_WINDOW, "convert")  # `convert` prints nothing


def main() -> int:
    garbage.hold_off()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    _prepare_streams()
    translation.use(SYSTEM)  # until the settings are read
    has_a_window = False
    try:
        options = _parse(sys.argv[1:])
        has_a_window = not options or options.command in _WITH_A_WINDOW
        exit_code = _run(options)
        sys.stdout.flush()
    except Exception as error:
        from sweeper.cli.failures import report

        return report(error, has_a_window)
    except KeyboardInterrupt:
        return 130
    return exit_code


def _prepare_streams() -> None:
    """Replaces the standard streams that a windowed program on Windows lacks.

    `sys.__stdout__` and its like stay None, so the lack of a console can still be seen.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # for names that the terminal cannot show


def _parse(words: list[str]) -> "Namespace | None":
    if not words:  # the usual start, which need not wait for the parser
        return None
    from sweeper.cli.parser import parse
    from sweeper.control.starting import use_stored_language

    use_stored_language()
    only_prints = {"-h", "--help", "--version"}.intersection(words)
    if not (has_no_console() and only_prints):
        options = parse(words)
        if options.command in _WITHOUT_A_CONSOLE or not has_no_console():
            return options
    raise SweeperError(gettext("this command needs a console; run it with sweeper-console.exe"))


def _run(options: "Namespace | None") -> int:
    if not options:
        return open_window()
    if options.command is None:
        from sweeper.cli.parser import start_from

        return open_window(start_from(options))
    # A module cannot be named `import`, which is a Python keyword.
    module = "merge" if options.command == "import" else options.command
    command = import_module(f"sweeper.cli.{module}")
    garbage.collect_from_now_on()
    return int(command.run(options))
