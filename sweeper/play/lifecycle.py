"""What every front end does to begin and to end."""

import signal
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from sweeper.base import paths, translation
from sweeper.base.errors import SweeperError
from sweeper.base.text import plain
from sweeper.base.translation import fill, gettext
from sweeper.game.record import Record
from sweeper.levels import Level
from sweeper.play.controller import Controller
from sweeper.play.pauses import PauseCause
from sweeper.settings.file import SettingsFile
from sweeper.store.saved import Saved
from sweeper.store.store import Store
from sweeper.words.store import repair_texts

if TYPE_CHECKING:
    from sweeper.formats import Content


class StartOptions(NamedTuple):
    """What the command line asked for."""

    level: Level | None = None
    seed: int | None = None
    fullscreen: bool | None = None
    changes: Mapping[str, Any] = MappingProxyType({})  # settings to change, such as the mode
    arcade: bool = False
    board: Record | None = None  # a board to play
    content: "Content | None" = None  # a file's content to show
    path: Path | None = None  # the file that `content` came from


def warn(text: str) -> None:
    print(f"sweeper: {plain(text)}", file=sys.stderr, flush=True)


def use_stored_language() -> None:
    translation.use(SettingsFile(paths.settings_path()).values.language)


def read_settings_file(saved: Saved | None = None) -> SettingsFile:
    last_kind = saved.resume_state.last_kind if saved else None
    settings_file = SettingsFile(paths.settings_path(), last_kind)
    for problem in settings_file.problems:
        warn(problem)
    return settings_file


def open_saved_game(start: StartOptions, until_shown: PauseCause) -> Controller:
    """Opens the saved game, paused by `until_shown` until the front end has it on screen."""
    use_stored_language()
    store = Store(paths.data_folder())  # first: a second copy must fail before it changes settings
    settings_file = read_settings_file(store.saved)
    asked = {"difficulty": start.level, **start.changes}
    if changes := {key: value for key, value in asked.items() if value is not None}:
        settings_file.change(**changes)
    return Controller(settings_file, store, seed=start.seed, paused_by=until_shown)


def warn_of_repairs(store: Store) -> None:
    for repair in store.take_repairs():
        warn(": ".join(repair_texts(repair)))


def check_saved(controller: Controller) -> None:
    """Reports repairs that came too late to be shown, and raises if anything was not saved."""
    if store := controller.saver.store:
        warn_of_repairs(store)
        if store.error:
            text = gettext("the game could not be saved: {reason}")
            raise SweeperError(fill(text, reason=store.error))
        if store.has_unwritten_learning:
            text = gettext("your progress in Learn or Arcade could not be saved: {reason}")
            raise SweeperError(fill(text, reason=store.history_error))
    if reason := controller.settings_file.save_error:
        text = gettext("the settings could not be saved: {reason}")
        raise SweeperError(fill(text, reason=reason))


def leave_on_signals(leave: Callable[[], object]) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: leave())
