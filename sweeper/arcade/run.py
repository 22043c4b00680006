"""A run as a value, and the hooks by which a twist, a perk or a boss takes part in it.

A run is a pure function of its seed, its choices (see `offers`) and its timed moves (see `moves`).
Times are on the run's own clock, which starts with the first move and stands still during a pause
and between stages.

The two share this module because a run holds its modifiers, and their hooks take and give a run.
"""

import math
from collections.abc import Iterable, Mapping
from enum import Enum, StrEnum, auto
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple

from sweeper.arcade import tuning
from sweeper.arcade.judging import Deduced
from sweeper.arcade.stage_deal import StageDeal
from sweeper.arcade.tuning import CHARGE_A_STEP, STAGES_AN_ACT, Door
from sweeper.base.job import Work
from sweeper.game.record import Move
from sweeper.levels import Level
from sweeper.rules import FLAG, UNOPENED, UNTOLD, Action, Board, State
from sweeper.solver.proofs import Pattern


class RunEnding(StrEnum):
    """The values are stored."""

    TIME_UP = "time-up"
    NO_LIVES = "no-lives"
    GIVEN_UP = "given-up"
    WON = "won"  # the player stopped after the last boss

    @property
    def was_chosen(self) -> bool:
        return self in (RunEnding.GIVEN_UP, RunEnding.WON)


class Sign(Enum):
    """What a twist, a perk or a boss shows on a cell."""

    GEM = auto()
    WATER = auto()
    BLOT = auto()
    ICE = auto()
    AIMED = auto()  # the next attack will land here
    TRAIL = auto()  # the last move was here


class Deed(Enum):
    """What a twist, a perk or a boss can do."""

    PAYS = auto()  # points
    GIVES_TIME = auto()
    TAKES_TIME = auto()
    GIVES_A_LIFE = auto()
    BLOCKS = auto()  # a mine
    OPENS = auto()
    FLAGS = auto()
    FADES = auto()  # gems
    RISES = auto()  # the water
    CRACKS = auto()  # ice
    AIMS = auto()
    STRIKES = auto()
    IS_FOILED = auto()
    FAULTS = auto()  # a flag that nothing proves
    ENDS_THE_COMBO = auto()
    IS_HURT = auto()
    HEALS = auto()


class Happening(NamedTuple):
    by: "Modifier"
    deed: Deed
    cells: tuple[int, ...] = ()
    amount: int = 0  # points, seconds or health


class Limits(NamedTuple):
    lives: int = tuning.LIVES
    combo: int = tuning.MOST_COMBO
    drain: int = tuning.DRAIN_A_SECOND


class JudgedMove(NamedTuple):
    """A move that changed the board, with the run as it was before."""

    before: "Run"
    cell: int
    chosen: int = 0  # the safe cells that it opened itself, without the flood
    pattern: Pattern | None = None  # if it took two numbers or more
    was_a_guess: bool = False  # and happened to be safe
    hit_a_mine: bool = False

    @property
    def is_proved(self) -> bool:
        return bool(self.chosen) and not (self.was_a_guess or self.hit_a_mine)

    def cells_opened(self, now: "Run") -> int:
        """With the flood, and with what the hooks have opened so far."""
        return self.before.stage.board.safe_left - now.stage.board.safe_left


class Modifier:
    """A twist, a perk or a boss. An entry overrides the hooks that it needs, and has no state."""

    key: str  # stored, and the name of its picture
    name: str
    meaning: str  # in one line

    def on_entering(self, run: "Run") -> "Run":
        return run

    def on_move(self, run: "Run", move: JudgedMove) -> "Run":
        """Comes before the move is paid, so the cells that this opens are paid with it."""
        return run

    def percent_for(self, run: "Run", move: JudgedMove) -> int:
        """What a proved move earns, in percent of the usual."""
        return 100

    def on_clearing(self, run: "Run") -> "Run":
        return run

    def signs(self, run: "Run") -> dict[int, Sign]:
        return {}

    def __repr__(self) -> str:
        return self.key


class StageRule(Modifier):
    """What twists and bosses share: they belong to one stage, and may act as it ages."""

    bars_flags = False
    event = ""  # what happens when it is due, to be followed by the seconds or the moves until then

    def is_counting_down(self, run: "Run") -> bool:
        """Whether to announce the `event` just now."""
        return bool(self.event) and run.stage.due is not None

    def holes(self, level: Level, rng: Random) -> frozenset[int]:
        return frozenset()

    def finish_the_deal(self, deal: StageDeal, rng: Random) -> Work[StageDeal]:
        yield None
        return deal

    def on_due(self, run: "Run") -> "Run":
        """Comes when the stage's age reaches `due`, which this must then move on or clear."""
        return run.staged(due=None)

    def guarded(self, run: "Run") -> frozenset[int]:
        """The closed cells that the next move on them does not open. See `on_guard_hit`."""
        return frozenset()

    def on_guard_hit(self, run: "Run", cells: frozenset[int]) -> "Run":
        return run


