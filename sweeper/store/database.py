"""Opening SQLite files, and telling damage from every other failure."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path, PurePath

from sweeper.base.translation import gettext
from sweeper.store import schema
from sweeper.store.schema import DamagedStoreError

PATIENCE_SECONDS = 5  # how long a command waits for another program's lock
LOG_SUFFIXES = ("-wal", "-journal")
_ESCAPES = str.maketrans({"%": "%25", "?": "%3F", "#": "%23"})


def uri(path: PurePath) -> str:
    """A file URI for SQLite, which refuses the host that `Path.as_uri` gives a Windows share."""
    text = path.as_posix().translate(_ESCAPES)
    return f"file://{text}" if text.startswith("/") else f"file:///{text}"


def _connect(name: str, timeout: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(
        name, timeout=timeout, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def temporary() -> sqlite3.Connection:
    """An empty database that spills to the system's temporary folder and vanishes when closed."""
    return _connect("")


def empty() -> AbstractContextManager[sqlite3.Connection]:
    """A temporary store with no games."""
    return closing(schema.create(temporary()))


def unlocked(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    """Reads the file as it is: heeds no lock and no log, and writes nothing."""
    return closing(_connect(f"{uri(path.absolute())}?immutable=1"))


@contextmanager
def reading(path: Path, timeout: float) -> Iterator[sqlite3.Connection]:
    """A read transaction: one consistent view, which blocks writers while it lasts."""
    with closing(_connect(f"{uri(path.absolute())}?mode=ro", timeout)) as connection:
        connection.execute("BEGIN")
        yield connection


def writable(path: Path, timeout: float = 0) -> AbstractContextManager[sqlite3.Connection]:
    """Opens a database to write. It never creates one, so no half-made file gets its name."""
    return closing(_connect(f"{uri(path.absolute())}?mode=rw", timeout))


@contextmanager
def writing(path: Path, timeout: float) -> Iterator[sqlite3.Connection]:
    """A write transaction, which is on the disk when the block ends."""
    with writable(path, timeout) as connection:
        for setting in ("synchronous = EXTRA", "fullfsync = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {setting}")
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection


def write_copy(connection: sqlite3.Connection, draft: Path) -> None:
    """Copies a database to a draft, with no sync and no log: an unfinished draft is discarded."""
    draft.touch()
    with writable(draft) as copy:
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
        connection.backup(copy)


def real(path: Path) -> Path:
    """The store's path with links resolved, because SQLite keeps its logs beside the target."""
    return Path(os.path.realpath(path)) if os.path.islink(path) else path


def beside(path: Path, suffix: str) -> Path:
    return Path(f"{real(path)}{suffix}")


def leftover_log(path: Path) -> Path | None:
    """A log that SQLite would apply to this file, although it may belong to an earlier one."""
    wal, journal = (beside(path, suffix) for suffix in LOG_SUFFIXES)
    if wal.exists() and wal.stat().st_size:
        return wal
    # A journal also exists while another program writes. SQLite can tell: only for a leftover one
    # does it try to roll back, which fails with this code on a read-only connection.
    if journal.exists():
        try:
            with reading(path, 0) as connection:
                connection.execute("PRAGMA user_version")
        except sqlite3.Error as error:
            return journal if _code(error) == "SQLITE_READONLY_ROLLBACK" else None
    return None


def is_damage(error: Exception) -> bool:
    """Whether the error shows a damaged file. Other failures may be our own mistakes."""
    reported = _code(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
    # Python raises UnicodeDecodeError when SQLite's message quotes a garbled table definition.
    return reported or isinstance(error, DamagedStoreError | UnicodeDecodeError)


def is_locked(error: Exception) -> bool:
    return _code(error).startswith("SQLITE_BUSY")


def is_intact(connection: sqlite3.Connection, tables: str) -> bool:
    """Whether SQLite finds no fault in the file, and it has these tables and indexes."""
    with closing(_connect(":memory:")) as model:
        model.executescript(tables)
        wanted = _definitions(model)
    try:
        return wanted <= _definitions(connection) and (
            connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        )
    except (sqlite3.Error, UnicodeDecodeError) as error:
        # These statements name none of our tables, so a plain error must be the file's fault.
        if is_damage(error) or _code(error) == "SQLITE_ERROR":
            return False
        raise


def size_of(connection: sqlite3.Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(connection.execute(query).fetchone()[0])


def fills(connection: sqlite3.Connection, path: Path) -> bool:
    """Whether the file has the size that its header states.

    SQLite ignores any pages past that size, so its own check would pass a file with hidden games.
    """
    return size_of(connection) == path.stat().st_size


def _definitions(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(connection.execute("SELECT name, sql FROM sqlite_master"))


def _code(error: Exception) -> str:
    if isinstance(error, OSError):
        return errno.errorcode.get(error.errno or 0, "")
    return str(getattr(error, "sqlite_errorname", ""))


def explain(error: Exception, history: Path) -> str:
    """Why the store with that `games.db` cannot be used, for the player."""
    code, folder = _code(error), history.parent
    if code == "SQLITE_READONLY" and os.access(folder, os.W_OK):
        return gettext("{history} is read-only", history=history)
    if code in ("ENOSPC", "EDQUOT", "SQLITE_FULL"):
        return gettext("the disk is full")
    if is_locked(error):
        return gettext("another program has locked the history")
    if code in ("EROFS", "EACCES") or code.startswith("SQLITE_READONLY"):
        return gettext("the folder is read-only ({folder})", folder=folder)
    if code in ("EEXIST", "ENOTDIR"):
        return gettext("a file is in the folder's place ({folder})", folder=folder)
    return str(getattr(error, "strerror", None) or error)
