"""Tells the player why the program ended, wherever that can be seen."""

import errno
import os
import platform
import sys
import traceback
from contextlib import suppress
from datetime import datetime

from sweeper import __version__
from sweeper.base import paths
from sweeper.base.errors import SweeperError, UsageError
from sweeper.base.text import plain
from sweeper.base.translation import gettext

LOG_NAME = "crash.log"
_ERROR_SECONDS, _CRASH_SECONDS = 6, 120


def report(error: Exception, has_a_window: bool) -> int:
    """Gives the exit code. `has_a_window` is for a start that opens one, or would have."""
    if _is_a_closed_pipe(error):
        # The reader, such as `head`, has had enough. Python would flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    is_foreseen = isinstance(error, SweeperError)
    message = plain(str(error) if is_foreseen else _log(error))
    print(f"sweeper: {message}", file=sys.stderr, flush=True)
    if sys.__stderr__ is None or (has_a_window and not sys.stderr.isatty()):
        title = gettext("Sweeper cannot go on") if is_foreseen else gettext("Sweeper has crashed")
        with suppress(Exception):  # such as having no display, which may be the very error
            from sweeper.devices.sdl import start_video
            from sweeper.window.notice import show_notice
            from sweeper.words.numbers import sentence

            start_video()
            show_notice(title, sentence(message), _ERROR_SECONDS if is_foreseen else _CRASH_SECONDS)
    return 2 if isinstance(error, UsageError) else 1


def _is_a_closed_pipe(error: Exception) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and not error.filename:
        return error.errno in (errno.EINVAL, errno.EPIPE)
    return isinstance(error, BrokenPipeError)


def _log(error: Exception) -> str:
    """Only the latest crash is kept. Gives what the player is told."""
    path = paths.data_folder() / LOG_NAME
    about = f"Sweeper {__version__}, Python {platform.python_version()}, {platform.platform()}"
    text = (
        f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{about}\n{''.join(traceback.format_exception(error))}"
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", "replace")
    except OSError:
        print(text, file=sys.stderr)
        return gettext(
            "a fault ended the program, and no log can be written: {fault!r}", fault=error
        )
    return gettext(
        "a fault ended the program. Start it again to go on from your last move. "
        "What happened is noted in {path}",
        path=path,
    )
