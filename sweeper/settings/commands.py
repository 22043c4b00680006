"""Every action, once. Bindings, the hint line, the list of actions and the docs are fed by it."""

from enum import Enum, auto


class When(Enum):
    ALWAYS = auto()
    UNFINISHED = auto()
    PLAYING = auto()
    BEGUN = auto()
    LOST = auto()


class Command(Enum):
    """Label, default keys, default pad buttons and when it applies."""

    UP = "Move up", "Up K", "Up"
    DOWN = "Move down", "Down J", "Down"
    LEFT = "Move left", "Left H", "Left"
    RIGHT = "Move right", "Right L", "Right"
    OPEN = "Open, or open around a number", "Enter R", "A", When.UNFINISHED
    FLAG = "Flag", "/ F Space", "X B", When.UNFINISHED
    NEW = "New game", "N F2", "Y"
    LEVEL = "Choose a level", "D Tab", "RB LB"
    NO_GUESS = "No-guess boards on or off", ""
    DAILY = "Daily board", "Ctrl+D"
    HINT = "Hint", "I", "LS", When.UNFINISHED
    ODDS = "Show or hide the odds", "O", "RS", When.UNFINISHED
    RETRY = "Retry this board", "Ctrl+R", "", When.BEGUN
    UNDO = "Take back the losing move", "U Ctrl+Z", "", When.LOST
    REPLAY = "Replay and review the last game", "V"
    STATISTICS = "Statistics and past games", "G"
    FILE = "Open a replay or board file", "Ctrl+O"
    BACK_UP = "Back up the history", ""
    IMPORT = "Import games from a backup", ""
    PAUSE = "Pause", "P", "Back", When.PLAYING
    CLOCK = "Hide or show the clock", "T"
    THEME = "Switch the theme", "Ctrl+T"
    SOUND = "Sound on or off", "M"
    ZOOM_IN = "Zoom in", "+ =", "RT"
    ZOOM_OUT = "Zoom out", "-", "LT"
    ZOOM_FIT = "Zoom to fit", "0"
    FULLSCREEN = "Fullscreen", "F11 Alt+Enter"
    SETTINGS = "Settings", "Ctrl+,"
    HELP = "How to play", "F3"
    ACTIONS = "All actions", "Ctrl+K F1", "Start"
    LEAVE = "Leave", "Esc Ctrl+Q"

    def __init__(self, label: str, keys: str, pad: str = "", when: When = When.ALWAYS) -> None:
        self.label = label
        self.keys = tuple(keys.split())
        self.pad = tuple(pad.split())
        self.when = when


# A pad has few buttons, so those with no use on a finished board take on another.
PAD_WHEN_FINISHED = {
    Command.PAUSE: Command.UNDO,
    Command.HINT: Command.RETRY,
    Command.ODDS: Command.REPLAY,
}
DIRECTIONS = {
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
}
# Further words by which the list of actions finds a command.
SYNONYMS = {
    Command.OPEN: "chord reveal",
    Command.UNDO: "undo",
    Command.ODDS: "probability chance",
    Command.NEW: "restart",
    Command.BACK_UP: "backup save export copy",
    Command.IMPORT: "history restore merge",
    Command.LEVEL: "difficulty beginner intermediate expert custom size",
    Command.CLOCK: "timer",
    Command.THEME: "dark light contrast",
    Command.SOUND: "mute audio",
    Command.SETTINGS: "options preferences keys bindings volume",
    Command.HELP: "help rules",
    Command.FULLSCREEN: "window",
    Command.LEAVE: "quit exit close",
}


def listed_commands() -> list[Command]:
    """Moves come last: nobody opens the list to make one, and a stray Enter should not."""
    last = [Command.OPEN, Command.FLAG, *DIRECTIONS, Command.ACTIONS]
    return [each for each in Command if each not in last] + last
