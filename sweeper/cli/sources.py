"""Where commands get their games from: a file that is named, or the store."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from sweeper.base import paths
from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.control.starting import read_settings_file, warn
from sweeper.game.replay import Replay
from sweeper.store.history import History
from sweeper.store.reading import StoreAnswer, read_store
from sweeper.store.saved import Damage
from sweeper.words.store import damaged_file_text

T = TypeVar("T")
LAST = "last"  # given instead of a file name, it means the last finished game


def load(name: str) -> Replay:
    if name.lower() == LAST:
        return ask_store(_last_replay).answer.signed(read_settings_file().values.player_name)
    from sweeper.formats import read_replay  # slow to import, and `status` has no use for it

    return read_replay(Path(name))


def ask_store(question: Callable[[History], T]) -> StoreAnswer[T]:
    reading = read_store(paths.data_folder(), question)
    warn_of(reading.damage)
    return reading


def warn_of(damage: Damage | None) -> None:
    if damage:
        warn(damaged_file_text(damage))


def _last_replay(history: History) -> Replay:
    if key := history.last():
        return history.replay(key)
    raise SweeperError(gettext("no game has been finished yet"))
