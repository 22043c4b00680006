"""What the rest of the game shows of a run that waits."""

import pygame

from sweeper.draw.arcade.colours import HEART
from sweeper.settings.commands import Command
from tests.support.arcade import clear, closed_mines, enter, reach


def test_the_menu_shows_the_lives_and_the_stage_of_the_run_that_waits(rig):
    def shown():
        rig.keys("f10")
        rig.wait(0.5, rate=10)
        controls = {each.name: each for each in rig.scene.controls(rig.app.canvas)}
        card = rig.picture().subsurface(controls[Command.ARCADE].rect)
        hearts = pygame.mask.from_threshold(card, HEART, (4, 4, 4)).connected_components(100)
        return len(hearts), controls[Command.ARCADE].label, controls[Command.MEDALS].label

    assert shown()[0] == 3
    with rig.unseen():
        reach(rig, arcade := enter(rig), 7)
    for mine in closed_mines(arcade)[:2]:
        arcade.session.open(mine)
    rig.keys("escape")
    hearts, card, medals = shown()
    assert (hearts, card) == (1, "Arcade, Your run waits: Stage 7, 1 life left")
    assert medals.startswith("Medals: 2 of") and "stage 7" not in medals


def test_the_keys_that_the_menu_shows_work_while_it_is_open(rig):
    enter(rig)
    rig.keys("f10")
    rig.keys("g")
    assert [type(each).__name__ for each in rig.app.scenes[1:]] == ["RunScreen", "HighScoresScreen"]


def test_a_pad_is_shown_the_way_to_the_menu_on_the_board_and_at_the_doors(rig):
    def shown_keys():
        rig.pad("dpad_right")
        return {tip.word: tip.key for tip in rig.scene.shown_tips()}

    clear(rig, 1)
    assert shown_keys()["menu"] == "Start"
    rig.wait(0.6, rate=5)
    rig.pad("a")
    rig.wait(0.6, rate=5)
    assert (rig.scene_name, shown_keys()["menu"]) == ("RunScreen", "Start")
