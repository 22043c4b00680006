"""A course of Learn being played, in a session of its own that has no store."""

import math
from enum import Enum, auto
from functools import partial

from sweeper.base.job import Job
from sweeper.control.coach import Coach
from sweeper.control.controller import Controller
from sweeper.control.events import Event, MoveMade, PauseChanged
from sweeper.control.game_choice import RESULT_GUARD_SECONDS
from sweeper.control.hint_steps import HintSteps, Note, Passage
from sweeper.game.clock import Clock
from sweeper.game.game import Game
from sweeper.game.record import Record
from sweeper.learn.courses import Course, Rush
from sweeper.learn.exercise import Exercise, Fault, Slip
from sweeper.rules import MINE, OPENABLE, Action
from sweeper.settings.file import SettingsFile
from sweeper.words import learning as words

RUSH_PRAISE_SECONDS = 0.3
STRAY_MOVE_SECONDS = 0.25  # a move this soon after a new board was meant for the previous one


class Phase(Enum):
    LOADING = auto()
    READY = auto()  # a rush's rules are on show, and its first puzzle is not
    ASKING = auto()
    SOLVED = auto()
    FAILED = auto()  # in a rush, where there is no second try
    OVER = auto()


_AT_REST = (Phase.READY, Phase.FAILED, Phase.OVER)  # in these, a rush waits for the player anyway


