"""A frame that runs late leaves pictures to later ones, and the last shows what one frame would."""

from itertools import count


def slow_down(rig):
    """Every look at the clock finds that a whole frame has passed."""
    looks = count(1)
    rig.app._budget.now = lambda: rig.player.now() + next(looks) / 60


def frames_to_catch_up(rig):
    for frames in range(60):
        if not rig.app._budget.has_postponed:
            return frames
        rig.wait(0)
    raise AssertionError("The picture is never finished")


def test_the_menus_cards_arrive_in_turn_with_no_further_input(rig):
    rig.player.controller.configure(reduced_motion=True)
    rig.keys("f10")
    at_once = rig.pixels()
    rig.keys("escape")
    slow_down(rig)
    rig.keys("f10")
    assert rig.pixels() != at_once
    assert frames_to_catch_up(rig) > 1
    assert rig.pixels() == at_once
    rig.app.draw()
    assert rig.pixels() == at_once


def test_all_around_a_board_takes_new_colours_with_no_further_input(rig):
    rig.player.controller.configure(reduced_motion=True, theme="dark")
    rig.wait(0.1)
    at_once = rig.pixels()
    rig.player.controller.configure(theme="light")
    rig.wait(0.1)
    slow_down(rig)
    rig.player.controller.configure(theme="dark")
    rig.wait(0)
    assert rig.pixels() != at_once
    assert frames_to_catch_up(rig) > 1
    assert rig.pixels() == at_once


def test_the_chosen_level_arrives_before_the_other_cards(rig):
    rig.player.controller.configure(reduced_motion=True)
    rig.keys("f10")
    controls = rig.scene.controls(rig.app.canvas)
    chosen = next(each.rect for each in controls if each.name == rig.scene.focus)
    at_once = rig.pixels(chosen)
    rig.keys("escape")
    slow_down(rig)
    rig.keys("f10")
    for _ in range(4):
        rig.wait(0)
    assert rig.app._budget.has_postponed
    assert rig.pixels(chosen) == at_once


def test_a_board_gives_up_its_pictures_under_arcade_and_gets_them_back_in_turn(rig):
    rig.player.controller.configure(reduced_motion=True)
    rig.keys("ctrl+a", "ctrl+a")
    at_once = rig.pixels()
    rig.keys("ctrl+a")
    slow_down(rig)
    rig.keys("ctrl+a")
    assert rig.scene is rig.app.game_screen
    assert rig.pixels() != at_once
    assert frames_to_catch_up(rig) > 1
    assert rig.pixels() == at_once
