import json
from random import Random

import ms_toollib
import pytest

from sweeper.game.deal import deal
from sweeper.game.zini import zini
from sweeper.levels import EXPERT, Level
from sweeper.rules import MINE, ZERO, Board
from tests.support.desktop import sweeper
from tests.support.player import pass_time, record_of


@pytest.mark.parametrize("level", [Level(8, 8, 10), Level(12, 7, 4), Level(9, 9, 40), EXPERT])
def test_zini_equals_ms_toollibs(level):
    for seed in range(40):
        board = Board.new(level).laid(deal(level, 0, Random(seed), opening=False))
        digits = [-1 if truth == MINE else truth - ZERO for truth in board.truth]
        rows = [digits[start : start + level.width] for start in range(0, level.area, level.width)]
        assert zini(board) == ms_toollib.cal_zini(rows)


def test_info_gives_the_measures_of_a_lost_game(player, home):
    player.begin(record_of("*.*..", ".....", ".....", ".....", "....."))
    player.open(24)
    for move in (player.flag, player.flag, player.open):
        pass_time(player, 1)
        move(0)
    report = json.loads(sweeper(home, "info", "last", "--json").stdout)
    wanted = {"estimated_ms": 6000, "stnb": None, "zini": 2, "correctness": 0.5, "throughput": 0.5}
    assert report.items() >= wanted.items()
