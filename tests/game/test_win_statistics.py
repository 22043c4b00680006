from statistics import median

from hypothesis import given
from hypothesis import strategies as st

from sweeper.game.win_statistics import WinStatistics


def test_the_trend_has_the_quartiles_of_each_stretch():
    assert WinStatistics([5, 1, 4, 2, 3, None, 50, 10, 40, 20, 30]).trend(2) == [
        (2, 3, 4),
        (20, 30, 40),
    ]


@given(st.lists(st.none() | st.integers(0, 10**7), max_size=40))
def test_statistics_agree_with_counting_by_hand(results):
    stats, streak, best = WinStatistics(results), 0, 0
    for ms in results:
        streak = 0 if ms is None else streak + 1
        best = max(best, streak)
    wins = [ms for ms in results if ms is not None]
    assert stats.summary[:2] == (len(results), len(wins))
    assert stats.summary[3:6] == (streak, best, min(wins, default=None))
    if wins:
        assert stats.summary.median_ms == int(median(wins))
        assert sum(stats.histogram(8).counts) == len(wins)
        assert len(stats.histogram(8).counts) <= 9
