"""The best cell to open when none is certain.

The safest cell is not always the best: one that is a little riskier may settle the board, where the
safest leaves another guess. So each promising cell is scored by the chance of surviving both it and
the move after it, with a bonus for the chance that the move after it needs no guess.
"""

import math

from sweeper.base.job import Work
from sweeper.solver.odds import Odds, solve
from sweeper.solver.position import ContradictionError, Position

CANDIDATES, INNER_CANDIDATES = 12, 6
SAFETY_MARGIN = 0.85  # of the safest cell's chance
PROGRESS_BONUS = 0.05


def safest(position: Position, odds: Odds) -> list[int]:
    """The promising cells, safest first, and among equals those with the fewest unknowns around."""
    sets, chances = position.sets, odds.chances
    unsettled = sets.of(cell for cell, chance in enumerate(chances) if chance and chance < 1)
    crowd = sets.values(sets.counts_around(unsettled))
    touching = sets.nonzero(sets.around(position.numbers), unsettled)
    inner = unsettled ^ touching
    # Cells that touch no number are all equally safe; corners and the frontier's rim tell most.
    rim = sets.values(sets.counts_around(touching))
    telling = sorted(sets.cells(inner), key=lambda cell: crowd[cell] - 0.9 * rim[cell])
    cells = sets.cells(touching) + telling[:INNER_CANDIDATES]
    return sorted(cells, key=lambda cell: (chances[cell], crowd[cell]))


def best_guess(position: Position, odds: Odds) -> Work[int]:
    cells = safest(position, odds)
    yield None
    best, best_score, lowest = cells[0], 0.0, odds.lowest
    for cell in cells[:CANDIDATES]:
        safety = 1 - (odds.chances[cell] or 0)
        if safety < SAFETY_MARGIN * (1 - lowest) or safety * (1 + PROGRESS_BONUS) <= best_score:
            break
        score = yield from _score(position, odds, cell)
        if score > best_score + 1e-9:
            best, best_score = cell, score
    return best


def _score(position: Position, odds: Odds, cell: int) -> Work[float]:
    around = [odds.chances[near] for near in position.level.neighbours[cell]]
    fewest, most = around.count(1.0), sum(map(bool, around))
    survival = progress = 0.0
    outcomes = 0
    for digit in range(fewest, most + 1):
        yield None
        try:
            after = yield from solve(position.opened(cell, digit))
        except ContradictionError:
            continue
        outcomes += 1
        chance = math.exp(after.log_layouts - odds.log_layouts)
        risk = after.lowest % 1  # nothing but mines left is a win
        survival += chance * (1 - risk)
        progress += chance * (not risk)
    # A cell that can show only one number tells nothing, so it only puts off the real guess.
    return survival * (1 + PROGRESS_BONUS * progress) * (1 if outcomes > 1 else 0.5)
