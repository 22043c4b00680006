"""Which files in a folder are replays."""

import os
from collections.abc import Iterator
from pathlib import Path

from sweeper.base.errors import FileError
from sweeper.formats import REPLAYS


def is_replay(path: Path) -> bool:
    return path.suffix.lower() in REPLAYS


def files_in(folder: Path) -> Iterator[Path | FileError | None]:
    """Each replay at any depth, each folder that cannot be read, and None for any other entry.

    It follows no link to a folder, which could lead in a circle. Hidden entries are left out:
    macOS puts a `._game.avf`, which is no replay, beside each one that it copies.
    """
    folders = [folder]
    while folders:
        try:
            with os.scandir(folder := folders.pop()) as entries:
                for entry in entries:
                    path, is_hidden = Path(entry.path), entry.name.startswith(".")
                    if entry.is_dir(follow_symlinks=False) and not is_hidden:
                        folders.append(path)
                    else:
                        yield path if is_replay(path) and not is_hidden else None
        except OSError as error:
            yield FileError(folder, error.strerror)
