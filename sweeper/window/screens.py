"""Which screen a command opens.

This is the one place where screens are imported late, which keeps them out of the first frame.
"""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

import pygame

from sweeper.base.errors import SweeperError
from sweeper.base.translation import gettext
from sweeper.control.prompts import Prompt
from sweeper.devices.clipboard import clipboard_text
from sweeper.game.record import Kind
from sweeper.game.replay import Replay
from sweeper.levels import Level
from sweeper.rules import Board
from sweeper.scenes.scene import Host
from sweeper.settings.commands import Command
from sweeper.store.store import Store
from sweeper.window.look import Look
from sweeper.words.sentences import sentence

if TYPE_CHECKING:
    from sweeper.arcade.origins import WantedRun
    from sweeper.control.duel.match import WantedDuel
    from sweeper.control.duel.seats import Seats
    from sweeper.window.opening import FileOpener


class Screens:
    """Puts screens on the host's stack. With no store, only replays can be watched."""

    def __init__(self, host: Host, store: Store | None, look: Look) -> None:
        self._host, self._controller, self._store = host, host.controller, store
        self._look = look
        self.copied = ""  # the last text that is known to have reached the clipboard
        self._being_copied: tuple[str, str] | None = None  # a text, and its confirmation

    @cached_property
    def files(self) -> "FileOpener":
        from sweeper.window.opening import FileOpener

        return FileOpener(self._host, self._store, self._look)

    @cached_property
    def _seats(self) -> "Seats":
        """They last as long as the window, so that friends keep their sides through a break."""
        from sweeper.control.duel.seats import Seats

        return Seats()

    def open(self, command: Command) -> None:
        """Opens a command's screen. Does nothing for a command that has none."""
        host, store = self._host, self._store
        match command:
            case Command.MENU:
                from sweeper.scenes.choosing.main_menu import MainMenu

                host.push(MainMenu(host))
            case Command.FIGURES:
                from sweeper.game.measures import Timeline
                from sweeper.scenes.reviewing.figures import FiguresScreen, PanelSwitch

                game = self._controller.session.game
                timeline = Timeline(Replay.of(game.record, game.elapsed_ms))
                switch = self._controller.configure
                panel = PanelSwitch(
                    lambda: self._controller.settings.always_figures,
                    lambda on: switch(always_figures=on),
                )
                host.push(FiguresScreen(host, *timeline.at_the_end(), panel))
            case Command.ACTIONS:
                from sweeper.scenes.choosing.actions import Actions

                host.push(Actions(host))
            case Command.SETTINGS:
                from sweeper.scenes.configuring.settings import SettingsScreen

                host.push(SettingsScreen(host))
            case Command.HELP if store:
                from sweeper.scenes.learning.learn import Learn

                host.push(Learn(host, store))
            case Command.ARCADE:
                self.play_run()
            case Command.DUEL:
                self.open_duel()
            case Command.DAILY_RUN:
                from sweeper.arcade.origins import of_the_day

                self.play_run(of_the_day(self._controller.clock.today()))
            case Command.PRACTISE if (
                hint_steps := self._controller.session.coach.hint_steps
            ) and hint_steps.hint:
                from sweeper.scenes.learning.learn_menus import practise

                practise(host, hint_steps.hint.pattern)
            case Command.STATISTICS:
                self.show_statistics()
            case Command.PACE:
                self.show_pace(self._controller.session.game.record.level)
            case Command.MEDALS:
                from sweeper.scenes.medals.screen import MedalsScreen

                host.push(MedalsScreen(host))
            case Command.REPLAY if store:
                self._watch_last_game(store)
            case Command.FILE:
                self.files.pick_to_open()
            case Command.PASTE:
                self._paste()
            case Command.SHARE:
                self._share()
            case Command.BACK_UP if store:
                from sweeper.scenes.transferring.backups import back_up

                back_up(host, store)
            case Command.IMPORT:
                self.files.pick_to_import()

    def show(self, prompt: Prompt) -> None:
        from sweeper.scenes.parts.dialog import Dialog

        if prompt.replaces_overlays:
            self._host.close_overlays()
        self._host.push(Dialog(self._host, prompt))

    def play_run(self, wanted: "WantedRun | None" = None) -> None:
        from sweeper.control.arcade.run_choice import warning_of_spoiling
        from sweeper.scenes.arcade.run_screen import RunScreen

        host, game = self._host, self._controller
        if not self._store:
            return
        host.close_overlays()  # so that no run is ever open twice
        host.push(screen := RunScreen(host, self._store, game.session.rng, wanted))
        if warning := warning_of_spoiling(game, screen.arcade.saver, screen.arcade.saved):
            game.tell(gettext("Practice"), warning)

    def open_duel(self, rival: str | None = None, as_it_was_left: bool = False) -> None:
        """Plays that rival. With none, a duel under way goes on, or else the player chooses."""
        from sweeper.control.duel.match import WantedDuel
        from sweeper.control.duel.saver import read_duels
        from sweeper.scenes.duel.set_up import DuelSetUp

        last, _ = read_duels(self._store)
        if rival:
            self._play_duel(WantedDuel(rival))
        elif last and (last.is_at_stake or as_it_was_left):
            self._play_duel(WantedDuel(last.rival), resumes=True)
        elif self._store:
            self._host.push(DuelSetUp(self._host, self._play_duel))

    def _play_duel(self, wanted: "WantedDuel", resumes: bool = False) -> None:
        from sweeper.scenes.duel.duel_screen import DuelScreen

        if self._store:
            self._host.close_overlays()  # so that no duel is ever open twice
            screen = DuelScreen(self._host, self._store, self._seats, wanted)
            self._host.push(screen)
            if not resumes:
                screen.offer(wanted)

    def start_next_lesson(self) -> None:
        from sweeper.scenes.learning.learn import Learn

        def start(store: Store) -> None:
            self._host.push(learn := Learn(self._host, store))
            if lesson := learn.progress.next_lesson():
                learn.start(lesson)

        if self._store:
            self._controller.pause_for(partial(start, self._store))

    def choose_custom_board(self) -> None:
        from sweeper.scenes.choosing.custom import Custom

        self._controller.pause_for(lambda: self._host.push(Custom(self._host)))

    def choose_skin(self) -> None:
        self.files.pick_a_skin()

    def show_statistics(self, kind: Kind | None = None) -> None:
        from sweeper.scenes.past_games.statistics import Statistics

        if self._store:
            self._host.push(Statistics(self._host, self._store, kind))

    def watch(self, load: Callable[[], Replay], example: tuple[int, str] | None = None) -> None:
        self.files.watch(load, example=example)

    def show_pace(self, level: Level) -> None:
        from sweeper.scenes.past_games.pace import PaceScreen

        if self._store:
            self._host.push(PaceScreen(self._host, self._store, level))

    def play_board(self, replay: Replay, moves: int = 0, board: Board | None = None) -> None:
        try:
            if not self._store:
                raise SweeperError(
                    gettext("another copy of Sweeper is running; open the file there")
                )
            self._controller.offer_board(
                replay.to_practise(moves), self._host.close_overlays, board
            )
        except SweeperError as error:
            self._controller.tell(gettext("Cannot play this board"), f"{sentence(str(error))}.")

    def copy(self, text: str, confirmation: str) -> None:
        """Copies text. In a page, the confirmation waits for the browser, which may refuse."""
        pygame.scrap.put_text(text)
        self._being_copied = text, confirmation
        if not self._controller.is_in_a_page:
            self.confirm_copy()

    def confirm_copy(self) -> None:
        if self._being_copied:
            self.copied, confirmation = self._being_copied
            self._controller.say(confirmation)
        self._being_copied = None

    def _paste(self) -> None:
        """Opens what is on the clipboard. A browser hands that over only on its own Paste."""
        if self._controller.is_in_a_page:
            text = gettext("In a browser, use its own Paste: Ctrl+V, or Cmd+V on a Mac.")
            self._controller.tell(gettext("How to paste"), text)
        else:
            self.files.take_text(clipboard_text)

    def _share(self) -> None:
        """Copies the position, or a link once the game is over, since a link reveals the mines."""
        from sweeper.formats import links, positions

        game = self._controller.session.game
        if game.board.finished and game.record.mines:
            link = links.write(game.board.level, game.record.mines)
            self.copy(link, gettext("Copied a link to this board"))
        else:
            position = positions.write(game.board.level, game.board.view)
            self.copy(position, gettext("Copied the position"))

    def _watch_last_game(self, store: Store) -> None:
        """Reviews the last game, from memory if possible, so that this works while saving fails."""
        game, unfiled = self._controller.session.game, store.last_unfiled()
        if game.board.finished:
            at_the_loss = self._controller.applies(Command.WHY)
            self.files.watch(partial(Replay.of, game.record, game.elapsed_ms), at_the_loss)
        elif unfiled and unfiled.ending:
            self.watch(partial(Replay.of, unfiled.record, unfiled.ending.figures.time_ms))
        else:
            with store.history() as history:
                if key := history.last():
                    self.watch(history.row(key).replay)
                else:
                    self._controller.say(
                        gettext("No game is over yet, so there is nothing to review")
                    )
