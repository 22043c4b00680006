"""The picture beside a piece of advice shows its habit."""

import pytest

from sweeper.base.job import finish
from sweeper.control.marks import Mark
from sweeper.control.pace.excerpts import excerpt_for
from sweeper.draw.pace import excerpt_grid
from sweeper.pace.advice import Advice, Example
from sweeper.pace.clicks import Habit
from sweeper.pace.tallies import pace_of
from sweeper.rules import CLOSED, FLAG, ZERO
from sweeper.solver.proofs import Pattern
from tests.support.paces import simulated


def excerpt_of(habit, seeds):
    """The excerpt, from the first three of those games that have the habit."""
    games = [simulated(seed, frozenset({habit})) for seed in seeds]
    tallies = [(game, finish(pace_of(game)).tallies.get(habit)) for game in games]
    tallies = [each for each in tallies if each[1]][:3]
    examples = [Example(0, tally.worst_move, 0) for _, tally in tallies]
    advice = Advice(habit, 0, 0, 0, examples, habit if isinstance(habit, Pattern) else None)
    return finish(excerpt_for(advice, [game for game, _ in tallies]))


def marked(excerpt, mark):
    return sorted(cell for cell, each in excerpt.marks.items() if each is mark)


def in_the_picture(rig, excerpt):
    grid = excerpt_grid(rig.app.canvas, rig.app.canvas.bounds, excerpt)
    return {cell for cell in range(grid.level.area) if grid.window.contains(grid.rect(cell))}


def test_the_cell_left_behind_is_ticked_beside_the_click_before_the_jump(rig):
    excerpt = excerpt_of(Habit.LEAVING, [0])
    (left,) = marked(excerpt, Mark.SAFE)
    assert excerpt.view[left] == CLOSED
    assert left not in simulated(0, frozenset({Habit.LEAVING})).record.mines
    assert {left, excerpt.clicked} <= in_the_picture(rig, excerpt)


def test_an_unused_flag_is_in_its_picture():
    excerpt = excerpt_of(Habit.UNUSED_FLAGS, [0])
    assert excerpt.view[excerpt.clicked] == FLAG


@pytest.mark.parametrize("pattern", [Pattern.ONE_TWO, Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE])
def test_a_patterns_numbers_less_their_flags_read_as_its_name_with_all_in_view(rig, pattern):
    excerpt = excerpt_of(pattern, range(12))
    numbers, around = marked(excerpt, Mark.LOOK), excerpt.level.neighbours
    needs = [
        excerpt.view[number] - ZERO - sum(excerpt.view[cell] == FLAG for cell in around[number])
        for number in numbers
    ]
    assert pattern in ("-".join(map(str, needs)), "-".join(map(str, reversed(needs))))
    assert len(marked(excerpt, Mark.MINE)) >= (1 if pattern is Pattern.ONE_TWO else 2)
    assert {cell for number in numbers for cell in around[number]} <= in_the_picture(rig, excerpt)


def test_the_plainest_one_two_one_of_the_games_is_chosen():
    excerpt = excerpt_of(Pattern.ONE_TWO_ONE, range(12))
    assert bytes(excerpt.view[cell] for cell in marked(excerpt, Mark.LOOK)) == b"121"
