"""A skin's name and its fault as words."""

from pathlib import PureWindowsPath

from sweeper.base.errors import FileError
from sweeper.base.text import clipped, plain
from sweeper.base.translation import gettext

_MOST_LETTERS = 22  # so that a name leaves room for the rest of its row or line


def skin_name(path: str) -> str:
    """The file's name, whichever system's separators the path has."""
    return plain(clipped(PureWindowsPath(path).name or path, _MOST_LETTERS))


def skin_fault_text(name: str, error: FileError) -> str:
    return gettext("Skin {name}: {reason}", name=plain(name), reason=error.reason)
