"""The long checks of the solver. The test suite runs the same ones on fewer games."""

from collections import Counter
from random import Random

from sweeper.base.job import finish
from sweeper.levels import STANDARD
from sweeper.rules import CLOSED, FLAG, MINE, Action, is_number
from sweeper.solver.hints import next_hint
from sweeper.solver.no_guess import deal_no_guess
from sweeper.solver.proofs import Reason, Supposition
from sweeper.words.hints import explanation
from tests.support.solving import around, cleared_by_logic, dealt, satisfiable


def check_deals(level, count):
    rng = Random(level.area)
    for _ in range(count):
        start = rng.randrange(level.area)
        mines = finish(deal_no_guess(level, start, rng))
        assert len(mines) == level.mines
        assert not mines & (around(level, start) | {start})
        assert cleared_by_logic(level, start, mines)


def check_hint(board, hint):
    """The marked numbers and the flags beside them must rule out the opposite of the claim."""
    level, view = board.level, board.view
    assert (board.truth[hint.cell] == MINE) == hint.is_mine
    flags = {cell for cell, seen in enumerate(view) if seen == FLAG and board.truth[cell] == MINE}
    closed = {cell for cell, seen in enumerate(view) if not is_number(seen)} - flags
    rules = [
        (around(level, cell) & closed, int(chr(view[cell])) - len(around(level, cell) & flags))
        for cell in hint.numbers
    ]
    if hint.reason is Reason.MINE_COUNT:
        rules.append((closed, level.mines - len(flags)))
    else:
        assert min(len(hint.numbers), 3) == hint.reason
    assert not satisfiable([*rules, ({hint.cell}, int(not hint.is_mine))]), hint
    assert explanation(hint).count(". ") <= 1 + hint.shows_a_wrong_flag
    if isinstance(hint.proof, Supposition):
        check_steps(dict(zip(hint.numbers, rules, strict=True)), hint)


def check_steps(rules, hint):
    """Each step follows from its own number and the steps before; the clash breaks its number."""
    supposed = [({hint.cell}, int(not hint.is_mine))]
    for clue, cells, are_mines in hint.proof.steps:
        for cell in cells:
            assert not satisfiable([rules[clue.cell], *supposed, ({cell}, int(not are_mines))])
        supposed += [({cell}, int(are_mines)) for cell in cells]
    if hint.proof.clash:
        cells, need = rules[hint.proof.clash.clue.cell]
        assert not satisfiable([(cells, need), *supposed])
        mines = sum(count for cell, count in supposed if cell <= cells)
        assert (mines > need) == hint.proof.clash.too_many


def play_by_hints(level, seed, reasons):
    board, cursor = dealt(level, level.centre, seed), level.centre
    while not board.finished:
        hint = finish(next_hint(level, board.view, cursor))
        assert board.view[hint.cell] == CLOSED
        if hint.reason is not Reason.GUESS:
            check_hint(board, hint)
        reasons[hint.reason.name] += 1
        board, cursor = (
            board.apply(Action.FLAG if hint.is_mine else Action.OPEN, hint.cell)[0],
            hint.cell,
        )


def main():
    reasons = Counter()
    for level in STANDARD.values():
        check_deals(level, 1000)
        for seed in range(334):
            play_by_hints(level, seed, reasons)
        print(f"{level.name}: 1,000 deals cleared, 334 games played by hints", flush=True)
    print(f"{reasons.total():,} hints, each proved but the guesses: {dict(reasons)}")


if __name__ == "__main__":
    main()
