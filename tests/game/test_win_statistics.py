from hypothesis import given
from hypothesis import strategies as st

from sweeper.game.win_statistics import MOST_BINS, Series, trend


def test_the_trend_has_the_quartiles_of_each_stretch():
    assert trend([5, 1, 4, 2, 3, 50, 10, 40, 20, 30], 2) == [(2, 3, 4), (20, 30, 40)]


@given(st.lists(st.integers(0, 10**7), min_size=1, max_size=40))
def test_a_histogram_counts_every_value_in_a_few_bins(values):
    counts = Series(values).histogram.counts
    assert (sum(counts), len(counts) <= MOST_BINS + 1) == (len(values), True)
