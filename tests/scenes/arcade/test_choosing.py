"""The doors, the perks and the finale, by every hand and by ear."""

import pygame
import pytest

from sweeper.arcade.offers import Offer, OfferKind
from sweeper.arcade.perks import PERKS
from sweeper.arcade.run import RunEnding
from sweeper.arcade.tuning import MOST_SECONDS, Door
from sweeper.control.input.board_input import CursorLook
from sweeper.scenes.arcade.choices import cards_of
from sweeper.settings.commands import Command
from tests.support.arcade import FOUR_PERKS, clear, enter, jump
from tests.support.checkers.lettering import texts_drawn
from tests.support.hands import HANDS, Keys
from tests.support.rig import Rig, assert_no_stale_pixels


def at_the_doors(rig):
    arcade = clear(rig, 1)
    rig.wait(1, rate=5)
    return arcade


def perks(arcade):
    return tuple(perk.key for perk in arcade.run.perks)


def wait_for_the_board(rig, arcade):
    while arcade.run.stage.is_cleared:
        assert not arcade.offer
        rig.wait(0)


@pytest.mark.parametrize("hand", HANDS)
def test_a_hand_drafts_a_perk_gives_one_up_and_goes_through_a_door(rig, hand):
    arcade, hand = clear(rig, 4, FOUR_PERKS), hand(rig)
    drafted = arcade.offer.choices[1].key
    for place in (1, 0, 2):
        rig.wait(0.6, rate=5)
        hand.control(place)
    wait_for_the_board(rig, arcade)
    assert perks(arcade) == (*FOUR_PERKS[1:], drafted)
    assert (arcade.run.stage.plan.door, rig.scene_name) == (Door.HARD, "RunScreen")


@pytest.mark.parametrize("hand", HANDS)
def test_a_hand_ends_the_run_from_the_menu(rig, hand):
    arcade, hand = at_the_doors(rig), hand(rig)
    hand.press(hand.MENU if isinstance(hand, Keys) else rig.button(Command.MENU))
    hand.row("End the run")
    rig.wait(0.6, rate=5)
    hand.press(hand.OPEN if isinstance(hand, Keys) else rig.button(Command.OPEN))
    rig.wait(0.2)
    assert (arcade.run.ending, rig.scene_name) == (RunEnding.GIVEN_UP, "RunResult")


@pytest.mark.parametrize(("keys", "ending"), [(["left"], RunEnding.WON), ([], None)])
def test_the_finale_ends_the_run_only_if_that_is_chosen(rig, keys, ending):
    arcade = clear(rig, 12)
    rig.wait(1, rate=5)
    rig.keys(*keys, "return")
    rig.wait(0.1)
    assert arcade.run.ending is ending
    assert rig.scene_name == ("RunResult" if ending else "OfferScreen")


def test_enter_alone_keeps_the_four_perks(rig):
    arcade = clear(rig, 4, FOUR_PERKS)
    rig.wait(0.6, rate=5)
    rig.keys("return")
    assert rig.scene.spoken().focus.startswith("Keep my four: Go without")
    rig.wait(0.6, rate=5)
    rig.keys("return")
    assert (perks(arcade), arcade.offer.kind) == (FOUR_PERKS, OfferKind.DOOR)


@pytest.mark.parametrize("is_still", [False, True])
def test_late_presses_for_the_board_do_nothing(rig, is_still):
    rig.player.controller.configure(reduced_motion=is_still)
    arcade = clear(rig, 1)
    rig.keys("return", "space")
    rig.pad("a", "b")
    rig.click(rig.control(1))
    assert (arcade.run.answers, rig.scene_name) == ({}, "OfferScreen")


def test_a_double_click_or_a_held_key_takes_one_choice(rig):
    arcade = clear(rig, 4, FOUR_PERKS)
    rig.wait(0.6, rate=5)
    rig.click(place := rig.control(1))
    rig.wait(0.3, rate=10)
    rig.click(place)
    assert arcade.offer.kind is OfferKind.SWAP
    rig.wait(0.6, rate=5)
    rig.key_event(pygame.KEYDOWN, "return")
    rig.wait(2, rate=10)
    assert arcade.offer.kind is OfferKind.DOOR


def test_a_second_press_plays_nothing_on_the_new_board(rig):
    arcade = clear(rig, 1)
    rig.played_board.board_input.cursor_look = CursorLook.POINTED  # as a mouse leaves it
    rig.wait(1, rate=5)
    rig.move(rig.control(1))
    rig.keys("return")
    wait_for_the_board(rig, arcade)
    assert arcade.session.cursor == arcade.run.stage.layout.start
    rig.keys("return")
    assert arcade.run.stage.board.view == arcade.run.stage.layout.first_board().view


