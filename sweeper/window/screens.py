"""Which screen a command or a file opens.

This is the one place where screens are imported late, which keeps them out of the first frame.
"""

from collections.abc import Callable, Container
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from sweeper.base.errors import FileError, SweeperError
from sweeper.base.translation import gettext
from sweeper.game.replay import Replay
from sweeper.play.prompts import Prompt
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.store.store import Store

if TYPE_CHECKING:
    from sweeper.formats.positions import Sight


class Screens:
    """Puts screens on the host's stack. With no store, only replays can be watched."""

    def __init__(self, host: Host, store: Store | None) -> None:
        self._host, self._controller, self._store = host, host.controller, store
        self._last_folder: Path | None = None

    def open(self, command: Command) -> None:
        """Does nothing for a command that has no screen."""
        host, store = self._host, self._store
        match command:
            case Command.MENU | Command.LEVEL:
                from sweeper.scenes.home import Home

                host.push(Home(host))
            case Command.FIGURES:
                from sweeper.game.measures import Timeline
                from sweeper.scenes.figures import FiguresScreen

                game = self._controller.session.game
                timeline = Timeline(Replay.of(game.record, game.elapsed_ms))
                host.push(FiguresScreen(host, *timeline.at_the_end()))
            case Command.ACTIONS:
                from sweeper.scenes.actions import Actions

                host.push(Actions(host))
            case Command.SETTINGS:
                from sweeper.scenes.settings import SettingsScreen

                host.push(SettingsScreen(host))
            case Command.HELP if store:
                from sweeper.scenes.learn import Learn

                host.push(Learn(host, store))
            case Command.PRACTISE if (walk := self._controller.session.coach.walk) and walk.hint:
                from sweeper.scenes.learn import practise

                practise(host, walk.hint.pattern)
            case Command.STATISTICS if store:
                from sweeper.scenes.statistics import Statistics

                host.push(Statistics(host, store))
            case Command.REPLAY if store:
                self._watch_last_game(store)
            case Command.FILE:
                from sweeper.formats import READERS, positions

                extensions = [*READERS, positions.EXTENSION]
                self._pick_file(gettext("Open a file"), extensions, self._open_file)
            case Command.PASTE:
                self._paste()
            case Command.SHARE:
                self._share()
            case Command.BACK_UP if store:
                from sweeper.scenes.backups import back_up

                back_up(host, store)
            case Command.IMPORT if store:
                from sweeper.scenes.backups import EXTENSION, import_from

                start = partial(import_from, host, store)
                self._pick_file(gettext("Import games from"), [EXTENSION], start)

    def show(self, prompt: Prompt) -> None:
        from sweeper.scenes.dialog import Dialog

        if prompt.replaces_overlays:
            self._host.close_overlays()
        self._host.push(Dialog(self._host, prompt))

    def start_next_lesson(self) -> None:
        from sweeper.scenes.learn import Learn

        if self._store:
            self._host.push(learn := Learn(self._host, self._store))
            if lesson := learn.progress.next_lesson():
                learn.start(lesson)

    def choose_custom_board(self) -> None:
        from sweeper.scenes.custom import Custom

        self._host.push(Custom(self._host))

    def watch(self, replay: Replay) -> None:
        from sweeper.scenes.replay import ReplayScreen

        self._host.push(ReplayScreen(self._host, replay))

    def study(self, position: "Sight") -> None:
        from sweeper.scenes.position import PositionScreen

        self._host.push(PositionScreen(self._host, position))
        self._host.close_overlays(but_the_top=True)

    def play_board(self, replay: Replay, moves: int = 0) -> None:
        try:
            if not self._store:
                raise SweeperError(
                    gettext("another copy of Sweeper is running; open the file there")
                )
            self._controller.offer_board(replay.to_practise(moves), self._host.close_overlays)
        except SweeperError as error:
            self._controller.tell(gettext("Cannot play this board"), str(error))

    def open_dropped(self, path: Path) -> None:
        from sweeper.scenes.backups import EXTENSION, offer_import

        if self._store and path.suffix.lower() == EXTENSION:
            offer_import(self._host, self._store, path)
        else:
            self._open_file(path)

    def _pick_file(
        self, title: str, extensions: Container[str], use: Callable[[Path], object]
    ) -> None:
        from sweeper.scenes.files import Files

        def picked(path: Path) -> None:
            self._last_folder = path.parent
            use(path)

        self._host.push(Files(self._host, title, self._last_folder, extensions, picked))

    def _paste(self) -> None:
        from sweeper.formats import links, positions

        try:
            text = _clipboard_text()[: positions.MAX_BYTES].removeprefix("\N{BOM}")
            if board := links.read(text):
                self.play_board(board)
            else:
                self.study(positions.read(text))
        except SweeperError as error:
            reason = gettext(
                "The clipboard holds no board link or position: {reason}.", reason=error
            )
            self._controller.tell(gettext("Cannot paste this"), reason)

    def _share(self) -> None:
        """A link has the mines, so it is given only once the game is over."""
        from sweeper.formats import links, positions

        game = self._controller.session.game
        if game.board.finished and game.record.mines:
            pygame.scrap.put_text(links.write(game.board.level, game.record.mines))
            self._controller.say(gettext("Copied a link to this board"))
        else:
            pygame.scrap.put_text(positions.write(game.board.level, game.board.view))
            self._controller.say(gettext("Copied the position"))

    def _open_file(self, path: Path) -> None:
        from sweeper.formats import positions, read_position, read_replay

        try:
            if path.suffix.lower() == positions.EXTENSION:
                self.study(read_position(path))
                return
            replay = read_replay(path)
        except FileError as error:
            self._controller.tell(gettext("Cannot open this file"), f"{path.name}: {error.reason}")
            return
        if replay.record.moves:
            self.watch(replay)
            self._host.close_overlays(but_the_top=True)  # so that the clock never runs in between
        else:
            self.play_board(replay)

    def _watch_last_game(self, store: Store) -> None:
        """From memory where it can be, so that it works while saving fails."""
        game, unfiled = self._controller.session.game, store.last_unfiled()
        if game.board.finished:
            self.watch(Replay.of(game.record, game.elapsed_ms))
        elif unfiled and unfiled.ending:
            self.watch(Replay.of(unfiled.record, unfiled.ending.figures.time_ms))
        else:
            with store.history() as history:
                if key := history.last():
                    self.watch(history.replay(key))
                else:
                    self._controller.say(gettext("No game is over yet, so there is no replay"))


def _clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (UnicodeDecodeError, pygame.error):
        raise SweeperError(gettext("it is not UTF-8 text")) from None
