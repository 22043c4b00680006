"""`settings.toml`, which people edit: reads what it can, and changes only what was asked."""

import os
import re
import shutil
import tomllib
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from sweeper.base import translation
from sweeper.base.errors import SweeperError
from sweeper.base.files import NOT_UTF8, could_be_utf8, drafted
from sweeper.base.translation import fill, gettext, ngettext
from sweeper.game.record import Kind
from sweeper.settings.options import Settings, mode_settings
from sweeper.settings.values import read_settings, setting_key, written

MAX_BYTES = 64_000
MAX_LINES = 500
MAX_BROKEN_LINES = 20
_BOARD_KEYS = ("difficulty", "no_guess", "no_guess_grade", "competition")
_HIDDEN = "#unreadable#"
_EOL = r"\r\n|\r|\n"
_SWITCH = re.compile(r"^([^#=]+=\s*)(true|false)\b", re.IGNORECASE)  # TOML knows only lower case
_UNQUOTED = re.compile(r"\s*([\w-]+)\s*=\s*(\w[\w/-]*)")
# Bytes that are not UTF-8, such as an accent in a comment, pass through a change as they were.
_KEEP_BYTES = "surrogateescape"


class SettingsFile:
    """The values in force. A change applies at once, even while the file cannot take it."""

    def __init__(self, path: Path, last_kind: Kind | None = None) -> None:
        """`last_kind` is the level and mode that the file asked for when it was last read."""
        self.path = path
        self.values = Settings()
        if last_kind:
            self.values = Settings(difficulty=last_kind.difficulty, **mode_settings(last_kind.mode))
        self.problems: list[str] = []
        self.save_error: str | None = None
        self._unsaved: dict[str, Any] = {}
        self._stamp: tuple[int, int] | None = None
        self._load()

    def change(self, **changes: Any) -> None:
        self._unsaved.update(changes)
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
            self._load()  # to have its problems in that language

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
        if not could_be_utf8(data):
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
            # A typo must not look like a wish for the default board, which would replace this one.
            values = {key: getattr(self.values, key) for key in _BOARD_KEYS} | values
        self.values = Settings(**values | self._unsaved)
        self.problems = [f"{self.path.name}: {each}" for each in problems + wrong_values]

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
        if target.exists() and not _is_writable(target):  # renaming over it would succeed
            raise SweeperError(gettext("the file is read-only"))
        target.parent.mkdir(parents=True, exist_ok=True)
        with drafted(target) as draft:
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)


def _is_writable(path: Path) -> bool:
    """The permission bits count too, because the system lets an administrator write anything."""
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


def _readable(text: str) -> tuple[str, dict[str, Any], dict[int, str]]:
    """The text with a marker for each line that is not TOML, its values, and those faults."""
    lines = [_SWITCH.sub(lambda m: m[1] + m[2].lower(), line) for line in re.split(_EOL, text)]
    if len(lines) - lines[-1:].count("") > MAX_LINES:
        raise SweeperError(
            ngettext(
                "the file is longer than {limit} line",
                "the file is longer than {limit} lines",
                MAX_LINES,
                limit=MAX_LINES,
            )
        )
    faults: dict[int, str] = {}
    while len(faults) <= MAX_BROKEN_LINES:
        try:
            return "\n".join(lines), tomllib.loads("\n".join(lines)), faults
        except RecursionError:
            break
        except ValueError as error:
            reason, _, place = str(error).partition(" (at ")
            line = re.match(r"line (\d+)", place)
            # An unclosed bracket or quote is reported later than the line that opened it.
            index = min(int(line[1]), len(lines)) - 1 if line else len(lines) - 1
            while not _is_toml(lines[:index]):
                index -= 1
            if reason == "Invalid value" and (bare := _UNQUOTED.match(lines[index])):
                advice = gettext('the value needs quotes, as in {key} = "{value}"')
                reason = fill(advice, key=bare[1], value=bare[2])
            else:  # tomllib's own words
                reason = reason[0].lower() + reason[1:]
            faults[index] = gettext("line {line}: {reason}", line=index + 1, reason=reason)
            lines[index] = f"{_HIDDEN}{index}"
    raise SweeperError(gettext("the file is not TOML"))


def _is_toml(lines: list[str]) -> bool:
    try:
        tomllib.loads("\n".join(lines))
    except ValueError:
        return False
    return True


def _edited(text: str, changes: dict[str, Any]) -> str:
    import tomlkit  # slow to import, and only a change needs it

    readable, _, faults = _readable(text)
    document = tomlkit.parse(readable)
    spellings = {setting_key(spelling): spelling for spelling in document}
    for key, value in changes.items():
        _update(document, spellings.get(key, key), written(value))
    edited = document.as_string()
    lines = re.split(_EOL, text)

    def put_back(marker: re.Match[str]) -> str:
        # A broken line for a key just written becomes a comment, or mending it would set it twice.
        line = lines[int(marker[1])]
        return f"# {line}" if setting_key(line.partition("=")[0]) in changes else line

    edited = (
        re.sub(rf"(?m)^{_HIDDEN}({'|'.join(map(str, faults))})$", put_back, edited)
        if faults
        else edited
    )
    return edited.replace("\n", "\r\n") if "\r\n" in text else edited


def _update(document: MutableMapping[str, Any], key: str, value: object) -> None:
    """Changes a table entry by entry, so that the comments in it stay."""
    table = document.get(key)
    if not (isinstance(value, dict) and isinstance(table, MutableMapping)):
        document[key] = value
        return
    if not value:
        table.clear()
    spellings = {setting_key(spelling): spelling for spelling in table}
    for action, names in value.items():
        table[spellings.get(action, action)] = names
