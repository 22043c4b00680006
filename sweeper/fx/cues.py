"""Which effects a move calls for."""

import re

from sweeper.draw.layout import Grid
from sweeper.fx import blast, flag, ring
from sweeper.fx.confetti import Confetti
from sweeper.fx.effect import Effect, rings_around, visible
from sweeper.rules import FLAG, MINE, WRONG_FLAG, Change, State


def effects_for(change: Change, grid: Grid, is_new_best: bool) -> list[Effect]:
    before, after, outcome = change

    def outward(centre: int, *kinds: int) -> list[list[int]]:
        width, columns = grid.level.width, grid.columns
        pattern = re.compile(b"[%s]" % bytes(kinds))
        changed = []
        for row in grid.rows:
            start, stop = row * width + columns.start, row * width + columns.stop
            cells = (found.start() for found in pattern.finditer(after.view, start, stop))
            changed += [cell for cell in cells if before.view[cell] not in kinds]
        return rings_around(grid.level, centre, changed)

    effects: list[Effect] = []
    if outcome.rings:
        effects.append(ring.opening(visible(grid, outcome.rings), before.view))
    if outcome.marked == FLAG:
        effects.append(flag.Dropping(outcome.cell))
    elif outcome.marked and before.view[outcome.cell] == FLAG:
        effects.append(flag.Pulling(outcome.cell))
    if after.state is State.LOST:
        effects.append(blast.popping(outward(outcome.hit[0], MINE, WRONG_FLAG), before.view))
        effects += [blast.Blast(cell) for cell in outcome.hit]
    elif after.state is State.WON:
        effects.append(flag.planting(outward(outcome.cell, FLAG), before.view))
        if not after.survives_mines:  # Arcade keeps its confetti for a high score
            effects.append(Confetti(is_new_best))
    return effects
