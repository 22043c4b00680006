"""What every front end does to begin and to end."""

import signal
from collections.abc import Callable
from typing import TYPE_CHECKING

from sweeper.base import paths
from sweeper.base.errors import SweeperError
from sweeper.base.translation import fill, gettext
from sweeper.control.controller import Controller
from sweeper.control.pauses import PauseCause
from sweeper.control.starting import StartOptions, read_settings_file, use_stored_language, warn
from sweeper.store.store import Store
from sweeper.words.store import repair_texts

if TYPE_CHECKING:
    from sweeper.store.upgrade import Watch


def open_saved_game(
    start: StartOptions, until_shown: PauseCause, watch: "Watch | None" = None
) -> Controller:
    """Opens the saved game, paused by `until_shown` until the front end has it on screen."""
    use_stored_language()
    # The store comes first: a second copy must fail before it changes settings.
    store = Store(paths.data_folder(), watch=watch)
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
        if store.has_unwritten_entries:
            text = gettext("your progress in Learn, Arcade or Duel could not be saved: {reason}")
            raise SweeperError(fill(text, reason=store.history_error))
    if reason := controller.settings_file.save_error:
        text = gettext("the settings could not be saved: {reason}")
        raise SweeperError(fill(text, reason=reason))


def leave_on_signals(leave: Callable[[], object]) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: leave())
