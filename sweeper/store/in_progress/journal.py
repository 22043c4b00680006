"""The file of an Arcade run or a duel, in `autosave/`. Only that game knows what its facts mean.

The first line holds every fact, and each further line those that have changed.
As with games, a run is resumed in a new file, so that no two machines change the same one.
"""

from pathlib import Path
from typing import NamedTuple

from sweeper.base.files import drafted
from sweeper.store.in_progress import lines
from sweeper.store.in_progress.autosave import FOLDER_NAME
from sweeper.store.in_progress.lines import Line
from sweeper.store.schema import VERSION, check_format

RUN_SUFFIX = ".run"
_MOST_LINES = 200  # then the journal goes on in a new file, so that it stays quick to read


class StoredJournal(NamedTuple):
    path: Path
    lines: list[Line]
    is_damaged: bool  # more is unreadable than a last line that was cut short

    @property
    def facts(self) -> Line:
        return _latest(self.lines)


class Journal:
    """The journal that is being written. `spent` lists the earlier files that it replaces."""

    def __init__(
        self,
        folder: Path,
        unix_ms: int,
        first: list[Line],
        spent: list[Path],
        suffix: str = RUN_SUFFIX,
    ) -> None:
        self._suffix = suffix
        self._begin(folder / FOLDER_NAME, unix_ms, _latest(first), spent)

    def stored(self) -> StoredJournal:
        return _parse(self.path, bytes(self._data))

    def append(self, facts: Line) -> None:
        known = self._facts.items()
        if not (news := dict(fact for fact in facts.items() if fact not in known)):
            return
        if self._lines < _MOST_LINES:
            self._data += lines.encoded(news)
            self._facts |= news
            self._lines += 1
        else:
            self._begin(self.path.parent, 0, self._facts | news, [*(self.spent or ()), self.path])

    def _begin(self, folder: Path, unix_ms: int, facts: Line, spent: list[Path]) -> None:
        self.path = folder / lines.new_name(spent, unix_ms, self._suffix)
        self.spent: list[Path] | None = spent  # None once this file has taken their place
        self._data = bytearray(lines.encoded({"format": VERSION}) + lines.encoded(facts))
        self._facts, self._lines, self._written = facts, 1, 0

    def write(self) -> bool:
        """Brings the file up to date, and says whether that changed it. It waits for no sync."""
        if not (self.path.exists() and self.path.stat().st_size == self._written):
            with drafted(self.path) as draft:  # the file is new, or a full disk has cut it short
                draft.write_bytes(self._data)
        elif self._written < len(self._data):
            with self.path.open("ab") as file:
                file.write(self._data[self._written :])
        else:
            return False
        self._written = len(self._data)
        return True


def load(folder: Path, suffix: str = RUN_SUFFIX) -> list[StoredJournal]:
    """Reads every journal of one kind, the oldest first, and changes no file."""
    return [_parse(*each) for each in lines.contents(folder / FOLDER_NAME, suffix)]


def _latest(found: list[Line]) -> Line:
    return {name: value for line in found for name, value in line.items()}


def _parse(path: Path, data: bytes) -> StoredJournal:
    whole, size = lines.whole_lines(data)
    check_format(path, whole[0].get("format", VERSION) if whole else VERSION)
    return StoredJournal(path, whole[1:], b"\n" in data[size:])
