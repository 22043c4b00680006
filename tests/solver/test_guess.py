"""The best guess, against trying every order of moves on small boards."""

from collections import Counter
from itertools import count, islice
from random import Random

import pytest

from sweeper.base.job import finish
from sweeper.levels import EXPERT, Level
from sweeper.rules import Action, Board, is_number
from sweeper.solver.guess import Ground, best_guess
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from tests.support.solving import chances_of_winning, expert_positions


def guess_in(level, view):
    position = Position.seen(level, view)
    return finish(best_guess(position, finish(solve(position))))


def small_dead_ends():
    """Positions of real games with no safe cell, and few enough cells to try everything."""
    for seed in count():
        rng = Random(seed)
        level = Level(rng.randint(2, 7), rng.randint(2, 4), 0)
        level = level._replace(mines=rng.randint(1, max(level.area // 4, 1)))
        start, *mines = rng.sample(range(level.area), level.mines + 1)
        board, safe = Board.new(level).laid(mines), [start]
        while safe and not board.finished:
            board = board.apply(Action.OPEN, safe[0])[0]
            safe = finish(solve(Position.seen(level, board.view))).where(0)
        if not board.finished and sum(not is_number(seen) for seen in board.view) <= 9:
            yield level, board.view


def test_an_endgame_is_played_as_well_as_it_can_be():
    beats_the_safest = 0
    for level, view in islice(small_dead_ends(), 300):
        guess, chances = guess_in(level, view), chances_of_winning(level, view)
        assert guess.win_chance == pytest.approx(max(chances.values()))
        assert chances[guess.cell] == pytest.approx(guess.win_chance)
        odds = finish(solve(Position.seen(level, view)))
        beats_the_safest += chances[odds.where(odds.lowest)[0]] < guess.win_chance - 1e-9
    assert beats_the_safest > 10


def test_a_guess_that_is_called_unavoidable_costs_nothing(monkeypatch):
    monkeypatch.setattr("sweeper.solver.endgame.MOST_LAYOUTS", 1)
    grounds = Counter()
    for level, view in islice(small_dead_ends(), 600):
        guess = guess_in(level, view)
        grounds[guess.ground] += 1
        if guess.ground is Ground.UNAVOIDABLE:
            chances = chances_of_winning(level, view)
            assert chances[guess.cell] == pytest.approx(max(chances.values()))
    assert min(grounds[Ground.UNAVOIDABLE], grounds[Ground.LOOK_AHEAD]) > 30


def test_a_search_that_runs_too_long_gives_a_guess_but_claims_no_chance(monkeypatch):
    monkeypatch.setattr("sweeper.solver.endgame.MOST_STEPS", 10)
    assert guess_in(Level(4, 4, 3), b"1" + b"#" * 15)[3:] == (Ground.LOOK_AHEAD, None)


def test_expert_games_meet_every_ground_and_riskier_cells_that_tell_more():
    views = (v for v in expert_positions(700) if finish(solve(Position.seen(EXPERT, v))).lowest)
    guesses = [guess_in(EXPERT, view) for view in views]
    assert {guess.ground for guess in guesses} == set(Ground) - {Ground.FORGIVEN}
    ahead = [guess for guess in guesses if guess.ground is Ground.LOOK_AHEAD]
    assert any(guess.risk > guess.lowest_risk + 0.001 for guess in ahead)
