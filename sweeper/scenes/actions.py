"""The list of all actions."""

from functools import partial

from sweeper.commands import DIRECTIONS, Command
from sweeper.controls.events import Press
from sweeper.draw.rows import Row
from sweeper.hintline import Tip
from sweeper.scenes.menu import SearchMenu
from sweeper.session import Hold

_SYNONYMS = {
    Command.OPEN: "chord reveal",
    Command.UNDO: "undo",
    Command.ODDS: "probability chance",
    Command.NEW: "restart",
    Command.LEVEL: "difficulty beginner intermediate expert custom size",
    Command.CLOCK: "timer",
    Command.THEME: "dark light contrast",
    Command.SOUND: "mute audio",
    Command.SETTINGS: "options preferences keys bindings volume",
    Command.HELP: "help rules",
    Command.FULLSCREEN: "window",
    Command.LEAVE: "quit exit close",
}


class Actions(SearchMenu):
    title = "All actions"

    def all_rows(self) -> list[Row]:
        # Nobody opens this list to make a move, and a stray Enter should not make one.
        moves = [Command.OPEN, Command.FLAG, *DIRECTIONS]
        others = [each for each in Command if each not in (*moves, Command.ACTIONS)]
        return [self._row(command) for command in (*others, *moves, Command.ACTIONS)]

    def press(self, press: Press) -> None:
        if press.command is Command.ACTIONS and not press.text:
            self.close()
        else:
            super().press(press)

    def tips(self) -> list[Tip]:
        return [self.arrows_tip("choose"), self.confirm_tip("run"), self.back_tip()]

    def _row(self, command: Command) -> Row:
        run = partial(self._choose, command) if self.session.applies(command) else None
        label = command.label
        if command is Command.PAUSE and Hold.ASKED in self.session.holds:
            label = "Pause: resume"
        return Row(
            label,
            run,
            self.app.bindings.names(command, self.app.device),
            "",
            _SYNONYMS.get(command, ""),
        )

    def _choose(self, command: Command) -> None:
        self.close()
        if command is not Command.ACTIONS:
            self.app.play.run(command)
