"""The best cell to open when none is certain.

A small endgame is solved exactly, and a 50/50 that cannot be avoided is taken at once. Otherwise
the safest cell is not always the best: one that is a little riskier may settle the board, where the
safest leaves another guess. So each promising cell is scored by the chance of surviving both it and
the move after it, with a bonus for the safe cells that it may bring.
"""

import math
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from sweeper.base.job import Work, within
from sweeper.solver.coin_tosses import toss_risks
from sweeper.solver.endgame import best_play
from sweeper.solver.odds import Odds, solve
from sweeper.solver.position import ContradictionError, Position

CANDIDATES, INNER_CANDIDATES = 24, 12
SAFETY_MARGIN = 0.88  # a candidate must be this share as safe as the first one scored
PROGRESS_BONUS = 0.07
PROGRESS_BY_SAFE_CELLS = (0, 0.3, 0.7, 0.9, 1)  # the more a guess frees, the further play goes on
SECOND_CHOICE_WEIGHT = 0.2  # the next guess is better placed where it has more than one good cell
TOSS_WEIGHT = 0.9  # the share of a risk that is ignored if the mine would be in a 50/50 anyway


class Ground(Enum):
    """Why a cell is the best guess."""

    BEST_PLAY = auto()
    UNAVOIDABLE = auto()
    LOOK_AHEAD = auto()
    FORGIVEN = auto()  # in Lucky mode


class Guess(NamedTuple):
    """The cell to open when none is certain, with its risk."""

    cell: int
    risk: float
    lowest_risk: float
    ground: Ground = Ground.LOOK_AHEAD
    win_chance: float | None = None  # the chance with best play, if it is known exactly


def guess_within(seconds: float, position: Position, odds: Odds) -> Work[Guess]:
    try:
        return (yield from within(seconds, best_guess(position, odds)))
    except TimeoutError:
        return quick_guess(position, odds)


def quick_guess(position: Position, odds: Odds) -> Guess:
    """The safest cell, for a position that is too large to look ahead in."""
    edge, inner = _promising(position.given(mines=odds.where(1)))
    cell = min(inner + edge, key=lambda cell: odds.chances[cell] or 0)
    return Guess(cell, odds.lowest, odds.lowest)


def best_guess(position: Position, odds: Odds) -> Work[Guess]:
    """The best cell to open in a position with no safe cell."""

    def guess(cell: int, ground: Ground, win_chance: float | None = None) -> Guess:
        return Guess(cell, odds.chances[cell] or 0, odds.lowest, ground, win_chance)

    position = position.given(mines=odds.where(1))
    if play := (yield from best_play(position, odds)):
        ground = Ground.UNAVOIDABLE if play.chance is None else Ground.BEST_PLAY
        return guess(play.cell, ground, play.chance)
    edge, inner = _promising(position)
    tosses = yield from toss_risks(position, odds, edge)
    for cell in sorted(tosses, key=lambda cell: (odds.chances[cell], cell)):
        if math.isclose(max(tosses[cell]), odds.chances[cell] or 0):
            return guess(cell, Ground.UNAVOIDABLE)
    forgiven = {cell: min(sum(each), odds.chances[cell] or 0) for cell, each in tosses.items()}
    cell = yield from _LookAhead(position, odds, edge + inner).best(forgiven)
    return guess(cell, Ground.LOOK_AHEAD)


def _promising(position: Position) -> tuple[list[int], list[int]]:
    """The cells that touch a number, and a few others, by fewest unknown neighbours first."""
    sets, unknown = position.sets, position.unknown
    crowd = sets.values(sets.counts_around(unknown))
    touching = sets.nonzero(sets.around(position.numbers), unknown)
    # Cells that touch no number are equally safe. Corners and cells by the frontier reveal most.
    rim = sets.values(sets.counts_around(touching))
    inner = sorted(sets.cells(unknown ^ touching), key=lambda cell: crowd[cell] - 0.9 * rim[cell])
    return sorted(sets.cells(touching), key=crowd.__getitem__), inner[:INNER_CANDIDATES]


