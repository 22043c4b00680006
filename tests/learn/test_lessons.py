"""Each lesson is proved against the solver, and each move's judgement against brute force."""

from itertools import product
from random import Random

import pytest

from sweeper.base.job import finish
from sweeper.learn.exercise import ExerciseGoal, Slip, position_of
from sweeper.learn.lessons import LESSONS
from sweeper.rules import CLOSED, FLAG, UNTOLD, ZERO, Action, is_number
from sweeper.solver.finder import Finder
from sweeper.solver.odds import solve
from sweeper.solver.proofs import Pattern
from sweeper.words.numbers import read_alike
from tests.support.checkers.proof_checker import check_hint
from tests.support.solving import brute_force

BOARDS = [
    pytest.param(exercise, id=f"{lesson.name}-{index}")
    for lesson in LESSONS
    for index, exercise in enumerate(lesson.exercises(), 1)
]
TAUGHT_BEFORE = {lesson.pattern: list(LESSONS[: index + 1]) for index, lesson in enumerate(LESSONS)}


@pytest.mark.parametrize("exercise", BOARDS)
def test_a_board_could_be_from_a_real_game(exercise):
    level, view, truth, *_ = exercise.board
    assert len(view) == level.area
    for cell, seen in enumerate(view):
        assert not is_number(seen) or truth[cell] in (seen, UNTOLD)
        assert seen != ZERO or all(is_number(view[near]) for near in level.neighbours[cell])
    layouts, mined = brute_force(level, view)
    assert layouts and all(mined[cell] == layouts for cell, seen in enumerate(view) if seen == FLAG)


@pytest.mark.parametrize(
    "exercise", [b for b in BOARDS if b.values[0].pattern is not Pattern.GUESS]
)
def test_a_board_needs_its_pattern_and_nothing_that_is_taught_later(exercise):
    board, used = exercise.board, []
    finder = Finder(position_of(board), 0)
    at_first = set(map(finder.pattern_of, finish(finder.leads())))
    while not exercise.is_solved(board):
        hint = finish(exercise.hint(board, 0))
        check_hint(board, hint)
        used.append(hint.pattern)
        action, cell = Action.FLAG if hint.is_mine else Action.OPEN, hint.cell
        if exercise.goal is ExerciseGoal.CLEAR_BY_CHORDS and not hint.is_mine:
            action, cell = Action.CHORD, hint.numbers[0]
        assert exercise.fault(board, action, cell) is None
        board = board.apply(action, cell)[0]
    singles = {Pattern.ALL_MINES, Pattern.ALL_SAFE}
    assert exercise.pattern in (at_first if exercise.pattern in singles else used[:1])
    assert set(used) <= singles | {lesson.pattern for lesson in TAUGHT_BEFORE[exercise.pattern]}


@pytest.mark.parametrize("exercise", LESSONS[-1].exercises())
def test_a_guess_is_needed_and_the_safest_cells_are_the_best(exercise):
    board = exercise.board
    odds = finish(solve(position_of(board)))
    safest = odds.where(odds.lowest)
    assert odds.lowest > 0
    assert finish(exercise.hint(board, 0)).cell in safest


@pytest.mark.parametrize("exercise", BOARDS)
def test_just_the_moves_that_can_be_proved_are_right_and_a_wrong_one_gets_its_proof(exercise):
    board = exercise.board
    layouts, mined = brute_force(board.level, board.view)
    closed = [cell for cell, seen in enumerate(board.view) if seen == CLOSED]
    fewest = min(mined[cell] for cell in closed) if exercise.pattern is Pattern.GUESS else 0
    for cell, action in product(closed, (Action.OPEN, Action.FLAG)):
        fault = exercise.fault(board, action, cell)
        is_right = mined[cell] == (fewest if action is Action.OPEN else layouts)
        assert is_right == (fault is None or fault.slip is Slip.NOT_A_CHORD)
        if not is_right:
            assert fault.has_a_proof == (mined[cell] in (0, layouts))
            if fault.has_a_proof:
                check_hint(board, finish(exercise.proof(board, cell)))
            else:
                assert fault.risk == pytest.approx(mined[cell] / layouts)


def test_the_lesson_on_flags_is_not_passed_without_them():
    exercise = LESSONS[1].exercises()[0]
    assert not exercise.is_solved(exercise.board.apply(Action.OPEN, 24)[0])


def test_the_first_lessons_explain_a_wrong_move_by_single_numbers():
    exercise = LESSONS[0].exercises()[1]
    hint = finish(exercise.proof(exercise.board, 7))
    assert (hint.pattern, all(step.settles for step in hint.steps)) == (Pattern.ALL_MINES, True)


@pytest.mark.sweep(6)
@pytest.mark.parametrize("exercise", BOARDS)
def test_every_refusal_on_the_way_through_a_board_can_be_followed(exercise):
    level, rng = exercise.board.level, Random(1)
    for _ in range(4):
        board = exercise.board
        while not exercise.is_solved(board):
            moves = product((Action.OPEN, Action.FLAG, Action.CHORD), range(level.area))
            faults = {m: exercise.fault(board, *m) for m in moves if board.apply(*m)[1].changed}
            allowed = [move for move, fault in faults.items() if not fault]
            for fault in filter(None, faults.values()):
                cell = fault.cell
                if fault.slip is Slip.NOT_A_CHORD:
                    chords = (c for c in level.neighbours[cell] if (Action.CHORD, c) in allowed)
                    assert any(cell in board.chord_targets(c) for c in chords), (board.rows, cell)
                elif fault.has_a_proof:
                    assert finish(exercise.proof(board, cell)).cell == cell
                elif fault.slip is Slip.NOT_THE_SAFEST:
                    assert not read_alike(fault.risk, fault.lowest_risk)
                elif fault.slip is Slip.NOT_CERTAIN:
                    assert 0 < fault.risk < 1
            board = board.apply(*rng.choice(allowed))[0]
