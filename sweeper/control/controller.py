"""The one controller: every front end gives it commands, and listens to its events."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from sweeper.base.translation import gettext
from sweeper.control import prompts
from sweeper.control.events import (
    CursorNeeded,
    Event,
    HandedOver,
    Listener,
    MarksChanged,
    Refused,
    SettingsChanged,
    StoreRepaired,
)
from sweeper.control.game_choice import GameChoice
from sweeper.control.messages import Messages
from sweeper.control.pauses import PauseCause
from sweeper.control.prompts import Grant
from sweeper.control.saver import Saver
from sweeper.control.session import Session
from sweeper.control.stakes import Stakes, pause_a_race
from sweeper.control.syncing import Syncing
from sweeper.game.clock import SYSTEM_CLOCK, Clock
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.rules import State
from sweeper.settings.commands import DIRECTIONS, PAUSING, Command, When
from sweeper.settings.file import SettingsFile
from sweeper.settings.options import Settings, next_choice
from sweeper.store.store import CHORE_SECONDS, Store
from sweeper.words.sentences import sentence
from sweeper.words.store import repair_texts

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
        games = self._games = GameChoice(self.session, self.saver, messages, self.pause_for)
        self.offer_board, self.offer_daily = games.offer_board, games.offer_daily
        saved = store.saved if store else None
        self.is_in_a_page = False  # streamed to a browser, where leaving ends the stream
        self.skin_problem = ""  # why the window cannot show the skin; a terminal never tries
        self.lacks_a_sound_device = False  # sound is on, and the window has nothing to play it on
        self._cursor_checks: list[Callable[[int], bool]] = []
        self._chores_due = clock.now() + CHORE_SECONDS
        self._seen_settings = self.settings
        self._marked: list[int] = []
        if paused_by:
            self.session.set_pause(paused_by, True)
        games.resume(saved, has_a_seed=seed is not None)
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
        return self._games.waiting_kind

    @property
    def goes_back(self) -> bool:
        return self._games.goes_back

    def label(self, command: Command) -> str:
        """What a button for the command says just now."""
        goes_back = command is Command.NEW and self.goes_back
        return gettext("Back to your game") if goes_back else command.label

    @property
    def has_just_ended(self) -> bool:
        return self._games.has_just_ended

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
        """Runs a command, if it applies just now.

        `may_be_a_slip` marks a press that is easily made by accident, such as a stick's click.
        Help then asks before it makes the game practice.
        """
        session = self.session
        if command is Command.HINT and self.applies(Command.WHY):
            command = Command.WHY
        if session.paused and (command in DIRECTIONS or command.when in _NEED_THE_BOARD):
            session.uncover()
        elif command is Command.OPEN and session.game.board.finished:
            if not self.has_just_ended:
                self._games.begin_next()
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
        """Runs a command picked from a list.

        On a paused board, a key only ends the pause. A command from a list ends the pause and
        runs as well, unless it would open or flag a cell that the player could not see.
        """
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
        """Pauses while an overlay is open, except a race that only prompts cover.

        A paused race sets no record, so the question whether to pause would itself cost the record.
        """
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
        """Switches to a level or mode, and goes on with a game of that kind if there is one."""

        def switch() -> None:
            self.settings_file.change(**changes)
            self.session.begin()
            self._follow_settings()

        kind = self.settings._replace(**changes).kind
        self._games.offer_kind(kind, partial(self.configure, **changes), switch)

    def tick(self) -> None:
        """Front ends call this after input, and whenever `seconds_to_next_tick` is up."""
        self.session.tick()
        if self._games.seconds_to_restart == 0:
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
        return min(next_second, self._games.seconds_to_restart, self.saver.seconds_to_next_tick())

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
            case Command.NEW:
                self._games.offer_next()
            case Command.RETRY:
                self._games.offer_retry()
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
            if command is Command.HINT and not game.is_practice:
                self.say(gettext("With help, this game is practice and sets no record."))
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
        self._games.follow(event)
        if isinstance(event, Refused):
            self.say(sentence(event.reason))
        self._messages.send(event)
