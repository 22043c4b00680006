"""Every setting, once: its default, its label, and how its value is read and written."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from sweeper.base.errors import SweeperError
from sweeper.game.record import Kind, Mode
from sweeper.levels import BEGINNER, Level, parse_level
from sweeper.settings.bindings import Bindings, Device, Table, bind, read_name
from sweeper.settings.commands import Command


class Settings(NamedTuple):
    difficulty: Level = BEGINNER
    no_guess: bool = False
    theme: str = "light"
    reduced_motion: bool = False
    sound: bool = False
    volume: int = 60
    clock: bool = True
    question_marks: bool = False
    click_chords: bool = True
    key_preset: str = "standard"
    keys: Table = MappingProxyType({})
    pad: Table = MappingProxyType({})

    @property
    def kind(self) -> Kind:
        return Kind(self.difficulty, Mode.NO_GUESS if self.no_guess else Mode.CLASSIC)

    def bindings(self, wasd: str = "WASD") -> Bindings:
        return bind(self.key_preset, self.keys, self.pad, wasd)


# What the settings screen lists, in order.
LABELS = {
    "theme": "Theme",
    "reduced_motion": "Reduced motion",
    "sound": "Sound",
    "volume": "Volume",
    "clock": "Show the clock",
    "question_marks": "Question marks",
    "click_chords": "Left click on a number opens around it",
    "key_preset": "Keys",
}
CHOICES = {
    "theme": {"light": "Light", "dark": "Dark", "high-contrast": "High contrast"},
    "key_preset": {"standard": "Standard", "wasd": "WASD"},
}
TABLES = {"keys": Device.KEYBOARD, "pad": Device.PAD}
MAX_VOLUME = 100


def next_choice(key: str, value: str, step: int = 1) -> str:
    choices = list(CHOICES[key])
    return choices[(choices.index(value) + step) % len(choices)]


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
                raise SweeperError("it is set twice")
            if key in TABLES:
                values[key] = _read_table(key, value, problems)
            elif key in Settings._fields:
                values[key] = _read_value(key, value)
            else:
                problems.append(f"{spelling!r} is not a setting")
        except SweeperError as error:
            problems.append(f"{spelling}: {error}")
    settings = Settings(**values)
    for key, device in TABLES.items():
        if key not in values:
            continue
        bound = settings.bindings()
        if any(
            not set(names) <= set(bound.names(each, device)) for each, names in values[key].items()
        ):
            problems.append(f"{key}: give actions another before taking its last one")
    return values, problems


def written(value: object) -> object:
    """A setting's value as the file holds it."""
    if isinstance(value, Mapping):
        return {command.name.lower(): list(names) for command, names in value.items()}
    return value.name if isinstance(value, Level) else value


def _read_value(key: str, value: object) -> object:
    word = str(value).strip().lower()
    if key == "difficulty":
        return parse_level(str(value))
    if key == "volume":
        if word not in map(str, range(MAX_VOLUME + 1)):
            raise SweeperError(f"{value!r} is not a whole number from 0 to {MAX_VOLUME}")
        return int(word)
    choices = CHOICES.get(key, ("true", "false"))
    word = word.replace(" ", "-").replace("_", "-")
    if word not in choices:
        raise SweeperError(f"{value!r} is not {_either(choices)}")
    return word if key in CHOICES else word == "true"


def _either(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}"


def _read_table(key: str, value: object, problems: list[str]) -> Table:
    if not isinstance(value, dict):
        raise SweeperError(f"{value!r} is not a table; begin one with the line [{key}]")
    table: dict[Command, tuple[str, ...]] = {}
    for spelling, given in value.items():
        try:
            command = Command.__members__.get(setting_key(spelling).upper())
            if command is None:
                raise SweeperError("there is no such action")
            texts = given if isinstance(given, list) else [given]
            names = tuple(dict.fromkeys(read_name(str(text), TABLES[key]) for text in texts))
            for other, taken in table.items():
                for name in set(names).intersection(taken):
                    raise SweeperError(f"{name} is already bound to {other.name.lower()}")
            table[command] = names
        except SweeperError as error:
            strayed = setting_key(spelling) in Settings._fields and not isinstance(given, list)
            reason = f"this setting belongs above the line [{key}]" if strayed else error
            problems.append(f"{key}.{spelling}: {reason}")
    return table
