"""Lucky mode's judgement and layouts, against trying every layout."""

from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest

from scripts.check_luck import play
from sweeper.base.job import finish
from sweeper.game.record import Record
from sweeper.levels import Level
from sweeper.rules import CLOSED, ZERO, Action, State
from sweeper.solver import luck
from sweeper.solver.knowledge import count_forced_guesses
from sweeper.solver.luck import is_forced, with_luck


class BruteForce:
    """Every layout of a position, and the definition of a forced guess in terms of them."""

    def __init__(self, board):
        self.around, view = board.level.neighbours, board.view
        self.closed = {cell for cell, seen in enumerate(view) if seen == CLOSED}
        self.numbers = {c: seen - ZERO for c, seen in enumerate(view) if seen != CLOSED}
        every = map(frozenset, combinations(sorted(self.closed), board.level.mines))
        self.layouts = [
            mines
            for mines in every
            if all(len(mines.intersection(self.around[c])) == n for c, n in self.numbers.items())
        ]
        self.safe = self.closed.difference(*self.layouts)
        self.uncertain = self.closed - self.safe - self.closed.intersection(*self.layouts)

    def is_forced(self, cell):
        return cell in self.uncertain and (not self.safe or self.is_sealed(cell))

    def is_sealed(self, cell):
        part = {cell}
        while True:
            touching = [n for n in self.numbers if part.intersection(self.around[n])]
            if linked := {c for n in touching for c in self.around[n]} & self.uncertain - part:
                part |= linked
                continue
            witnesses = {
                other
                for other in (self.safe | self.uncertain) - part
                if len({len(m & part & {*self.around[other]}) for m in self.layouts}) > 1
            }
            if witnesses & self.safe or not witnesses:
                break
            part |= witnesses
        by_count = {}
        for mines in self.layouts:
            by_count.setdefault(len(mines & part), set()).update(mines & part)
        return not witnesses and all(cells == part for cells in by_count.values())


def small_positions(count, seed=1):
    """Boards with some safe cells opened at random, and few enough layouts to try."""
    rng = Random(seed)
    while count:
        level = Level(rng.randint(5, 7), 5, rng.randint(4, 7))
        mines = frozenset(rng.sample(range(level.area), level.mines))
        board = Record(level, mines).first_board()
        for cell in rng.sample(range(level.area), level.area):
            if cell not in mines and comb(board.view.count(CLOSED), level.mines) > 1500:
                board = board.apply(Action.OPEN, cell)[0]
        if board.state is State.PLAYING:
            count -= 1
            yield board, mines


def test_forced_equals_brute_force():
    seen = Counter()
    for board, _ in small_positions(500):
        truth = BruteForce(board)
        for cell in truth.closed:
            forced = finish(is_forced(board.level, board.view, [cell]))
            assert forced == truth.is_forced(cell), (board.rows, cell)
            seen[forced, bool(truth.safe), cell in truth.uncertain] += 1
    sealed, needless, without_a_safe_cell = (
        (True, True, True),
        (False, True, True),
        (True, False, True),
    )
    assert min(seen[sealed], seen[needless], seen[without_a_safe_cell]) > 40


def forgivable(least_layouts):
    for board, mines in small_positions(2000, seed=2):
        truth = BruteForce(board)
        for cell in sorted(filter(truth.is_forced, mines))[:1]:
            if len(layouts := [m for m in truth.layouts if cell not in m]) in least_layouts:
                yield board, mines, cell, layouts


def test_new_layouts_are_uniform():
    """A chi-squared test over 15 positions, whose statistic must lie within four deviations."""
    rng, statistic, freedom = Random(3), 0, 0
    for (board, mines, cell, layouts), _ in zip(forgivable(range(5, 25)), range(15), strict=False):
        draws = 60 * len(layouts)
        drawn = Counter(
            finish(with_luck(board.level, board.view, mines, [cell], rng)).mines
            for _ in range(draws)
        )
        assert set(drawn) == set(layouts)
        statistic += sum((count - 60) ** 2 / 60 for count in drawn.values())
        freedom += len(layouts) - 1
    assert freedom > 100 and abs(statistic - freedom) < 4 * (2 * freedom) ** 0.5


def test_a_move_is_safe_exactly_if_it_was_or_if_it_is_forced_and_a_layout_allows_it():
    rng, forgiven_chords = Random(4), 0
    for board, mines in small_positions(300, seed=5):
        truth = BruteForce(board)
        number = rng.choice([n for n in truth.numbers if board.closed_around(n)])
        around = board.closed_around(number)
        opened = sorted(rng.sample(around, rng.randint(1, len(around))))
        after = finish(with_luck(board.level, board.view, mines, opened, rng)).mines
        is_allowed = any(layout.isdisjoint(opened) for layout in truth.layouts)
        is_forgiven = is_allowed and any(map(truth.is_forced, opened)) and mines & {*opened}
        assert after in truth.layouts
        assert after.isdisjoint(opened) if is_forgiven else after == mines
        forgiven_chords += bool(is_forgiven and opened[1:])
    assert forgiven_chords


def test_with_no_time_to_judge_a_cell_is_safe_if_any_layout_allows_it(monkeypatch):
    monkeypatch.setattr(luck, "JUDGING_SECONDS", 0)
    for board, mines in small_positions(100, seed=6):
        truth = BruteForce(board)
        for cell in mines:
            after = finish(with_luck(board.level, board.view, mines, [cell], Random(1))).mines
            assert after in truth.layouts
            assert (cell not in after) == (cell in truth.uncertain)


@pytest.mark.sweep(1)
@pytest.mark.parametrize("seed", range(4))
def test_logic_and_any_guess_win_on_expert_and_the_record_replays(seed):
    games = [play(10 * seed + number)[0] for number in range(10)]
    for game in games:
        assert (game.board.state, game.record.last_board()) == (State.WON, game.board)
    assert sum(finish(count_forced_guesses(game.record)) for game in games) > 10
