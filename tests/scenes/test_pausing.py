"""Every board that is played against a clock pauses in the same way, for the same causes."""

import pygame
import pytest

from scripts import gallery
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


@pytest.mark.parametrize("interrupt", [blur, press_p, lose_the_pad])
def test_a_lesson_has_no_clock_and_so_stays_in_sight(rig, interrupt):
    gallery.lesson("numbers", rig)
    interrupt(rig)
    rig.wait(0)
    assert not is_covered(rig)
