"""What the screens of Arcade and Duel share."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from sweeper.control.controller import Controller
from sweeper.control.events import Event, GameBegan
from sweeper.control.input.shortcuts import Shortcut
from sweeper.draw.canvas import Canvas
from sweeper.draw.chrome_cache import CachedPart, ChromeCache
from sweeper.draw.keycaps import tips_part
from sweeper.scenes.controls import cached_parts
from sweeper.scenes.parts.board_view import BoardView
from sweeper.scenes.parts.played_board import PlayedBoard
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command


class SideGameScreen(PlayedBoard):
    """A game with its own controller and menu. The classic game waits, untouched, below it."""

    chrome: ChromeCache
    largest_tile: int

    def __init__(self, host: Host, controller: Controller, chrome: ChromeCache) -> None:
        super().__init__(host, controller, host.input.for_another_board(controller))
        self.chrome = chrome

    def run(self, command: Command) -> None:
        if command is Command.MENU:
            self._show_menu()
        else:
            super().run(command)

    def follow(self, event: Event) -> None:
        if isinstance(event, GameBegan):
            self._show_board()
        super().follow(event)

    def _show_menu(self) -> None:
        raise NotImplementedError

    def _board_room(self, bounds: FRect) -> FRect:
        raise NotImplementedError

    def _show_board(self) -> None:
        level, cursor = self.board_session.game.board.level, self.board_session.cursor
        self.view = BoardView(
            self.host, level, cursor, self._board_room, largest_tile=self.largest_tile
        )
        self._begin_board()

    def _passed_on(self, command: Command, label: str = "") -> Shortcut:
        """A shortcut for a command that the classic game's controller carries out."""
        return Shortcut(command, partial(self.controller.run, command), label)

    def _controls_and_tips(self, canvas: Canvas) -> dict[Hashable, CachedPart]:
        controls = self.controls(canvas)
        tips = self.tips_beside(controls) if self.host.is_on_top(self) else []
        return cached_parts(canvas, controls) | {"tips": tips_part(canvas, tips)}
