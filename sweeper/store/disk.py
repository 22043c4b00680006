"""Syncs files, so that a change survives a power cut. Play itself never waits for this."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sweeper.base.files import drafted


def sync(path: Path) -> None:
    """Waits until a file's content, or the names in a folder, are on the disk."""
    if path.is_dir():
        with suppress(OSError):  # Windows and some network drives cannot sync a folder
            _sync_opened(path, os.O_RDONLY)
    else:
        _sync_opened(path, os.O_RDWR)


def _sync_opened(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # on macOS, fsync leaves the data in the drive's cache
            import fcntl

            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


@contextmanager
def synced_draft(target: Path) -> Iterator[Path]:
    """Like `drafted`, but even a power cut leaves the old file or the whole new one."""
    with drafted(target) as draft:
        yield draft
        sync(draft)
    sync(target.parent)
