"""The command line. A front end is imported only to run it."""

import io
import os
import sys
from importlib import import_module

from sweeper.base.errors import SweeperError, UsageError
from sweeper.base.text import plain
from sweeper.cli.window import open_window


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal cannot show
    try:
        exit_code = _run(sys.argv[1:])
        if sys.stdout:
            sys.stdout.flush()
    except SweeperError as error:
        print(f"sweeper: {plain(str(error))}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return exit_code


def _run(words: list[str]) -> int:
    if not words:  # the usual start, which need not wait for the parser
        return open_window()
    from sweeper.cli.parser import parse, start_from

    options = parse(words)
    if options.command is None:
        return open_window(start_from(options))
    module = "merge" if options.command == "import" else options.command  # a word of Python's own
    return int(import_module(f"sweeper.cli.{module}").run(options))
