"""Keeps `games.db` a whole store of today's format, and changes it in short transactions.

Nothing stays open in SQLite between them, so the player may replace the file at any time. Each use
begins by checking that it is still the file that was seen last.
"""

import filecmp
import math
import shutil
import sqlite3
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.game.clock import Clock
from sweeper.store import database, disk, merging, misdated, schema
from sweeper.store.database import LOG_SUFFIXES, beside, real
from sweeper.store.history import History
from sweeper.store.in_progress import autosave, lines
from sweeper.store.repair.recovery import Advance, Recovered, recover
from sweeper.store.rows import GameRow
from sweeper.store.saved import Repair

LOCK_SECONDS = 0.1  # how long to wait for another program's lock before trying again later
# A file that is being copied into place looks damaged until the copy is done.
STILL_SECONDS = 3.0

_Stamp = tuple[tuple[int, ...], ...]


class BeingReplacedError(SweeperError):
    def __init__(self) -> None:
        super().__init__(
            gettext(
                "{file_name} is being replaced, or was left half copied", file_name=schema.FILE_NAME
            )
        )


class ChangedAgainError(Exception):
    """Another program has changed the file inside `HistoryFile.checked_once`."""


def is_ready(path: Path) -> bool:
    """Whether SQLite may open the file as it is, to write."""
    return schema.read_header(path).is_current and not database.leftover_log(path)


def is_readable(path: Path) -> bool:
    """Whether SQLite may read the file as it is, even if the worker has yet to upgrade it."""
    return schema.read_header(path).has_these_tables and not database.leftover_log(path)


