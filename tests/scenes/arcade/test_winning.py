"""Whole runs, won by each means of input alone, through every twist and boss."""

import re

import pygame
import pytest

from sweeper.arcade import codes
from sweeper.arcade.bosses import BOSSES
from sweeper.arcade.offers import OfferKind
from sweeper.arcade.origins import SeedSource
from sweeper.arcade.run import RunEnding
from sweeper.arcade.tuning import LAST_STAGE
from sweeper.arcade.twists import TWISTS
from sweeper.rules import FLAG
from sweeper.settings.commands import Command
from tests.support.arcade import closed_mines, next_safe
from tests.support.hands import HANDS, Finger, Keys, Pad
from tests.support.listener import Listener
from tests.support.rig import Rig

SEED = 4  # the doors of its first run lead to every twist


def choose_from_the_menu(rig, hand, label):
    hand.press(hand.MENU if isinstance(hand, Keys) else rig.button(Command.MENU))
    hand.row(label)
    rig.wait(0.6, rate=5)


def door_to_something_new(offer, met):
    is_new = [bool(plan.twist) and plan.twist.key not in met for plan in offer.choices]
    return is_new.index(True) if any(is_new) else 0


@pytest.mark.sweep(0)
@pytest.mark.parametrize("hand", HANDS)
def test_a_hand_wins_a_run(rig, hand):
    hand, met = hand(rig), set()
    rig.player.rng.seed(SEED)
    hand.menu(Command.ARCADE)
    arcade = rig.scene.arcade
    with rig.unseen():
        while not arcade.run.ending:
            stage, offer = arcade.run.stage, arcade.offer
            if offer:
                rig.wait(0.8, rate=5)
                is_a_door = offer.kind is OfferKind.DOOR
                hand.control(door_to_something_new(offer, met) if is_a_door else 0)
                assert arcade.offer != offer
            elif stage.is_cleared or arcade.is_at_an_entrance:
                rig.wait(0, rate=5)
            elif stage.plan.rule and stage.plan.rule.key not in met:
                met.add(stage.plan.rule.key)
                if arcade.run.has_flags:
                    hand.flag(mine := closed_mines(arcade)[0])
                    assert arcade.run.stage.board.view[mine] == FLAG
            else:
                moves = arcade.run.moves
                hand.open(next_safe(arcade))
                assert arcade.run.moves == moves + 1
    rig.wait(0.2)
    assert (arcade.run.ending, arcade.run.slips) == (RunEnding.WON, ())
    assert (rig.scene_name, rig.scene.place, met) == ("RunResult", 0, {*TWISTS, *BOSSES})


@pytest.mark.sweep(0)
def test_a_listener_wins_a_run(home, heard):
    def wait_for_words():
        for _ in range(100):
            if heard:
                words = " ".join(heard)
                heard.clear()
                return words
            rig.wait(0.1, rate=10)
        raise AssertionError(f"silence after {listener.last!r}")

    def press(key):
        rig.keys(key.lower())
        return wait_for_words()

    def go_to_a_new_twist():
        for _ in range(3):
            if new := [name for name in unmet if f"door: {name}" in listener.last]:
                unmet.remove(new[0])
                return
            listener.press("Right")

    unmet = [twist.name for twist in TWISTS.values()]
    with Rig(home, speech=True, reduced_motion=True) as rig, rig.unseen():
        rig.player.rng.seed(SEED)
        listener = Listener(press)
        heard.clear()
        listener.press("ctrl+a")
        for _ in range(LAST_STAGE):
            while not re.search(r"Stage \d+.* left\.", listener.last):
                if "Choose a door" in listener.last:
                    go_to_a_new_twist()
                rig.wait(0.6, rate=5)
                listener.press("Return")
            rig.wait(3, rate=2)  # as long as it takes to hear that
            listener.clear_a_stage()
            listener.hear(wait_for_words())
        assert all(boss.name in listener.last for boss in BOSSES.values())
        rig.wait(0.6, rate=5)
        listener.find("End the run", "Left")
        listener.press("Return")
        while "High score" not in listener.last:
            listener.hear(wait_for_words())
        assert unmet == []


@pytest.mark.parametrize("hand", [Finger, Pad])
def test_a_hand_plays_the_run_of_the_day_copies_its_result_and_pastes_it(rig, hand):
    hand = hand(rig)
    hand.menu(Command.ARCADE)
    choose_from_the_menu(rig, hand, "Run of the day")
    day = rig.scene.arcade
    assert day.origin == (SeedSource.DAY, None, False)
    for mine in (next_safe(day), *closed_mines(day)[:3]):
        hand.open(mine)
    rig.wait(4, rate=5)
    hand.control(Command.COPY)
    assert codes.read(pygame.scrap.get_text()).seed == (seed := day.run.seed)
    hand.control(Command.NEW)
    choose_from_the_menu(rig, hand, "Paste a friend's code")
    again = rig.scene.arcade
    assert (again.origin.source, again.run.seed) == (SeedSource.CODE, seed)
