"""The rules of a duel."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeper.duel.rules import FULL, QUICK, Duel, Try, greatest_gift, lay_mines
from sweeper.levels import Level
from sweeper.rules import CLOSED

TOP_ROW = Duel.new(Level(5, 5, 5), range(5), first=0)


def after(*cells, duel=TOP_ROW):
    for cell in cells:
        duel = duel.tried(cell)[0]
    return duel


def test_a_mine_is_claimed_and_its_finder_goes_again():
    duel = after(0, 1)
    assert (duel.turn, duel.scores, duel.streak, duel.rows[0]) == (0, (2, 0), 2, "AA###")
    assert duel.is_at_match_point(0) and not duel.is_at_match_point(1)


def test_anything_else_opens_as_usual_and_the_turn_passes():
    duel = after(0, 24)
    assert (duel.turn, duel.streak, duel.rows[:3]) == (1, 0, ["A####", "23332", "00000"])


def test_the_mines_can_still_be_claimed_when_every_safe_cell_is_open():
    duel = after(0, 24, 1, 2, 3)
    assert (duel.winner, duel.scores, duel.rows[0]) == (1, (1, 3), "ABBB#")


@pytest.mark.parametrize("cells", [(0, 0), (24, 20), (0, 1, 2, 3)], ids=["mine", "open", "over"])
def test_only_a_closed_cell_of_a_duel_in_play_can_be_tried(cells):
    with pytest.raises(ValueError):
        after(*cells)


def test_the_greatest_gift_is_the_miss_before_the_longest_run_of_finds():
    assert greatest_gift(after(5, 0, 6, 7, 8, 1, 2, 3)) == (Try(1, 8, False), 3)
    assert greatest_gift(after(0, 1, 2)) is greatest_gift(after(5, 6)) is None


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.sampled_from([FULL, QUICK]))
def test_any_duel_ends_when_one_player_has_more_than_half(seed, level):
    rng = Random(seed)
    mines = lay_mines(level, rng)
    duel = Duel.new(level, mines, seed % 2)
    while duel.winner is None:
        assert 2 * max(duel.scores) < level.mines
        duel = after(
            rng.choice([c for c, s in enumerate(duel.board.view) if s == CLOSED]), duel=duel
        )
    assert duel.scores[duel.winner] == (level.mines + 1) // 2 and duel.owners.keys() <= mines
