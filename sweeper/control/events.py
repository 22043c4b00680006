"""What the controller tells its listeners. Each event is sent at once, to the saver first."""

from collections.abc import Callable
from typing import NamedTuple

from sweeper.control.pauses import PauseCause
from sweeper.control.prompts import Prompt
from sweeper.game.game import Game
from sweeper.rules import Change
from sweeper.settings.commands import Command
from sweeper.settings.options import Settings


class GameBegan(NamedTuple):
    game: Game
    replaced: Game
    puts_aside: bool  # a replaced game in progress waits, and is not given up


class MoveMade(NamedTuple):
    """A move was made. This is also sent for a wasted move, which changed nothing."""

    change: Change
    was_forced: bool = False  # a guess that Lucky mode has made safe


class CellAwaited(NamedTuple):
    """A move was aimed at an open cell that a wave has yet to show, so it should show at once."""

    cell: int


class CursorMoved(NamedTuple):
    cell: int


class CursorNeeded(NamedTuple):
    """A key has used the cursor, so a board that scrolls should bring it into sight."""

    cell: int


class FlagModeChanged(NamedTuple):
    is_on: bool


class MarksChanged(NamedTuple):
    cells: list[int]


class PauseChanged(NamedTuple):
    cause: PauseCause
    applies: bool


class HelpAsked(NamedTuple):
    """The player has taken help, which makes the game practice."""

    game: Game


class Refused(NamedTuple):
    """A move could not be made."""

    reason: str


class SettingsChanged(NamedTuple):
    settings: Settings


class Asked(NamedTuple):
    """The front end shows the prompt, and calls its `grant` on a yes."""

    prompt: Prompt


class StoreRepaired(NamedTuple):
    notice: Prompt


class HandedOver(NamedTuple):
    """The command is the front end's to carry out, because it needs a screen or the window."""

    command: Command


Event = (
    GameBegan
    | MoveMade
    | CellAwaited
    | CursorMoved
    | CursorNeeded
    | FlagModeChanged
    | MarksChanged
    | PauseChanged
    | HelpAsked
    | Refused
    | SettingsChanged
    | Asked
    | StoreRepaired
    | HandedOver
)
Listener = Callable[[Event], object]
