import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.game.playhead import Playhead
from sweeper.game.record import Move, Point
from sweeper.game.replay import Replay
from sweeper.rules import Action
from tests.support.player import TWO_MINES, record_of
from tests.support.strategies import games


def test_the_pointer_rests_and_then_glides_to_its_next_place():
    record = record_of(*TWO_MINES)
    record.moves, record.path = [Move(Action.OPEN, 6, 0)], [Point(0, 16, 16), Point(1000, 48, 16)]
    playhead, columns = Playhead(Replay.of(record, 1000)), []
    for ms in (500, 940, 1000):
        playhead.seek(ms)
        columns.append(playhead.pointer()[0])
    assert columns == pytest.approx([1, 2, 3], abs=0.04)


@given(games(), st.lists(st.integers(-10, 700)))
def test_seeking_gives_the_board_that_playing_gives(record, times):
    playhead = Playhead(Replay.of(record, 600))
    boards = [record.first_board(), *(board for board, _ in record.play())]
    for ms in times:
        playhead.seek(ms)
        assert playhead.board == boards[sum(move.ms <= ms for move in record.moves)]
