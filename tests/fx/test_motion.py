"""Effects and easing, and what reduced motion leaves of them."""

from itertools import pairwise
from random import Random

import pygame
import pytest
from pygame import FRect

from tests.support.player import begin, closed_safe, lose, settle, win
from tests.support.rig import Rig


@pytest.mark.parametrize("play", [begin, win, lose])
def test_with_reduced_motion_the_first_frame_is_the_last(rig, play):
    rig.player.controller.configure(reduced_motion=True)
    play(rig.player)
    settle(rig.player)
    rig.wait(0.05)
    board = rig.app.game_screen.grid().window.inflate(10, 10)
    first = rig.pixels(board)
    rig.wait(3)
    assert rig.pixels(board) == first


@pytest.mark.parametrize("play", [begin, win, lose])
def test_effects_take_the_same_time_at_any_frame_rate(tmp_path, play):
    seconds = []
    for rate in (30, 60, 144):
        with Rig(tmp_path / str(rate), (560, 420)) as rig:
            play(rig.player)
            rig.app.turn()
            frames = 0
            while rig.app.game_screen.effects.busy:
                rig.wait(0, rate)
                frames += 1
            seconds.append(frames / rate)
    assert min(seconds) > 0.25
    assert max(seconds) - min(seconds) <= 1 / 30 + 1 / 240  # a frame of the slowest, and a step


@pytest.mark.parametrize(
    "opens", [lambda rig: rig.keys("f10"), lambda rig: rig.keys("f1"), lambda rig: win(rig.player)]
)
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_screens_and_cards_ease_in_unless_motion_is_reduced(home, opens, reduced_motion):
    with Rig(home, reduced_motion=reduced_motion) as rig:
        opens(rig)
        rig.wait(0.05)
        part = FRect(700, 100, 300, 500)  # clear of the face
        early = rig.pixels(part)
        rig.wait(3)
        assert (rig.pixels(part) == early) == reduced_motion


@pytest.mark.parametrize("play", [begin, win, lose])
def test_effects_end_on_the_picture_that_dropping_them_gives(rig, play):
    play(rig.player)
    rig.wait(0.1)
    board = rig.app.game_screen.grid().window
    during = rig.pixels(board)
    rig.app.game_screen.effects.clear()
    rig.app.draw()
    assert rig.pixels(board) != during
    dropped = rig.pixels(board)
    rig.wait(4, rate=10)
    assert rig.pixels(board) == dropped


def test_no_effect_delays_a_click(rig):
    begin(rig.player)
    cell = closed_safe(rig.player.record, rig.player.board)[0]
    rig.click(cell)
    assert cell not in closed_safe(rig.player.record, rig.player.board)


@pytest.mark.parametrize("rate", [60, 75, 144, 165, 360])
def test_every_frame_moves_things_equally_far_though_the_loop_wakes_unevenly(
    home, monkeypatch, rate
):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [rate])
    with Rig(home, (560, 420)) as rig:
        app, now, lateness = rig.app, rig.player.now, Random(1)
        lose(rig.player)
        now.seconds += 0.0123  # at no particular point between two steps
        shown_at, draw = [], app.draw
        app.draw = lambda: (shown_at.append(app.time), draw())
        while len(shown_at) < 50:
            app.turn()
            now.seconds += app._rest() + lateness.uniform(0, 0.001)
        steps = [later - earlier for earlier, later in pairwise(shown_at[1:])]
        assert steps == pytest.approx([1 / rate] * len(steps))
