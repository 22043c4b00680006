"""Proofs as they are drawn, step by step, in a game and after a loss."""

import math
import re
from functools import partial
from itertools import combinations
from random import Random

import pygame
import pytest
from pygame import Color

from scripts import gallery
from sweeper.base.job import finish
from sweeper.control.hint_steps import HintSteps, Mark
from sweeper.draw.board.proof import badge
from sweeper.draw.canvas import Canvas
from sweeper.draw.cards.note import draw_note_line
from sweeper.draw.transport import transport
from sweeper.game.record import Record
from sweeper.learn.generator import generate
from sweeper.levels import BEGINNER, EXPERT, INTERMEDIATE, Level
from sweeper.rules import BLAST, FLAG, MINE, Action
from sweeper.settings.commands import Command
from sweeper.settings.themes import THEMES
from sweeper.solver.hints import next_hint
from sweeper.solver.proofs import THE_COUNT, Pattern
from sweeper.words.hints import step_text
from tests.support.checkers.colours import contrast
from tests.support.checkers.lettering import texts_drawn
from tests.support.player import settle
from tests.support.rig import Rig, assert_no_stale_pixels, words
from tests.support.solving import given


def shown(rig):
    settle(rig.player)
    rig.wait(0.1)
    return rig.player.session.coach.hint_steps


def test_each_press_draws_one_more_step_in_the_colour_of_its_sentence(rig):
    rig.lay(".*.*.", ".....", ".....", ".....", ".....")
    rig.player.open(24)
    rig.wait(1)
    grid, theme = rig.app.game_screen.grid(), rig.app.canvas.theme
    rig.keys("left")
    rig.wait(1)
    plain = rig.pixels(grid.window)
    rig.keys("i", "i")
    walk = shown(rig)
    (passage,) = walk.note.passages
    assert (walk.note.title, passage.letter, set(walk.marks)) == ("The 1-2-1 pattern", "A", set())
    colour, picture = Color(theme.step_colour(passage.style)), rig.picture()
    for cell in passage.cells:
        assert picture.get_at(grid.rect(cell).move(0, 1).midtop) == colour
    card = picture.subsurface(rig.app.canvas.device(rig.places.beside))
    assert pygame.mask.from_threshold(card, colour, (1, 1, 1)).count() > 100
    rig.keys("i", "i", "i")
    assert shown(rig).marks == {1: Mark.MINE, 3: Mark.MINE}
    assert_no_stale_pixels(rig)
    rig.keys("i")
    assert (shown(rig), rig.pixels(grid.window) == plain) == (None, True)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_groups_differ_in_shape_and_their_labels_can_be_read(theme):
    areas = [pygame.mask.from_surface(badge(theme, style, "A", 40)).count() for style in range(4)]
    assert all(not math.isclose(a, b, rel_tol=0.04) for a, b in combinations(areas, 2))
    assert min(contrast(theme.panel, colour) for colour in theme.steps) >= 4.5


@pytest.mark.parametrize(
    "ask",
    [
        lambda rig: rig.keys("y"),
        lambda rig: rig.keys("i"),
        lambda rig: rig.pad("dpad_right"),
    ],
)
def test_after_a_loss_one_press_shows_why_on_the_board_as_it_was(rig, ask):
    rig.lay(".*.*.", ".....", ".....", ".....", ".....")
    for cell in (24, 1):
        rig.player.open(cell)
    rig.wait(1)
    ask(rig)
    walk, view = shown(rig), rig.player.session.coach.view
    assert (walk.hint.cell, walk.hint.is_mine, walk.shown) == (1, True, 1)
    assert (view[1], MINE in view, rig.player.session.is_practice) == (BLAST, False, False)


@pytest.mark.parametrize("press", [Rig.click, Rig.tap])
def test_review_opens_at_the_loss_with_its_proof_and_one_button_steps_through_it(rig, press):
    rig.lay(".*.*.", ".....", ".....", ".....", ".....")
    for cell in (24, 1):
        rig.player.open(cell)
    rig.wait(1.3)
    press(rig, rig.control(("card", "REPLAY")))
    rig.wait(1)
    board = rig.scene.shown_board()
    steps = board.hint_steps
    assert (steps.hint.cell, steps.hint.is_mine, steps.shown) == (1, True, 1)
    assert (board.view[1], MINE in board.view, rig.scene.playing) == (BLAST, False, False)
    press(rig, transport(rig.app.canvas.bounds).why.center)
    assert steps.shown == 2


