"""The file picker."""

import errno
import os
from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import FRect

from sweeper.base import paths
from sweeper.base.fence import Fence
from sweeper.base.text import searched
from sweeper.base.translation import N_, gettext
from sweeper.draw.canvas import Canvas
from sweeper.draw.rows import Row
from sweeper.scenes.parts.search_list import SearchList
from sweeper.scenes.scene import Host


@dataclass
class LastPick:
    """Where the picker was left, and with which filter."""

    folder: Path | None = None
    query: str = ""


class FilePicker(SearchList):
    """One folder's subfolders, and its files with the wanted extensions.

    Typed text filters the list. If the text has a path separator, it names the folder too.
    """

    width = 640
    invitation = N_("Type a filter or a path")
    most_letters, field_width = 1000, 280

    def __init__(
        self,
        host: Host,
        title: str,
        last: LastPick,
        extensions: Container[str],
        pick: Callable[[Path], object],
        takes_folders: bool = False,
        fence: Fence | None = None,
    ) -> None:
        """Opens where it was left, or else in the exports or at home. It never leaves a `fence`."""
        super().__init__(host)
        self.title, self._extensions, self._pick = title, extensions, pick
        self._last, self._takes_folders, self._fence = last, takes_folders, fence
        exports = paths.export_folder()
        first = exports if os.path.isdir(exports) else paths.home_folder()
        self.enter(last.folder or (fence.root if fence else first))
        self.set_query(last.query, last.query)
        self.is_selected = bool(last.query)

    @property
    def content_key(self) -> object:
        return self._listed

    def enter(self, folder: Path) -> None:
        self.folder = self._listed = folder
        self._list()
        self.set_query("", "")

    def set_query(self, query: str, by_place: str) -> None:
        super().set_query(query, by_place)
        folder, self._name = os.path.split(self.query if self._fence else _as_path(self.query))
        self._is_path = bool(folder)
        if (wanted := self._follow(self.folder, folder)) != self._listed:
            self._listed = wanted
            self._list()

    def close(self) -> None:
        if not self._fault:
            self._last.folder, self._last.query = self._listed, "" if self._is_path else self.query
        super().close()

    def all_rows(self) -> list[Row]:
        return [*self._ways_out, *self._entries]

    def rows(self) -> list[Row]:
        """The whole folder is offered only while no name is typed, so no slip can choose it."""
        if not self._name:
            whole = [self._whole] if self._takes_folders and not self._fault else []
            return [*([] if self._is_path else self._ways_out), *whole, *self._entries]
        if not self._is_path:
            found = super().rows()
            # A remembered filter must leave a way on for a player who cannot type.
            return list(dict.fromkeys([*found, *self._ways_out])) if self.is_selected else found
        found = searched(self._entries, self._name, lambda row: (row.label, ""))
        # An exact match comes first, even if it is hidden or has another extension.
        path = self._follow(self._listed, self._name)
        exact = [self._row(path)] if self._may_show(path) and os.path.exists(path) else []
        return [*exact, *(row for row in found if row.label.rstrip("/") != self._name)]

    def why_empty(self, rows: list[Row]) -> str:
        if self._entries or self._fault or self._name:
            return super().why_empty(rows)
        if self._is_at_the_fence:
            return gettext("Export a game from its review, and it appears here.")
        return gettext("This folder has nothing to open. Go up one folder, or type a path.")

    def content_height(self) -> float:
        return 14 * self.least_height  # the panel has the same height in every folder

    def draw_header(self, canvas: Canvas, rect: FRect) -> None:
        """Draws on a plain canvas, because the guests' canvas would cut the path that they type."""
        super().draw_header(Canvas(*canvas), rect)

    def footer(self) -> tuple[str, bool]:
        place = str(self._listed)
        if self._fence and self._is_at_the_fence:
            place = gettext("While the game is served as a page, only its exports can be opened.")
        elif self._fence:
            place = str(self._listed.relative_to(self._fence.root))
        return f"{self._fault}{place}", bool(self._fault)

    @property
    def _is_at_the_fence(self) -> bool:
        return self._fence is not None and self._listed == self._fence.root

    def _follow(self, folder: Path, typed: str) -> Path:
        if self._fence:
            return self._fence.follow(folder, typed)
        return Path(os.path.normpath(folder / typed))

    def _may_show(self, path: Path) -> bool:
        return not self._fence or self._fence.holds(path)

    def _contents(self) -> list[Path]:
        if not self._may_show(self._listed):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        if self._is_at_the_fence and not os.path.lexists(self._listed):
            return []  # nothing has been exported yet
        return [p for p in self._listed.iterdir() if p.name[0] != "." and self._may_show(p)]

    def _list(self) -> None:
        folder, self._fault = self._listed, ""
        try:
            entries = [(not os.path.isdir(path), path) for path in self._contents()]
        except OSError as error:
            entries, self._fault = [], f"{error.strerror}: "
        except ValueError:  # a name that the system cannot even be asked for, as with a zero byte
            entries, self._fault = [], f"{os.strerror(errno.ENOENT)}: "
        self._ways_out = [
            Row(gettext("Drive {name}", name=drive.drive), partial(self.enter, drive))
            for drive in (paths.drives() if folder == folder.parent else ())
            if drive != folder
        ] or [Row(gettext("Up one folder"), partial(self.enter, folder.parent), synonyms="..")]
        if self._is_at_the_fence:
            self._ways_out = []
        whole = gettext("All replays in “{name}” and its subfolders", name=folder.name or folder)
        self._whole = Row(whole, partial(self._open, folder))
        self._entries = [
            self._row(path)
            for is_file, path in sorted(entries, key=lambda each: (each[0], each[1].name.lower()))
            if not is_file or path.suffix.lower() in self._extensions
        ]

    def _row(self, path: Path) -> Row:
        if os.path.isdir(path):
            return Row(f"{path.name}/", partial(self.enter, path))
        return Row(path.name, partial(self._open, path))

    def _open(self, path: Path) -> None:
        self.close()
        self._pick(path)


def _as_path(typed: str) -> str:
    """File managers and shells copy a path in quotes, or as a link."""
    if typed[:1] in ("'", '"'):
        typed = typed.strip(typed[0])
    if typed.startswith("file:///"):
        from urllib.request import url2pathname  # slow to import, and seldom needed

        # On Windows, a link that is still half typed raises an error.
        with suppress(OSError, ValueError):
            typed = url2pathname(typed.removeprefix("file://"))
    with suppress(ValueError):  # for a user's name that the system cannot encode
        typed = os.path.expanduser("~/" if typed == "~" else typed)
    return typed
