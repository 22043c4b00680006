"""Turns clues that prove a cell into steps that a person can follow.

Every fact has one form: at least so many of these cells are mines, or at least so many are safe.
There is one rule too. If facts place all but n of a clue's mines, then any other of its cells hold
at most n; and the same goes for its safe cells. The rule is applied round after round, so the first
proof that is found has the shortest chain.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from sweeper.base.job import Work
from sweeper.solver.counting import count_parts
from sweeper.solver.position import Clue
from sweeper.solver.proofs import THE_COUNT, ProofStep, Rule

_MOST_CELLS = 120  # beyond this nobody would follow the steps
_MOST_PACKINGS = 4000  # the limit for one round


class _Fact(NamedTuple):
    cells: int  # a bit for each cell; 0 in a fact that says that its clue cannot be met
    are_mines: bool
    least: int
    steps: int  # how many steps it takes to show the fact
    clue: Clue | None = None  # None for the supposition
    uses: tuple["_Fact", ...] = ()


class _Packing(NamedTuple):
    """Facts of one kind that share no cell."""

    least: int = 0
    steps: int = 0
    facts: tuple[_Fact, ...] = ()


def prove(
    clues: Sequence[Clue], cell: int, is_mine: bool, plainly: bool = False
) -> Work[tuple[ProofStep, ...] | None]:
    """The steps that prove a cell: directly if possible, or else by supposing the opposite.

    The count of mines may be among the clues. With `plainly`, each step settles its cells, and
    nothing is supposed.
    """
    numbers = [clue for clue in clues if clue.cell != THE_COUNT]
    parts = yield from count_parts(numbers)
    cells = [each for part in parts for group, _ in part.groups for each in group]
    if len(cells) > _MOST_CELLS:
        return None
    search = _Search(clues, list(dict.fromkeys([*cells, cell])), cell)
    try:
        for supposes in (False,) if plainly else (False, True):
            if last := (yield from search.run(is_mine, supposes, plainly)):
                return search.steps_to(last)
    except TimeoutError:
        pass
    return None


class _Search:
    def __init__(self, clues: Sequence[Clue], cells: list[int], cell: int) -> None:
        """`cells` must be ordered so that the cells of one clue stand close together."""
        self._bits = {each: 1 << index for index, each in enumerate(cells)}
        self._goal = self._bits[cell]
        self._masks = {clue: sum(self._bits.get(c, 0) for c in clue.cells) for clue in clues}
        self._wanted = {clue: set(self._of_use(clue)) for clue in clues}
        self._by_first_cell: dict[tuple[bool, int], list[_Fact]] = {}
        self._packings: dict[tuple[bool, int], _Packing] = {}

    def run(self, is_mine: bool, supposes: bool, plainly: bool) -> Work[_Fact | None]:
        known: dict[tuple[int, bool], _Fact] = {}
        news = [_Fact(self._goal, not is_mine, 1, 1)] if supposes else []
        while True:
            known |= {fact[:2]: fact for fact in sorted(news, key=_strength)}
            self._by_first_cell, self._packings = {}, {}
            for fact in sorted(known.values(), key=lambda fact: -fact.cells.bit_count()):
                first = fact.cells & -fact.cells
                self._by_first_cell.setdefault((fact.are_mines, first), []).append(fact)
            found: list[_Fact] = []
            for clue in self._masks:
                for of_mines in (True, False):
                    found += self._follow(clue, of_mines)
                    yield None
            if plainly:
                found = [fact for fact in found if fact.least == fact.cells.bit_count()]
            if ends := [fact for fact in found if fact.cells == (0 if supposes else self._goal)]:
                return min(ends, key=lambda fact: fact.steps)
            news = [
                fact
                for fact in found
                if fact[:2] not in known or _strength(fact) > _strength(known[fact[:2]])
            ]
            if not news:
                return None

    def steps_to(self, last: _Fact) -> tuple[ProofStep, ...]:
        steps: dict[ProofStep, int] = {}

        def place(fact: _Fact) -> int:
            # The longest chain first, so that a supposition opens its proof.
            order = sorted(fact.uses, key=lambda each: (not _is_supposed(each), -each.steps))
            uses = tuple(sorted(set(map(place, order))))
            return steps.setdefault(self._step(fact, uses), len(steps))

        place(last)
        return tuple(steps)

    def _of_use(self, clue: Clue) -> Iterator[int]:
        """The subsets of a clue's cells about which another clue could use a fact."""
        mask = self._masks[clue]
        if mask & self._goal:
            yield self._goal
        for other, other_mask in self._masks.items():
            if other != clue and clue.cell != THE_COUNT:
                shared = [
                    bit for bit in map(self._bits.__getitem__, clue.cells) if bit & other_mask
                ]
                for size in range(len(shared)):
                    yield from map(sum, combinations(shared, size + 1))

    def _follow(self, clue: Clue, of_mines: bool) -> Iterator[_Fact]:
        mask = self._masks[clue]
        total = clue.need if of_mines else len(clue.cells) - clue.need
        for cells in (0, *self._wanted[clue]):
            placed = self._pack(of_mines, mask ^ cells)
            if (least := cells.bit_count() - (total - placed.least)) > 0:
                yield _Fact(cells, not of_mines, least, placed.steps + 1, clue, placed.facts)

    def _pack(self, of_mines: bool, cells: int) -> _Packing:
        """The most that known facts place within these cells, in the fewest steps."""
        if not cells:
            return _Packing()
        if (key := (of_mines, cells)) not in self._packings:
            if len(self._packings) > _MOST_PACKINGS:
                raise TimeoutError
            first = cells & -cells
            best = self._pack(of_mines, cells ^ first)
            for fact in self._by_first_cell.get((of_mines, first), ()):
                if not fact.cells & ~cells:
                    rest = self._pack(of_mines, cells ^ fact.cells)
                    least, steps = rest.least + fact.least, rest.steps + fact.steps
                    if least > best.least or (least == best.least and steps < best.steps):
                        best = _Packing(least, steps, (fact, *rest.facts))
            self._packings[key] = best
        return self._packings[key]

    def _step(self, fact: _Fact, uses: tuple[int, ...]) -> ProofStep:
        cells = tuple(cell for cell, bit in self._bits.items() if bit & fact.cells)
        if fact.clue is None:
            return ProofStep(Rule.SUPPOSE, None, cells, int(fact.are_mines))
        used = sum(each.cells for each in fact.uses)
        others = [cell for cell in fact.clue.cells if not self._bits.get(cell, 0) & used]
        held = sum(each.least for each in fact.uses)
        held = used.bit_count() - held if fact.are_mines else held
        if not cells:
            rule = Rule.TOO_FEW if fact.are_mines else Rule.TOO_MANY
            return ProofStep(rule, fact.clue, (), 0, uses, held, len(others))
        least = fact.least
        if least == len(cells):  # what settles some of the clue's other cells settles them all
            cells, least = tuple(others), len(others)
        rule = Rule.AT_LEAST if fact.are_mines else Rule.AT_MOST
        mines = least if fact.are_mines else len(cells) - least
        spare = len(others) - len(cells)
        return ProofStep(rule, fact.clue, tuple(sorted(cells)), mines, uses, held, spare)


def _strength(fact: _Fact) -> tuple[int, int]:
    return fact.least, -fact.steps


def _is_supposed(fact: _Fact) -> bool:
    return fact.clue is None or any(map(_is_supposed, fact.uses))
