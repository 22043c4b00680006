"""The one controller: every front end gives it commands, and listens to its events."""

import math
from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import Any

from sweeper.base.translation import gettext
from sweeper.control import prompts
from sweeper.control.events import (
    CursorNeeded,
    Event,
    GameBegan,
    HandedOver,
    Listener,
    MarksChanged,
    MoveMade,
    Refused,
    SettingsChanged,
    StoreRepaired,
)
from sweeper.control.messages import Messages
from sweeper.control.pauses import PauseCause
from sweeper.control.prompts import Grant
from sweeper.control.saver import Saver, resumable
from sweeper.control.session import Session
from sweeper.control.side_boards import SideBoards
from sweeper.control.stakes import Stakes, pause_a_race
from sweeper.control.syncing import Syncing
from sweeper.game.clock import SYSTEM_CLOCK, Clock
from sweeper.game.game import Game
from sweeper.game.modes import Mode
from sweeper.game.record import Kind, Record
from sweeper.rules import Board, State
from sweeper.settings.commands import DIRECTIONS, PAUSING, Command, When
from sweeper.settings.file import SettingsFile
from sweeper.settings.options import Settings, next_choice
from sweeper.store.in_progress.autosave import Autosave
from sweeper.store.store import CHORE_SECONDS, Store
from sweeper.words.levels import kind_title
from sweeper.words.sentences import sentence
from sweeper.words.store import repair_texts

RESULT_GUARD_SECONDS = 0.5  # after a game ends, a late key press does not start the next
_NEED_THE_BOARD = (When.UNFINISHED, When.PLAYING)
_AT_THE_CURSOR = (Command.OPEN, Command.FLAG)
_HELP = (Command.HINT, Command.ODDS)


