"""Reads TOML around its broken lines, with a bounded amount of work whatever the text."""

import re
import tomllib
from typing import Any, NamedTuple

from sweeper.base.errors import SweeperError
from sweeper.base.translation import N_, fill, gettext

MAX_BROKEN_LINES = 20
MAX_WORK = 80_000  # in units of `work_of`; enough to parse the densest allowed file once
HIDDEN = "#unreadable#"
# Finds True, FALSE and the like, which TOML accepts only in lower case.
_SWITCH = re.compile(r"^([^#=]+=\s*)(true|false)\b", re.IGNORECASE)
_UNQUOTED = re.compile(r"\s*([\w-]+)\s*=\s*([\w~./\\][^#]*\.(?i:bmp)|\w[\w/-]*)")
# A path pasted from Windows has single backslashes, which TOML would refuse or read as escapes.
_QUOTED_PATH = re.compile(r'^(\s*skin\s*=\s*")([^"]*)(?="\s*(?:#|$))', re.IGNORECASE)
_MEANT_ESCAPE = re.compile(r"\\\\|\\u[\da-fA-F]{4}")
# Matches a line whose value may continue on the next line.
_MAY_RUN_ON = re.compile(r"""(?![ \t]*+#).*?(?:=[ \t]*+[\[{]|"{3}|')""")
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')[ \t]*+"""
# Lines that match these are hidden from the parser. A key takes time and memory by the square of
# its parts, and Python refuses to convert a number of thousands of digits.
_UNFIT = {
    re.compile(rf"(?:\.{_KEY_PART}){{16}}"): N_("the key has too many dots"),
    re.compile(r"\b(?:0x[\da-fA-F_]{500}|\d[ob]?[\d_]{500})"): N_("the number is too long"),
}


class ReadSettings(NamedTuple):
    text: str  # each broken line is replaced by `HIDDEN` and the line's index
    document: dict[str, Any]
    faults: dict[int, str]  # what is wrong with each broken line, by its index


def work_of(text: str) -> int:
    """Estimates the cost of parsing a text: roughly the number of values that it could hold."""
    return sum(map(text.count, ",=.[{\\\n")) + len(text) // 16


def read_lines(lines: list[str]) -> ReadSettings:
    return _Reader(lines).read()


def _as_meant(line: str) -> str:
    """Mends what is plain to a person but is not TOML."""
    if (path := _QUOTED_PATH.match(line)) and "\\" in _MEANT_ESCAPE.sub("", path[2]):
        return path[1] + path[2].replace("\\", "\\\\") + line[path.end() :]
    return _SWITCH.sub(lambda m: m[1] + m[2].lower(), line)


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self._lines = list(map(_as_meant, lines))
        self._faults: dict[int, str] = {}
        self._work = 0

    def read(self) -> ReadSettings:
        for index, line in enumerate(self._lines):
            for pattern, reason in _UNFIT.items():
                if pattern.search(line):
                    self._hide(index, gettext(reason))
        while True:
            try:
                document = self._parse(len(self._lines))
            except tomllib.TOMLDecodeError as error:
                self._hide(*self._blame(error))
            else:
                return ReadSettings(
                    "\n".join(self._lines), document, dict(sorted(self._faults.items()))
                )

    def _parse(self, line_count: int) -> dict[str, Any]:
        text = "\n".join(self._lines[:line_count])
        self._work += work_of(text)
        if self._work > MAX_WORK or len(self._faults) > MAX_BROKEN_LINES:
            raise _not_toml()
        try:
            return tomllib.loads(text)
        except RecursionError:
            raise _not_toml() from None

    def _blame(self, error: tomllib.TOMLDecodeError) -> tuple[int, str]:
        reason, _, place = str(error).rpartition(" (at ")
        line, lines = re.match(r"line (\d+)", place), self._lines
        last = min(int(line[1]), len(lines)) - 1 if line else len(lines) - 1
        # An unclosed bracket or quote is reported later than the line that opened it.
        suspects = [last, *(i for i in reversed(range(last)) if _MAY_RUN_ON.match(lines[i]))]
        index = next(filter(self._is_toml_before, suspects), last)
        if reason == "Invalid value" and (bare := _UNQUOTED.match(lines[index])):
            advice = gettext('the value needs quotes, as in {key} = "{value}"')
            return index, fill(advice, key=bare[1], value=bare[2])
        return index, reason[0].lower() + reason[1:]  # tomllib's own words

    def _is_toml_before(self, index: int) -> bool:
        try:
            self._parse(index)
        except tomllib.TOMLDecodeError:
            return False
        return True

    def _hide(self, index: int, reason: str) -> None:
        self._faults[index] = gettext("line {line}: {reason}", line=index + 1, reason=reason)
        self._lines[index] = f"{HIDDEN}{index}"


def _not_toml() -> SweeperError:
    return SweeperError(gettext("the file is not TOML"))
