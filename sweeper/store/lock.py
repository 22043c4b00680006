"""A lock that lets one copy of Sweeper play in a folder. The system frees it on any exit."""

import os
import sys
from pathlib import Path

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext


class AlreadyRunningError(SweeperError):
    def __init__(self) -> None:
        super().__init__(gettext("Sweeper is already running; only one copy can play at a time"))


if sys.platform == "win32":
    import msvcrt

    def _open(folder: Path) -> int:
        return os.open(folder / "lock", os.O_RDWR | os.O_CREAT)

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)  # the folder itself: works when it is read-only too

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._descriptor: int | None = None

    @property
    def held(self) -> bool:
        return self._descriptor is not None

    def take(self) -> None:
        """Takes the lock afresh, creating the folder if need be."""
        self.release()
        self._folder.mkdir(parents=True, exist_ok=True)
        descriptor = _open(self._folder)
        try:
            _take(descriptor)
        except (BlockingIOError, PermissionError):
            os.close(descriptor)
            raise AlreadyRunningError from None
        self._descriptor = descriptor

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._descriptor = None
