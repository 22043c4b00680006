"""The review keeps up move by move, and must agree with a fresh look at each board."""

from collections import Counter
from types import SimpleNamespace

import pytest

from sweeper.base.job import finish
from sweeper.levels import BEGINNER, EXPERT, Level
from sweeper.solver.judge import Grade, judge
from sweeper.solver.knowledge import grade_moves
from tests.support.solving import careless_game


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    ("level", "games"), [(BEGINNER, 60), (Level(6, 6, 11), 300), (Level(9, 9, 22), 80), (EXPERT, 5)]
)
def test_each_move_is_graded_as_by_a_look_at_the_whole_board(level, games, monkeypatch):
    def compare(number, grade, before):
        action, cell, _ = record.moves[number]
        assert (
            grade is finish(judge(level, before.view, before.apply(action, cell)[1].chosen)).grade
        )
        seen[grade] += 1

    def no_search(*_):
        """The best guess takes nearly all of the time, and has no part in a grade."""
        yield None
        return SimpleNamespace(cell=None)

    monkeypatch.setattr("sweeper.solver.judge.guess_within", no_search)
    seen = Counter()
    for seed in range(games):
        record = careless_game(level, seed, 0.1 * (seed % 2))
        finish(grade_moves(record.first_board(), record.moves, compare))
    assert set(seen) == {Grade.CERTAIN, Grade.FORCED, Grade.NEEDLESS}
