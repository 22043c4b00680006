"""The file picker."""

import os
from collections.abc import Callable, Container
from functools import partial
from pathlib import Path

from sweeper.base import paths
from sweeper.base.translation import gettext
from sweeper.draw.rows import Row
from sweeper.scenes.menu import SearchMenu
from sweeper.scenes.scene import Host


class Files(SearchMenu):
    """One folder's subfolders, and its files with the wanted extensions."""

    width = 600

    def __init__(
        self,
        host: Host,
        title: str,
        folder: Path | None,
        extensions: Container[str],
        pick: Callable[[Path], object],
    ) -> None:
        """With no folder it begins among the exports, or else at home."""
        super().__init__(host)
        self.title, self._extensions, self._pick = title, extensions, pick
        exports = paths.export_folder()
        self.enter(folder or (exports if os.path.isdir(exports) else paths.home_folder()))

    def enter(self, folder: Path) -> None:
        self.folder, self.query, self.selected, self.first = folder, "", 0, 0
        self._fault = ""
        try:
            entries = [
                (not os.path.isdir(path), path) for path in folder.iterdir() if path.name[0] != "."
            ]
        except OSError as error:
            entries, self._fault = [], f"{error.strerror}: "
        self._rows = [
            Row(gettext("Up one folder"), partial(self.enter, folder.parent), synonyms="..")
        ]
        for is_file, path in sorted(entries, key=lambda each: (each[0], each[1].name.lower())):
            if not is_file:
                self._rows.append(Row(f"{path.name}/", partial(self.enter, path)))
            elif path.suffix.lower() in self._extensions:
                self._rows.append(Row(path.name, partial(self._open, path)))

    def all_rows(self) -> list[Row]:
        return self._rows

    def content_height(self) -> float:
        return 14 * self.least_height  # the same in every folder

    def footer(self) -> tuple[str, bool]:
        return f"{self._fault}{self.folder}", bool(self._fault)

    def _open(self, path: Path) -> None:
        self.close()
        self._pick(path)