class Twist(StageRule):
    is_gentle = False  # it can only help, so a calm door may have it

    def sized(self, level: Level) -> Level:
        return level


class Boss(StageRule):
    """See `bosses` for the fight that all of them share."""

    def is_counting_down(self, run: "Run") -> bool:
        return bool(run.stage.aimed)


class Perk(Modifier):
    needs_a_clock = False
    acts_last = False  # of the perks, which otherwise act in the order of taking
    meaning_without_a_clock = ""  # for a perk that does less in a relaxed run

    def meaning_in(self, run: "Run") -> str:
        return (self.meaning_without_a_clock or self.meaning) if run.is_relaxed else self.meaning

    def is_worth_offering(self, run: "Run") -> bool:
        return not (self.needs_a_clock and run.is_relaxed)

    def readiness(self, run: "Run") -> float:
        """From 0 to 1, for a perk that has to charge up."""
        return 1

    def limits(self, usual: Limits) -> Limits:
        return usual

    def on_time_up(self, run: "Run") -> "Run":
        return run


class StagePlan(NamedTuple):
    """A stage as its door shows it."""

    number: int
    level: Level
    seconds: int = 0  # added to the countdown on entering
    times: int = 1  # multiplies its points
    door: Door | None = None  # None for the first stage and the bosses
    twist: Twist | None = None
    boss: Boss | None = None
    gives_a_perk: bool = False

    @property
    def rule(self) -> StageRule | None:
        return self.twist or self.boss

    @property
    def act(self) -> int:
        """Acts count from 1, and go on after the win."""
        return (self.number - 1) // STAGES_AN_ACT + 1

    @property
    def laps(self) -> int:
        """The acts after the win. Each halves all gains of time again, so that every run ends."""
        return max(self.act - tuning.ACTS, 0)


class CurrentStage(NamedTuple):
    plan: StagePlan
    layout: StageDeal
    board: Board
    began_ms: int = 0
    opens: int = 0  # the moves that have opened something
    last_cell: int = 0  # of those moves
    deduced: Deduced = Deduced()
    is_flawless: bool = True  # it has had no mine and no guess
    # The rest is the state of its twist or boss, whose entry says what it means.
    due: int | None = None  # the age at which it next acts
    gauge: int = 0
    full_gauge: int = 0
    marked: frozenset[int] = frozenset()
    aimed: frozenset[int] = frozenset()

    @property
    def number(self) -> int:
        return self.plan.number

    @property
    def is_cleared(self) -> bool:
        return self.board.state is State.WON

    @property
    def perfect_points(self) -> int:
        return tuning.PERFECT_POINTS_A_STAGE * self.number * self.plan.times * self.is_flawless

    @property
    def remembered(self) -> Board:
        """The board with the numbers that have been blotted out, which a player may still know."""
        pairs = zip(self.board.view, self.board.truth, strict=True)
        return self.board._replace(
            view=bytes(was if seen == UNTOLD else seen for seen, was in pairs)
        )


class MineHit(NamedTuple):
    """A move that set off a mine."""

    stage: int
    is_a_boss: bool
    before: Board
    move: Move


