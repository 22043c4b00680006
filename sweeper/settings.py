"""Every setting, once: its default, and how its value is read."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sweeper.errors import SweeperError
from sweeper.levels import BEGINNER, Level, parse_level

THEMES = ("light", "dark")


class Settings(NamedTuple):
    difficulty: Level = BEGINNER
    clock: bool = True
    theme: str = "light"


def _switch(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "false"):
        raise SweeperError(f"{value!r} is not true or false")
    return word == "true"


def _one_of(choices: tuple[str, ...]) -> Callable[[object], str]:
    def read(value: object) -> str:
        word = str(value).strip().lower()
        if word not in choices:
            raise SweeperError(f"{value!r} is not {', '.join(choices[:-1])} or {choices[-1]}")
        return word

    return read


_READERS: dict[str, Callable[[Any], Any]] = {
    "difficulty": lambda value: parse_level(str(value)),
    "theme": _one_of(THEMES),
}


def read_settings(document: Mapping[str, object]) -> tuple[Settings, list[str]]:
    """The settings that can be read from parsed TOML, and what is wrong with the rest."""
    values, problems = {}, []
    for spelling, value in document.items():
        key = setting_key(spelling)
        if key not in Settings._fields:
            problems.append(f"{spelling!r} is not a setting")
            continue
        try:
            values[key] = _READERS.get(key, _switch)(value)
        except SweeperError as error:
            problems.append(f"{spelling}: {error}")
    return Settings(**values), problems


def setting_key(spelling: str) -> str:
    return spelling.strip().lower().replace("-", "_")


def written(value: object) -> object:
    """A setting's value as the file holds it."""
    return value.name if isinstance(value, Level) else value
