"""The one list of commands. The bindings, the line of keys, the lists and the docs come from it."""

from enum import Enum, auto
from typing import Any, NamedTuple

from sweeper.base.translation import N_, gettext


class When(Enum):
    """On which boards a command applies."""

    ALWAYS = auto()
    UNFINISHED = auto()
    PLAYING = auto()
    BEGUN = auto()
    FINISHED = auto()
    LOST = auto()
    LOST_IN_PLAY = auto()  # lost later than the first open, so the numbers can explain it
    DAILY_FINISHED = auto()
    PROVED = auto()  # while a hint with a proof is on show
    SPEAKING = auto()
    ELSEWHERE = auto()  # never on the classic board, but in a review, the statistics or Arcade


class _Entry(NamedTuple):
    label: str
    keys: str = ""  # the defaults, with spaces between them
    pad: str = ""
    when: When = When.ALWAYS
    synonyms: str = ""  # further words by which the list of actions finds the command
    window_only: bool = False
    on_every_screen: bool = False  # the command works on every screen, not only on the board


def _reading(label: str, keys: str) -> _Entry:
    return _Entry(label, keys, when=When.SPEAKING, window_only=True)


def _elsewhere(label: str, keys: str = "") -> _Entry:
    return _Entry(label, keys, when=When.ELSEWHERE, window_only=True)


class Command(Enum):
    """An action. `Controller.run` carries it out, or hands it to the front end."""

    UP = _Entry(N_("Move up"), "Up K", "Up")
    DOWN = _Entry(N_("Move down"), "Down J", "Down")
    LEFT = _Entry(N_("Move left"), "Left H", "Left")
    RIGHT = _Entry(N_("Move right"), "Right L", "Right")
    OPEN = _Entry(
        # Translators: the lists of lower-case words in this file are what players may search for.
        N_("Open, or open around a number"),
        "Enter R",
        "A",
        When.UNFINISHED,
        N_("chord reveal"),
    )
    FLAG = _Entry(N_("Flag"), "/ F Space", "X B", When.UNFINISHED)
    FLAG_MODE = _Entry(N_("Flag mode on or off"), "X", "", When.UNFINISHED, N_("swap one button"))
    NEXT_EDGE = _Entry(N_("Jump to the next unsolved edge"), "E", "RT", When.PLAYING)
    NEW = _Entry(N_("New game"), "N F2", "Y", synonyms=N_("restart"))
    LEVEL = _Entry(
        N_("Choose a level"),
        "D Tab",
        "RB LB",
        synonyms=N_("difficulty beginner intermediate expert custom size"),
    )
    NO_GUESS = _Entry(N_("No-guess boards on or off"))
    LUCKY = _Entry(N_("Lucky mode on or off"), synonyms=N_("forgive guess 50/50"))
    COMPETITION = _Entry(N_("Competition mode on or off"), synonyms=N_("speed arbiter"))
    DAILY = _Entry(N_("Daily board"), "Ctrl+D")
    ARCADE = _Entry(N_("Arcade"), "Ctrl+A", synonyms=N_("run high scores"), window_only=True)
    DAILY_RUN = _Entry(N_("Run of the day"), synonyms=N_("arcade daily today"), window_only=True)
    DUEL = _Entry(N_("Duel"), synonyms=N_("two players friend computer versus"), window_only=True)
    HINT = _Entry(N_("Hint"), "I", "LS", When.UNFINISHED)
    ODDS = _Entry(N_("Show or hide the odds"), "O", "RS", When.UNFINISHED, N_("probability chance"))
    WHY = _Entry(
        N_("Show why"), "Y", when=When.LOST_IN_PLAY, synonyms=N_("explain loss proof mistake")
    )
    PRACTISE = _Entry(N_("Drill this pattern"), when=When.PROVED, window_only=True)
    RETRY = _Entry(N_("Try again"), "Ctrl+R", when=When.BEGUN, synonyms=N_("retry same board"))
    UNDO = _Entry(N_("Take back the losing move"), "U Ctrl+Z", when=When.LOST, synonyms=N_("undo"))
    FIGURES = _Entry(N_("Figures"), "B", "", When.FINISHED, N_("3bv ioe details"), window_only=True)
    COPY = _Entry(
        N_("Copy result"),
        "Ctrl+C",
        "",
        When.DAILY_FINISHED,
        N_("share"),
        window_only=True,
    )
    REPLAY = _Entry(N_("Review the last game"), "V", synonyms=N_("replay watch"), window_only=True)
    NEXT_MARK = _elsewhere(N_("Next guess or hesitation"), "PageDown")
    PREVIOUS_MARK = _elsewhere(N_("Previous guess or hesitation"), "PageUp")
    TO_START = _elsewhere(N_("To the start"), "Home")
    TO_END = _elsewhere(N_("To the end"), "End")
    TRACE = _elsewhere(N_("Show or hide the pointer's trace"), ".")
    LIVE_FIGURES = _elsewhere(N_("Show or hide the figures as they change"), "Ctrl+G")
    ZINI = _elsewhere(N_("Watch how ZiNi clears this board"))
    EXPORT = _elsewhere(N_("Export…"), "Ctrl+S")
    FILTER = _elsewhere(N_("Sort and filter"), "Ctrl+F")
    CHART = _elsewhere(N_("Chart the time, 3BV/s or IOE"), "F4")
    RELAXED = _elsewhere(N_("Relaxed run on or off"))
    MUSIC = _elsewhere(N_("Music on or off"))
    STATISTICS = _Entry(
        N_("Statistics"), "G", synonyms=N_("past games records history"), window_only=True
    )
    PACE = _Entry(
        N_("Your pace"), "Ctrl+P", synonyms=N_("speed coach habits advice"), window_only=True
    )
    MEDALS = _Entry(N_("Medals"), synonyms=N_("achievements goals"), window_only=True)
    FILE = _Entry(N_("Open a replay, board or position file"), "Ctrl+O", window_only=True)
    PASTE = _Entry(N_("Paste a position, a link or a run's code"), "Ctrl+V", window_only=True)
    SHARE = _Entry(
        N_("Copy the position, or a finished board's link"),
        "Ctrl+B",
        "",
        When.BEGUN,
        window_only=True,
    )
    BACK_UP = _Entry(
        N_("Back up the history"), synonyms=N_("backup save export copy"), window_only=True
    )
    IMPORT = _Entry(
        N_("Import replays or a backup"),
        "Ctrl+I",
        synonyms=N_("games history restore merge archive folder"),
        window_only=True,
    )
    PAUSE = _Entry(N_("Pause"), "P", "Back", When.PLAYING)
    CLOCK = _Entry(N_("Hide or show the clock"), "T", synonyms=N_("timer"))
    THEME = _Entry(
        N_("Switch the theme"), "Ctrl+T", synonyms=N_("dark light contrast"), on_every_screen=True
    )
    SOUND = _Entry(
        N_("Sound on or off"),
        "M",
        synonyms=N_("mute audio"),
        window_only=True,
        on_every_screen=True,
    )
    SPEECH = _Entry(
        N_("Speech on or off"),
        "F8",
        synonyms=N_("screen reader voice speak blind"),
        window_only=True,
        on_every_screen=True,
    )
    READ_AROUND = _reading(N_("Read out the neighbours"), "C F5")
    READ_ROW = _reading(N_("Read out the row"), "Z F6")
    READ_STATUS = _reading(N_("Read out the status"), "Q F7")
    ZOOM_IN = _Entry(N_("Zoom in"), "+ =", window_only=True)
    ZOOM_OUT = _Entry(N_("Zoom out"), "-", window_only=True)
    ZOOM_FIT = _Entry(N_("Zoom to fit"), "0", window_only=True)
    ZOOM_ROUND = _Entry(N_("Zoom in, and at last back to fit"), "", "LT", window_only=True)
    FULLSCREEN = _Entry(
        N_("Fullscreen"),
        "F11 Alt+Enter",
        synonyms=N_("window"),
        window_only=True,
        on_every_screen=True,
    )
    SETTINGS = _Entry(
        N_("Settings"),
        "Ctrl+,",
        synonyms=N_("options preferences keys bindings volume"),
        window_only=True,
    )
    HELP = _Entry(
        N_("Learn"),
        "F3",
        synonyms=N_("how to play help rules lessons mistakes drills puzzle rush"),
        window_only=True,
    )
    MENU = _Entry(N_("Menu"), "F10", "Start", synonyms=N_("calendar"))
    ACTIONS = _Entry(N_("All actions"), "Ctrl+K F1")
    LEAVE = _Entry(N_("Leave"), "Esc Ctrl+Q", synonyms=N_("quit exit close"), on_every_screen=True)

    def __init__(self, *fields: Any) -> None:
        entry = _Entry(*fields)
        self.keys, self.pad = tuple(entry.keys.split()), tuple(entry.pad.split())
        self.when, self.window_only = entry.when, entry.window_only
        self.on_every_screen = entry.on_every_screen

    @property
    def label(self) -> str:
        return gettext(self.value.label)

    @property
    def synonyms(self) -> str:
        """Words to search for. English ones are included, as they need no input method."""
        entry = self.value
        return f"{gettext(entry.synonyms)} {entry.label} {entry.synonyms}"


