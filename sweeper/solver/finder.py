"""Finds the simplest proof among those of many cells, and among equals the nearest."""

from collections.abc import Collection, Iterable, Mapping, Set
from typing import NamedTuple

from sweeper.base.job import Work
from sweeper.solver.counting import certain_from
from sweeper.solver.odds import solve
from sweeper.solver.patterns import shape_of
from sweeper.solver.position import Clue, ContradictionError, Overlap, Position, overlaps
from sweeper.solver.proofs import THE_COUNT, Hint, Pattern, ProofStep, Reason, Rule
from sweeper.solver.reasoning import prove

_NEAREST = 6  # how many cells have their longer proofs compared
_MOST_NUMBERS = 14  # how many nearby numbers a proof may use when the fewest give no steps


class Lead(NamedTuple):
    """One or two numbers show that these cells are all mines, or all safe."""

    cells: Collection[int]
    is_mine: bool
    shown_by: Clue | Overlap

    @property
    def effort(self) -> int:
        """How hard the lead is to see, 0 to 2. A pair's mines are easier than its safe cells."""
        if isinstance(self.shown_by, Clue):
            return 0
        return 2 if self.shown_by.mines and not self.is_mine else 1


class Finder:
    """Finds proofs in one position, which must give the mines that proofs may rest on."""

    def __init__(self, position: Position, near: int, flags: Set[int] = frozenset()) -> None:
        self._position, self._near, self._flags = position, near, flags
        self._clues: dict[int, Clue] = {}
        self._leads: list[Lead] | None = None

    def distance(self, cell: int, origin: int | None = None) -> tuple[int, int]:
        xy = self._position.level.xy
        (x, y), (from_x, from_y) = xy(cell), xy(self._near if origin is None else origin)
        return (x - from_x) ** 2 + (y - from_y) ** 2, cell

    def leads(self) -> Work[list[Lead]]:
        if self._leads is None:
            self._leads = []
            for clue in self._position.clues():
                self._clues[clue.cell] = clue
                if clue.need in (0, len(clue.cells)):
                    self._leads.append(Lead(clue.cells, bool(clue.need), clue))
                yield None
            open_clues = (c for c in self._clues.values() if 0 < c.need < len(c.cells))
            for overlap in overlaps(open_clues):
                for is_mine in (False, True):
                    if overlap and (cells := overlap.mines if is_mine else overlap.safe):
                        self._leads.append(Lead(cells, is_mine, overlap))
                yield None
        return self._leads

    def simplest(self, certain: Mapping[int, bool]) -> Work[Hint]:
        """The simplest proof of any cell in `certain`, which maps cells to being a mine."""
        hint = yield from self.simple(certain)
        return hint or (yield from self.longer(certain))

    def simple(self, wanted: Collection[int] | None = None) -> Work[Hint | None]:
        """The easiest proof from one or two numbers, if there is one."""
        options = []
        for lead in (yield from self.leads()):
            if cells := [cell for cell in lead.cells if wanted is None or cell in wanted]:
                options.append((lead, min(self._flags & set(cells) or cells, key=self.distance)))
        if not options:
            return None
        best = min(options, key=lambda option: (option[0].effort, self.distance(option[1])))
        return (yield from self.follow(*best, wanted))

    def plain(self, cell: int, is_mine: bool) -> Work[Hint | None]:
        """A proof of the cell that uses one number at a time, if there is one."""
        yield from self.leads()
        nearest = self._clues_nearest(cell)
        steps = yield from prove(nearest[:_MOST_NUMBERS], cell, is_mine, plainly=True)
        return self._stepped_hint(cell, is_mine, steps, False) if steps else None

    def pattern_of(self, lead: Lead) -> Pattern:
        if isinstance(lead.shown_by, Clue):
            return Pattern.ALL_MINES if lead.is_mine else Pattern.ALL_SAFE
        shape = shape_of(self._position.level, lead.shown_by, self._clues)
        return Pattern.REDUCTION if shape.is_reduced else shape.pattern

    def follow(self, lead: Lead, cell: int, wanted: Collection[int] | None = None) -> Work[Hint]:
        """The proof of one of a lead's cells. A row is read from both ends, if both are wanted."""
        pattern = self.pattern_of(lead)
        if isinstance(clue := lead.shown_by, Clue):
            steps = yield from _steps([clue], cell, lead.is_mine)
            return self._hint(cell, lead.is_mine, Reason.ONE_NUMBER, pattern, [clue], steps)
        shape = shape_of(self._position.level, clue, self._clues)
        steps = yield from _steps(shape.clues[:2], cell, lead.is_mine)
        two, one = shape.clues[-2:]
        for other_mine in set(two.cells) - set(one.cells) if len(shape.clues) > 2 else ():
            if lead.is_mine and (wanted is None or other_mine in wanted):
                first = yield from _steps([one, two], other_mine, True)
                later = (s._replace(uses=tuple(i + len(first) for i in s.uses)) for s in steps)
                steps = (*first, *later)
        hint = self._hint(cell, lead.is_mine, Reason.TWO_NUMBERS, pattern, shape.clues, steps)
        return hint._replace(reduced_to=shape.pattern if shape.is_reduced else None)

    def longer(self, certain: Mapping[int, bool]) -> Work[Hint]:
        """The proof with the fewest steps. It uses the mine count only if every cell needs it."""
        yield from self.leads()
        local = yield from certain_from(self._clues.values())
        counts = not local.keys() & certain.keys()
        cells = [cell for cell in certain if counts or cell in local]
        hints = []
        for cell in self._spread(cells):
            hints.append((yield from self._longer_proof(cell, certain[cell], counts)))
        return min(hints, key=lambda h: (h.tries_every_layout, len(h.steps)))

    def _clues_nearest(self, cell: int) -> list[Clue]:
        return sorted(self._clues.values(), key=lambda clue: self.distance(clue.cell, cell))

    def _spread(self, cells: list[int]) -> list[int]:
        """The nearest cells, with only one of any that touch the same numbers and share a proof."""
        neighbours, kinds = self._position.level.neighbours, dict[frozenset[int], int]()
        for cell in sorted(cells, key=self.distance):
            kinds.setdefault(frozenset(self._clues.keys() & neighbours[cell]), cell)
        return list(kinds.values())[:_NEAREST]

    def _longer_proof(self, cell: int, is_mine: bool, counts: bool) -> Work[Hint]:
        position = self._position
        closed = tuple(position.sets.cells(position.unknown)) if counts else ()
        count = [Clue(THE_COUNT, position.mines_left, closed, position.level.mines)] * counts
        nearest = self._clues_nearest(cell)
        clues = yield from self._fewest(nearest, cell, is_mine, counts)
        steps = yield from prove([*clues, *count], cell, is_mine)
        if not steps:
            more = list(dict.fromkeys([*clues, *nearest[:_MOST_NUMBERS]]))
            steps = yield from prove([*more, *count], cell, is_mine)
        if steps:
            return self._stepped_hint(cell, is_mine, steps, counts)
        steps = (
            ProofStep(Rule.SUPPOSE, None, (cell,), int(not is_mine)),
            ProofStep(Rule.NO_LAYOUT, uses=(0,)),
        )
        return self._stepped_hint(cell, is_mine, steps, counts)._replace(clues=tuple(clues))

    def _stepped_hint(
        self, cell: int, is_mine: bool, steps: tuple[ProofStep, ...], counts: bool
    ) -> Hint:
        clues = {step.clue: None for step in steps if step.clue and step.clue.cell != THE_COUNT}
        if steps[0].rule is Rule.SUPPOSE:
            steps = (*steps, ProofStep(Rule.REFUTED, None, (cell,), int(is_mine)))
        if counts:
            return self._hint(cell, is_mine, Reason.MINE_COUNT, Pattern.COUNTING, clues, steps)
        if steps[0].rule is Rule.SUPPOSE:
            pattern = Pattern.SUPPOSITION
        elif all(step.settles for step in steps):
            pattern = Pattern.ALL_MINES if is_mine else Pattern.ALL_SAFE
        else:
            pattern = Pattern.CHAIN
        return self._hint(cell, is_mine, Reason.MORE_NUMBERS, pattern, clues, steps)

    def _fewest(
        self, nearest: list[Clue], cell: int, is_mine: bool, counts: bool
    ) -> Work[list[Clue]]:
        """A set of clues that proves the cell, from which none can be left out."""
        size = 0 if counts else 2
        while size < len(nearest) and not (
            yield from self._proves(nearest[:size], cell, is_mine, counts)
        ):
            size += 1 + size // 4
        clues = nearest[:size]
        for clue in clues[::-1]:
            without = [each for each in clues if each is not clue]
            if (yield from self._proves(without, cell, is_mine, counts)):
                clues = without
        return clues

    def _proves(self, clues: list[Clue], cell: int, is_mine: bool, counts: bool) -> Work[bool]:
        if not counts:
            return cell in (yield from certain_from(clues))
        numbers = self._position.sets.of(clue.cell for clue in clues)
        only_these = self._position._replace(numbers=numbers)
        opposite = only_these.given(safe=[cell]) if is_mine else only_these.given(mines=[cell])
        try:
            yield from solve(opposite)
        except ContradictionError:
            return True
        return False

    def _hint(
        self,
        cell: int,
        is_mine: bool,
        reason: Reason,
        pattern: Pattern,
        clues: Iterable[Clue],
        steps: tuple[ProofStep, ...],
    ) -> Hint:
        position, flags = self._position, self._flags
        unproved = frozenset(position.sets.cells(position.sets.of(flags) & position.unknown))
        hint = Hint(position.level, cell, is_mine, cell in flags, reason, pattern, tuple(clues))
        return hint._replace(steps=steps, unproved_flags=unproved)


def _steps(clues: Collection[Clue], cell: int, is_mine: bool) -> Work[tuple[ProofStep, ...]]:
    steps = yield from prove(list(clues), cell, is_mine)
    assert steps  # what one or two numbers show always has steps
    return steps
