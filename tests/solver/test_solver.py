import math
from collections import Counter
from datetime import date
from random import Random

import ms_toollib
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from scripts.check_solver import check_deals, play_by_hints
from sweeper.base.errors import SweeperError
from sweeper.base.job import finish
from sweeper.game.modes import NoGuessGrade
from sweeper.levels import EXPERT, INTERMEDIATE, STANDARD, Level
from sweeper.rules import Board, is_number
from sweeper.solver.daily import daily_record
from sweeper.solver.hints import missed_deduction, next_hint
from sweeper.solver.judge import Grade, judge
from sweeper.solver.no_guess import deal_no_guess
from sweeper.solver.odds import solve
from sweeper.solver.position import ContradictionError, Position
from sweeper.solver.proofs import Pattern, Reason
from tests.support.checkers.proof_checker import check_hint
from tests.support.player import record_of
from tests.support.quick import extent
from tests.support.solving import (
    around,
    brute_force,
    cleared_by_logic,
    expert_positions,
    hint_for,
    peer_view,
    satisfiable,
    tangled,
)


@st.composite
def small_boards(draw):
    """Any safe cells open and any cells flagged, rightly or not."""
    width, height = draw(st.integers(1, 5)), draw(st.integers(2, 4))
    cells = st.integers(0, width * height - 1)
    mines = draw(st.frozensets(cells, max_size=5))
    board = Board.new(Level(width, height, len(mines))).laid(mines)
    opened, flagged = draw(st.frozensets(cells)) - mines, draw(st.frozensets(cells, max_size=3))
    view = bytes(
        truth if cell in opened else b"#F"[cell in flagged]
        for cell, truth in enumerate(board.truth)
    )
    return board._replace(view=view)


@given(small_boards(), st.integers(-1, 1))
def test_odds_equal_brute_force_and_so_do_contradictions(board, error):
    level = board.level._replace(mines=max(board.level.mines + error, 0))
    layouts, mined = brute_force(level, board.view)
    if not layouts:
        with pytest.raises(ContradictionError):
            finish(solve(Position.seen(level, board.view)))
        return
    odds = finish(solve(Position.seen(level, board.view)))
    expected = [
        None if is_number(seen) else mined[c] / layouts for c, seen in enumerate(board.view)
    ]
    assert odds.chances == expected
    assert math.exp(odds.log_layouts) == pytest.approx(layouts)


def test_odds_equal_ms_toollib_on_1000_expert_positions():
    for view in expert_positions(extent(1000, short=150)):
        ours = finish(solve(Position.seen(EXPERT, view))).chances
        rows = ms_toollib.cal_probability_onboard(peer_view(EXPERT, view), 99)[0]
        theirs = [chance for row in rows for chance in row]
        assert max(abs(a - b) for a, b in zip(ours, theirs, strict=True) if a is not None) < 1e-9


@pytest.mark.parametrize("level", [*STANDARD.values(), Level(30, 30, 240), Level(5, 5, 16)])
def test_no_guess_deals_are_cleared_by_an_independent_checker(level):
    check_deals(level, extent(20 if level.area > 500 else 100, short=10))


@pytest.mark.sweep(3)
@pytest.mark.parametrize("level", [*STANDARD.values(), Level(12, 7, 19)])
@pytest.mark.parametrize(("grade", "deals"), [(NoGuessGrade.EASY, 30), (NoGuessGrade.HARD, 4)])
def test_easy_and_hard_deals_have_their_grade(level, grade, deals):
    check_deals(level, deals, grade)


def test_a_board_that_cannot_be_hard_says_so():
    with pytest.raises(SweeperError, match="found no hard board of this size with 1 mine;"):
        finish(deal_no_guess(Level(5, 5, 1), 12, Random(1), NoGuessGrade.HARD))


def test_the_checker_refuses_a_coin_toss():
    record = record_of("*.", "..", "..", "..")
    assert not cleared_by_logic(record.level, 7, record.mines)


def test_the_daily_board_of_a_date_never_changes():
    record = daily_record(date(2027, 1, 1))
    assert (record.start, sum(record.mines), sum(mine**2 for mine in record.mines)) == (
        69,
        4874,
        834338,
    )
    assert cleared_by_logic(INTERMEDIATE, record.start, record.mines)
    assert daily_record(date(2027, 1, 2)).mines != record.mines