class Controller:
    """Decides what a command means just now, and asks first where a game would be lost.

    Events go to the saver and then to the listeners, so nothing is shown before it is saved.
    """

    def __init__(
        self,
        settings_file: SettingsFile,
        store: Store | None,
        clock: Clock = SYSTEM_CLOCK,
        seed: int | None = None,
        rng: Random | None = None,
        paused_by: PauseCause | None = None,
    ) -> None:
        self.settings_file, self.clock, self.now = settings_file, clock, clock.now
        settings_file.apply_language()
        messages = self._messages = Messages(clock.now)
        self.say, self.ask, self.tell = messages.say, messages.ask, messages.tell
        self.session = Session(lambda: settings_file.values, clock, self._emit, seed, rng)
        self.saver = Saver(store, self.session, clock.now)
        self._side_boards = SideBoards(store, self.session, self.say)
        saved = store.saved if store else None
        self.is_in_a_page = False  # streamed to a browser, where leaving ends the stream
        self.skin_problem = ""  # why the window cannot show the skin; a terminal never tries
        self.lacks_a_sound_device = False  # sound is on, and the window has nothing to play it on
        self._cursor_checks: list[Callable[[int], bool]] = []
        self._ended_at, self._restarts_at = -math.inf, math.inf
        self._chores_due = clock.now() + CHORE_SECONDS
        self._seen_settings = self.settings
        self._marked: list[int] = []
        if paused_by:
            self.session.set_pause(paused_by, True)
        saved = resumable(saved, self.settings.kind)
        if saved and not (seed is not None and saved.board.finished):
            state = saved.resume_state
            game = Game(saved.record, clock, state.elapsed_ms, saved.board)
            self.session.resume(game, state.cursor, state.flag_mode)
            self.session.game.note_interruption()
            if not saved.board.finished:
                self.saver.mark_if_seen(saved.record)
            self.session.set_pause(PauseCause.ASKED, state.paused)
        else:
            self.session.begin()
        self._syncing = Syncing(store, self.session, self.say, self.ask) if store else None

    @property
    def settings(self) -> Settings:
        return self.settings_file.values

    @property
    def passing_line(self) -> str:
        return self._messages.passing_line

    @property
    def is_newcomer(self) -> bool:
        """Whether the player has yet to set a best time."""
        return self.saver.store is not None and not self.saver.scores.bests

    @property
    def stakes(self) -> Stakes:
        return Stakes.of(self.session.game, self.saver.scores)

    @property
    def waiting_kind(self) -> Kind | None:
        """The level and mode of a game that waits behind the current one, if any does."""
        waiting = self._side_boards.way_back or self._side_boards.waiting()
        return waiting.record.kind if waiting else None

    @property
    def goes_back(self) -> bool:
        """Whether asking for a new game brings a waiting one back."""
        return self._side_boards.way_back is not None

    def label(self, command: Command) -> str:
        """What a button for the command says just now."""
        goes_back = command is Command.NEW and self.goes_back
        return gettext("Back to your game") if goes_back else command.label

    @property
    def has_just_ended(self) -> bool:
        """Whether the game ended so recently that presses meant for it may still arrive."""
        return self.now() < self._ended_at + RESULT_GUARD_SECONDS

    def listen(self, listener: Listener, is_on_show: Callable[[int], bool] | None = None) -> None:
        """Adds a listener. `is_on_show` says whether its front end shows the cursor at a cell."""
        self._messages.listeners.append(listener)
        if is_on_show:
            self._cursor_checks.append(is_on_show)

    def applies(self, command: Command) -> bool:
        board, day = self.session.game.board, self.session.game.record.day
        hint_steps = self.session.coach.hint_steps
        return {
            When.ALWAYS: True,
            When.UNFINISHED: not board.finished,
            When.PLAYING: board.state is State.PLAYING,
            When.BEGUN: board.state is not State.READY,
            When.FINISHED: board.finished,
            When.DAILY_FINISHED: board.finished and day is not None,
            When.PROVED: bool(hint_steps and hint_steps.hint and not hint_steps.hint.guess),
            When.ELSEWHERE: False,
            When.SPEAKING: self.settings.speech,
            When.LOST: board.state is State.LOST,
            When.LOST_IN_PLAY: board.state is State.LOST and board.opened > 0,
        }[command.when]

    def run(self, command: Command, may_be_a_slip: bool = False) -> None:
        """Runs a command. If it `may_be_a_slip`, as a stick's click may, help asks first."""
        session = self.session
        if command is Command.HINT and self.applies(Command.WHY):
            command = Command.WHY
        if session.paused and (command in DIRECTIONS or command.when in _NEED_THE_BOARD):
            session.uncover()
        elif command is Command.OPEN and session.game.board.finished:
            if not self.has_just_ended:
                self._new_game()
        elif command in _AT_THE_CURSOR and not all(t(session.cursor) for t in self._cursor_checks):
            pass  # no move while the cursor is out of sight; `CursorNeeded` below shows it
        elif command in _HELP and self.applies(command):
            self._offer_help(command, may_be_a_slip)
        elif command in PAUSING and self.applies(command):
            self.pause_for(partial(self._carry_out, command))
        elif self.applies(command):
            self._carry_out(command)
        if command in (*DIRECTIONS, *_AT_THE_CURSOR, Command.NEXT_EDGE):
            self._emit(CursorNeeded(session.cursor))

    def run_from_list(self, command: Command) -> None:
        """Runs a command picked from a list. A pause blocks only opening and flagging."""
        if command.when in _NEED_THE_BOARD and command not in (*_AT_THE_CURSOR, Command.PAUSE):
            self.session.uncover()
        self.run(command)

    def pause_for(self, action: Grant) -> None:
        """Does something that stops the clock, after a question if that costs a race its record."""
        if self.stakes.is_a_race:
            self.ask(pause_a_race(gettext("Pause"), action))
        else:
            action()

    def follow_overlays(self, is_covered: bool, by_prompts_alone: bool) -> None:
        """Pauses while an overlay is open. A race runs on under prompts, so saying no is free."""
        runs_on = by_prompts_alone and self.stakes.is_a_race
        self.session.set_pause(PauseCause.OVERLAY, is_covered and not runs_on)

    def leave(self) -> None:
        """Leaves at once if the game is saved, and otherwise asks first."""
        leave = partial(self._emit, HandedOver(Command.LEAVE))
        if reason := self.saver.try_again():
            self.ask(prompts.leave_unsaved(reason, leave))
        else:
            leave()

    def configure(self, **changes: Any) -> None:
        """Changes settings. Another level or mode waits for a game in progress to end."""
        self.settings_file.change(**changes)
        self._follow_settings()

    def switch_to(self, **changes: Any) -> None:
        """Starts a game of another level or mode. One that is in progress or waits goes on."""

        def switch() -> None:
            self.settings_file.change(**changes)
            self.session.begin()
            self._follow_settings()

        def go_back_to(waiting: Autosave) -> None:
            self._side_boards.bring_back(waiting, puts_aside=True)
            self.configure(**changes)

        kind, game = self.settings._replace(**changes).kind, self.session.game
        if game.in_progress and kind == game.record.kind:
            self.configure(**changes)
        elif waiting := self._side_boards.waiting(kind):
            self.pause_for(partial(go_back_to, waiting))
        else:
            question = gettext("Switch to {kind}?", kind=kind_title(kind))
            self._replace_game(question, gettext("New game"), switch)

    def offer_board(self, record: Record, then: Grant, board: Board | None = None) -> None:
        """Plays a board from a file or a replay beside the game, and then calls `then`."""

        def begin() -> None:
            self._side_boards.begin(record, board)
            then()

        self.pause_for(begin)

    def offer_daily(self, day: date) -> None:
        """Plays a day's board beside the game. One from before yesterday is played as practice."""

        def begin() -> None:
            from sweeper.solver.daily import daily_record  # the classic game never waits for it

            if waiting := self._side_boards.waiting(day=day.toordinal()):
                self._side_boards.bring_back(waiting, puts_aside=True)
            else:
                self._side_boards.begin(daily_record(day))
            if day == self.clock.today() and self.saver.scores.has_a_gap_before(day.toordinal()):
                self.say(gettext("To keep your streak, win yesterday's board today too"))

        game = self.session.game
        if game.in_progress and game.record.day == day.toordinal():
            self.say(gettext("Finish this daily board first"))
        else:
            self.pause_for(begin)

    def tick(self) -> None:
        """Front ends call this after input, and whenever `seconds_to_next_tick` is up."""
        self.session.tick()
        if self.now() >= self._restarts_at and not self.session.pause_causes:
            self.session.begin()
        self.saver.tick()
        if (now := self.now()) >= self._chores_due:
            self._chores_due = now + CHORE_SECONDS
            self.settings_file.refresh()
            self._follow_settings()
        hint_steps = self.session.coach.hint_steps
        marked = [*(hint_steps.cells_in_view if hint_steps else ()), *self.session.marks]
        if marked != self._marked:
            self._marked = marked
            self._emit(MarksChanged(marked))
        if self._messages.listeners and (store := self.saver.store) and self._syncing:
            self._syncing.tick()
            for repair in store.take_repairs():
                self._emit(StoreRepaired(prompts.notice(*repair_texts(repair))))

    def seconds_to_next_tick(self) -> float:
        """How long a front end may sleep, with no input, before something is due."""
        game = self.session.game
        next_second = 1 - game.elapsed_ms % 1000 / 1000 if game.clock_runs else 1
        restart = math.inf if self.session.pause_causes else max(self._restarts_at - self.now(), 0)
        return min(next_second, restart, self.saver.seconds_to_next_tick())

    def close(self) -> None:
        self.saver.close()
        self.settings_file.refresh()

    def _carry_out(self, command: Command) -> None:
        session, settings, record = self.session, self.settings, self.session.game.record
        match command:
            case Command.UP | Command.DOWN | Command.LEFT | Command.RIGHT:
                session.step_cursor(*DIRECTIONS[command])
            case Command.OPEN:
                session.primary(session.cursor)
            case Command.FLAG:
                session.secondary(session.cursor)
            case Command.FLAG_MODE:
                session.toggle_flag_mode()
            case Command.NEXT_EDGE:
                self._jump_to_the_next_edge()
            case Command.PAUSE:
                session.pause()
            case Command.NEW if session.game.is_raced:
                self._new_game()
            case Command.NEW if self.goes_back:
                question = gettext("Give this board up and go back?")
                self._replace_game(question, gettext("Give up"), self._new_game)
            case Command.NEW:
                self._replace_game(
                    gettext("Start a new game?"), gettext("New game"), self._new_game
                )
            case Command.RETRY:
                question = gettext("Try this board again?")
                self._replace_game(
                    question, gettext("Try again"), lambda: session.begin(record.again())
                )
            case Command.UNDO:
                session.begin(record.again(len(record.moves) - 1))
            case Command.SHARE if session.game.in_progress:
                self._offer_to_share()
            case Command.WHY:
                session.coach.press_why()
            case Command.NO_GUESS | Command.LUCKY | Command.COMPETITION:
                family = Mode[command.name]
                is_on = settings.mode.family is family
                self.switch_to(mode=Mode.CLASSIC if is_on else settings.mode_of(family))
            case Command.DAILY:
                self.offer_daily(self.clock.today())
            case Command.CLOCK:
                self.configure(clock=not settings.clock)
            case Command.THEME:
                self.configure(theme=next_choice("theme", settings.theme))
            case Command.SOUND:
                self.configure(sound=not settings.sound)
                self.say(gettext("Sound is off") if settings.sound else gettext("Sound is on"))
            case Command.SPEECH:
                self.configure(speech=not settings.speech)
            case Command.LEAVE if self.stakes.is_a_race:
                self.ask(pause_a_race(gettext("Leave"), self._offer_to_leave))
            case Command.LEAVE:
                self._offer_to_leave()
            case _:
                self._emit(HandedOver(command))

    def _new_game(self) -> None:
        if waiting := self._side_boards.way_back:
            self._side_boards.bring_back(waiting, puts_aside=False)
        else:
            self.session.begin()

    def _offer_to_leave(self) -> None:
        if self.is_in_a_page:
            self.ask(prompts.end_the_stream(self.leave))
        else:
            self.leave()

    def _offer_to_share(self) -> None:
        """Counts copying the position as help, because pasting it back would show the odds."""

        def share() -> None:
            self.session.ask_for_help()
            self._emit(HandedOver(Command.SHARE))

        if self.session.game.is_practice:
            share()
        else:
            self.ask(self.stakes.take_help(Command.SHARE, False, share))

    def _replace_game(self, question: str, yes: str, replace: Grant) -> None:
        if self.session.game.in_progress:
            self.ask(self.stakes.give_up(question, yes, replace))
        else:
            replace()

    def _jump_to_the_next_edge(self) -> None:
        from sweeper.solver.edges import next_edge  # the first frame need not wait for it

        session, board = self.session, self.session.game.board
        if (cell := next_edge(board.level, board.view, session.cursor)) is not None:
            session.move_cursor(cell)

    def _offer_help(self, command: Command, may_be_a_slip: bool) -> None:
        def give() -> None:
            coach = session.ask_for_help()
            coach.press_hint(session.cursor) if command is Command.HINT else coach.toggle_odds()

        session, game = self.session, self.session.game
        if not game.in_progress:  # no help is needed yet, so the game does not become practice
            if session.marks:
                self.say(gettext("The marked cell is safe"))
            else:
                self.say(gettext("The first cell is always safe"))
        elif self.stakes.help_costs_something or (may_be_a_slip and not game.is_practice):
            self.ask(self.stakes.take_help(command, may_be_a_slip, give))
        else:
            give()

    def _follow_settings(self) -> None:
        before, settings, game = self._seen_settings, self.settings, self.session.game
        if settings != before:
            self._seen_settings = settings
            if settings.language != before.language:
                self.say("")  # it was in the old language
                self.settings_file.apply_language()
            if settings.kind not in (before.kind, game.record.kind) and not game.in_progress:
                self.session.begin()
            self._emit(SettingsChanged(settings))

    def _emit(self, event: Event) -> None:
        self.saver.follow(event)
        match event:
            case MoveMade(change) if change.after.finished:
                self._ended_at = self.now()
                is_raced = self.session.game.is_raced
                if change.outcome.hit and is_raced and self.settings.auto_restart:
                    self._restarts_at = self._ended_at + RESULT_GUARD_SECONDS
            case GameBegan():
                self._restarts_at = math.inf
            case Refused(reason):
                self.say(sentence(reason))
        self._messages.send(event)
