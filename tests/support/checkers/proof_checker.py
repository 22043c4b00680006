"""Checks a hint step by step, on plain sets. It shares no code with the solver."""

from sweeper.rules import FLAG, MINE, is_number
from sweeper.solver.proofs import THE_COUNT, Reason, Rule
from tests.support.solving import around, satisfiable


def check_hint(board, hint, known=None):
    """`known` are the mines that it may rest on; by default, the flags that are right."""
    level, view = board.level, board.view
    assert (board.truth[hint.cell] == MINE) == hint.is_mine
    if known is None:
        known = {c for c, seen in enumerate(view) if seen == FLAG and board.truth[c] == MINE}
    closed = {cell for cell, seen in enumerate(view) if chr(seen) in "#F?"} - known
    rules = {THE_COUNT: (closed, level.mines - len(known))}
    for cell in hint.numbers:
        assert is_number(view[cell])
        near = around(level, cell)
        rules[cell] = near & closed, int(chr(view[cell])) - len(near & known)
    if hint.reason is not Reason.MINE_COUNT:
        del rules[THE_COUNT]
    *earlier, last = hint.steps
    for index, step in enumerate(hint.steps):
        assert all(used < index for used in step.uses)
        if step.rule is Rule.SUPPOSE:
            assert (index, step.cells, step.mines) == (0, (hint.cell,), int(not hint.is_mine))
        elif step.rule is Rule.REFUTED:
            assert (step is last, step.cells, step.mines) == (True, (hint.cell,), hint.is_mine)
            assert hint.steps[0].rule is Rule.SUPPOSE
        elif step.rule is Rule.NO_LAYOUT:
            assert not satisfiable([*rules.values(), ({hint.cell}, int(not hint.is_mine))])
        else:
            check_step(step, *rules[step.clue.cell], [hint.steps[used] for used in step.uses])
    if hint.steps[0].rule is Rule.SUPPOSE:
        *earlier, failure = earlier
        assert failure.rule in (Rule.TOO_MANY, Rule.TOO_FEW, Rule.NO_LAYOUT)
        assert last.rule is Rule.REFUTED
        assert all(step.cells for step in earlier)
    else:
        assert hint.cell in last.cells
        assert bounds(last) == (len(last.cells) * hint.is_mine,) * 2
    for cell, is_mine in hint.settled(len(hint.steps)).items():
        assert (board.truth[cell] == MINE) == is_mine


def bounds(step):
    least = 0 if step.rule is Rule.AT_MOST else step.mines
    return least, len(step.cells) if step.rule is Rule.AT_LEAST else step.mines


def check_step(step, cells, need, used):
    """Every figure that the step's sentence states must be true, and add up to its conclusion."""
    assert (set(step.clue.cells), step.clue.need) == (cells, need)
    assert set(step.cells) <= cells
    rest, least, most = cells - set(step.cells), 0, 0
    # Groups that are settled may overlap others; what is left of those is counted as surely as
    # it can be.
    for group in sorted(used, key=lambda group: group.mines in (0, len(group.cells))):
        inside = rest.intersection(group.cells)
        assert inside
        fewest, at_most = bounds(group)
        least += max(fewest - (len(group.cells) - len(inside)), 0)
        most += min(at_most, len(inside))
        rest -= inside
    if step.rule is Rule.AT_MOST:
        assert least >= step.held == need - step.mines
    elif step.rule is Rule.TOO_MANY:
        assert least >= step.held > need
    else:
        assert (most <= step.held, len(rest)) == (True, step.spare)
        room = step.held + step.spare
        assert room < need if step.rule is Rule.TOO_FEW else need - room == step.mines
    if step.is_exact and step.cells and step.mines not in (0, len(step.cells)):
        assert (set(step.cells), step.mines) == (cells, need)