# A pad has few buttons, so those with no use on a finished board run another command there.
PAD_WHEN_FINISHED = {
    Command.PAUSE: Command.UNDO,
    Command.HINT: Command.RETRY,
    Command.ODDS: Command.REPLAY,
    Command.FLAG: Command.WHY,
    Command.NEXT_EDGE: Command.COPY,
    Command.RIGHT: Command.WHY,
}
# With speech on, these buttons read the board out. The menu still leads to the levels.
PAD_WHEN_SPEAKING = {
    Command.READ_AROUND: ("LT",),
    Command.READ_ROW: ("LB",),
    Command.READ_STATUS: ("RB",),
}
DIRECTIONS = {
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
}
ZOOMS = (Command.ZOOM_IN, Command.ZOOM_OUT, Command.ZOOM_FIT, Command.ZOOM_ROUND)
OPENING_FILES = (Command.FILE, Command.PASTE)
WAYS_IN = (Command.MENU, Command.ACTIONS)  # either one leads to every other command
# These commands stop the clock, most of them by opening a screen, so they ask first in a race.
PAUSING = (
    *(*WAYS_IN, Command.LEVEL, Command.SETTINGS, Command.HELP, Command.STATISTICS, Command.REPLAY),
    *(*OPENING_FILES, Command.IMPORT, Command.PAUSE, Command.ARCADE, Command.MEDALS, Command.PACE),
    *(Command.DAILY_RUN, Command.DUEL),
)


def listed_commands() -> list[Command]:
    """The commands in the list of actions. Moves come last, so a stray Enter makes none."""
    last = [Command.OPEN, Command.FLAG, *DIRECTIONS, Command.ACTIONS]
    first = (each for each in Command if each not in last and each.when is not When.ELSEWHERE)
    return [*first, *last]
