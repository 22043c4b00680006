"""The theme in force, with the skin that the settings name."""

import os
from pathlib import Path

from sweeper.base.errors import FileError
from sweeper.base.translation import gettext, language
from sweeper.control.controller import Controller
from sweeper.control.starting import warn
from sweeper.settings.themes import SCENIC_THEMES, THEMES, Theme
from sweeper.words.skins import skin_fault_text, skin_name

LOOK_SECONDS = 1.0  # how often the skin's file is checked for a change


class Look:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._skin = b""
        self._asked_for: object = None
        self._stamp: object = None
        self._next_look = 0.0

    @property
    def theme(self) -> Theme:
        settings = self._controller.settings
        is_plain = settings.plain_backdrop or settings.mode.traits.is_raced
        theme = (THEMES if is_plain else SCENIC_THEMES)[settings.theme]
        return theme._replace(skin=self._skin) if self._skin else theme

    def with_chosen_backdrop(self, theme: Theme) -> Theme:
        """A scene may bring colours of its own, as Arcade does. The setting applies to them too."""
        is_unwanted = theme.landscape and self._controller.settings.plain_backdrop
        return theme._replace(landscape=None) if is_unwanted else theme

    @property
    def skin_path(self) -> Path | None:
        if not (written := self._controller.settings.skin):
            return None
        path = self._settings_folder / _expanded(written)
        # The settings may have come from Windows, where a backslash parts the folders.
        with_slashes = self._settings_folder / _expanded(written.replace("\\", "/"))
        return path if os.path.exists(path) or not os.path.exists(with_slashes) else with_slashes

    def refresh(self) -> bool:
        """Reads the skin if the setting or the file has changed, and tells whether it did."""
        controller = self._controller
        asked_for = controller.settings.skin, language()  # a fault is worded anew for a language
        if asked_for == self._asked_for and controller.now() < self._next_look:
            return False
        self._next_look = controller.now() + LOOK_SECONDS
        path = self.skin_path
        stamp = path and _stamp(path)
        if (asked_for, stamp) == (self._asked_for, self._stamp):
            return False
        self._asked_for, self._stamp = asked_for, stamp
        self._skin, controller.skin_problem = b"", ""
        if path:
            try:
                self._skin = _read(path)
            except FileError as error:
                controller.skin_problem = skin_fault_text(skin_name(str(path)), error)
                warn(skin_fault_text(str(path), error))
        return True

    def wear(self, path: Path) -> None:
        """Makes the file the skin. One that is no skin changes nothing, and the player is told."""
        controller, name = self._controller, skin_name(str(path))
        try:
            _read(path)
        except FileError as error:
            controller.tell(gettext("Cannot use this skin"), f"{name}: {error.reason}")
            return
        path, folder = path.absolute(), self._settings_folder
        # A skin that lies with the settings is still found when their folder moves.
        written = path.relative_to(folder).as_posix() if path.is_relative_to(folder) else str(path)
        controller.configure(skin=written)
        controller.say(gettext("The skin is now {name}", name=name))

    @property
    def _settings_folder(self) -> Path:
        return self._controller.settings_file.path.parent


def _read(path: Path) -> bytes:
    from sweeper.draw.board.skin import read_skin  # few players have a skin

    return read_skin(path)


def _expanded(written: str) -> str:
    try:
        return os.path.expanduser(written)
    except ValueError:  # what follows the ~ cannot be a user's name
        return written


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_mode
