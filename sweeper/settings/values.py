"""From what people write in the settings file to values, and back."""

from collections.abc import Mapping
from typing import Any

from sweeper.base.errors import SweeperError
from sweeper.base.languages import LANGUAGES, language_of
from sweeper.base.text import plain
from sweeper.base.translation import fill, gettext
from sweeper.game.modes import FAMILIES, Mode
from sweeper.levels import Level, parse_level
from sweeper.settings.bindings import KeyMap, read_name
from sweeper.settings.commands import Command
from sweeper.settings.options import OPTIONS, TABLES, Option, Settings

# Each mode but the classic one has a switch in the file. Of several that are on, the last counts.
_SWITCHES = {mode.replace("-", "_"): mode for mode in FAMILIES if mode is not Mode.CLASSIC}
FILE_OPTIONS = dict.fromkeys(_SWITCHES, Option()) | {
    key: option for key, option in OPTIONS.items() if key != "mode"
}

MAX_DEPTH = 4  # how deeply tables and lists may nest; a key in an action's list is at depth 3


def count_values(value: object) -> int:
    """Counts a value and all inside it. Refuses nesting that is too deep to print or edit."""
    count, level = 0, [value]
    for _ in range(MAX_DEPTH):
        count += len(level)
        holders = (each for each in level if isinstance(each, dict | list))
        level = [v for each in holders for v in (each.values() if isinstance(each, dict) else each)]
    if level:
        raise SweeperError(gettext("tables or lists are nested too deeply"))
    return count


def setting_key(spelling: str) -> str:
    return spelling.strip().lower().replace("-", "_")


def read_settings(document: Mapping[str, object]) -> tuple[dict[str, Any], list[str]]:
    """The values that can be read from parsed TOML, and what is wrong with the rest."""
    values: dict[str, Any] = {}
    problems: list[str] = []
    for spelling, value in document.items():
        key = setting_key(spelling)
        try:
            if key in values:
                raise SweeperError(gettext("it is set twice"))
            count_values(value)
            if key in TABLES:
                values[key] = _read_table(key, value, problems)
            elif key in FILE_OPTIONS:
                values[key] = _read_value(key, value)
            else:
                problems.append(gettext("{spelling!r} is not a setting", spelling=spelling))
        except SweeperError as error:
            problems.append(f"{spelling}: {error}")
    settings = settings_from(values)
    for key, device in TABLES.items():
        if key not in values:
            continue
        bound = settings.bindings()
        wanted = values[key].items()
        if any(not set(names) <= set(bound.names(each, device)) for each, names in wanted):
            problems.append(gettext("{key}: menu and actions cannot both be left unbound", key=key))
    return values, problems


def settings_from(values: Mapping[str, Any]) -> Settings:
    """Builds the settings from values that are keyed as in the file."""
    settings = Settings(**{key: value for key, value in values.items() if key not in _SWITCHES})
    families = [Mode.CLASSIC, *(mode for key, mode in _SWITCHES.items() if values.get(key))]
    return settings._replace(mode=settings.mode_of(families[-1]))


def by_file_key(changes: Mapping[str, Any]) -> dict[str, Any]:
    """The inverse of `settings_from`. A mode with no grade leaves the grade as it is."""
    values = dict(changes)
    if mode := values.pop("mode", None):
        values |= {key: family is mode.family for key, family in _SWITCHES.items()}
        values |= {"no_guess_grade": mode.traits.grade.value} if mode.traits.grade else {}
    return values


def written(value: object) -> object:
    """A setting's value as the file holds it."""
    if isinstance(value, Mapping):
        return {command.name.lower(): list(names) for command, names in value.items()}
    return value.name if isinstance(value, Level) else value


def _read_value(key: str, value: object) -> object:
    option, word = FILE_OPTIONS[key], str(value).strip().lower()
    if key == "difficulty":
        return parse_level(str(value))
    if option.is_path:
        if not isinstance(value, str):
            raise SweeperError(gettext("{value!r} is not a path in quotes", value=value))
        return value.strip()
    if most := option.most_letters:
        if isinstance(value, list | dict) or len(text := plain(str(value).strip())) > most:
            text = gettext("{value!r} is not a text of at most {most} letters")
            raise SweeperError(fill(text, value=value, most=most))
        return text
    if numbers := option.numbers:
        if word not in map(str, range(numbers[0], numbers[-1] + 1)):
            text = gettext("{value!r} is not a whole number from {least} to {most}")
            raise SweeperError(fill(text, value=value, least=numbers[0], most=numbers[-1]))
        return int(word)
    if key == "language":
        by_name = {name.lower(): code for code, name in LANGUAGES.items()}
        word = by_name.get(word) or language_of(word) or word
    word = word.replace(" ", "-").replace("_", "-")
    allowed = option.choices or ("true", "false")
    if word not in allowed:
        *others, last = allowed
        text = gettext("{value!r} is not {others} or {last}")
        raise SweeperError(fill(text, value=value, others=", ".join(others), last=last))
    return word if option.choices else word == "true"


def _read_table(key: str, value: object, problems: list[str]) -> KeyMap:
    if not isinstance(value, dict):
        text = gettext("{value!r} is not a table; begin one with the line [{key}]")
        raise SweeperError(fill(text, value=value, key=key))
    table: dict[Command, tuple[str, ...]] = {}
    for spelling, given in value.items():
        try:
            command = Command.__members__.get(setting_key(spelling).upper())
            if command is None:
                raise SweeperError(gettext("there is no such action"))
            texts = given if isinstance(given, list) else [given]
            names = tuple(dict.fromkeys(read_name(str(text), TABLES[key]) for text in texts))
            for other, taken in table.items():
                for name in set(names).intersection(taken):
                    text = gettext("{name} is already bound to {other}")
                    raise SweeperError(fill(text, name=name, other=other.name.lower()))
            table[command] = names
        except SweeperError as error:
            reason = str(error)
            if setting_key(spelling) in Settings._fields and not isinstance(given, list):
                reason = gettext("this setting belongs above the line [{key}]", key=key)
            problems.append(f"{key}.{spelling}: {reason}")
    return table
