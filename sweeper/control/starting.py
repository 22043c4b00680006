"""What the commands share with the front ends as they start: options, settings and warnings."""

import sys
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from sweeper.base import paths, translation
from sweeper.base.text import plain
from sweeper.game.record import Record
from sweeper.levels import Level
from sweeper.settings.file import SettingsFile
from sweeper.store.saved import Saved

if TYPE_CHECKING:
    from sweeper.arcade.origins import WantedRun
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
    run: "WantedRun | None" = None  # for Arcade to play
    duel: str | None = None  # the rival

    @property
    def is_plain(self) -> bool:
        """Whether nothing to play or watch was named, so that the game opens where it was left."""
        of_the_game = (value for name, value in self.changes.items() if name != "speech")
        named = self.level, self.seed, self.board, self.content, self.duel, *of_the_game
        return all(each is None for each in named)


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
