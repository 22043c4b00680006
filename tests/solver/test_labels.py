"""Whatever is drawn or spoken of a cell is true at every step, on hard boards.

The judge is plain backtracking over the numbers, which shares no code with the solver.
"""

import re
from collections import Counter
from functools import cache, partial
from random import Random

import pytest

from sweeper.base.job import finish
from sweeper.control.coach import Coach
from sweeper.control.hint_steps import HintSteps
from sweeper.control.marks import Mark
from sweeper.control.shown_board import ShownBoard
from sweeper.control.speech.spoken_board import spoken_board
from sweeper.game.record import Record
from sweeper.levels import Level
from sweeper.rules import CLOSED, MINE, Action, Board, is_number
from sweeper.solver.finder import Finder
from sweeper.solver.hints import missed_deduction, next_hint
from sweeper.solver.judge import Grade, judge
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from sweeper.solver.proofs import Pattern, Reason
from sweeper.words.verdicts import loss_sentences, loss_text
from tests.support.solving import around, dealt, given, satisfiable

HARD = Level(8, 8, 16)


@cache
def hard_positions():
    """Each board of some lucky games that takes more than the simplest reasons, with its hint."""
    found = []
    for seed in range(60):
        board = dealt(HARD, HARD.centre, seed)
        while not board.finished:
            hint = finish(next_hint(HARD, board.view, 0))
            if hint.reason > (Reason.ONE_NUMBER if seed < 10 else Reason.TWO_NUMBERS):
                found.append((board, hint))
            is_mine = board.truth[hint.cell] == MINE
            if is_mine and hint.guess:
                break
            board = board.apply(Action.FLAG if is_mine else Action.OPEN, hint.cell)[0]
    return found


def possible_counts(board, cells):
    """How many mines those cells can hold."""
    closed = {cell for cell, seen in enumerate(board.view) if not is_number(seen)}
    rules = [
        (around(HARD, cell) & closed, int(chr(seen)))
        for cell, seen in enumerate(board.view)
        if is_number(seen)
    ]
    rules.append((closed, HARD.mines))
    return {count for count in range(len(cells) + 1) if satisfiable([*rules, ({*cells}, count)])}


def check_label(board, passage):
    sign, count, doubt = re.fullmatch(r"([≥≤]?)(\d+)(\??)", passage.short_label).groups()
    assert passage.label.endswith("?") == bool(doubt) == passage.is_supposed
    if doubt:
        assert passage.text.startswith(("Suppose that A is", "If A is"))
        return
    counts, count = possible_counts(board, passage.cells), int(count)
    assert sign == "≤" or min(counts) >= count
    assert sign == "≥" or max(counts) <= count
    assert (passage.label == "safe") == (count == 0)


def check_walk(board, walk):
    """Gives the hints that it went through."""
    hints, checked = {}, set()
    while True:
        hints[walk.hint] = None
        passages = walk.note.passages
        for cell, mark in walk.marks.items() - checked:
            if mark in (Mark.SAFE, Mark.MINE):
                assert possible_counts(board, [cell]) == {mark is Mark.MINE}
        for passage in {each for each in passages if each.label and not each.is_spent} - checked:
            check_label(board, passage)
        checked |= {*walk.marks.items(), *passages}
        if not walk.go_on():
            spoken = " ".join(
                spoken_board(ShownBoard(HARD, board.view, 0, 0, marks=walk.marks), walk.note).after
            )
            assert not any(each.is_supposed for each in passages) and "would" not in spoken
            return list(hints)


def proofs_of_each_cell(board):
    """Not only the simplest, which seldom has to suppose."""
    position = Position.seen(HARD, board.view)
    odds = finish(solve(position))
    finder = Finder(position.given(mines=position.plain_mines()), 0)
    for cell in {*odds.where(0), *odds.where(1)} - position.plain_mines():
        yield finish(finder.simplest({cell: bool(odds.chances[cell])}))


def test_every_label_and_mark_of_a_hint_is_provable_or_plainly_supposed():
    patterns = Counter()
    for board, simplest in hard_positions():
        others = proofs_of_each_cell(board) if simplest.reason is Reason.MORE_NUMBERS else ()
        for hint in (simplest, *others):
            walk = HintSteps(partial(given, hint), looks_first=True)
            walk.advance()
            check_walk(board, walk)
            patterns[hint.pattern] += 1
    assert min(patterns[p] for p in (Pattern.SUPPOSITION, Pattern.CHAIN, Pattern.COUNTING)) >= 5


def lose_at(board, cell, asks_at_once=False):
    coach = Coach(Record(HARD), board)
    coach.follow(board.apply(Action.OPEN, cell)[0], board)
    if asks_at_once:
        coach.press_why()
    while coach.busy:
        coach.advance()
    return coach


def test_show_why_proves_the_cell_that_the_card_ticks():
    rng, ticks = Random(1), 0
    for board, _ in [each for each in hard_positions() if not each[1].guess][::3]:
        mines = [c for c, seen in enumerate(board.view) if (seen, board.truth[c]) == (CLOSED, MINE)]
        if not mines:
            continue
        cell = rng.choice(mines)
        ticked = set(lose_at(board, cell).marks)
        hints = check_walk(board, lose_at(board, cell, asks_at_once=True).hint_steps)
        assert {hint.cell for hint in hints if not (hint.is_mine or hint.guess)} == ticked
        assert (hints[0].cell == cell and hints[0].is_mine) == (
            0 not in possible_counts(board, [cell])
        )
        ticks += len(ticked)
    assert ticks > 20


def test_the_best_guess_is_never_blamed_and_is_told_in_the_past():
    losses = [(b, h) for b, h in hard_positions() if h.guess and b.truth[h.cell] == MINE]
    assert any(hint.guess.risk > hint.guess.lowest_risk + 0.01 for _, hint in losses)
    for board, hint in losses:
        coach = lose_at(board, hint.cell, asks_at_once=True)
        assert "Yours was the best guess" in loss_sentences(coach.verdict)[1]
        assert re.fullmatch(r"a forced guess, \S+ risk", loss_text(coach.verdict))
        assert coach.hint_steps.marks == {hint.cell: Mark.GUESS}
        assert not re.search(r"\b(is|now|can)\b", coach.hint_steps.note.line)
        # A replay's review agrees.
        assert finish(judge(HARD, board.view, [hint.cell])).took_the_best
        assert finish(missed_deduction(HARD, board.view, [hint.cell])) == coach.hint_steps.hint


@pytest.mark.parametrize(("start", "grade"), [(None, Grade.FORCED), (63, Grade.NEEDLESS)])
def test_a_first_open_could_be_avoided_only_where_a_start_was_marked(start, grade):
    record = Record(HARD, frozenset(range(HARD.mines)), start=start)
    board = Board.new(HARD).laid(record.mines)
    coach = Coach(record, board)
    coach.follow(board.apply(Action.OPEN, 0)[0], board)
    while coach.busy:
        coach.advance()
    assert (coach.verdict.grade, coach.verdict.safe_cell) == (grade, start)