class Training:
    def __init__(self, course: Course, settings_file: SettingsFile, clock: Clock) -> None:
        self.course, self._now = course, clock.now
        self.rush = course if isinstance(course, Rush) else None
        self.controller = Controller(settings_file, None, clock)
        self.board_session = self.controller.session
        self.board_session.allows = self._allows
        self.controller.listen(self._follow)
        self.exercise: Exercise | None = None
        self.fault: Fault | None = None
        self._is_answered = False
        self._since = -math.inf
        self._load()

    @property
    def coach(self) -> Coach:
        return self.board_session.coach

    @property
    def hint_steps(self) -> HintSteps | None:
        return self.coach.hint_steps

    @property
    def busy(self) -> bool:
        is_timed = self.rush and (self.rush.clock.running or self.phase is Phase.SOLVED)
        return bool(self.phase is Phase.LOADING or is_timed or self.coach.busy)

    @property
    def hides_the_board(self) -> bool:
        return self.board_session.paused or self.phase is Phase.READY

    @property
    def can_hint(self) -> bool:
        return self.phase is Phase.FAILED or (self.phase is Phase.ASKING and not self.rush)

    @property
    def can_go_on(self) -> bool:
        """Whether the player may move on. Outside a rush, an exercise may be skipped."""
        return self.phase is not Phase.LOADING and not (self.rush and self.phase is Phase.ASKING)

    @property
    def has_just_changed(self) -> bool:
        """Whether the phase changed so recently that presses meant for the board may still come."""
        return self._age < RESULT_GUARD_SECONDS

    def tick(self) -> None:
        self.coach.advance()
        if self.phase is Phase.LOADING:
            self._job.advance()
            if self._job.done:
                self._begin(self._job.result)
        elif self.rush and self.phase is Phase.ASKING and not self.rush.ms_left:
            self._enter(Phase.OVER)
        elif self.rush and self.phase is Phase.SOLVED and self._age >= RUSH_PRAISE_SECONDS:
            self._load()

    def hint(self) -> None:
        if not (self.can_hint and self.exercise):
            return
        self._answer(False)
        find = partial(self.exercise.hint, self.board_session.game.board, self.board_session.cursor)
        self.coach.step_hint(find, looks_first=self.phase is Phase.ASKING)
        if self.phase is Phase.ASKING and not (
            self.fault and self.fault.has_a_proof and self.hint_steps
        ):
            self.fault = None

    def hide_hint(self) -> None:
        self.coach.hide_hint()
        if self.phase is Phase.ASKING:
            self.fault = None

    def go_on(self) -> None:
        if self.phase is Phase.READY:
            self._enter(Phase.ASKING)
        elif self.can_go_on and self.phase is not Phase.OVER:
            self._load()

    def note(self, controls: dict[str, str]) -> Note:
        """The card's text. `controls` names what opens, flags and chords on the device in use."""
        course, exercise = self.course, self.exercise
        lines = (
            [words.fault_text(self.fault, controls, bool(self.hint_steps))] if self.fault else []
        )
        if self.hint_steps and self.phase is not Phase.OVER:
            note = self.hint_steps.note
            return note._replace(passages=(*map(Passage, lines), *note.passages))
        if self.phase is Phase.OVER:
            lines = words.ending(course)
        elif self.phase is Phase.READY:
            lines = words.rush_rules(course)
        elif exercise and self.phase is Phase.SOLVED:
            lines = words.praise(course, exercise)
        elif exercise and self.phase is not Phase.FAILED:
            lines = [*words.task(course, exercise, controls), *lines]
        return Note(*words.heading(course), tuple(map(Passage, lines)))

    @property
    def _age(self) -> float:
        """Seconds since the current phase began."""
        return self._now() - self._since

    def _load(self) -> None:
        self._job = Job(self.course.next())
        self._enter(Phase.LOADING)

    def _begin(self, exercise: Exercise | None) -> None:
        self.fault = None
        self.coach.hide_hint()
        if exercise is None:
            self._enter(Phase.OVER)
            return
        begins_a_rush = self.rush and not self.exercise
        self.exercise, self._is_answered, board = exercise, False, exercise.board
        mines = frozenset(cell for cell, truth in enumerate(board.truth) if truth == MINE)
        # The cursor starts on an open cell, where it suggests no answer.
        opened = (cell for cell, seen in enumerate(board.view) if seen not in OPENABLE)
        cursor = min(opened, key=partial(board.level.distance, board.level.centre), default=0)
        session = self.board_session
        game = Game(Record(board.level, mines), session.clock, board=board)
        session.resume(game, cursor, session.flag_mode)
        self._enter(Phase.READY if begins_a_rush else Phase.ASKING)

    def _enter(self, phase: Phase) -> None:
        self.phase, self._since = phase, self._now()
        self.board_session.is_timed = bool(self.rush) and phase not in _AT_REST
        self._run_clock()

    def _run_clock(self) -> None:
        if self.rush:
            self.rush.clock.run(self.phase is Phase.ASKING and not self.board_session.pause_causes)

    def _allows(self, action: Action, cell: int) -> bool:
        is_stray = self._age < STRAY_MOVE_SECONDS
        if self.phase is not Phase.ASKING or is_stray or not self.exercise:
            return False
        board = self.board_session.game.board
        fault = self.exercise.fault(board, action, cell)
        # With some settings a finger cannot chord. So a move that should have been a chord is
        # refused once, and accepted when the player makes that slip again.
        if not fault or (fault == self.fault and fault.slip is Slip.NOT_A_CHORD):
            return True
        self.fault = fault
        self.coach.hide_hint()
        if fault.has_a_proof:
            self.coach.step_hint(partial(self.exercise.proof, board, cell), looks_first=False)
        if fault.is_an_error:
            self._answer(False)
        if fault.is_an_error and self.rush:
            if not fault.has_a_proof:
                self.coach.step_hint(partial(self.exercise.hint, board, cell), looks_first=False)
            self._enter(Phase.FAILED)
        return False

    def _follow(self, event: Event) -> None:
        if isinstance(event, PauseChanged):
            self._run_clock()
        elif isinstance(event, MoveMade) and event.change.outcome.changed and self.exercise:
            self.fault = None
            if self.exercise.is_solved(event.change.after):
                self._answer(True)
                self.course.solved()
                self._enter(Phase.SOLVED)

    def _answer(self, was_right: bool) -> None:
        if not self._is_answered:
            self._is_answered = True
            self.course.answered(was_right)
