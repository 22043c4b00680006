"""The list of all actions."""

from functools import cached_property, partial

from sweeper.base.translation import N_, gettext
from sweeper.control.arcade.run_choice import todays_run
from sweeper.control.input.key_tips import names_now
from sweeper.control.input.presses import Press
from sweeper.control.pauses import PauseCause
from sweeper.draw.rows import Row
from sweeper.scenes.parts.list_screen import PickList
from sweeper.scenes.parts.search_list import SearchList
from sweeper.settings.commands import DIRECTIONS, WAYS_IN, ZOOMS, Command, listed_commands

# The list opens on one of these. Whichever comes first must be harmless, as Enter may be a slip.
_IN_PLAY = (
    *(Command.FLAG_MODE, Command.HINT, Command.PRACTISE, Command.ODDS, Command.NEXT_EDGE),
    *(Command.PAUSE, Command.RETRY, Command.SHARE),
)
_AFTERWARDS = (
    *(Command.WHY, Command.NEW, Command.RETRY, Command.UNDO, Command.PRACTISE, Command.REPLAY),
    *(Command.FIGURES, Command.COPY, Command.SHARE),
)
_READING = (Command.READ_AROUND, Command.READ_ROW, Command.READ_STATUS)
_GROUPS = {
    N_("Games and modes"): (
        *(Command.NEW, Command.LEVEL, Command.DAILY, Command.ARCADE, Command.DAILY_RUN),
        *(Command.DUEL, Command.NO_GUESS, Command.LUCKY, Command.COMPETITION),
    ),
    N_("Your progress"): (
        *(Command.HELP, Command.REPLAY, Command.STATISTICS, Command.PACE, Command.MEDALS),
    ),
    N_("Files and backups"): (Command.FILE, Command.PASTE, Command.IMPORT, Command.BACK_UP),
    N_("Look and sound"): (
        *(Command.THEME, Command.SOUND, Command.SPEECH, Command.CLOCK, Command.FULLSCREEN),
    ),
    N_("Everything else"): (Command.SETTINGS, Command.MENU, Command.LEAVE),
}
_MOVING = (*ZOOMS, Command.OPEN, Command.FLAG, *DIRECTIONS)


class Actions(SearchList):
    """Lists what can be done just now, in groups. Its search finds every action."""

    heading = N_("All actions")
    confirm_word = N_("run")

    def all_rows(self) -> list[Row]:
        return [self._row(command) for command in listed_commands()]

    def rows(self) -> list[Row]:
        if self.query:
            return super().rows()
        now: tuple[Command, ...] = _AFTERWARDS if self.session.game.board.finished else _IN_PLAY
        if PauseCause.ASKED in self.session.pause_causes:
            now = (Command.PAUSE, *now)
        rows: dict[Command, Row] = {}
        for group, commands in {N_("This board"): (*now, *_READING), **_GROUPS}.items():
            for command in commands:
                if command not in rows and self.controller.applies(command):
                    rows[command] = self._row(command)
                    rows[command].group = gettext(group)
        # Not every player can type, so the rest has a way in besides the search.
        moving = Row(gettext("Moving and zooming…"), self._offer_moving)
        moving.group = rows[Command.LEAVE].group
        return [*rows.values(), moving]

    def press(self, press: Press) -> None:
        if press.command in WAYS_IN and not press.text:
            self.close()
        else:
            super().press(press)

    @cached_property
    def _todays_run(self) -> str:
        return todays_run(self.controller).text

    def _row(self, command: Command) -> Row:
        run = partial(self._choose, command) if self.controller.applies(command) else None
        label = self.controller.label(command)
        if command is Command.PAUSE and PauseCause.ASKED in self.session.pause_causes:
            label = gettext("Pause: resume")
        keys = names_now(self.session, self.host.bindings, command, self.host.input.device)
        note = self._todays_run if command is Command.DAILY_RUN else ""
        return Row(label, run, keys, note, synonyms=command.synonyms)

    def _offer_moving(self) -> None:
        rows = [self._row(command) for command in _MOVING]
        self.host.push(PickList(self.host, gettext("Moving and zooming"), rows))

    def _choose(self, command: Command) -> None:
        self.host.close_overlays()  # the menu closes too, because the actions are for the board
        if command is not Command.ACTIONS:
            self.controller.run_from_list(command)
