import time

import pytest

from sweeper.game.clock import GameClock, awake_seconds, without_sleep
from sweeper.game.game import Game
from sweeper.rules import Action, State
from tests.support.player import TWO_MINES, ManualClock, record_of


def test_a_game_is_played_and_timed_with_no_store_and_no_folder(home):
    now = ManualClock()
    game = Game(record_of(*TWO_MINES), now.clock)
    game.set_paused(False)
    now.seconds += 5
    game.play(Action.OPEN, 6)
    now.seconds += 1.234
    change = game.play(Action.OPEN, 12)
    now.seconds += 5
    assert (change.before.state, change.after.state) == (State.PLAYING, State.WON)
    assert (game.elapsed_ms, game.figures().time_ms, home.exists()) == (1234, 1234, False)


def test_a_coarse_clock_takes_only_sleep_out_of_a_fine_one():
    running, asleep = 100.0, 0
    now = without_sleep(lambda: running + asleep, lambda: running // 0.0156 * 0.0156)
    clock = GameClock(now)
    clock.run(True)
    running += 4.001
    assert clock.read_ms() == 4001
    asleep += 3600
    woken = clock.read_ms()
    running += 0.001
    assert (woken, clock.read_ms()) == (pytest.approx(4001, abs=16), woken + 1)


def test_the_real_clock_counts_milliseconds():
    started = time.perf_counter()
    clock = GameClock(awake_seconds)
    clock.run(True)
    readings = set()
    while len(readings) < 60 and time.perf_counter() < started + 5:
        readings.add(clock.read_ms())
    assert min(readings) >= 0
    assert 59 <= max(readings) <= (time.perf_counter() - started) * 1000 + 1
    assert any({ms, ms + 1, ms + 2} <= readings for ms in readings)
