"""`settings.toml`, which people edit: reads what it can, and changes only what was asked."""

import json
import os
import re
import shutil
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any, TypeVar

from sweeper.base import translation
from sweeper.base.errors import SweeperError
from sweeper.base.files import NOT_UTF8, drafted
from sweeper.base.text import clipped, plain
from sweeper.base.translation import N_, gettext, ngettext
from sweeper.game.record import Kind
from sweeper.settings.lenient_toml import HIDDEN, ReadSettings, read_lines
from sweeper.settings.options import Settings
from sweeper.settings.values import (
    by_file_key,
    count_values,
    read_settings,
    setting_key,
    settings_from,
    written,
)

MAX_BYTES = 64_000
MAX_LINES = 500
MAX_VALUES = 1000  # the game refuses to edit a file with more values
MAX_PROBLEM_LETTERS = 240
_UPSETS = N_("the change would upset other lines of the file")
_EOL = r"\r\n|\r|\n"
# Bytes that are not UTF-8, such as an accent in a comment, pass through a change as they were.
_KEEP_BYTES = "surrogateescape"

_Document = TypeVar("_Document", bound=MutableMapping[str, Any])


class SettingsFile:
    """The settings in force. A change applies at once, even if the file cannot be written."""

    def __init__(self, path: Path, last_kind: Kind | None = None) -> None:
        """`last_kind` is the level and mode that the file asked for when it was last read."""
        self.path = path
        self.values = Settings()
        if last_kind:
            self.values = Settings(difficulty=last_kind.difficulty, mode=last_kind.mode)
        self.problems: list[str] = []
        self.save_error: str | None = None
        self._unsaved: dict[str, Any] = {}
        self._stamp: tuple[int, int] | None = None
        self._load()

    def change(self, **changes: Any) -> None:
        self._unsaved.update(by_file_key(changes))
        self.values = self.values._replace(**changes)
        self._save()

    def refresh(self) -> None:
        """Takes in edits made outside the game, and saves what could not be saved before."""
        if self._unsaved:
            self._save()
        if self._read_stamp() != self._stamp:
            self._load()

    def apply_language(self) -> None:
        if translation.use(self.values.language):
            self._load()  # again, so that problems are reported in the new language

    def _read_stamp(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def _read(self) -> str:
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return ""
        if len(data) > MAX_BYTES:
            raise SweeperError(
                ngettext(
                    "the file is larger than {limit:,} byte",
                    "the file is larger than {limit:,} bytes",
                    MAX_BYTES,
                    limit=MAX_BYTES,
                )
            )
        if b"\0" in data:  # TOML has no NUL: this may be UTF-16, which an edit would spoil
            raise SweeperError(gettext(NOT_UTF8))
        return data.decode("utf-8-sig", _KEEP_BYTES)

    def _load(self) -> None:
        self._stamp = self._read_stamp()
        try:
            _, document, faults = _readable(self._read())
            problems = list(faults.values())
        except (OSError, SweeperError) as error:
            document, problems = {}, [_reason(error)]
        values, wrong_values = read_settings(document)
        if problems or wrong_values:
            # A typo must not fall back to the default level, which would replace the saved game.
            board = ("difficulty", "no_guess_grade", "mode")
            values = by_file_key({key: getattr(self.values, key) for key in board}) | values
        self.values = settings_from(values | self._unsaved)
        self.problems = [
            f"{self.path.name}: {plain(clipped(each, MAX_PROBLEM_LETTERS))}"
            for each in problems + wrong_values
        ]

    def _save(self) -> None:
        try:
            data = _edited(self._read(), self._unsaved).encode("utf-8", _KEEP_BYTES)
            _check_room(data)
            self._write(data)
        except (OSError, ValueError, SweeperError) as error:
            self.save_error = _reason(error)
        else:
            self.save_error = None
            self._unsaved.clear()
            self._load()

    def _write(self, data: bytes) -> None:
        target = self.path.resolve()  # a link into a dotfiles folder stays a link
        if target.exists() and not _is_writable(target):  # a rename would ignore read-only
            raise SweeperError(gettext("the file is read-only"))
        target.parent.mkdir(parents=True, exist_ok=True)
        with drafted(target) as draft:
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)


