"""Gives each click of a game the time since the click before, and its kind."""

from bisect import bisect_right
from collections.abc import Sequence
from enum import StrEnum
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from sweeper.base.job import Work
from sweeper.game.record import PATH_UNITS, Move, Record
from sweeper.game.replay import Replay
from sweeper.levels import Level
from sweeper.pace.plain import PlainCells
from sweeper.rules import FLAG, MINE, OFF_BOARD, Action, Board, Outcome, State
from sweeper.solver.naming import Reasoning, reasoning_for
from sweeper.solver.position import Position
from sweeper.solver.proofs import Pattern

NEAR = 2  # a pointer that goes more cells than this jumps
_NEAR_PRESSES = 2 * NEAR  # the arrows reach the same cells with up to this many presses


class ClickKind(StrEnum):
    """The kinds of click, in the order in which they are shown. The values are in JSON."""

    PLAIN = "plain"
    JUMP = "jump"
    PATTERN = "pattern"
    WASTE = "waste"
    GUESS = "guess"


class Habit(StrEnum):
    """A way to lose time. A slow pattern is one too, under the pattern's own name."""

    LEAVING = "leaving"
    IDLE_CHORDS = "idle-chords"
    IDLE_CLICKS = "idle-clicks"
    UNUSED_FLAGS = "unused-flags"
    PATTERNS = "patterns"  # all of them together, which is never the habit of a single click


_ORDER, _UNUSED = list(Pattern), Habit.UNUSED_FLAGS


class Click(NamedTuple):
    cell: int
    ms: int  # the time that it owns
    kind: ClickKind
    pattern: Pattern | None = None  # if its proof takes two numbers or more
    habit: Habit | Pattern | None = None  # a pattern only at the click that first uses it
    left: frozenset[int] = frozenset()  # the solved cells that a jump left behind


def parts_of(clicks: Sequence[Click], time_ms: int) -> dict[ClickKind, int]:
    """A game without a click has its time under plain moves."""
    parts = {kind: sum(click.ms for click in clicks if click.kind is kind) for kind in ClickKind}
    return parts if clicks else parts | {ClickKind.PLAIN: time_ms}


def judge_clicks(replay: Replay) -> Work[list[Click]]:
    """A click for each of the record's moves. Their times add up to the game's."""
    record, time_ms = replay.record, replay.figures.time_ms
    judge, board, ms = _Judge(replay), record.first_board(), 0
    for number, move in enumerate(record.moves, 1):
        # A file's times may run backwards or past its end. An unfinished game has time left over.
        until = time_ms if number == len(record.moves) else min(max(move.ms, ms), time_ms)
        before, (board, outcome) = board, board.apply(move.action, move.cell)
        yield from judge.add(move, until - ms, before, outcome)
        if outcome.rings and not board.finished:
            judge.plain.open(board.view, chain.from_iterable(outcome.rings))
        ms = until
        yield number / len(record.moves)
    return judge.clicks


class _Judge:
    def __init__(self, replay: Replay) -> None:
        self._record, self._level = replay.record, replay.record.level
        self.plain, self.clicks = PlainCells(self._level), list[Click]()
        # Other programs are played with a mouse, and so were our games that tell of no pause.
        self._knows_the_device = not replay.imported and replay.record.paused_ms is not None
        self._last = OFF_BOARD
        self._deduced: set[int] = set()
        self._flagged_at: dict[int, int] = {}  # by cell, the click of a flag that no chord has used

    def add(self, move: Move, ms: int, before: Board, outcome: Outcome) -> Work[None]:
        last, cell = self._last, move.cell
        self._last = last if cell == OFF_BOARD else cell
        if not outcome.changed:
            idle = Habit.IDLE_CHORDS if move.action is Action.CHORD else Habit.IDLE_CLICKS
            self.clicks.append(Click(cell, ms, ClickKind.WASTE, habit=idle))
            return
        pattern, certain = yield from self._reasoning(before, outcome)
        click = Click(cell, ms, ClickKind.PLAIN, None if pattern is Pattern.ALL_SAFE else pattern)
        if pattern is Pattern.GUESS:
            click = Click(cell, ms, ClickKind.GUESS)
        elif last != OFF_BOARD and self._jumps(last, move):
            # Each jump that leaves a solved cell behind takes one more to come back.
            left = self.plain.safe.intersection(self._level.within(last, NEAR)) - {*outcome.chosen}
            habit = Habit.LEAVING if left else None
            click = Click(cell, ms, ClickKind.JUMP, click.pattern, habit, frozenset(left))
        elif click.pattern:
            is_new = not self._deduced.issuperset(certain)
            click = click._replace(kind=ClickKind.PATTERN, habit=pattern if is_new else None)
        self._deduced.update(certain)
        self.clicks.append(click)
        self._follow_the_flags(outcome)

    def _reasoning(self, before: Board, outcome: Outcome) -> Work[Reasoning]:
        """The reasoning for the move's hardest cell. Taking a flag away takes none."""
        is_a_flag, found = outcome.marked == FLAG, Reasoning(Pattern.ALL_SAFE, {})
        if before.state is State.READY and not outcome.hit:
            return found
        if outcome.hit or (is_a_flag and before.truth[outcome.cell] != MINE):
            return Reasoning(Pattern.GUESS, {})
        cells = {outcome.cell} - self.plain.mines if is_a_flag else {*outcome.chosen}
        for cell in sorted(cells - self.plain.safe):
            each = yield from reasoning_for(Position.seen(self._level, before.view), cell)
            if each.pattern is Pattern.ALL_SAFE:  # one number at a time, but several in turn
                each = each._replace(pattern=Pattern.CHAIN)
            found = max(found, each, key=lambda reasoning: _ORDER.index(reasoning.pattern))
        return found

    def _jumps(self, last: int, move: Move) -> bool:
        if self._knows_the_device and not _is_pointed_at(self._record, move):
            return _presses(self._level, last, move.cell) > _NEAR_PRESSES
        return self._level.distance(last, move.cell) > NEAR

    def _follow_the_flags(self, outcome: Outcome) -> None:
        """A flag counts as unused until a chord beside it opens something."""
        if outcome.marked == FLAG:
            self._flagged_at[outcome.cell] = len(self.clicks) - 1
            self.clicks[-1] = self.clicks[-1]._replace(habit=self.clicks[-1].habit or _UNUSED)
        elif outcome.marked:
            self._flagged_at.pop(outcome.cell, None)
        elif outcome.action is Action.CHORD:
            for flag in self._flagged_at.keys() & self._level.neighbours[outcome.cell]:
                if (click := self.clicks[index := self._flagged_at.pop(flag)]).habit is _UNUSED:
                    self.clicks[index] = click._replace(habit=None)


def _is_pointed_at(record: Record, move: Move) -> bool:
    """Whether the pointer was on the move's cell. If not, a key or a pad made the move."""
    index = bisect_right(record.path, move.ms, key=attrgetter("ms"))
    place = record.level.xy(move.cell)
    samples = record.path[max(index - 2, 0) : index + 1]
    return any((point.x // PATH_UNITS, point.y // PATH_UNITS) == place for point in samples)


def _presses(level: Level, one: int, other: int) -> int:
    return sum(abs(a - b) for a, b in zip(level.xy(one), level.xy(other), strict=True))
