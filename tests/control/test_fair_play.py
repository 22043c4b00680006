"""A game that was paused or resumed is not passed off as fair."""

from contextlib import closing

import ms_toollib
import pytest

from sweeper.control.pauses import PauseCause
from sweeper.game.clock import Clock
from sweeper.game.modes import Mode
from tests.support.desktop import sweeper
from tests.support.player import ManualClock, Player, begin, pass_time, win


def pause(player, home):
    player.session.set_pause(PauseCause.BLUR, True)
    pass_time(player, 60)
    player.session.set_pause(PauseCause.BLUR, False)
    return player


def sleep(player, home):
    player.now.ahead_ms += 60_000
    return player


def restart(player, home):
    player.close()
    player.now.ahead_ms += 60_000
    return Player(home, now=player.now)


@pytest.mark.parametrize("interruption", [None, pause, sleep, restart])
def test_an_export_is_fair_only_without_a_break_and_ends_when_the_game_did(home, interruption):
    now = ManualClock()  # with a wall clock that keeps step, and can be moved on alone
    now.clock = Clock(now, lambda: 1_700_000_000_000 + now.ahead_ms + round(now.seconds * 1000))
    player = Player(home, now=now)
    begin(player)
    if interruption:
        player = interruption(player, home)
    with closing(player):
        win(player)
    sweeper(home, "convert", "last", path := home / "last.evf")
    (video := ms_toollib.EvfVideo(str(path))).parse()
    beyond_its_clock_ms = (video.end_time - video.start_time) // 1000 - player.game.elapsed_ms
    assert video.is_fair == (interruption is None)
    assert beyond_its_clock_ms == pytest.approx(60_000 * bool(interruption), abs=2)


def test_even_the_quickest_restart_costs_a_competition_record(home):
    with closing(Player(home, mode=Mode.COMPETITION)) as player:
        begin(player)
    with closing(Player(home)) as player:
        win(player)
        assert player.best.won == 0
