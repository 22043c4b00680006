"""Every board that is played against a clock pauses in the same way, for the same causes."""

import ctypes

import pygame
import pytest

from scripts import gallery
from sweeper.devices.sdl import sdl
from sweeper.devices.waiting import take_events
from sweeper.game.modes import Mode
from sweeper.game.record import Record
from sweeper.levels import EXPERT
from sweeper.rules import CLOSED
from tests.scenes.learning.test_learn import open_learn, ready, start_rush
from tests.support.arcade import closed_mines, enter
from tests.support.player import BOARD


def classic(rig):
    rig.lay(*BOARD)
    rig.click(40)
    return lambda: rig.player.game.elapsed_ms


def arcade(rig):
    run = enter(rig)
    run.session.flag(closed_mines(run)[0])
    return lambda: run.run.ms


def rush(rig):
    open_learn(rig, "rush")
    start_rush(rig)
    return ready(rig).rush.clock.read_ms


timed_boards = pytest.mark.parametrize("begin", [classic, arcade, rush])


def blur(rig):
    rig.post(pygame.WINDOWFOCUSLOST)


def minimise(rig):
    rig.post(pygame.WINDOWMINIMIZED)


def press_p(rig):
    rig.keys("p")


def lose_the_pad(rig):
    rig.pad("dpad_up")
    rig.app.reader.pads.unplug = lambda _: True
    rig.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)


def is_covered(rig):
    return set(rig.played_board.shown_board().view) == {CLOSED}


@timed_boards
@pytest.mark.parametrize("interrupt", [blur, minimise, press_p, lose_the_pad])
@pytest.mark.parametrize("by_click", [False, True], ids=["key", "click"])
def test_a_pause_stops_the_clock_covers_the_board_and_ends_with_no_move(
    rig, begin, interrupt, by_click
):
    clock = begin(rig)
    interrupt(rig)
    rig.wait(0)
    before, board = clock(), rig.played_board.board_session.game.board
    rig.wait(5, rate=1)
    assert (clock(), is_covered(rig)) == (before, True)
    rig.click(board.view.index(CLOSED)) if by_click else rig.keys("return")
    rig.wait(2, rate=1)
    assert (clock(), is_covered(rig)) == (pytest.approx(before + 2000, abs=5), False)
    assert rig.played_board.board_session.game.board == board


def expose(rig, times, seconds_apart):
    """As SDL does from within a read of events, for as long as the system holds that up."""
    for _ in range(times):
        rig.player.now.seconds += seconds_apart
        sdl.SDL_PushEvent((ctypes.c_uint32 * 14)(0x200, 0, rig.app.display.window.id, 3))


@timed_boards
def test_a_drag_that_holds_the_loop_up_covers_the_board_and_costs_no_time(rig, begin, monkeypatch):
    def stuck_read():
        expose(rig, 500, 0.01)
        seen.append(rig.pixels(window))
        return take_events()

    clock, seen = begin(rig), []
    rig.wait(1, rate=10)
    before, window = clock(), rig.played_board.grid().window
    board = rig.pixels(window)
    with monkeypatch.context() as patch:
        patch.setattr("sweeper.window.app.take_events", stuck_read)
        rig.app.turn()
    assert seen[0] != board and not is_covered(rig)
    rig.wait(1, rate=10)
    assert clock() - before == pytest.approx(1000, abs=120)


def test_exposures_that_come_together_cost_a_race_nothing(rig, monkeypatch):
    rig.player.choose(mode=Mode.COMPETITION, difficulty=EXPERT)
    rig.player.begin(Record(EXPERT, frozenset(range(99)), mode=Mode.COMPETITION))
    rig.click(99)
    monkeypatch.setattr("sweeper.window.app.take_events", lambda: expose(rig, 20, 0.001) or [])
    rig.wait(1)
    assert rig.player.controller.stakes.is_a_race


@pytest.mark.parametrize("interrupt", [blur, press_p, lose_the_pad])
def test_a_lesson_has_no_clock_and_so_stays_in_sight(rig, interrupt):
    gallery.lesson("numbers", rig)
    interrupt(rig)
    rig.wait(0)
    assert not is_covered(rig)


@timed_boards
def test_a_paused_board_names_no_keys_for_moves(rig, begin):
    begin(rig)
    press_p(rig)
    assert not {"move", "open", "open around", "flag"} & {tip.word for tip in rig.scene.tips()}
