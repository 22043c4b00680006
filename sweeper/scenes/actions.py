"""The list of all actions."""

from functools import partial

from sweeper.devices.events import Press
from sweeper.draw.rows import Row
from sweeper.play.dispatch import applies, prepare_for_chosen
from sweeper.play.session import PauseCause
from sweeper.play.tips import Tip, names_now
from sweeper.scenes.menu import SearchMenu
from sweeper.settings.commands import Command, listed_commands


class Actions(SearchMenu):
    title = "All actions"

    def all_rows(self) -> list[Row]:
        return [self._row(command) for command in listed_commands()]

    def press(self, press: Press) -> None:
        if press.command is Command.ACTIONS and not press.text:
            self.close()
        else:
            super().press(press)

    def tips(self) -> list[Tip]:
        return [self.arrows_tip("choose"), self.confirm_tip("run"), self.back_tip()]

    def _row(self, command: Command) -> Row:
        run = partial(self._choose, command) if applies(self.session, command) else None
        label = command.label
        if command is Command.PAUSE and PauseCause.ASKED in self.session.pause_causes:
            label = "Pause: resume"
        return Row(
            label,
            run,
            names_now(self.session, self.app.bindings, command, self.app.device),
            "",
            command.synonyms,
        )

    def _choose(self, command: Command) -> None:
        self.close()
        if command is not Command.ACTIONS:
            prepare_for_chosen(self.session, command)
            self.app.play.run(command)