def test_b_opens_the_menu_and_escape_leaves_with_the_offer_kept(rig):
    offer = at_the_doors(rig).offer
    rig.pad("b")
    rig.pad("b")
    assert rig.scene_name == "OfferScreen"
    rig.keys("escape")
    assert rig.scene_name == "GameScreen"
    assert (enter(rig).offer, rig.scene_name) == (offer, "OfferScreen")
    rig.keys("f10")
    assert not any(row.label.startswith(("Pause", "Flag mode")) for row in rig.scene.rows())
    Keys(rig).row("Leave Arcade")
    assert rig.scene_name == "GameScreen"


def test_a_restart_shows_the_same_doors(home):
    def labels(rig):
        return [each.label for each in rig.scene.controls(rig.app.canvas)]

    with Rig(home) as rig:
        at_the_doors(rig)
        before = labels(rig)
    with Rig(home) as rig:
        enter(rig)
        assert labels(rig) == before


def test_the_clock_waits_at_the_doors_and_for_a_player_who_leaves_on_going_in(rig):
    arcade = at_the_doors(rig)
    ms = arcade.run.ms
    rig.wait(30, rate=1)
    rig.key_event(pygame.KEYDOWN, "return")
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(0)
    wait_for_the_board(rig, arcade)
    rig.wait(30, rate=1)
    assert (arcade.run.ms, arcade.session.paused) == (ms, True)


def test_a_pad_that_is_lost_on_going_in_leaves_the_board_paused(rig):
    arcade = at_the_doors(rig)
    rig.post(pygame.CONTROLLERBUTTONDOWN, instance_id=7, button=pygame.CONTROLLER_BUTTON_A)
    rig.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    rig.wait(0)
    wait_for_the_board(rig, arcade)
    assert arcade.session.paused


def test_the_click_that_brings_the_window_back_chooses_nothing(rig):
    arcade = at_the_doors(rig)
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(1, rate=5)
    rig.post(pygame.WINDOWFOCUSGAINED)
    rig.click(rig.control(2))
    assert arcade.offer
    rig.wait(1, rate=5)
    rig.click(rig.control(2))
    assert not arcade.offer


def test_a_door_shows_the_seconds_that_fit_under_the_cap(rig, monkeypatch):
    arcade, texts = at_the_doors(rig), texts_drawn(monkeypatch)
    arcade.run = arcade.run._replace(deadline_ms=arcade.run.ms + (MOST_SECONDS - 20) * 1000)
    rig.app.draw()
    assert [text.split()[0] for text in texts if text.startswith("+")] == ["+20", "+20"]
    arcade.run = arcade.run._replace(is_relaxed=True)
    assert "second" not in rig.scene.spoken().focus


def test_each_door_is_spoken_whole_and_the_status_gives_the_run(home, heard):
    def answer(key):
        heard.clear()
        rig.keys(key)
        rig.wait(0.7)
        return " ".join(heard)

    with Rig(home, speech=True, arcade_run="timed", reduced_motion=True) as rig:
        plan = clear(rig, 2, ["scan"]).offer.choices[1]
        rig.wait(1, rate=10)
        door, status = answer("right"), answer("q")
    for part in ("Bold door", plan.twist.name, plan.twist.meaning, f"{plan.level.mines} mines"):
        assert part in door
    for part in ("Score: ", "3 lives left", "Time left", "Your perks: Scan"):
        assert part in status


def test_the_rise_the_lift_and_the_sparks_leave_nothing_behind(rig):
    clear(rig, 4)
    for key in ("right", "return", "right", "return", "left"):
        for _ in range(3):
            rig.wait(0.2, rate=15)
            assert_no_stale_pixels(rig)
        rig.keys(key)


@pytest.mark.parametrize(("short_by", "is_said"), [(9, True), (150, False)])
def test_doors_whose_seconds_are_cut_say_why(rig, short_by, is_said):
    arcade = clear(rig, 2)
    arcade.run = arcade.run._replace(deadline_ms=arcade.run.ms + (MOST_SECONDS - short_by) * 1000)
    rig.wait(0)
    assert ("The clock holds at most 3:00" in " ".join(rig.scene.spoken().before)) is is_said


@pytest.mark.parametrize("is_relaxed", [False, True])
def test_perks_speak_of_seconds_only_in_a_run_with_a_clock(rig, monkeypatch, is_relaxed):
    arcade, texts = enter(rig), texts_drawn(monkeypatch)
    arcade.run = run = arcade.run._replace(is_relaxed=is_relaxed)
    useful = tuple(perk for perk in PERKS.values() if perk.is_worth_offering(run))
    cards = cards_of(run, Offer(OfferKind.PERK, useful), rig.scene.theme)
    assert any("second" in card.words.spoken for card in cards) is not is_relaxed
    jump(arcade, 2, perks=["medic", "last-stand"])
    rig.wait(1, rate=5)
    beside_the_board = " ".join(texts)
    assert "perfect stage" in beside_the_board
    assert ("seconds" in beside_the_board) is not is_relaxed
