"""The medals' pictures, and how a new one is presented."""

import pygame
import pytest

from sweeper.control.training import Phase
from sweeper.draw.cards.new_medals import FULL_HEIGHT, MedalShow, draw_named
from sweeper.draw.medals import medal_picture
from sweeper.learn.lessons import LESSONS
from sweeper.levels import BEGINNER
from sweeper.medals.earning import MEDALS
from sweeper.settings.themes import BRONZE, SILVER
from sweeper.words.medals import medal_title
from tests.support import arcade
from tests.support.player import win
from tests.support.rig import Rig


@pytest.mark.parametrize(("size", "is_earned"), [(24, True), (64, True), (64, False)])
def test_no_two_medals_look_alike(rig, size, is_earned):
    pictures = [medal_picture(medal, size, is_earned) for medal in MEDALS]
    assert {picture.size for picture in pictures} == {(size, size)}
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(MEDALS)


def test_a_medal_is_faint_until_it_is_earned(rig):
    faint, earned = (medal_picture(MEDALS[0], 64, each).get_at((32, 26)) for each in (False, True))
    assert faint.a < 128 < earned.a


def win_three_medals(rig):
    rig.player.rng.seed(11)
    rig.player.choose(difficulty=BEGINNER)
    win(rig.player, 0.8)
    medals = tuple(rig.player.controller.saver.new_medals)
    assert len(medals) == 3
    return medals


def medals_part(rig):
    card = rig.app.game_screen.card
    return card and card.pieces(rig.app.canvas, rig.places).parts.get("medals")


def count_of(colour, picture):
    return pygame.mask.from_threshold(picture, colour, (3, 3, 3)).count()


@pytest.mark.parametrize("size", [(1000, 720), (560, 420)])
def test_three_medals_come_in_turn_and_then_rest_together(home, size):
    with Rig(home, size) as rig:
        medals, shown = win_three_medals(rig), []
        for _ in range(16):
            rig.wait(0.5, rate=4)
            if part := medals_part(rig):
                shown.append(part.look.medals)
        assert [*dict.fromkeys(shown)] == [*zip(medals), medals]
        assert not rig.scene.busy
        place = rig.picture().subsurface(part.rect)
        assert count_of(BRONZE, place) and count_of(SILVER, place)


def test_with_reduced_motion_all_stand_at_once_and_speech_names_them(home):
    with Rig(home, (1000, 720), reduced_motion=True) as rig:
        medals = win_three_medals(rig)
        rig.wait(0.1)
        assert medals_part(rig).look == MedalShow(medals)
        said = str(rig.scene.spoken())
        assert all(medal_title(medal) in said for medal in medals)


def test_arcades_result_presents_its_medal(rig):
    run = arcade.enter(rig)
    with rig.unseen():
        arcade.reach(rig, run, 7)
        arcade.lose_every_life(rig, run)
    rig.wait(9, rate=2)
    assert count_of(BRONZE, rig.picture()) > 100 and not rig.scene.busy


def test_the_last_lesson_presents_its_medal(rig):
    rig.keys("f3")
    for lesson in LESSONS[1:]:
        rig.scene.progress.finish(lesson)
    rig.keys("return")
    training, shown = rig.scene.training, []
    for _ in LESSONS[0].boards:
        if shown:
            training.go_on()
        rig.wait(0.5)
        training.course.solved()
        training.phase = Phase.SOLVED
        rig.wait(2, rate=4)
        shown.append(count_of(BRONZE, rig.picture()) > 100)
    assert shown == [False, True] and not rig.scene.busy


@pytest.mark.parametrize("width", range(200, 300, 20))
def test_a_caption_keeps_clear_of_the_cards_edges(rig, width):
    canvas, place = rig.app.canvas, pygame.FRect(0, 0, width, FULL_HEIGHT)
    for count in range(2, 6):
        canvas.surface.fill("magenta")
        draw_named(canvas, place, MedalShow(tuple(MEDALS[:count])))
        caption = rig.picture().subsurface(0, FULL_HEIGHT - 30, width, 30)
        caption.set_colorkey("magenta")
        assert place.inflate(-12, 0).contains(caption.get_bounding_rect())
