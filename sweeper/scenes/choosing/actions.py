"""The list of all actions."""

from functools import partial

from sweeper.base.translation import N_, gettext
from sweeper.control.input.key_tips import names_now
from sweeper.control.input.presses import Press
from sweeper.control.pauses import PauseCause
from sweeper.draw.rows import Row
from sweeper.scenes.parts.search_list import SearchList
from sweeper.settings.commands import WAYS_IN, Command, listed_commands


class Actions(SearchList):
    heading = N_("All actions")
    confirm_word = N_("run")

    def all_rows(self) -> list[Row]:
        return [self._row(command) for command in listed_commands()]

    def press(self, press: Press) -> None:
        if press.command in WAYS_IN and not press.text:
            self.close()
        else:
            super().press(press)

    def _row(self, command: Command) -> Row:
        run = partial(self._choose, command) if self.controller.applies(command) else None
        label = self.controller.label(command)
        if command is Command.PAUSE and PauseCause.ASKED in self.session.pause_causes:
            label = gettext("Pause: resume")
        keys = names_now(self.session, self.host.bindings, command, self.host.input.device)
        return Row(label, run, keys, synonyms=command.synonyms)

    def _choose(self, command: Command) -> None:
        self.host.close_overlays()  # the menu closes too, because the actions are for the board
        if command is not Command.ACTIONS:
            self.controller.run_from_list(command)
