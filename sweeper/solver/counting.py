"""Counts the ways to lay mines beside a set of clues.

Cells that touch the same numbers form a group, and groups linked by numbers form a part. A part is
walked group by group. A state is what each number still needs, so all ways that agree on that are
counted together, and a long thin frontier has few states.

Two things are packed into big integers, to leave the loops to C: a state, at five bits a number
with the top bit guarding against borrows; and the ways by count of mines, as the digits of one
number, so that adding k mines is a shift and joining two halves is a product.
"""

from collections.abc import Callable, Iterable
from math import comb
from typing import NamedTuple, TypeVar

from sweeper.base.job import Work
from sweeper.solver.position import Clue

T = TypeVar("T")

MOST_STEPS = 150_000  # bounds the memory of one part; a step with long numbers counts as several
_STEPS_A_SLICE = 400
_CHOOSE = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]

_Group = tuple[tuple[int, ...], list[int]]  # the indexes of a group's clues, and its cells
_Steps = list[tuple[int, int, int]]  # state before, mines in the group, state after


class Part(NamedTuple):
    """The layouts of one linked part. Lists are indexed by its count of mines, less `fewest`."""

    clue: Clue  # one of the part's clues, which identifies it
    size: int
    fewest: int
    ways: list[int]  # how many layouts have each count of mines; empty if none fits
    groups: list[tuple[list[int], list[int]]]  # cells, and their mines summed over those ways


class Walk(NamedTuple):
    """A part that has been walked once. Each layer is a group, with the ways to reach it."""

    clue: Clue
    size: int
    digit: int  # the bits that each count of mines has in a packed number of ways
    layers: list[tuple[list[int], dict[int, int], _Steps]]
    total: int  # the packed ways through the whole part; 0 if no layout fits

    def ways(self, packed: int, mines: int) -> int:
        return packed >> mines * self.digit & (1 << self.digit) - 1 if mines >= 0 else 0

    @property
    def shifts(self) -> range:
        """Where the digits of `total` lie, from the fewest mines to the most."""
        fewest = max((self.total & -self.total).bit_length() - 1, 0) // self.digit
        return range(fewest * self.digit, self.total.bit_length(), self.digit)


def count_parts(clues: Iterable[Clue]) -> Work[list[Part]]:
    return _each_part(clues, _count)


def walk_parts(clues: Iterable[Clue]) -> Work[list[Walk]]:
    return _each_part(clues, _walk)


def _each_part(
    clues: Iterable[Clue], work: Callable[[list[_Group], dict[int, int], list[Clue]], Work[T]]
) -> Work[list[T]]:
    listed: list[Clue] = []
    touched: dict[int, tuple[int, ...]] = {}
    for index, clue in enumerate(clues):
        listed.append(clue)
        for cell in clue.cells:
            touched[cell] = (*touched[cell], index) if cell in touched else (index,)
        if not index % _STEPS_A_SLICE:
            yield None
    groups: dict[tuple[int, ...], list[int]] = {}
    for cell, indexes in touched.items():
        groups.setdefault(indexes, []).append(cell)
    waiting: list[list[_Group]] = [[] for _ in listed]
    for group in groups.items():
        for index in group[0]:
            waiting[index].append(group)
    parts = []
    for index in range(len(listed)):
        if waiting[index]:
            order, slots = yield from _order_groups(index, waiting)
            parts.append((yield from work(order, slots, listed)))
    return parts


def _order_groups(
    start: int, waiting: list[list[_Group]]
) -> Work[tuple[list[_Group], dict[int, int]]]:
    """Orders a part's groups so that few numbers are half done, and gives each number its bits."""
    order, slots, begun = [], {start: 0}, [start]
    while begun:
        index = begun[0] if len(begun) == 1 else min(begun, key=lambda each: len(waiting[each]))
        begun.remove(index)
        for group in waiting[index][:]:
            order.append(group)
            for other in group[0]:
                waiting[other].remove(group)
                if other not in slots:
                    slots[other] = 5 * len(slots)
                    begun.append(other)
        if len(begun) > 20:
            yield None
    return order, slots


def _walk(order: list[_Group], slots: dict[int, int], clues: list[Clue]) -> Work[Walk]:
    needs = room = size = 0
    for index, slot in slots.items():
        needs += clues[index].need << slot
        room += len(clues[index].cells) << slot
    for _, cells in order:
        size += len(cells)
    digit = size + 4  # bits enough for any count of ways, times the mines in a group
    clue, budget, next_pause = clues[next(iter(slots))], MOST_STEPS, MOST_STEPS - _STEPS_A_SLICE

    ways, layers = {needs: 1}, []
    for indexes, cells in order:
        unit = 0
        for index in indexes:
            unit += 1 << slots[index]
        room -= unit * len(cells)
        guard, choices = unit << 4, _CHOOSE[len(cells)]
        ceiling = room | guard
        steps: _Steps = []
        after: dict[int, int] = {}
        for state, count in ways.items():
            guarded = state | guard
            for mines, choice in enumerate(choices):
                if guarded & guard != guard:  # some number has too many mines
                    break
                left = guarded ^ guard
                if (ceiling - left) & guard == guard:  # every number can still be satisfied
                    steps.append((state, mines, left))
                    after[left] = after.get(left, 0) + (count * choice << mines * digit)
                guarded -= unit
            budget -= 1 + count.bit_length() // 4000
            if budget < next_pause or size > 150:
                if budget < 0:
                    raise TimeoutError
                next_pause = budget - _STEPS_A_SLICE
                yield None
        layers.append((cells, ways, steps))
        ways = after
    return Walk(clue, size, digit, layers, ways.get(0, 0))


def _count(order: list[_Group], slots: dict[int, int], clues: list[Clue]) -> Work[Part]:
    """Walks a part, and then walks it back to learn each group's share of the mines."""
    clue, size, digit, layers, total = walk = yield from _walk(order, slots, clues)
    if not total:
        return Part(clue, size, 0, [], [])
    shifts, mask = walk.shifts, (1 << digit) - 1
    fewest = shifts.start // digit
    onward, groups = {0: 1}, []
    for cells, ways, steps in reversed(layers):
        choices, mined = _CHOOSE[len(cells)], 0
        before: dict[int, int] = {}
        for state, mines, left in steps:
            if left in onward:
                count = onward[left] * choices[mines] << mines * digit
                before[state] = before.get(state, 0) + count
                if mines:
                    mined += ways[state] * count * mines
                if size > 40:  # products of numbers this long take a while
                    yield None
        groups.append((cells, [mined >> shift & mask for shift in shifts]))
        onward = before
    return Part(clue, size, fewest, [total >> shift & mask for shift in shifts], groups)


def certain_in(parts: Iterable[Part]) -> dict[int, bool]:
    """Maps each cell that is certain without the count of mines to whether it is a mine."""
    certain: dict[int, bool] = {}
    for part in parts:
        for cells, mines in part.groups:
            if sum(mines) in (0, sum(part.ways) * len(cells)):
                certain |= dict.fromkeys(cells, any(mines))
    return certain


def certain_from(clues: Iterable[Clue]) -> Work[dict[int, bool]]:
    parts = yield from count_parts(clues)
    yield None
    return certain_in(parts)
