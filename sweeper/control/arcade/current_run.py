"""Arcade being played: a run, its clock and its next board, in a session of its own."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from sweeper.arcade.run import Earned, Run
from sweeper.arcade.saving import SavedRun
from sweeper.arcade.scores import Score
from sweeper.arcade.stage_deal import StageDeal, deal_stage
from sweeper.base.job import SLICE_SECONDS, Job, finish
from sweeper.control.arcade.saver import ArcadeSaver
from sweeper.control.controller import Controller
from sweeper.control.events import CursorMoved, Event, FlagModeChanged, MoveMade, PauseChanged
from sweeper.control.pauses import PauseCause
from sweeper.control.saver import CURSOR_SAVE_SECONDS
from sweeper.game.clock import GameClock
from sweeper.game.game import Game
from sweeper.game.record import Move, Record
from sweeper.rules import Action, Change
from sweeper.store.store import Store

# A cleared board stays for this long, so that a late click for it cannot cost a life on the next.
INTERLUDE_SECONDS = 0.8
_DEALING_SECONDS = 0.001  # of each turn of the loop, while a stage is being played


class RunStep(NamedTuple):
    """A run went from one state to the next: by a move, with time, or on to a new board."""

    before: Run
    after: Run
    change: Change | None = None
    earned: Earned = Earned()

    @property
    def begins_a_stage(self) -> bool:
        return self.after.stage.layout is not self.before.stage.layout

    @property
    def clears_a_stage(self) -> bool:
        return self.after.stage.is_cleared and not self.before.stage.is_cleared

    @property
    def costs_a_life(self) -> bool:
        return bool(self.change and self.change.outcome.hit)

    @property
    def ends_the_run(self) -> bool:
        return bool(self.after.ending and not self.before.ending)

    def beats_the_score(self, points: int) -> bool:
        return self.before.score <= points < self.after.score


class Arcade:
    """Plays runs on a controller of its own. The classic game waits, untouched, in `game`."""

    def __init__(self, game: Controller, store: Store, rng: Random) -> None:
        self._clock, self._rng = game.clock, rng
        self.controller = Controller(game.settings_file, None, game.clock)
        self.session, self.saver = self.controller.session, ArcadeSaver(store, game.clock)
        self.session.allows = self._allows
        self.controller.listen(self._follow)
        self.on_step: Callable[[RunStep], object] = lambda _: None
        self.on_refusal: Callable[[], object] = lambda: None  # called if a stage forbids a flag
        self._cursor_due = math.inf
        has_a_journal = bool(store.journals())
        self.begin()
        self.is_first_visit = not (has_a_journal or self.saver.scores.endings)

    @property
    def busy(self) -> bool:
        is_between_stages = self.run.stage.is_cleared and not self.run.ending
        is_dealing = not (self._next.done or self.run.ending)
        return self._stopwatch.running or is_between_stages or is_dealing

    @property
    def target(self) -> tuple[int, int] | None:
        """The next place in the table to reach, with the score to beat; None at the top."""
        ahead = [each.points for each in self.table if each.points >= self.run.score]
        return (len(ahead), ahead[-1]) if ahead else None

    @property
    def saved(self) -> SavedRun:
        session, (initials, signed_at) = self.session, self._signature
        return SavedRun(
            self.run, self._began_at, session.cursor, session.flag_mode, initials, signed_at
        )

    @property
    def score(self) -> Score | None:
        """The run's score, once it is over."""
        return self.saved.score if self.run.ending else None

    def current_table(self) -> list[Score]:
        """The table that this run plays for."""
        return self.saver.scores.table(self.run.is_relaxed, self.run.rules)

    def begin(self) -> None:
        """Goes on with a waiting run, paused, or else begins a new one."""
        if not (saved := self.saver.resume()):
            first, is_relaxed = finish(deal_stage(1, self._rng)), self.controller.settings.relaxes
            saved = SavedRun(Run.new(is_relaxed, first), 0, first.start, False)
        self.saver.begin(saved)
        self.run, self._began_at, self._signature = saved.run, saved.began_at, ("", 0)
        self.table = self.current_table()  # as it was before this run
        self._stopwatch = GameClock(self._clock.now, self.run.ms)
        self._cleared_at = -math.inf
        self._show_the_stage(saved.cursor, saved.flag_mode, is_paused=self.run.has_begun)

    def tick(self) -> None:
        self._pass_time()
        run, now = self.run, self._clock.now()
        if not run.has_begun and run.is_relaxed != self.controller.settings.relaxes:
            self.run = run._replace(is_relaxed=not run.is_relaxed)
            self.table = self.current_table()
            self._save()
        if now >= self._cursor_due:
            self._save()
        if run.ending:
            return
        self._next.advance(SLICE_SECONDS if run.stage.is_cleared else _DEALING_SECONDS)
        is_due = run.stage.is_cleared and now >= self._cleared_at + INTERLUDE_SECONDS
        if is_due and (layout := self._next.result):
            self._go_on_to(layout)

    def toggle_pause(self) -> None:
        if self.session.paused:
            self.session.uncover()
        else:
            self.session.pause()

    def give_up(self) -> None:
        self._take(RunStep(self.run, self.run.given_up()))

    def sign(self, initials: str) -> None:
        self._signature = initials, self.saver.time_of_signing()
        self._save()

    def save_the_clock(self) -> None:
        self._pass_time()
        if not self.run.ending:
            self._save()

    def _show_the_stage(self, cursor: int, flag_mode: bool, is_paused: bool) -> None:
        stage = self.run.stage
        self._next: Job[StageDeal] = Job(deal_stage(stage.number + 1, self._rng))
        record = Record(stage.layout.level, stage.layout.mines)
        self.session.replace(Game(record, self._clock, board=stage.board), cursor, flag_mode)
        self.session.set_pause(PauseCause.ASKED, is_paused)
        self._run_clock()

    def _go_on_to(self, layout: StageDeal) -> None:
        before, self.run = self.run, self.run.on_to(layout)
        is_paused = PauseCause.ASKED in self.session.pause_causes
        self._show_the_stage(layout.start, self.session.flag_mode, is_paused)
        self._save()
        self.on_step(RunStep(before, self.run))

    def _pass_time(self) -> None:
        if self._stopwatch.running:
            self._take(RunStep(self.run, self.run.at(self._stopwatch.read_ms())))

    def _allows(self, action: Action, _: int) -> bool:
        self._pass_time()
        if not (self.run.allows(action) or self.run.ending):
            self.on_refusal()
        return self.run.allows(action)

    def _follow(self, event: Event) -> None:
        match event:
            case MoveMade(change) if change.outcome.changed:
                self._play(change)
            case CursorMoved():
                self._cursor_due = self._clock.now() + CURSOR_SAVE_SECONDS
            case FlagModeChanged():
                self._save()
            case PauseChanged():
                if self._stopwatch.running:
                    self.save_the_clock()
                self._run_clock()

    def _play(self, change: Change) -> None:
        move = Move(change.outcome.action, change.outcome.cell, self.run.ms)
        after, earned = self.run.play(move)
        self._began_at = self._began_at or self._clock.unix_ms()
        self._take(RunStep(self.run, after, change, earned))

    def _take(self, step: RunStep) -> None:
        """Saves a step before anything shows it."""
        self.run = step.after
        if step.clears_a_stage:
            self._cleared_at = self._clock.now()
            self._stopwatch = GameClock(self._clock.now, self.run.ms)
        if step.ends_the_run:
            self.sign(self.saver.scores.last_initials)
        elif step.change or step.after.ms // 1000 > step.before.ms // 1000:
            self._save()  # each second too, or killing the game would win time back
        self._run_clock()
        self.on_step(step)

    def _run_clock(self) -> None:
        run = self.run
        is_in_play = run.has_begun and not (run.ending or run.stage.is_cleared)
        self._stopwatch.run(is_in_play and not self.session.pause_causes)

    def _save(self) -> None:
        self._cursor_due = math.inf
        self.saver.save(self.saved)
