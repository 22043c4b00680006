"""Generated puzzles, and those that are cut out of one's own games."""

from random import Random

import pytest

from sweeper.base.job import finish
from sweeper.game.record import Move
from sweeper.learn.generator import PRACTISED, generate
from sweeper.learn.mistakes import mistakes_in
from sweeper.learn.puzzle import MOST_SIDE, TURNS
from sweeper.levels import BEGINNER, EXPERT, Level
from sweeper.rules import CLOSED, FLAG, ZERO, Action, is_number
from sweeper.solver.proofs import Pattern
from tests.support.player import record_of
from tests.support.solving import around, careless_game, satisfiable


def provable(puzzle):
    """From the picture alone, by plain backtracking: each certain cell, and if it is a mine."""
    level, view, *_ = puzzle.exercise().board
    closed, flags = ({c for c, seen in enumerate(view) if seen == each} for each in (CLOSED, FLAG))
    rules = [
        (around(level, cell) & closed, int(chr(seen)) - len(around(level, cell) & flags))
        for cell, seen in enumerate(view)
        if is_number(seen)
    ]
    if puzzle.mines_left is not None:
        rules.append((closed, puzzle.mines_left))
    assert satisfiable(rules)
    opposites = ((cell, mine) for cell in closed for mine in (0, 1))
    return {cell: not mine for cell, mine in opposites if not satisfiable([*rules, ({cell}, mine)])}


def check(puzzle):
    assert puzzle.is_well_formed and max(len(puzzle.rows), len(puzzle.rows[0])) <= MOST_SIDE
    certain, exercise = provable(puzzle), puzzle.exercise()
    board = exercise.board
    assert certain
    for blank in (cell for cell, seen in enumerate(board.view) if seen == ZERO):
        assert not {board.view[near] for near in around(board.level, blank)} & {CLOSED, FLAG}
    for cell in (cell for cell, seen in enumerate(board.view) if seen == CLOSED):
        for action in (Action.OPEN, Action.FLAG):
            is_right = certain.get(cell) is (action is Action.FLAG)
            assert (exercise.fault(board, action, cell) is None) == is_right
            assert not is_right or exercise.is_solved(board.apply(action, cell)[0])


@pytest.mark.sweep(4)
@pytest.mark.parametrize("pattern", PRACTISED)
def test_a_generated_puzzle_needs_its_pattern_and_takes_every_provable_answer(pattern):
    rng = Random(1)
    puzzles = {finish(generate(pattern, rng)) for _ in range(3 if pattern is PRACTISED[-1] else 10)}
    assert len(puzzles) > 2
    for puzzle in puzzles:
        check(puzzle)
        exercise = puzzle.exercise()
        board, answers = exercise.board, provable(puzzle)
        closed = [cell for cell, seen in enumerate(board.view) if seen == CLOSED]
        assert len({answers.get(cell) for cell in closed}) > 1  # so a blind move can be wrong
        assert {finish(exercise.hint(board, cell)).pattern for cell in closed} == {pattern}


def test_a_turned_puzzle_has_its_answers_turned_with_it():
    puzzle = finish(generate(Pattern.CHAIN, Random(2)))
    turned = [puzzle.turned(turn) for turn in range(TURNS)]
    assert len(set(turned)) == TURNS
    for each in turned:
        check(each)


@pytest.mark.parametrize("level", [BEGINNER, Level(8, 8, 16), EXPERT])
def test_needless_guesses_come_back_as_small_positions_whose_proof_holds(level):
    puzzles = []
    for seed in range(6 if level is EXPERT else 40):
        lost_to, found = finish(mistakes_in(careless_game(level, seed, 0.1)))
        assert lost_to is None
        puzzles += found
    assert len(puzzles) > 10
    for puzzle in puzzles:
        check(puzzle)
        assert len(puzzle.rows) * len(puzzle.rows[0]) < level.area or puzzle.mines_left is not None


@pytest.mark.parametrize(("first", "pattern"), [(24, Pattern.ONE_TWO_ONE), (0, None)])
def test_only_a_loss_that_could_be_avoided_is_put_down_to_a_pattern(first, pattern):
    record = record_of(".*.*.", ".....", ".....", ".....", ".....")
    record.moves = [Move(Action.OPEN, first, 0), Move(Action.OPEN, 1, 1)]
    lost_to, puzzles = finish(mistakes_in(record))
    assert (lost_to, len(puzzles)) == (pattern, bool(pattern))
