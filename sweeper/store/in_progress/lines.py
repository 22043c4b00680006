"""Files that grow by lines of JSON, each behind its checksum, and that are named by the time."""

import json
import os
import re
import time
import zlib
from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path
from typing import Any

Line = dict[str, Any]

DAMAGED_SUFFIX = ".damaged"  # of the copy that is kept of a damaged file
# What rclone, Resilio and Seafile add after the suffix of a conflicting file, which is still read.
# A file with any other ending is ignored, because it may be a transfer under way.
_CONFLICT_MARK = r"\W+(?i:(sf)?conflict.*|path[12])"
_DELETING_SECONDS = 0.5
_NUMBER = re.compile("[0-9]+")


def encoded(line: Line, length: int = 0) -> bytes:
    text = json.dumps(line, separators=(",", ":"), default=sorted).ljust(length - 10).encode()
    return b"%08x %b\n" % (zlib.crc32(text), text)


def decoded(data: bytes) -> Line | None:
    text = data[9:-1]
    return dict(json.loads(text)) if data == b"%08x %b\n" % (zlib.crc32(text), text) else None


def whole_lines(data: bytes) -> tuple[list[Line], int]:
    """The lines up to the first that is damaged or cut short, and how many bytes they take."""
    raw = data.splitlines(keepends=True)
    lines = [line for line in takewhile(bool, map(decoded, raw)) if line]
    return lines, sum(map(len, raw[: len(lines)]))


def format_of(data: bytes) -> object:
    """The store's format that a file's first line names, if that line is whole."""
    return (decoded(data[: data.find(b"\n") + 1]) or {}).get("format")


def new_name(earlier: Iterable[Path], unix_ms: int, suffix: str) -> str:
    """A name whose number is the time, and in any case higher than those of the `earlier` files.

    Files are ordered by that number. With a plain counter, an old file that a backup or a sync
    brings back could pass for the newest.

    The random part keeps two machines that share the folder from choosing the same name.
    """
    number = max([unix_ms, *(_number_of(path) + 1 for path in earlier)])
    return f"{number}-{os.urandom(3).hex()}{suffix}"


def contents(folder: Path, suffix: str) -> list[tuple[Path, bytes]]:
    """Our files of one kind in a folder, the oldest first."""
    deadline = time.monotonic() + _DELETING_SECONDS
    while os.path.isdir(folder):
        try:
            paths = [path for path in folder.iterdir() if _is_ours(path, suffix)]
            return [(path, path.read_bytes()) for path in sorted(sorted(paths), key=_number_of)]
        except FileNotFoundError:  # a running game has moved on meanwhile: look again
            pass
        except PermissionError:  # Windows raises this for a file that is being deleted
            if time.monotonic() > deadline:
                raise
    return []


def _is_ours(path: Path, suffix: str) -> bool:
    """Whether the name is a number and the suffix. A sync program may have added to either."""
    name = re.fullmatch(rf"[0-9].*{re.escape(suffix)}({_CONFLICT_MARK})?", path.name)
    return bool(name) and path.suffix != DAMAGED_SUFFIX and not path.is_symlink()


def _number_of(path: Path) -> int:
    return int(_NUMBER.findall(path.name)[0])
