"""Sending a result to a friend, and playing one that has come."""

import pygame
import pytest

from sweeper.arcade import codes
from sweeper.arcade.origins import Rival, SeedSource
from sweeper.arcade.scores import Score
from sweeper.base.errors import UsageError
from sweeper.cli.parser import parse, start_from
from sweeper.settings.commands import Command
from sweeper.words.arcade import target_text
from tests.support import arcade


def paste(rig, text):
    pygame.scrap.put_text(text)
    rig.keys("ctrl+v")
    rig.wait(0.3)


def finish(rig, run, points):
    arcade.play(rig, run, lambda run: run.score >= points)
    run.give_up()
    rig.wait(2, rate=4)


def at_a_result(rig):
    finish(rig, arcade.enter(rig), 1)


def at_the_doors(rig):
    arcade.play(rig, arcade.enter(rig), lambda run: run.stage.is_cleared)
    rig.wait(2, rate=4)


@pytest.mark.parametrize(
    "go", [lambda _: None, lambda rig: rig.keys("f10"), arcade.enter, at_the_doors, at_a_result]
)
def test_a_pasted_line_plays_its_run_from_any_screen(rig, go):
    go(rig)
    paste(rig, f"Try this:\r\n{codes.write(77, True, Rival('ЮЛЯ', 1200)).lower()} bye")
    run = rig.scene.arcade
    assert (run.run.seed, run.run.is_relaxed, len(rig.app.scenes)) == (77, True, 2)
    assert target_text(run.target, False) == "Beat ЮЛЯ: 1,200"
    assert "Beat ЮЛЯ: 1,200" in rig.scene.spoken().on_request


def test_a_line_pasted_at_the_doors_plays_its_run_once_that_is_confirmed(rig):
    arcade.clear(rig, 1)
    paste(rig, codes.write(77, False, Rival("ADA", 1200)))
    rig.wait(0.6, rate=5)
    rig.keys("return")
    assert (rig.scene_name, rig.scene.arcade.run.seed) == ("RunScreen", 77)


@pytest.mark.parametrize(("theirs", "verdict"), [(10, "You beat ADA"), (9999, "ADA stays ahead")])
def test_the_result_gives_the_verdict_and_a_signed_line_to_send_back(rig, theirs, verdict):
    paste(rig, codes.write(77, False, Rival("ADA", theirs)))
    finish(rig, run := rig.scene.arcade, 11)
    assert verdict in rig.scene.spoken().before
    rig.keys(*"bob", "return", "ctrl+c")
    line = pygame.scrap.get_text()
    assert line.startswith("Sweeper Arcade: BOB") and "\n" not in line
    assert codes.read(line)[:2] == (77, (SeedSource.CODE, ("BOB", run.run.score), True))


def test_the_button_says_copied_only_while_the_copied_line_is_the_current_one(rig):
    paste(rig, codes.write(77, False, Rival("ADA", 10)))
    finish(rig, run := rig.scene.arcade, 11)
    rig.keys("ctrl+c")
    assert rig.control_for(Command.COPY).label == "Copied"
    run.sign("BOB")
    assert rig.control_for(Command.COPY).label == "Copy result"


def test_a_mistyped_code_is_named_as_such(rig):
    paste(rig, codes.write(77, False, Rival("ADA", 5))[:-1])
    assert "mistyped" in str(rig.scene.spoken())


def test_the_list_of_actions_leads_to_the_run_of_the_day(rig):
    rig.keys("ctrl+k")
    next(row for row in rig.scene.rows() if row.label == "Run of the day").run()
    rig.wait(0.2)
    assert rig.scene.arcade.origin == (SeedSource.DAY, None, False)
    assert "this attempt counts" in str(rig.scene.spoken())
    rig.keys("f10")
    assert not {"Run of the day", "End the run"} & {row.label for row in rig.scene.rows()}


def test_the_scores_of_the_first_rules_have_a_page_of_their_own(rig):
    rig.player.store.keep_entries([Score(5, 4321, 7, False, "OLD", 1, rules=1).entry()])
    arcade.enter(rig)
    rig.keys("g")
    rig.wait(0.5)
    assert "4,321" not in str(rig.scene.spoken())
    rig.click(rig.control(Command.CHART))
    assert "4,321" in str(rig.scene.spoken())


def test_the_command_line_names_a_run(home):
    start = start_from(parse(["--arcade", "--seed", "7"]))
    assert (start.run.seed, start.seed) == (7, None)
    code = codes.write(9, False, Rival("", 0))
    start = start_from(parse(["--code", f"Mine. {code}"]))
    assert start.arcade and start.run.seed == 9
    for words in (["--code", code[:-1]], ["--code", ""], ["--code", code, "--seed", "1"]):
        with pytest.raises(UsageError):
            start_from(parse(words))