def _is_writable(path: Path) -> bool:
    """Whether a file may be written. The mode bits are checked too, since root ignores them."""
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)


def _check_room(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise SweeperError(
            ngettext(
                "the file would grow beyond {limit:,} byte",
                "the file would grow beyond {limit:,} bytes",
                MAX_BYTES,
                limit=MAX_BYTES,
            )
        )
    if len(data.splitlines()) > MAX_LINES:
        raise SweeperError(
            ngettext(
                "the file would grow beyond {limit} line",
                "the file would grow beyond {limit} lines",
                MAX_LINES,
                limit=MAX_LINES,
            )
        )


def _reason(error: Exception) -> str:
    return (error.strerror or "").lower() if isinstance(error, OSError) else str(error)


def _readable(text: str) -> ReadSettings:
    lines = re.split(_EOL, text)
    if len(lines) - lines[-1:].count("") > MAX_LINES:
        raise SweeperError(
            ngettext(
                "the file is longer than {limit} line",
                "the file is longer than {limit} lines",
                MAX_LINES,
                limit=MAX_LINES,
            )
        )
    return read_lines(lines)


def _check_values(document: dict[str, Any]) -> None:
    """Refuses to edit a file with too many values, because tomlkit is far slower than tomllib."""
    if sum(map(count_values, document.values())) > MAX_VALUES:
        raise SweeperError(
            ngettext(
                "the file holds more than {limit:,} value",
                "the file holds more than {limit:,} values",
                MAX_VALUES,
                limit=MAX_VALUES,
            )
        )


def _edited(text: str, changes: dict[str, Any]) -> str:
    import tomlkit  # slow to import, and only a change needs it

    readable, before, faults = _readable(text)
    _check_values(before)
    try:
        edited = _updated(tomlkit.parse(readable), changes).as_string()
    except tomlkit.exceptions.TOMLKitError:
        raise SweeperError(gettext(_UPSETS)) from None
    lines = re.split(_EOL, text)

    def put_back(marker: re.Match[str]) -> str:
        # A broken line for a key just written becomes a comment, or mending it would set it twice.
        line = lines[int(marker[1])]
        return f"# {line}" if setting_key(line.partition("=")[0]) in changes else line

    if faults:
        edited = re.sub(rf"(?m)^{HIDDEN}({'|'.join(map(str, faults))})$", put_back, edited)
    # Among dotted keys, split tables and broken lines, a key can land in the wrong place.
    if _as_json(_readable(edited).document) != _as_json(_updated(before, changes)):
        raise SweeperError(gettext(_UPSETS))
    return edited.replace("\n", "\r\n") if "\r\n" in text else edited


def _as_json(document: dict[str, Any]) -> str:
    """A document as text for comparing, since a `nan` in it would not equal itself."""
    return json.dumps(document, sort_keys=True, default=str)


def _updated(document: _Document, changes: dict[str, Any]) -> _Document:
    spellings = {setting_key(spelling): spelling for spelling in document}
    for key, value in changes.items():
        _update(document, spellings.get(key, key), written(value))
    return document


def _update(document: MutableMapping[str, Any], key: str, value: object) -> None:
    """Changes a table entry by entry, so that the comments in it stay."""
    table = document.get(key)
    if not (isinstance(value, dict) and isinstance(table, MutableMapping)):
        _replace(document, key, value)
        return
    if not value:
        table.clear()
    spellings: dict[str, str] = {setting_key(spelling): spelling for spelling in table}
    for action, names in value.items():
        _replace(table, spellings.get(action) or action, names)


def _replace(table: MutableMapping[str, Any], key: str, value: object) -> None:
    old = table.get(key)
    if any(isinstance(each, dict) for each in (old if isinstance(old, list) else [old])):
        raise SweeperError(gettext(_UPSETS))  # replacing a table would delete its lines
    table[key] = value
