"""Two players on Steam, which shows the game a copy of each pad."""

from sweeper.devices.echoes import Echoes
from tests.support.player import ManualClock

ONE, TWO = (1, 11), (2, 12)


def test_two_doubled_pads_count_once_each_even_when_pressed_together():
    echoes = Echoes(now := ManualClock())

    def press(*pads):
        counted = [pad for pad in pads if echoes.counts(pad, (pad, "A"), "A", True)]
        for pad in pads:
            echoes.counts(pad, (pad, "A"), "", True)
        now.seconds += 1
        return counted

    assert (press(*ONE), press(*TWO)) == ([1], [2])
    assert press(*ONE, *TWO) == [1, 2]
    assert press(12, 11, 2, 1) == [12, 11]
    assert (echoes.copies(11), echoes.copies(2)) == ((11, 1), TWO)
