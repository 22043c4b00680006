"""Finds the simplest deduction near the cursor.

A reason may rest only on numbers and on flags that the solver has itself proved right. A mine that
the player has not flagged is therefore a deduction of its own, and is taught first.
"""

from collections.abc import Collection

from sweeper.base.job import Work, within
from sweeper.levels import Level
from sweeper.rules import FLAG, WRONG_FLAG
from sweeper.solver.counting import count_parts
from sweeper.solver.guess import guess_within
from sweeper.solver.odds import SECONDS_ALLOWED, Odds, solve
from sweeper.solver.position import Clue, ContradictionError, Position, overlaps
from sweeper.solver.proofs import (
    Clash,
    Counting,
    Hint,
    MineCount,
    OneNumber,
    Proof,
    Reason,
    Step,
    Supposition,
)

_NEAREST = 6  # cells whose longer proofs are compared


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
    guess = yield from guess_within(SECONDS_ALLOWED, position, odds)
    return Hint(position.level, guess.cell, False, guess.cell in flags, guess)


class _Finder:
    """Finds proofs in one position, and ranks them by simplicity and nearness to the cursor."""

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
                hints.append(self._hint(clue.cells, bool(clue.need), OneNumber(clue)))
            yield None
        open_clues = (clue for clue in self.clues if 0 < clue.need < len(clue.cells))
        for overlap in overlaps(open_clues):
            for is_mine in (False, True):
                if overlap and (cells := overlap.mines if is_mine else overlap.safe):
                    hints.append(self._hint(cells, is_mine, overlap))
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
            proof: Proof
            if reason is Reason.MINE_COUNT:
                proof = yield from self._mine_count(clues, cell, is_mine)
            else:
                proof = _suppose_the_opposite(clues, cell, is_mine)
            hints.append(self._hint([cell], is_mine, proof))
        return min(hints, key=self.rank)

    def _mine_count(self, clues: list[Clue], cell: int, is_mine: bool) -> Work[MineCount]:
        left, parts = self.position.mines_left, (yield from count_parts(clues))
        is_elsewhere = not any(cell in clue.cells for clue in clues)
        if not left:
            argument = Counting.NONE_LEFT
        elif not clues:
            argument = Counting.ONE_FOR_EACH_CELL
        elif is_elsewhere and is_mine:
            argument = Counting.TOO_FEW_BESIDE_THE_NUMBERS
        elif is_elsewhere and sum(part.fewest for part in parts) == left:
            argument = Counting.ALL_BESIDE_THE_NUMBERS
        else:
            argument = Counting.OPPOSITE_DOES_NOT_FIT
        has_unproved_flags = len(self.flags) > self.position.mines.bit_count()
        return MineCount(tuple(clues), left, has_unproved_flags, argument)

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
        only_these = self.position._replace(numbers=numbers)
        opposite = only_these.given(safe=[cell]) if is_mine else only_these.given(mines=[cell])
        try:
            yield from solve(opposite)
        except ContradictionError:
            return True
        return False

    def _hint(self, cells: Collection[int], is_mine: bool, proof: Proof) -> Hint:
        """About the nearest of the cells, or of the flags on them."""
        cell = min(self.flags.intersection(cells) or cells, key=self.distance)
        return Hint(self.position.level, cell, is_mine, cell in self.flags, proof)


def _suppose_the_opposite(clues: list[Clue], cell: int, is_mine: bool) -> Supposition:
    supposed, steps = {cell: not is_mine}, list[Step]()
    for _ in clues:
        for clue in sorted(clues, key=lambda clue: sum(c not in supposed for c in clue.cells)):
            free = tuple(each for each in clue.cells if each not in supposed)
            need = clue.need - sum(supposed.get(each, False) for each in clue.cells)
            if not 0 <= need <= len(free):
                return Supposition(tuple(clues), tuple(steps), Clash(clue, too_many=need < 0))
            if free and need in (0, len(free)):
                steps.append(Step(clue, free, are_mines=need > 0))
                supposed |= dict.fromkeys(free, need > 0)
    return Supposition(tuple(clues), tuple(steps), None)


def _certain_from(clues: list[Clue]) -> Work[dict[int, bool]]:
    """The cells that these clues settle without the count of mines, and which are mines."""
    certain: dict[int, bool] = {}
    for part in (yield from count_parts(clues)):
        for cells, mines in part.groups:
            if sum(mines) in (0, sum(part.ways) * len(cells)):
                certain |= dict.fromkeys(cells, any(mines))
    yield None
    return certain
