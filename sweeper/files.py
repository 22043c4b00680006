"""Reading the files that players bring."""

from pathlib import Path
from typing import BinaryIO

from sweeper.errors import SweeperError


def read_limited(source: str | Path | BinaryIO, most_bytes: int) -> bytes:
    name = source if isinstance(source, str | Path) else "the input"
    try:
        with Path(source).open("rb") if isinstance(source, str | Path) else source as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise SweeperError(f"{name}: {error.strerror}") from None
    if len(data) > most_bytes:
        raise SweeperError(f"{name}: larger than the limit of {most_bytes:,} bytes")
    return data
