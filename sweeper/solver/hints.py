"""Finds the simplest deduction near the cursor.

A reason may rest only on numbers and on flags that the solver has itself proved right. A mine that
the player has not flagged is therefore a deduction of its own, and is taught first.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from sweeper.base.job import Work, within
from sweeper.levels import Level
from sweeper.rules import FLAG, WRONG_FLAG
from sweeper.solver import words
from sweeper.solver.counting import count_parts
from sweeper.solver.guess import best_guess, safest
from sweeper.solver.odds import SECONDS_ALLOWED, Odds, percent, solve
from sweeper.solver.position import Clue, ContradictionError, Position, overlaps

_NEAREST = 6  # cells whose longer proofs are compared


class Reason(IntEnum):
    """From the simplest."""

    ONE_NUMBER = 1
    TWO_NUMBERS = 2
    MORE_NUMBERS = 3
    MINE_COUNT = 4
    GUESS = 5


class Hint(NamedTuple):
    reason: Reason
    cell: int
    is_mine: bool
    numbers: tuple[int, ...]  # the cells to look at
    prompt: str  # for the first press
    text: str  # for the second


def next_hint(level: Level, view: bytes, cursor: int) -> Work[Hint]:
    """Raises TimeoutError where only a count that takes too long could tell."""
    position = Position.seen(level, view)
    try:
        odds = yield from within(SECONDS_ALLOWED, solve(position))
        mines, safe = set(odds.where(1)), set(odds.where(0))
    except TimeoutError:
        odds = None
        mines, safe = yield from settled_by_single_numbers(position)
    yield None
    flags = {cell for cell, seen in enumerate(view) if seen in (FLAG, WRONG_FLAG)}
    known = position.given(mines=flags & mines)
    finder = _Finder(known, cursor, flags)
    yield None

    simple = yield from finder.simple_hints()
    if wrong := flags & safe:
        flag = min(wrong, key=finder.distance)
        if direct := [hint for hint in simple if hint.cell in wrong]:
            return min(direct, key=finder.rank)
        from_flag = yield from _Finder(known, flag, flags).simple_hints()
        if steps := [h for h in from_flag if h.is_mine and level.distance(h.cell, flag) <= 2]:
            return min(steps, key=finder.rank)
        if odds:
            return (yield from within(SECONDS_ALLOWED, finder.longer_hint({flag: False})))
    if simple:
        return min(simple, key=finder.rank)
    if odds is None:
        raise TimeoutError
    yield None
    closed = set(known.sets.cells(known.unknown))
    if certain := {cell: cell in mines for cell in (mines | safe) & closed}:
        return (yield from within(SECONDS_ALLOWED, finder.longer_hint(certain)))
    return (yield from _guess(position, odds, flags))


def settled_by_single_numbers(position: Position) -> Work[tuple[set[int], set[int]]]:
    """The mines and the safe cells."""
    closed = position.unknown
    position = yield from position.settled()
    cells = position.sets.cells
    return set(cells(position.mines)), set(cells(closed & ~position.unknown & ~position.mines))


def _guess(position: Position, odds: Odds, flags: set[int]) -> Work[Hint]:
    try:
        cell = yield from within(SECONDS_ALLOWED, best_guess(position, odds))
    except TimeoutError:
        cell = safest(position, odds)[0]
    risk = percent(odds.chances[cell] or 0)
    which = "The cell under this flag" if cell in flags else "This cell"
    text = f"Nothing is certain. {which} is the best guess; its chance of a mine is {risk}"
    text += "." if risk == percent(odds.lowest) else ": not the lowest, but it tells more."
    return Hint(Reason.GUESS, cell, False, (), text, text)


class _Finder:
    def __init__(self, position: Position, cursor: int, flags: set[int]) -> None:
        self.position, self.cursor, self.flags = position, cursor, flags
        self.clues: list[Clue] = []

    def distance(self, cell: int, origin: int | None = None) -> tuple[int, int]:
        xy = self.position.level.xy
        (x, y), (from_x, from_y) = xy(cell), xy(self.cursor if origin is None else origin)
        return (x - from_x) ** 2 + (y - from_y) ** 2, cell

    def rank(self, hint: Hint) -> tuple[object, ...]:
        return hint.reason, len(hint.numbers), self.distance(hint.cell), hint.numbers

    def simple_hints(self) -> Work[list[Hint]]:
        """For each thing that one or two numbers show, a hint at its nearest cell."""
        hints = []
        for clue in self.position.clues():
            self.clues.append(clue)
            if clue.need in (0, len(clue.cells)):
                text = words.one_number(self.position, clue)
                hints.append(
                    self._hint(Reason.ONE_NUMBER, clue.cells, bool(clue.need), [clue], text)
                )
            yield None
        open_clues = (clue for clue in self.clues if 0 < clue.need < len(clue.cells))
        for overlap in overlaps(open_clues):
            for is_mine in (False, True):
                if overlap and (cells := overlap.mines if is_mine else overlap.safe):
                    text = words.two_numbers(self.position, overlap, is_mine)
                    hints.append(self._hint(Reason.TWO_NUMBERS, cells, is_mine, overlap[:2], text))
            yield None
        return hints

    def longer_hint(self, certain: dict[int, bool]) -> Work[Hint]:
        """The hint that needs the fewest numbers, and the count of mines only if all do."""
        local = yield from _certain_from(self.clues)
        reason = Reason.MORE_NUMBERS if local.keys() & certain.keys() else Reason.MINE_COUNT
        cells = [cell for cell in certain if reason is Reason.MINE_COUNT or cell in local]
        hints = []
        for cell in sorted(cells, key=self.distance)[:_NEAREST]:
            is_mine = certain[cell]
            clues = yield from self._fewest_clues(cell, is_mine, reason)
            if reason is Reason.MINE_COUNT:
                parts = yield from count_parts(clues)
                text = words.mine_count(self.position, clues, parts, cell, is_mine, len(self.flags))
            else:
                text = words.more_numbers(self.position, clues, cell, is_mine)
            hints.append(self._hint(reason, [cell], is_mine, clues, text))
        return min(hints, key=self.rank)

    def _fewest_clues(self, cell: int, is_mine: bool, reason: Reason) -> Work[list[Clue]]:
        """A set of clues that proves the cell, from which none can be left out."""
        nearest = sorted(self.clues, key=lambda clue: self.distance(clue.cell, cell))
        size = 0 if reason is Reason.MINE_COUNT else 3
        while size < len(nearest) and not (
            yield from self._proves(nearest[:size], cell, is_mine, reason)
        ):
            size += 1 + size // 4
        clues = nearest[:size]
        for clue in clues[::-1]:
            without = [each for each in clues if each is not clue]
            if (yield from self._proves(without, cell, is_mine, reason)):
                clues = without
        return clues

    def _proves(self, clues: list[Clue], cell: int, is_mine: bool, reason: Reason) -> Work[bool]:
        if reason is not Reason.MINE_COUNT:
            return cell in (yield from _certain_from(clues))
        numbers = self.position.sets.of(clue.cell for clue in clues)
        opposite = self.position._replace(numbers=numbers).given(
            mines=[cell] * (not is_mine), safe=[cell] * is_mine
        )
        try:
            yield from solve(opposite)
        except ContradictionError:
            return True
        return False

    def _hint(
        self, reason: Reason, cells: Iterable[int], is_mine: bool, clues: Iterable[Clue], text: str
    ) -> Hint:
        cells, numbers = list(cells), tuple(clue.cell for clue in clues)
        cell = min(self.flags.intersection(cells) or cells, key=self.distance)
        prompt = words.look_at(self.position, numbers, reason is Reason.MINE_COUNT)
        if cell in self.flags and not is_mine:
            prompt, text = (
                f"A flag is wrong. {prompt}",
                f"This flag is wrong: {text[0].lower()}{text[1:]}",
            )
        return Hint(reason, cell, is_mine, numbers, prompt, text)


def _certain_from(clues: list[Clue]) -> Work[dict[int, bool]]:
    """The cells that these clues settle without the count of mines, and which are mines."""
    certain: dict[int, bool] = {}
    for part in (yield from count_parts(clues)):
        for cells, mines in part.groups:
            if sum(mines) in (0, sum(part.ways) * len(cells)):
                certain |= dict.fromkeys(cells, any(mines))
    yield None
    return certain