class Run(NamedTuple):
    """A run at one moment. Each step gives a new run, and leaves this one as it is."""

    seed: int
    is_relaxed: bool
    stage: CurrentStage
    ms: int = 0
    deadline_ms: int = tuning.FIRST_SECONDS * 1000
    lives: int = tuning.LIVES
    score: int = 0
    # The combo's charge when a move last changed it, and that move's time. See `charge`.
    charged: int = 0
    charged_ms: int = 0
    ending: RunEnding | None = None
    moves: int = 0
    best_combo: int = 1
    patterns: int = 0
    perfect: tuple[bool, ...] = ()  # for each cleared stage
    slips: tuple[MineHit, ...] = ()
    rules: int = tuning.RULES
    # In the order of taking, each with a count whose meaning its entry gives.
    perks: Mapping[Perk, int] = MappingProxyType({})
    beaten: tuple[Boss, ...] = ()
    has_won: bool = False
    # What has been chosen since the stage was cleared, as the place of each choice in its offer.
    answers: Mapping[str, int] = MappingProxyType({})
    happenings: tuple[Happening, ...] = ()  # gathered during a step, which then takes them

    @property
    def has_begun(self) -> bool:
        return self.moves > 0

    @property
    def is_at_the_win(self) -> bool:
        """Whether the stage, once cleared, is the one that has won the run.

        A run that 3.0.0 began may be past the last boss's stage. It wins by its first boss.
        """
        stage, last = self.stage, tuning.LAST_STAGE
        is_late = stage.number > last and len(self.beaten) == 1
        return bool(stage.plan.boss) and (stage.number == last or is_late)

    @property
    def ms_left(self) -> int | None:
        return None if self.is_relaxed else self.deadline_ms - self.ms

    @property
    def is_short_of_time(self) -> bool:
        return self.ms_left is not None and self.ms_left <= tuning.TENSE_SECONDS * 1000

    @property
    def age(self) -> int:
        """The stage's time in milliseconds. In a relaxed run it goes by moves."""
        stage = self.stage
        return stage.opens * tuning.MS_A_MOVE if self.is_relaxed else self.ms - stage.began_ms

    @property
    def until_due(self) -> int | None:
        """The seconds, or in a relaxed run the moves, until the twist or the boss acts."""
        due, unit = self.stage.due, tuning.MS_A_MOVE if self.is_relaxed else 1000
        return None if due is None else max(math.ceil((due - self.age) / unit), 0)

    @property
    def modifiers(self) -> list[Modifier]:
        """The stage's own comes last, so that it sees all that the perks have done to a move."""
        perks = sorted(self.perks, key=lambda perk: perk.acts_last)
        return [*perks, *filter(None, [self.stage.plan.rule])]

    @property
    def signs(self) -> dict[int, Sign]:
        return {cell: sign for each in self.modifiers for cell, sign in each.signs(self).items()}

    @property
    def limits(self) -> Limits:
        limits = Limits()
        for perk in self.perks:
            limits = perk.limits(limits)
        return limits

    @property
    def charge(self) -> int:
        idle_ms = 0 if self.is_relaxed else self.ms - self.charged_ms
        return _drained(self.charged, idle_ms, self.limits.drain)

    @property
    def combo(self) -> int:
        return _combo(self.charge)

    @property
    def has_flags(self) -> bool:
        return not ((rule := self.stage.plan.rule) and rule.bars_flags)

    def allows(self, action: Action) -> bool:
        is_barred = action in (Action.FLAG, Action.MARK) and not self.has_flags
        return not (self.ending or self.stage.is_cleared or is_barred)

    def given_up(self) -> "Run":
        return self._replace(ending=self.ending or RunEnding.GIVEN_UP)

    # The methods below are what hooks do to a run.

    def staged(self, **changes: Any) -> "Run":
        return self._replace(stage=self.stage._replace(**changes))

    def noting(self, by: Modifier, deed: Deed, cells: Iterable[int] = (), amount: int = 0) -> "Run":
        happening = Happening(by, deed, tuple(sorted(cells)), amount)
        return self._replace(happenings=(*self.happenings, happening))

    def counting(self, perk: Perk, count: int) -> "Run":
        return self._replace(perks={**self.perks, perk: count})

    def charged_to(self, charge: int) -> "Run":
        charge = min(charge, self.limits.combo * CHARGE_A_STEP - 1)
        best = max(self.best_combo, _combo(charge))
        return self._replace(charged=charge, charged_ms=self.ms, best_combo=best)

    def after_a_guess(self) -> "Run":
        return self.staged(is_flawless=False).charged_to(0)

    def paid(self, by: Modifier, points: int, cells: Iterable[int] = ()) -> "Run":
        """With these points, times the combo and the door."""
        points *= self.combo * self.stage.plan.times
        return self._replace(score=self.score + points).noting(by, Deed.PAYS, cells, points)

    def with_seconds(self, seconds: int) -> "Run":
        """With that much more time, as far as the cap allows. Time over the cap is never taken."""
        most = max(self.ms + tuning.MOST_SECONDS * 1000, self.deadline_ms)
        return self._replace(deadline_ms=max(min(self.deadline_ms + 1000 * seconds, most), self.ms))

    def timed(self, by: Modifier, seconds: int, cells: Iterable[int] = ()) -> "Run":
        """With these seconds gained or lost. Each act after the win halves gains, but no loss."""
        deed = Deed.GIVES_TIME if seconds > 0 else Deed.TAKES_TIME
        if seconds > 0:
            seconds >>= self.stage.plan.laps
        after = self if self.is_relaxed else self.with_seconds(seconds)
        changed = math.ceil(abs(after.deadline_ms - self.deadline_ms) / 1000)
        return after.noting(by, deed, cells, changed) if changed else self

    def with_a_life(self, by: Modifier) -> "Run":
        if self.lives >= self.limits.lives:
            return self
        return self._replace(lives=self.lives + 1).noting(by, Deed.GIVES_A_LIFE)

    def opening(self, by: Modifier, cells: Iterable[int]) -> "Run":
        """With the safe ones of these cells open, whatever flags stood on them."""
        board, safe = self.stage.board, sorted(set(cells) - self.stage.layout.mines)
        closed = [cell for cell in safe if board.view[cell] in UNOPENED]
        for cell in closed:
            if board.view[cell] == FLAG:
                board = board.apply(Action.FLAG, cell)[0]
            board = board.apply(Action.OPEN, cell)[0]
        return self.staged(board=board).noting(by, Deed.OPENS, closed) if closed else self


def _combo(charge: int) -> int:
    return 1 + charge // CHARGE_A_STEP


def _drained(charge: int, ms: int, drain_a_second: int) -> int:
    """What is left of a charge after that long. Whole numbers make it the same on every machine."""
    while charge > 0:
        rate, this_step = drain_a_second * _combo(charge), charge % CHARGE_A_STEP + 1
        if (drain := rate * ms // 1000) < this_step:
            return charge - drain
        charge, ms = charge - this_step, ms - this_step * 1000 // rate
    return 0
