"""Every setting, once: its default, its label, and how its value is read and written."""

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from sweeper.base.errors import SweeperError
from sweeper.base.languages import LANGUAGES, SYSTEM, language_of
from sweeper.base.text import plain
from sweeper.base.translation import N_, fill, gettext
from sweeper.game.record import NO_GUESS_MODES, Kind, Mode, NoGuessGrade
from sweeper.levels import BEGINNER, Level, parse_level
from sweeper.settings.bindings import Bindings, Device, Table, bind, read_name
from sweeper.settings.commands import Command

MAX_VOLUME = 100


class Group(Enum):
    """A tab of the settings screen, by its title."""

    GENERAL = N_("General")
    SOUND = N_("Sound")
    MOVES = N_("Moves")
    SPEED = N_("Speed play")
    CONTROLS = N_("Controls")


class Option(NamedTuple):
    """How a setting is shown and read. One with none of the fields below its label is on or off."""

    group: Group | None = None  # without one, it has no row on the settings screen
    label: str = ""
    choices: Mapping[str, str] = MappingProxyType({})  # each with its label
    numbers: range = range(0)  # in the steps of its slider
    is_percent: bool = False  # shown so, and with arrows alone
    device: Device | None = None  # for a table of that device's bindings
    most_letters: int = 0  # for a text


GRADES = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
_THEMES = {"light": N_("Light"), "dark": N_("Dark"), "high-contrast": N_("High contrast")}
_LANGUAGES = {SYSTEM: N_("As the system"), **LANGUAGES}
_PRESETS = {"standard": N_("Standard"), "wasd": N_("WASD")}


class Settings(NamedTuple):
    """In the order of the settings screen. A field's name is its key in the file."""

    difficulty: Annotated[Level, Option()] = BEGINNER
    no_guess: Annotated[bool, Option()] = False
    no_guess_grade: Annotated[str, Option(choices=GRADES)] = NoGuessGrade.NORMAL.value
    competition: Annotated[bool, Option()] = False
    language: Annotated[str, Option(Group.GENERAL, N_("Language"), _LANGUAGES)] = SYSTEM
    theme: Annotated[str, Option(Group.GENERAL, N_("Theme"), _THEMES)] = "light"
    interface_size: Annotated[
        int,
        Option(Group.GENERAL, N_("Interface size"), numbers=range(100, 201, 25), is_percent=True),
    ] = 100
    reduced_motion: Annotated[bool, Option(Group.GENERAL, N_("Reduced motion"))] = False
    sound: Annotated[bool, Option(Group.SOUND, N_("Sound effects"))] = False
    volume: Annotated[
        int, Option(Group.SOUND, N_("Volume"), numbers=range(0, MAX_VOLUME + 1, 5))
    ] = 60
    speech: Annotated[bool, Option(Group.SOUND, N_("Speech, for playing by ear"))] = False
    clock: Annotated[bool, Option(Group.GENERAL, N_("Show the clock"))] = True
    question_marks: Annotated[bool, Option(Group.MOVES, N_("Question marks"))] = False
    click_chords: Annotated[
        bool, Option(Group.MOVES, N_("Left click on a number opens around it"))
    ] = True
    dim_finished: Annotated[bool, Option(Group.MOVES, N_("Dim numbers that are finished"))] = False
    flag_by_number: Annotated[
        bool, Option(Group.MOVES, N_("Flagging a number flags its obvious mines"))
    ] = False
    always_figures: Annotated[bool, Option(Group.SPEED, N_("Show figures beside the board"))] = (
        False
    )
    auto_restart: Annotated[
        bool, Option(Group.SPEED, N_("Restart after a loss in competition"))
    ] = False
    player_name: Annotated[
        str, Option(Group.SPEED, N_("Your name, for exports"), most_letters=40)
    ] = ""
    key_preset: Annotated[str, Option(Group.CONTROLS, N_("Set of keys"), _PRESETS)] = "standard"
    keys: Annotated[Table, Option(device=Device.KEYBOARD)] = MappingProxyType({})
    pad: Annotated[Table, Option(device=Device.PAD)] = MappingProxyType({})

    @property
    def kind(self) -> Kind:
        if self.competition:
            return Kind.of(self.difficulty, Mode.COMPETITION)
        graded = NO_GUESS_MODES[NoGuessGrade(self.no_guess_grade)]
        return Kind.of(self.difficulty, graded if self.no_guess else Mode.CLASSIC)

    def bindings(self, wasd: str = "WASD") -> Bindings:
        return bind(self.key_preset, self.keys, self.pad, self.speech, wasd)


