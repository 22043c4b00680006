"""Arcade being played: a run, its clock and its next boards, in a session of its own."""

import math
from collections.abc import Callable
from random import Random

from sweeper.arcade import moves, offers
from sweeper.arcade.moves import RunStep
from sweeper.arcade.offers import Offer
from sweeper.arcade.origins import PracticeScore, SeedSource, WantedRun, of_the_day
from sweeper.arcade.route import deal_stage
from sweeper.arcade.run import StagePlan
from sweeper.arcade.saving import SavedRun
from sweeper.arcade.scores import Score
from sweeper.arcade.stage_deal import StageDeal
from sweeper.base.job import SLICE_SECONDS, Job
from sweeper.control.arcade.run_choice import begin_run
from sweeper.control.arcade.saver import ArcadeSaver
from sweeper.control.controller import Controller
from sweeper.control.events import CursorMoved, Event, FlagModeChanged, PauseChanged
from sweeper.control.pauses import PauseCause
from sweeper.control.saver import CURSOR_SAVE_SECONDS
from sweeper.game.clock import GameClock
from sweeper.game.game import Game
from sweeper.game.record import Move, Record
from sweeper.rules import Action
from sweeper.store.store import Store

# A cleared board stays for this long, so that a late click for it cannot choose what comes next.
INTERLUDE_SECONDS = 0.8
DEFEAT_SECONDS = 2.2  # likewise, after a boss
ENTRANCE_SECONDS = 2.4  # a boss comes in for this long, while the clock and the board wait
_DEALING_SECONDS = 0.001  # of each turn of the loop, while a stage is being played