def test_every_reason_in_games_played_by_hints_proves_its_claim():
    tally = Counter()
    for seed in range(14):
        for level in (Level(9, 9, 20), EXPERT):
            play_by_hints(level, seed, tally)
    assert set(tally) >= set(Pattern) - {Pattern.SUPPOSITION}
    assert tally["bare"] <= 0.05 * tally["longer"]


@given(small_boards(), st.randoms())
def test_a_hint_is_true_the_simplest_and_trusts_no_flag(board, rng):
    level, view = board.level, board.view
    layouts, mined = brute_force(level, view)
    closed = {cell for cell, seen in enumerate(view) if not is_number(seen)}
    flags = {cell for cell in closed if view[cell] == ord("F")}
    known = {cell for cell in flags if mined[cell] == layouts}
    if closed == known:
        return
    hint = finish(next_hint(level, view, rng.randrange(level.area)))
    certain = {cell for cell in closed - known if mined[cell] in (0, layouts)}
    assert (hint.reason is Reason.GUESS) == (not certain)
    if certain:
        assert mined[hint.cell] == layouts * hint.is_mine
        check_hint(board, hint, known)
    rules = [
        (around(level, c) & closed - known, int(chr(seen)) - len(around(level, c) & known))
        for c, seen in enumerate(view)
        if is_number(seen)
    ]
    simpler = {2: [[rule] for rule in rules], 3: [[a, b] for a in rules for b in rules], 4: [rules]}
    for some in () if flags & certain else simpler.get(hint.reason, ()):
        assert all(satisfiable([*some, ({cell}, mine)]) for cell in certain for mine in (0, 1))


def test_the_mine_that_shows_a_flag_wrong_is_taught_first():
    rows = "#3#F##FF F4222F3F 12F11121 02220000 12F10000 ##321011 2#3F223F #2F22FF2"
    hint = hint_for(15, *rows.split())
    assert (hint.reason, hint.cell, hint.is_mine) == (Reason.ONE_NUMBER, 2, True)


def test_the_nearest_deduction_comes_first():
    level, view = Level(7, 2, 2), b"#10001#" + b"1100011"
    assert [finish(next_hint(level, view, cursor)).cell for cursor in (1, 5)] == [0, 6]


@pytest.mark.parametrize(
    ("cell", "grade", "risk"), [(2, Grade.CERTAIN, 0), (3, Grade.NEEDLESS, 0.5)]
)
def test_a_guess_beside_a_safe_cell_is_needless(cell, grade, risk):
    assert finish(judge(Level(3, 2, 1), b"11####", [cell]))[:2] == (grade, risk)


def test_a_tangled_position_gives_up_instead_of_estimating():
    board = tangled()
    with pytest.raises(TimeoutError):
        finish(solve(Position.seen(board.level, board.view)))


@given(small_boards(), st.randoms())
def test_hindsight_proves_the_opened_cell_a_mine_or_else_another_safe(board, rng):
    level, view = board.level, board.view
    layouts, mined = brute_force(level, view)
    closed = [cell for cell, seen in enumerate(view) if not is_number(seen)]
    assume(closed)
    cell = rng.choice(closed)
    hint = finish(missed_deduction(level, view, [cell]))
    if mined[cell] == layouts:
        assert (hint.cell, hint.is_mine) == (cell, True)
    else:
        assert (hint.is_mine, hint.guess is None) == (False, not all(map(mined.get, closed)))
    if not hint.guess:
        flags = {c for c in closed if view[c] == ord("F") and mined[c] == layouts and c != cell}
        assert all(mined[each] == layouts for each in hint.unflagged_mines)
        check_hint(board, hint, flags | set(hint.unflagged_mines))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda step: step._replace(mines=step.mines + 1),
        lambda step: step._replace(uses=()),
        lambda step: step._replace(cells=(*step.cells, 0)),
    ],
)
def test_the_checker_refuses_a_step_that_does_not_follow(spoil):
    board = record_of("....", "*.*.", "...*").first_board()._replace(view=b"1211########")
    hint = finish(next_hint(board.level, board.view, 0))
    check_hint(board, hint)
    with pytest.raises(AssertionError):
        check_hint(board, hint._replace(steps=(*hint.steps[:-1], spoil(hint.steps[-1]))))