OPTIONS: dict[str, Option] = {
    key: annotation.__metadata__[0] for key, annotation in Settings.__annotations__.items()
}
TABLES = {key: option.device for key, option in OPTIONS.items() if option.device}


def mode_settings(mode: Mode) -> dict[str, Any]:
    """Those that ask for a mode. One with no grade leaves the grade as it is."""
    grade = mode.promises.grade
    switches = {"competition": mode is Mode.COMPETITION, "no_guess": grade is not None}
    return {**switches, "no_guess_grade": grade.value} if grade else switches


def next_choice(key: str, value: str, step: int = 1) -> str:
    choices = list(OPTIONS[key].choices)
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
                raise SweeperError(gettext("it is set twice"))
            if key in TABLES:
                values[key] = _read_table(key, value, problems)
            elif key in Settings._fields:
                values[key] = _read_value(key, value)
            else:
                problems.append(gettext("{spelling!r} is not a setting", spelling=spelling))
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
            problems.append(
                gettext(
                    "{key}: menu and actions cannot both be left unbound",
                    key=key,
                )
            )
    return values, problems


def written(value: object) -> object:
    """A setting's value as the file holds it."""
    if isinstance(value, Mapping):
        return {command.name.lower(): list(names) for command, names in value.items()}
    return value.name if isinstance(value, Level) else value


def _read_value(key: str, value: object) -> object:
    word, choices, numbers = str(value).strip().lower(), OPTIONS[key].choices, OPTIONS[key].numbers
    if key == "difficulty":
        return parse_level(str(value))
    if most := OPTIONS[key].most_letters:
        if isinstance(value, list | dict) or len(text := plain(str(value).strip())) > most:
            text = gettext("{value!r} is not a text of at most {most} letters")
            raise SweeperError(fill(text, value=value, most=most))
        return text
    if numbers:
        if word not in map(str, range(numbers[0], numbers[-1] + 1)):
            text = gettext("{value!r} is not a whole number from {least} to {most}")
            raise SweeperError(fill(text, value=value, least=numbers[0], most=numbers[-1]))
        return int(word)
    if key == "language":
        word = language_of(word) or word
    word, allowed = word.replace(" ", "-").replace("_", "-"), choices or ("true", "false")
    if word not in allowed:
        *others, last = allowed
        text = gettext("{value!r} is not {others} or {last}")
        raise SweeperError(fill(text, value=value, others=", ".join(others), last=last))
    return word if choices else word == "true"


def _read_table(key: str, value: object, problems: list[str]) -> Table:
    if not isinstance(value, dict):
        raise SweeperError(
            gettext(
                "{value!r} is not a table; begin one with the line [{key}]", value=value, key=key
            )
        )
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
                    raise SweeperError(
                        gettext(
                            "{name} is already bound to {other}",
                            name=name,
                            other=other.name.lower(),
                        )
                    )
            table[command] = names
        except SweeperError as error:
            strayed = setting_key(spelling) in Settings._fields and not isinstance(given, list)
            reason = (
                gettext("this setting belongs above the line [{key}]", key=key)
                if strayed
                else error
            )
            problems.append(f"{key}.{spelling}: {reason}")
    return table
