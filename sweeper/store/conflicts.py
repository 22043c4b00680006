"""Finds the copies of the history that Syncthing, Dropbox, OneDrive and their like set aside."""

import re
from contextlib import closing, suppress
from pathlib import Path

from sweeper.store import rows
from sweeper.store.history import History
from sweeper.store.history_file import HistoryFile
from sweeper.store.recovery import recover
from sweeper.store.saved import ConflictedCopy

# Each sync program names its copies differently, so any name but these of ours may be one.
_OURS = re.compile(r"games(-(damaged|before-upgrade)-[0-9]+.*)?\.db")

Stamp = tuple[Path, int, int]


def candidates(folder: Path) -> set[Stamp]:
    found = set()
    with suppress(OSError):  # an unreadable folder has no copies to offer
        for path in folder.glob("games*.db"):
            if not _OURS.fullmatch(path.name) and path.is_file():
                found.add((path, (status := path.stat()).st_size, status.st_mtime_ns))
    return found


def examine(path: Path, file: HistoryFile) -> ConflictedCopy | None:
    """Reads a whole copy, and says what it would add to the history; None if nothing."""
    with closing(recover(path)) as copy, file.reading() as history:
        games = rows.select(copy.connection, f"WHERE result <> '{rows.DELETED}'", ())
        new_games = sum(not history.holds(game) for game in games)
        learned_at = {entry.key: entry.written_at for entry in history.learned()}
        has_learned_more = any(
            entry.written_at > learned_at.get(entry.key, -1)
            for entry in History(copy.connection).learned()
        )
    return ConflictedCopy(path, new_games) if new_games or has_learned_more else None