class _LookAhead:
    def __init__(self, position: Position, odds: Odds, cells: list[int]) -> None:
        self._position, self._odds, self._cells = position, odds, cells
        self._neighbours = position.level.neighbours

    def best(self, forgiven: dict[int, float]) -> Work[int]:
        chances = self._odds.chances
        safety = {
            cell: 1 - (chances[cell] or 0) + TOSS_WEIGHT * forgiven.get(cell, 0)
            for cell in self._cells
        }
        cells = sorted(self._cells, key=lambda cell: -round(safety[cell], 9))
        best, best_score, least_safety = cells[0], 0.0, 0.0
        for cell in islice(self._telling(cells, chances), CANDIDATES):
            if safety[cell] < least_safety or safety[cell] * (1 + PROGRESS_BONUS) <= best_score:
                break
            prospect, safer = yield from self._prospect(cell, best_score / safety[cell])
            if safety[cell] * prospect > best_score + 1e-9:
                best, best_score = safer, safety[cell] * prospect
                least_safety = least_safety or SAFETY_MARGIN * safety[cell]
        return best

    def _prospect(self, cell: int, to_beat: float) -> Work[tuple[float, int]]:
        """Scores how well the game goes on if the cell is safe, and names the cell to open.

        That is another cell if one is less risky and is safe whenever this one is.
        """
        odds, around = self._odds, self._neighbours[cell]
        near = [odds.chances[each] or 0 for each in around]
        digits = range(near.count(1), sum(map(bool, near)) + 1)
        followers = [each for each in dict.fromkeys([*around, *self._cells]) if each != cell]
        safety = 1 - (odds.chances[cell] or 0)
        survival = progress = 0.0
        unseen, freed = 1.0, []
        for digit in sorted(digits, key=lambda digit: abs(digit - sum(near))):
            if (survival + unseen) * (1 + PROGRESS_BONUS * (progress + unseen)) <= to_beat:
                return 0, cell
            if unseen < 1e-9:
                break
            yield None
            try:
                after = yield from solve(self._position.opened(cell, digit))
            except ContradictionError:
                continue
            chances = after.chances
            closed = [each for each in followers if chances[each] not in (None, 1)]
            closed.sort(key=lambda each: chances[each] or 0)
            telling = islice(self._telling(closed, chances), len(PROGRESS_BY_SAFE_CELLS) - 1)
            risks = [chances[each] or 0 for each in telling]
            risk = _blended(risks[:2] or [after.lowest % 1])  # nothing but mines left is a win
            gain = PROGRESS_BY_SAFE_CELLS[risks.count(0)] if risks else 1
            share = math.exp(after.log_layouts - odds.log_layouts) / safety
            survival, progress = survival + share * (1 - risk), progress + share * gain
            unseen -= share
            freed.append({each for each in closed if not chances[each]})
        if len(freed) < 2:  # a cell with one possible digit only puts off the real guess
            return 0, cell
        always_freed = self._telling(sorted(set.intersection(*freed)), odds.chances)
        safer = min([cell, *always_freed], key=lambda each: round(odds.chances[each] or 0, 9))
        return survival * (1 + PROGRESS_BONUS * progress), safer

    def _telling(self, cells: Iterable[int], chances: Sequence[float | None]) -> Iterable[int]:
        """The cells whose digit would be news: no open number sees the same uncertain cells."""

        def uncertain_around(cell: int) -> set[int]:
            return {near for near in self._neighbours[cell] if 0 < (chances[near] or 0) < 1}

        for cell in cells:
            if seen := uncertain_around(cell):
                numbers = (near for near in self._neighbours[min(seen)] if chances[near] is None)
                if all(uncertain_around(number) - {cell} != seen for number in numbers):
                    yield cell


def _blended(risks: list[float]) -> float:
    return risks[0] and risks[0] + SECOND_CHOICE_WEIGHT * (risks[-1] - risks[0])
