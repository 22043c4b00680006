"""Every setting, once: its default, its label and the values that it takes."""

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import Annotated, NamedTuple

from sweeper.base.languages import LANGUAGES, SYSTEM
from sweeper.base.translation import N_
from sweeper.game.modes import GRADE_NAMES, NO_GUESS_MODES, Mode, NoGuessGrade
from sweeper.game.record import Kind
from sweeper.levels import BEGINNER, Level
from sweeper.settings.bindings import Bindings, Device, KeyMap, bind

MAX_VOLUME = 100


class SettingsTab(Enum):
    """A tab of the settings screen, by its title."""

    GENERAL = N_("General")
    SOUND = N_("Sound")
    MOVES = N_("Moves")
    SPEED = N_("Speed play")
    CONTROLS = N_("Controls")


class Option(NamedTuple):
    """How a setting is shown and read. With only a group and a label, it is an on/off switch."""

    group: SettingsTab | None = None  # the tab that shows the setting; None if no tab does
    label: str = ""
    choices: Mapping[str, str] = MappingProxyType({})  # each value with its label
    numbers: range = range(0)  # the allowed range, in the steps of its slider
    is_percent: bool = False  # shown as a percentage, and changed with arrows only
    device: Device | None = None  # set if the setting is a table of this device's bindings
    most_letters: int = 0  # the greatest length, if the setting is a text
    is_path: bool = False


_GRADES = {grade.value: name for grade, name in GRADE_NAMES.items()}
_THEMES = {"light": N_("Light"), "dark": N_("Dark"), "high-contrast": N_("High contrast")}
_LANGUAGES = {SYSTEM: N_("As the system"), **LANGUAGES}
_PACES = dict.fromkeys(("auto", "timed", "relaxed"), "")
_PRESETS = {"standard": N_("Standard"), "wasd": N_("WASD")}


class Settings(NamedTuple):
    """The settings, in the order of their screen. A field's name is its key in the file."""

    difficulty: Annotated[Level, Option()] = BEGINNER
    mode: Annotated[Mode, Option()] = Mode.CLASSIC  # in the file, a switch for each mode
    # The grade that is used when no-guess boards are turned on.
    no_guess_grade: Annotated[str, Option(choices=_GRADES)] = NoGuessGrade.NORMAL.value
    # Arcade's kind of run. With "auto", it is relaxed while speech is on.
    arcade_run: Annotated[str, Option(choices=_PACES)] = "auto"
    language: Annotated[str, Option(SettingsTab.GENERAL, N_("Language"), _LANGUAGES)] = SYSTEM
    theme: Annotated[str, Option(SettingsTab.GENERAL, N_("Theme"), _THEMES)] = "light"
    interface_size: Annotated[
        int,
        Option(
            SettingsTab.GENERAL, N_("Interface size"), numbers=range(100, 201, 25), is_percent=True
        ),
    ] = 100
    plain_backdrop: Annotated[bool, Option(SettingsTab.GENERAL, N_("Plain backdrop"))] = False
    reduced_motion: Annotated[bool, Option(SettingsTab.GENERAL, N_("Reduced motion"))] = False
    shake_and_flash: Annotated[bool, Option(SettingsTab.GENERAL, N_("Shake and flash"))] = True
    sound: Annotated[bool, Option(SettingsTab.SOUND, N_("Play sounds"))] = False
    music: Annotated[bool, Option(SettingsTab.SOUND, N_("Music in Arcade"))] = True
    volume: Annotated[
        int, Option(SettingsTab.SOUND, N_("Volume"), numbers=range(0, MAX_VOLUME + 1, 5))
    ] = 60
    speech: Annotated[bool, Option(SettingsTab.SOUND, N_("Speech, for playing by ear"))] = False
    question_marks: Annotated[bool, Option(SettingsTab.MOVES, N_("Question marks"))] = False
    click_chords: Annotated[
        bool, Option(SettingsTab.MOVES, N_("Left click on a number opens around it"))
    ] = True
    dim_finished: Annotated[
        bool, Option(SettingsTab.MOVES, N_("Dim numbers that are finished"))
    ] = False
    flag_by_number: Annotated[
        bool, Option(SettingsTab.MOVES, N_("Flagging a number flags its obvious mines"))
    ] = False
    clock: Annotated[bool, Option(SettingsTab.SPEED, N_("Show the clock"))] = True
    always_figures: Annotated[
        bool, Option(SettingsTab.SPEED, N_("Show figures beside the board"))
    ] = False
    speed_statistics: Annotated[
        bool, Option(SettingsTab.SPEED, N_("Always show 3BV/s and IOE in Statistics"))
    ] = False
    auto_restart: Annotated[
        bool, Option(SettingsTab.SPEED, N_("New game after a loss in competition"))
    ] = False
    skin: Annotated[str, Option(SettingsTab.SPEED, N_("Skin of Minesweeper X"), is_path=True)] = ""
    player_name: Annotated[
        str, Option(SettingsTab.SPEED, N_("Your name, for exports"), most_letters=40)
    ] = ""
    hold_ms: Annotated[
        int,
        Option(SettingsTab.CONTROLS, N_("A finger's hold, in ms"), numbers=range(150, 1001, 50)),
    ] = 250
    key_preset: Annotated[str, Option(SettingsTab.CONTROLS, N_("Set of keys"), _PRESETS)] = (
        "standard"
    )
    keys: Annotated[KeyMap, Option(device=Device.KEYBOARD)] = MappingProxyType({})
    pad: Annotated[KeyMap, Option(device=Device.PAD)] = MappingProxyType({})

    @property
    def kind(self) -> Kind:
        return Kind.of(self.difficulty, self.mode)

    @property
    def relaxes(self) -> bool:
        """Whether Arcade's next run is a relaxed one."""
        return self.speech if self.arcade_run == "auto" else self.arcade_run == "relaxed"

    def mode_of(self, family: Mode) -> Mode:
        """The mode to play in a family. No-guess boards come in the grade chosen last."""
        return (
            NO_GUESS_MODES[NoGuessGrade(self.no_guess_grade)] if family is Mode.NO_GUESS else family
        )

    def bindings(self, wasd: str = "WASD") -> Bindings:
        return bind(self.key_preset, self.keys, self.pad, self.speech, wasd)


OPTIONS: dict[str, Option] = {
    key: annotation.__metadata__[0] for key, annotation in Settings.__annotations__.items()
}
TABLES = {key: option.device for key, option in OPTIONS.items() if option.device}


def next_choice(key: str, value: str, step: int = 1) -> str:
    choices = list(OPTIONS[key].choices)
    return choices[(choices.index(value) + step) % len(choices)]
