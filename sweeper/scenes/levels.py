"""The level picker."""

from typing import TYPE_CHECKING

from sweeper.commands import Command
from sweeper.controls.events import Press
from sweeper.draw.widgets import Cards, Row
from sweeper.levels import STANDARD, Level
from sweeper.scenes import routes
from sweeper.scenes.menu import Menu
from sweeper.status import clock_text
from sweeper.store.archive import Best

if TYPE_CHECKING:
    from sweeper.app import App

_LEVELS = list(STANDARD.values())


class Levels(Menu):
    title = "Level"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        level = self.session.settings.difficulty
        self.index = _LEVELS.index(level) if level in _LEVELS else 0

    def rows(self) -> list[Row]:
        return [
            Cards([self._card(level) for level in _LEVELS], self.index, self._point, self._pick)
        ]

    def press(self, press: Press) -> None:
        if press.command is Command.LEVEL:
            self._point((self.index + (-1 if press.name == "LB" else 1)) % len(_LEVELS))
        else:
            super().press(press)

    def _card(self, level: Level) -> tuple[str, str, str]:
        best_ms, won = self.session.store.bests.get(level, Best())
        record = "No best yet" if best_ms is None else f"Best {clock_text(best_ms)} · {won:,} won"
        return level.title, f"{level.width} × {level.height}, {level.mines} mines", record

    def _point(self, index: int) -> None:
        self.index = index

    def _pick(self, index: int) -> None:
        self.close()
        routes.choose_level(self.app, _LEVELS[index])
