"""The level picker."""

from sweeper.base.translation import N_, gettext
from sweeper.draw.rows import Cards, Row, Switch
from sweeper.levels import STANDARD, Level
from sweeper.play.presses import Press
from sweeper.play.status_line import best_and_won_text, daily_text
from sweeper.scenes.menu import Menu
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.words.levels import board_text, level_title, mines_text, size_text

_LEVELS = list(STANDARD.values())
_CUSTOM = len(_LEVELS)


class Levels(Menu):
    """The levels as cards, with the mode and the daily board below them."""

    heading = N_("Level")
    width = 620

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        level = self.session.settings.difficulty
        self.index = _LEVELS.index(level) if level in _LEVELS else _CUSTOM

    def rows(self) -> list[Row]:
        cards: list[tuple[str, ...]] = [self._card(level) for level in _LEVELS]
        level = self.session.settings.difficulty
        any_size = (gettext("Custom"), gettext("Any size"), gettext("up to 200 × 200"))
        cards.append(
            any_size
            if level in _LEVELS
            else (gettext("Custom"), size_text(level), mines_text(level.mines))
        )
        session = self.session
        return [
            Cards(cards, self.index, self._point, self._pick),
            Switch(
                gettext("No-guess boards: logic alone clears them"),
                session.settings.no_guess,
                self._switch,
            ),
            Row(gettext("Daily board"), self._daily, note=daily_text(self.controller)),
        ]

    def press(self, press: Press) -> None:
        if press.command is Command.LEVEL:
            self.select(0)
            self._point((self.index + (-1 if press.name == "LB" else 1)) % (_CUSTOM + 1))
        else:
            super().press(press)

    def _card(self, level: Level) -> tuple[str, str, str]:
        return level_title(level), board_text(level), best_and_won_text(self.controller, level)

    def _switch(self, no_guess: bool) -> None:
        if no_guess != self.session.settings.no_guess:
            self.controller.run(Command.NO_GUESS)

    def _daily(self) -> None:
        self.close()
        self.controller.run(Command.DAILY)

    def _point(self, index: int) -> None:
        self.index = index

    def _pick(self, index: int) -> None:
        self.index = index
        if index == _CUSTOM:
            self.host.screens.choose_custom_board()
        else:
            self.close()
            self.controller.switch_to(difficulty=_LEVELS[index])
