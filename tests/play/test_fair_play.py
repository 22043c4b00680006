"""A game that was paused or resumed is not passed off as fair."""

from contextlib import closing

import ms_toollib
import pytest

from sweeper.play.pauses import PauseCause
from tests.support.desktop import sweeper
from tests.support.player import Player, begin, pass_time, win


@pytest.fixture
def wall(monkeypatch):
    """The wall clock, which runs with a player's own and can be moved on alone."""

    class Wall:
        ms, player = 1_800_000_000_000, None

    monkeypatch.setattr(
        "sweeper.game.game.unix_ms", lambda: Wall.ms + round(Wall.player.now.seconds * 1000)
    )
    return Wall


def pause(wall, home):
    wall.player.session.set_pause(PauseCause.BLUR, True)
    pass_time(wall.player, 60)
    wall.player.session.set_pause(PauseCause.BLUR, False)


def sleep(wall, home):
    wall.ms += 60_000


def restart(wall, home):
    wall.player.close()
    wall.ms += 60_000
    wall.player = Player(home)


@pytest.mark.parametrize("interruption", [None, pause, sleep, restart])
def test_an_export_is_fair_only_without_a_break_and_ends_when_the_game_did(
    home, wall, interruption
):
    wall.player = Player(home)
    begin(wall.player)
    if interruption:
        interruption(wall, home)
    with closing(wall.player) as player:
        win(player)
    sweeper(home, "convert", "last", path := home / "last.evf")
    (video := ms_toollib.EvfVideo(str(path))).parse()
    beyond_its_clock_ms = (video.end_time - video.start_time) // 1000 - player.game.elapsed_ms
    assert video.is_fair == (interruption is None)
    assert beyond_its_clock_ms == pytest.approx(60_000 * bool(interruption), abs=2)


def test_even_the_quickest_restart_costs_a_competition_record(home):
    with closing(Player(home, competition=True)) as player:
        begin(player)
    with closing(Player(home)) as player:
        win(player)
        assert player.best.won == 0
