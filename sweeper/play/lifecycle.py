"""What every front end does to begin and to end."""

import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from sweeper.base import paths
from sweeper.base.errors import SweeperError
from sweeper.game.record import Record
from sweeper.levels import Level
from sweeper.play.prompts import damage_notices
from sweeper.play.session import PauseCause, Session
from sweeper.settings.file import SettingsFile
from sweeper.store.saved import Saved
from sweeper.store.store import Store

if TYPE_CHECKING:
    from sweeper.game.replay import Replay


class StartOptions(NamedTuple):
    """What the command line asked for."""

    level: Level | None = None
    seed: int | None = None
    fullscreen: bool | None = None
    no_guess: bool | None = None
    board: Record | None = None  # to play
    replay: "Replay | None" = None  # to watch


def read_settings_file(saved: Saved | None = None) -> SettingsFile:
    settings_file = SettingsFile(
        paths.settings_path(), saved.resume_state.last_kind if saved else None
    )
    for problem in settings_file.problems:
        print(f"sweeper: {problem}", file=sys.stderr)
    return settings_file


def open_session(start: StartOptions, held: PauseCause) -> Session:
    """The clock is held until the front end has the board on show."""
    store = Store(paths.data_folder())  # first, so that a second copy changes nothing
    settings_file = read_settings_file(store.saved)
    asked = {"difficulty": start.level, "no_guess": start.no_guess}
    if changes := {key: value for key, value in asked.items() if value is not None}:
        settings_file.change(**changes)
    return Session(store, settings_file, start.seed, held=held)


def check_saved(session: Session) -> None:
    for notice in damage_notices(session.store):  # found too late to be shown
        print(f"sweeper: {notice.text}", file=sys.stderr)
    if session.store.error:
        raise SweeperError(f"the game could not be saved: {session.store.error}")
    if session.settings_file.save_error:
        raise SweeperError(f"the settings could not be saved: {session.settings_file.save_error}")


def leave_on_signals(leave: Callable[[], object]) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: leave())
