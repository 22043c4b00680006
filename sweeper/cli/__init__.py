"""The command line. A front end is imported only to run it."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from sweeper.cli.parser import parse
from sweeper.errors import SweeperError, UsageError


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = parse(arguments)
        exit_code: int = import_module(f"sweeper.cli.{options.command or 'play'}").run(options)
        if sys.stdout:
            sys.stdout.flush()
    except SweeperError as error:
        print(f"sweeper: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return exit_code
