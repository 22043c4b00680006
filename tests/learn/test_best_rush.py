from random import Random

import pytest

from sweeper.learn.courses import PuzzleRush
from sweeper.learn.progress import Progress
from sweeper.words.learning import ending
from tests.support.player import ManualClock


@pytest.mark.parametrize(("score", "is_best"), [(2, False), (3, False), (4, True)])
def test_only_a_score_above_the_best_is_a_new_best(score, is_best):
    progress = Progress([], (kept := []).extend, ManualClock().clock)
    progress.note_rush(1, 3)
    rush = PuzzleRush(progress, Random(1))
    for _ in range(score):
        rush.answered(True)
    assert ("That is your new best!" in ending(rush)) == is_best
    assert (len(kept), progress.best_rush()) == (1 + is_best, max(score, 3))