def _stamp_of(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


class HistoryFile:
    """Guards `games.db`. Its methods wait for the disk, so a game calls them on its worker."""

    def __init__(self, path: Path, clock: Clock, report: Callable[[Repair], object]) -> None:
        self.path = path
        self._clock, self._now, self._report = clock, clock.now, report
        self._trusted: _Stamp | None = None  # the file's stamp when last checked or written
        # The last stamp seen, and since when, to tell whether a copy may still be under way. Minus
        # infinity means that the file is at rest, which is assumed of the one found at the start.
        self._seen, self._seen_since = self.stamp(), -math.inf
        self._recovered: tuple[_Stamp, Recovered] | None = None
        self._held: BinaryIO | None = None
        self._may_check = True

    @property
    def is_unchecked(self) -> bool:
        """Whether the file has changed since its last check. Cheap enough to ask at any time."""
        return self.stamp() != self._trusted

    def stamp(self) -> _Stamp:
        """A value that differs whenever the file or one of its logs has changed."""
        return tuple(_stamp_of(beside(self.path, suffix)) for suffix in ("", *LOG_SUFFIXES))

    def distrust(self) -> None:
        self._trusted = None

    def recover(self, advance: Advance | None = None) -> Recovered:
        """The file's recovered content, cached until the file changes or `prepare` installs it."""
        stamp = self.stamp()
        if not (self._recovered and self._recovered[0] == stamp):
            self._drop_recovered()
            self._recovered = stamp, recover(self.path, LOCK_SECONDS, advance=advance)
        return self._recovered[1]

    def prepare(self) -> None:
        """Checks a file that has changed, and creates, upgrades or repairs it if need be."""
        if self._held and not self.path.exists():
            self._write_again(self._held)
        stamp = self.stamp()
        if stamp == self._trusted:
            return
        if not self._may_check:
            raise ChangedAgainError
        if stamp != self._seen:
            self._seen, self._seen_since = stamp, self._now()
        if not self._is_whole():
            if self._may_be_a_copy_under_way():
                raise BeingReplacedError
            self._install(self.recover(), stamp)
            stamp = self.stamp()
        self._drop_recovered()
        self._trust(stamp)
        self._hold()

    @contextmanager
    def checked_once(self) -> Iterator[None]:
        """Prepares the file once for several uses.

        If another program changes it in between, the next use raises `ChangedAgainError` instead of
        checking it again, since each check reads every game.
        """
        self.prepare()
        self._may_check = False
        try:
            yield
        finally:
            self._may_check = True

    @contextmanager
    def reading(self) -> Iterator[History]:
        with self._prepared(), database.reading(self.path, LOCK_SECONDS) as connection:
            yield History(connection, self._clock.unix_ms())

    @contextmanager
    def writing(self, timeout: float = LOCK_SECONDS) -> Iterator[sqlite3.Connection]:
        with self._prepared():
            identity = self.path.stat().st_ino
            with database.writing(self.path, timeout) as connection:
                yield connection
                size = database.size_of(connection)
            status = self.path.stat()
            if (status.st_ino, status.st_size) != (identity, size):
                self.distrust()  # another file was moved or copied here meanwhile
                raise BeingReplacedError
            self._trust(self.stamp())

    def add(self, games: list[GameRow]) -> None:
        with self.reading() as history:
            missing = [row for row in games if not history.holds(row)]
        if missing:
            with self.writing() as connection:
                merging.add(connection, missing)

    def close(self) -> None:
        self._drop_recovered()
        if self._held:
            self._held.close()

    @contextmanager
    def _prepared(self) -> Iterator[None]:
        self.prepare()
        try:
            yield
        except Exception as error:
            if database.is_damage(error):
                self.distrust()
            raise

    def _trust(self, stamp: _Stamp) -> None:
        self._trusted = self._seen = stamp
        self._seen_since = -math.inf

    def _is_whole(self) -> bool:
        if not is_ready(self.path):
            return False
        with database.reading(self.path, LOCK_SECONDS) as connection:
            return History(connection).is_whole() and database.fills(connection, self.path)

    def _may_be_a_copy_under_way(self) -> bool:
        """Whether the file changed during play, and either just now or is still too short."""
        if not self.path.exists() or self._seen_since == -math.inf:
            return False
        too_short = self.path.stat().st_size < max(schema.read_header(self.path).size, 1)
        return too_short or self._now() < self._seen_since + STILL_SECONDS

    def _install(self, recovered: Recovered, stamp: _Stamp) -> None:
        """Replaces the file in one step, after keeping a copy of a damaged or outdated one."""
        header = schema.read_header(self.path)
        if outdated := header.version is not None and not header.is_current:
            misdated.note_in_an_earlier_release(recovered.connection, self._clock.unix_ms())
        with disk.synced_draft(real(self.path)) as draft:
            database.write_copy(recovered.connection, draft)
            with suppress(FileNotFoundError):  # keep the old permissions, but writable
                draft.chmod(self.path.stat().st_mode | stat.S_IWUSR)
            if recovered.damage:
                kept = self._keep("damaged")
            elif outdated or beside(self.path, "-wal").exists():
                self._keep_earlier_autosaves(self._keep("before-upgrade"))
            if self.stamp() != stamp:
                raise BeingReplacedError
        for suffix in (*LOG_SUFFIXES, "-shm"):
            beside(self.path, suffix).unlink(missing_ok=True)
        disk.sync(real(self.path).parent)
        if recovered.damage:
            self._report(recovered.damage._replace(path=kept))
        if recovered.stale_log:
            self._report(recovered.stale_log)

    def _keep(self, reason: str) -> Path:
        """Keeps a copy of the file and its logs, under the first number that is free.

        A number whose files equal these counts as free, so that a repair which is interrupted again
        and again leaves one copy.
        """
        originals = {suffix: beside(self.path, suffix) for suffix in ("", *LOG_SUFFIXES)}
        originals = {suffix: path for suffix, path in originals.items() if path.exists()}

        def will_do(name: Path) -> bool:
            return all(
                not (copy := beside(name, suffix)).exists() or filecmp.cmp(path, copy, False)
                for suffix, path in originals.items()
            )

        names = (self.path.with_name(f"games-{reason}-{number}.db") for number in count(1))
        name = next(filter(will_do, names))
        for suffix, path in originals.items():
            with disk.synced_draft(beside(name, suffix)) as draft:
                shutil.copyfile(path, draft)
                draft.chmod(path.stat().st_mode | stat.S_IWUSR)
        return name

    def _keep_earlier_autosaves(self, kept_history: Path) -> None:
        """Keeps the game and the run as the earlier release left them: it cannot read today's."""
        folder = kept_history.with_name(kept_history.stem.replace("games", autosave.FOLDER_NAME))
        for path in self.path.with_name(autosave.FOLDER_NAME).glob("[0-9]*"):
            if path.is_file() and lines.format_of(data := path.read_bytes()) in schema.RELEASED:
                folder.mkdir(exist_ok=True)
                with disk.synced_draft(folder / path.name) as draft:
                    draft.write_bytes(data)

    def _hold(self) -> None:
        """Keeps the file open, so that its content can be written back if it is deleted in play.

        Not on Windows, where an open file can be neither deleted nor replaced by a backup.
        """
        if sys.platform != "win32":
            if self._held:
                self._held.close()
            self._held = self.path.open("rb", buffering=0)

    def _write_again(self, deleted: BinaryIO) -> None:
        with disk.synced_draft(real(self.path)) as draft, draft.open("wb") as copy:
            deleted.seek(0)
            shutil.copyfileobj(deleted, copy)
            if self.path.exists():
                raise BeingReplacedError

    def _drop_recovered(self) -> None:
        if self._recovered:
            self._recovered[1].close()
        self._recovered = None