def test_a_loss_by_the_first_open_has_nothing_to_explain(rig):
    rig.lay(".*.*.", ".....", ".....", ".....", ".....")
    rig.player.open(1)
    rig.wait(1)
    rig.keys("y", "i")
    assert (shown(rig), "why" in words(rig)) == (None, False)


@pytest.mark.parametrize("pattern", [Pattern.SUPPOSITION, Pattern.COUNTING, Pattern.CHAIN])
def test_no_step_is_cut_off_or_names_a_group_that_is_not_drawn(home, monkeypatch, pattern):
    with Rig(home, (560, 420)) as rig:
        monkeypatch.setattr(Canvas, "shortened", fits)
        for seed in range(6):
            exercise = finish(generate(pattern, Random(seed))).exercise()
            hint = finish(exercise.hint(exercise.board, 0))
            hint = hint._replace(is_flagged=True, unproved_flags=frozenset(range(hint.level.area)))
            walk = HintSteps(partial(given, hint))
            walk.advance()
            while walk:
                note = walk.note
                draw_note_line(rig.app.canvas, rig.places.status, note)
                named = set(re.findall(r"\b[B-Z]\b|(?<=[a-z,] )A\b", note.passages[-1].text))
                assert named <= {passage.letter for passage in note.passages if passage.cells}
                walk = walk.go_on()


def fits(canvas, text, style, room):
    assert canvas.width(text, style) <= room
    return text


@pytest.mark.sweep(1)
@pytest.mark.parametrize("size", [(560, 420), (1000, 720), (1500, 1000)])
def test_a_hints_labels_leave_the_middle_of_each_percentage_free(home, size):
    with Rig(home, size) as rig:
        rig.player.rng.seed(11)
        gallery.proof(INTERMEDIATE, Pattern.CHAIN, 2, rig)
        rig.keys("o")
        walk, grid = shown(rig), rig.app.game_screen.grid()
        groups = [passage for passage in walk.note.passages if passage.cells]
        picture, theme = rig.picture(), rig.app.canvas.theme
        assert groups

        def solid(passage, place):
            colour = theme.step_colour(passage.style)
            return pygame.mask.from_threshold(picture.subsurface(place), colour, (1, 1, 1)).count()

        for passage in groups:
            for cell in passage.cells:
                middle = grid.rect(cell).scale_by(0.6, 0.35)
                assert not any(solid(each, middle) for each in groups)


def test_the_cards_buttons_stay_in_their_places_through_a_long_proof(rig):
    gallery.proof(INTERMEDIATE, Pattern.CHAIN, 0, rig)
    places = set()
    while shown(rig):
        card = rig.app.game_screen.hint_card(rig.app.canvas, rig.places)
        places.add(tuple(button.rect.center for button in card.controls))
        rig.keys("i")
    assert len(places) == 1


def test_a_step_says_when_a_flag_beside_its_number_is_not_proved():
    """So its words never seem to miscount the flags that the player sees."""
    rng, level, seen = Random(1), Level(8, 8, 14), set()
    for _ in range(60):
        mines = frozenset(rng.sample(range(level.area), level.mines))
        board = Record(level, mines).first_board()
        for cell in rng.sample(range(level.area), 24):
            board = board.apply(Action.FLAG if cell in mines else Action.OPEN, cell)[0]
        hint = finish(next_hint(level, board.view, 0))
        for index, step in enumerate(hint.steps):
            if (clue := step.clue) and clue.need and clue.cell != THE_COUNT:
                flags = sum(board.view[near] == FLAG for near in level.neighbours[clue.cell])
                seems_wrong = flags + clue.need != clue.digit
                assert ("not proved" in step_text(hint, index)) == seems_wrong
                seen.add((bool(flags), seems_wrong))
    assert seen == {(False, False), (True, False), (True, True)}


@pytest.mark.parametrize(
    ("level", "size"), [(EXPERT, (1000, 720)), (INTERMEDIATE, (390, 664)), (BEGINNER, (1000, 720))]
)
def test_one_button_says_that_a_hint_has_a_next_step(home, monkeypatch, level, size):
    with Rig(home, size) as rig:
        gallery.proof(level, Pattern.ONE_ONE, 0, rig)
        texts = texts_drawn(monkeypatch)
        while walk := shown(rig):
            texts.clear()
            gallery.forget_pictures(rig)
            rig.app.draw()
            offers = [text for text in texts if text in ("Next step", "Hide")]
            assert offers == ["Hide" if walk.is_at_its_end else "Next step"]
            rig.click(rig.button(Command.HINT))