class Arcade:
    """Plays runs on a controller of its own. The classic game waits, untouched, in `game`."""

    def __init__(
        self, game: Controller, store: Store, rng: Random, wanted: WantedRun | None = None
    ) -> None:
        self._clock, self._rng = game.clock, rng
        self.controller = Controller(game.settings_file, None, game.clock)
        self.session, self.saver = self.controller.session, ArcadeSaver(store, game.clock)
        self.session.own_rules = self._play
        self.controller.listen(self._follow)
        self.on_step: Callable[[RunStep], object] = lambda _: None
        self.on_refusal: Callable[[], object] = lambda: None  # called if a stage forbids a flag
        self.is_under_a_press: Callable[[], bool] = lambda: False  # twists and bosses then wait
        self._cursor_due = math.inf
        has_a_journal = bool(store.journals())
        self.begin(wanted)
        self.is_first_visit = not (has_a_journal or self.saver.scores.endings)

    @property
    def busy(self) -> bool:
        if self.run.ending:
            return False
        is_between_stages = self.run.stage.is_cleared and not self.offer
        is_dealing = not all(job.done for job in self._deals.values())
        return self._stopwatch.running or self._is_waiting or is_between_stages or is_dealing

    @property
    def offer(self) -> Offer | None:
        """What there is to choose, once the cleared board has had its moment."""
        return None if self._is_waiting else offers.offer_of(self.run)

    @property
    def is_at_an_entrance(self) -> bool:
        return self._is_waiting and not self.run.stage.is_cleared

    @property
    def can_change_its_kind(self) -> bool:
        """Whether it may still become relaxed or timed. A code has settled that."""
        return not (self.run.has_begun or self.run.ending or self.origin.source is SeedSource.CODE)

    @property
    def is_todays_run(self) -> bool:
        today = of_the_day(self._clock.today())
        return (self.run.seed, self.origin.source) == (today.seed, SeedSource.DAY)

    @property
    def target(self) -> tuple[int, int] | PracticeScore | None:
        """The next place in the table to reach, with the score to beat; None at the top."""
        if self.origin.is_practice:
            return PracticeScore(self.origin.rival, self.run.score)
        ahead = [each.points for each in self.table if each.points >= self.run.score]
        return (len(ahead), ahead[-1]) if ahead else None

    @property
    def saved(self) -> SavedRun:
        session, (initials, signed_at) = self.session, self._signature
        return SavedRun(
            self.run,
            self._began_at,
            session.cursor,
            session.flag_mode,
            initials,
            signed_at,
            self.origin,
        )

    @property
    def score(self) -> Score | None:
        """The run's score, once it is over."""
        return self.saved.score if self.run.ending else None

    def current_table(self) -> list[Score]:
        """The table that this run plays for."""
        if self.origin.is_practice:
            return []
        return self.saver.scores.table(self.run.is_relaxed, self.run.rules)

    def begin(self, wanted: WantedRun | None = None) -> None:
        """Goes on with a waiting run, paused, or else begins a new one."""
        saved = begin_run(self.saver, wanted, self.controller.settings.relaxes, self._rng)
        self.origin = saved.origin
        self.run, self._began_at, self._signature = saved.run, saved.began_at, ("", 0)
        self.table = self.current_table()  # as it was before this run
        self._stopwatch = GameClock(self._clock.now, self.run.ms)
        self._waits_until = -math.inf
        is_paused = self.run.has_begun and not self.run.stage.is_cleared
        self._show_the_stage(saved.cursor, saved.flag_mode, is_paused)

    def tick(self) -> None:
        self._pass_time()
        run, now = self.run, self._clock.now()
        if self.can_change_its_kind and run.is_relaxed != self.controller.settings.relaxes:
            self.run = run._replace(is_relaxed=not run.is_relaxed)
            self.table = self.current_table()
            self._save()
        if now >= self._cursor_due:
            self._save()
        if run.ending:
            return
        self._run_clock()  # an entrance may be over
        chosen = offers.next_plan(run)
        wanted = [self._deals[chosen]] if chosen else self._deals.values()
        if job := next((job for job in wanted if not job.done), None):
            job.advance(SLICE_SECONDS if run.stage.is_cleared else _DEALING_SECONDS)
        if chosen and not self._is_waiting and (deal := self._deals[chosen].result):
            self._go_on_to(chosen, deal)

    def choose(self, index: int) -> None:
        """Takes that one of the `offer`'s choices."""
        self.session.uncover()
        self._take(offers.choose(self.run, index))
        self.tick()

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
        stage, seed = self.run.stage, self.run.seed
        self._deals = {plan: Job(deal_stage(seed, plan)) for plan in offers.plans_ahead(self.run)}
        record = Record(stage.layout.level, stage.layout.mines)
        self.session.replace(Game(record, self._clock, board=stage.board), cursor, flag_mode)
        self.session.set_pause(PauseCause.ASKED, is_paused)
        self._run_clock()

    def _go_on_to(self, plan: StagePlan, deal: StageDeal) -> None:
        step = offers.enter(self.run, plan, deal)
        self.run, self._waits_until = (
            step.after,
            self._clock.now() + ENTRANCE_SECONDS * bool(plan.boss),
        )
        self.table = self.current_table()  # a run of 3.0.0 comes under today's rules just now
        is_paused = PauseCause.ASKED in self.session.pause_causes
        self._show_the_stage(deal.start, self.session.flag_mode, is_paused)
        self._save()
        self.on_step(step)

    @property
    def _is_waiting(self) -> bool:
        return self._clock.now() < self._waits_until

    def _pass_time(self, is_for_a_move: bool = False) -> None:
        if self._stopwatch.running:
            is_pressed = is_for_a_move or self.is_under_a_press()
            self._take(moves.pass_time(self.run, self._stopwatch.read_ms(), is_pressed))

    def _follow(self, event: Event) -> None:
        match event:
            case CursorMoved():
                self._cursor_due = self._clock.now() + CURSOR_SAVE_SECONDS
            case FlagModeChanged():
                self._save()
            case PauseChanged():
                if self._stopwatch.running:
                    self.save_the_clock()
                self._run_clock()

    def _play(self, action: Action, cell: int) -> None:
        self._pass_time(is_for_a_move=True)
        run = self.run
        if not (run.allows(action) or run.ending):
            self.on_refusal()
        elif not self._is_waiting:
            step = moves.play(run, Move(action, cell, run.ms))
            if step.after.moves > run.moves:
                self._began_at = self._began_at or self.saver.time_of_beginning(run.seed)
                self._take(step)

    def _take(self, step: RunStep) -> None:
        """Saves a step before anything shows it."""
        self.run = step.after
        self.session.take_board(self.run.stage.board)
        if step.clears_a_stage:
            seconds = DEFEAT_SECONDS if self.run.stage.plan.boss else INTERLUDE_SECONDS
            self._waits_until = self._clock.now() + seconds
            self._stopwatch = GameClock(self._clock.now, self.run.ms)
        if step.ends_the_run:
            self.sign(self.saver.scores.last_initials)
        elif not step.is_only_time or step.after.ms // 1000 != step.before.ms // 1000:
            self._save()  # each second too, or killing the game would win time back
        self._run_clock()
        self.on_step(step)

    def _run_clock(self) -> None:
        run = self.run
        is_in_play = run.has_begun and not (run.ending or run.stage.is_cleared or self._is_waiting)
        self._stopwatch.run(is_in_play and not self.session.pause_causes)

    def _save(self) -> None:
        self._cursor_due = math.inf
        self.saver.save(self.saved)
