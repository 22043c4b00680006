"""Reading the files that players bring, and replacing a file in one step."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

from sweeper.base.errors import FileError, SweeperError
from sweeper.base.translation import N_, fill, gettext, ngettext

NOT_UTF8 = N_("the file is not UTF-8 text; save it as UTF-8")


def check_regular(path: Path) -> None:
    """Refuses a folder, a device or a pipe. Reading a pipe could wait for ever."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise FileError(path, gettext("not a regular file"))


def read_limited(source: str | Path | BinaryIO, most_bytes: int) -> bytes:
    name = source if isinstance(source, str | Path) else gettext("the input")
    try:
        with Path(source).open("rb") if isinstance(source, str | Path) else source as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise FileError(name, error.strerror) from None
    if len(data) > most_bytes:
        text = ngettext(
            "larger than the limit of {limit:,} byte",
            "larger than the limit of {limit:,} bytes",
            most_bytes,
        )
        raise FileError(name, fill(text, limit=most_bytes))
    return data


@contextmanager
def drafted(target: Path) -> Iterator[Path]:
    """Yields a temporary path to write, which replaces the target if the block succeeds."""
    draft = target.with_name(f".{target.name}.new")
    draft.unlink(missing_ok=True)  # left by a crash
    try:
        yield draft
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def new_file(target: Path, overwrite: bool) -> Iterator[Path]:
    """Like `drafted`, for a file that the player named: every error names that file."""
    check_regular(target)
    if os.path.lexists(target) and not overwrite:
        raise SweeperError(gettext("{target} exists already; --force replaces it", target=target))
    try:
        with drafted(target) as draft:
            draft.touch()
            yield draft
    except OSError as error:
        raise FileError(target, error.strerror) from None


def unused_path(folder: Path, stem: str, extension: str) -> Path:
    """A free path in the folder, which is created. A name that is taken gets a number."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(folder, error.strerror) from None
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for each in stems if not os.path.lexists(path := folder / (each + extension)))
