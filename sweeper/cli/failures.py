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
from sweeper.base.translation import gettext, lacks_a_font
from sweeper.cli.window import has_no_console
from sweeper.game.clock import SYSTEM_CLOCK

LOG_NAME = "crash.log"
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
_ERROR_SECONDS, _CRASH_SECONDS = 6, 120


def report(error: Exception, has_a_window: bool) -> int:
    """Reports an error and returns the exit code. `has_a_window`: this start was to open one."""
    code = error.errno if isinstance(error, OSError) and not (error.filename or has_a_window) else 0
    if code in (*_CLOSED_PIPE, errno.ENOSPC):
        # Python flushes stdout again at exit, which would fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if code in _CLOSED_PIPE:  # the reader, such as `head`, has had enough
            return 0
        error = SweeperError(gettext("cannot write the answer: the disk is full"))
    is_foreseen, is_wrong_call = isinstance(error, SweeperError), isinstance(error, UsageError)
    message = plain(str(error) if is_foreseen else _log(error))
    print(f"sweeper: {message}", file=sys.stderr, flush=True)
    if has_no_console() or (has_a_window and not (is_wrong_call or sys.stderr.isatty())):
        with suppress(Exception):  # the error may be that there is no display
            _show(message, is_foreseen)
    return 2 if is_wrong_call else 1


def _show(message: str, is_foreseen: bool) -> None:
    from sweeper.control.status_line import NO_FONT
    from sweeper.devices.sdl import start_video
    from sweeper.window.notice import show_notice
    from sweeper.words.sentences import sentence

    start_video()
    if lacks_a_font():  # the translated message could not be drawn
        message = f"{NO_FONT} The cause is on standard error."
    if is_foreseen:
        show_notice(gettext("Sweeper cannot go on"), sentence(message), _ERROR_SECONDS)
    else:
        text = gettext("Start it again to go on from your last move.") + f" {sentence(message)}"
        show_notice(gettext("Sweeper has crashed"), text, _CRASH_SECONDS)


def _log(error: Exception) -> str:
    """Writes the crash log, replacing the previous one, and returns the message for the player."""
    path = paths.data_folder() / LOG_NAME
    about = f"Sweeper {__version__}, Python {platform.python_version()}, {platform.platform()}"
    when = datetime.fromtimestamp(SYSTEM_CLOCK.unix_ms() // 1000)
    text = f"{when}\n{about}\n{''.join(traceback.format_exception(error))}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", "replace")
    except OSError:
        print(text, file=sys.stderr)
        return gettext(
            "a fault ended the program, and no log can be written: {fault!r}", fault=error
        )
    return gettext("a fault ended the program; what happened is noted in {path}", path=path)
