"""The long checks of the solver. The test suite runs the same ones on fewer games."""

from collections import Counter
from itertools import product
from random import Random

from sweeper.base.job import finish
from sweeper.game.modes import NoGuessGrade
from sweeper.levels import BEGINNER, EXPERT, INTERMEDIATE, STANDARD
from sweeper.rules import CLOSED, Action
from sweeper.solver.hints import next_hint
from sweeper.solver.no_guess import deal_no_guess
from sweeper.solver.proofs import Reason
from sweeper.words.hints import step_text
from tests.support.checkers.proof_checker import check_hint
from tests.support.solving import around, dealt, logic_needed

HARD_PLACES = {BEGINNER: 1, INTERMEDIATE: 2, EXPERT: 3}


def check_deals(level, count, grade=NoGuessGrade.NORMAL):
    rng = Random(level.area)
    for _ in range(count):
        start = rng.randrange(level.area)
        mines = finish(deal_no_guess(level, start, rng, grade))
        assert len(mines) == level.mines
        assert not mines & (around(level, start) | {start})
        needed = logic_needed(level, start, mines)
        if grade is NoGuessGrade.HARD:
            assert (needed["longer"] >= HARD_PLACES.get(level, 1), needed["guess"]) == (True, 0)
        else:
            assert set(needed) <= ({"pairs", "count"} if grade is NoGuessGrade.NORMAL else set())


def play_by_hints(level, seed, tally):
    """Counts the hints by their pattern, and the longer ones by whether they have steps."""
    board, cursor = dealt(level, level.centre, seed), level.centre
    while not board.finished:
        hint = finish(next_hint(level, board.view, cursor))
        assert board.view[hint.cell] == CLOSED
        assert all(step_text(hint, index) for index in range(hint.length))
        if not hint.guess:
            check_hint(board, hint)
        tally[hint.pattern.value] += 1
        if hint.reason in (Reason.MORE_NUMBERS, Reason.MINE_COUNT):
            tally["longer"] += 1
            tally["bare"] += hint.tries_every_layout
        action, cursor = Action.FLAG if hint.is_mine else Action.OPEN, hint.cell
        board = board.apply(action, cursor)[0]


def main():
    for level, grade in product(STANDARD.values(), NoGuessGrade):
        count = 200 if grade is NoGuessGrade.HARD else 1000
        check_deals(level, count, grade)
        print(f"{level.name}: {count:,} {grade} deals have their grade", flush=True)
    tally = Counter()
    for seed in range(1000):
        play_by_hints(EXPERT, seed, tally)
    print(f"1,000 Expert games played by hints, with each step checked: {dict(tally)}")


if __name__ == "__main__":
    main()
