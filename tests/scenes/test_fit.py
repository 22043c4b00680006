"""In every language, no text is cut, sticks out of its place or runs into another."""

import re
from itertools import product
from random import Random

import pytest

from scripts import gallery
from scripts.gallery import WORDED_ONCE
from sweeper.arcade.offers import Offer, OfferKind
from sweeper.arcade.perks import PERKS
from sweeper.arcade.twists import TWISTS
from sweeper.base import translation
from sweeper.base.job import finish
from sweeper.base.languages import CHINESE, LANGUAGES
from sweeper.draw.fonts import can_draw
from sweeper.draw.layout import DEFAULT_WINDOW, SMALLEST_SCREENS
from sweeper.game.game import Game
from sweeper.game.modes import Mode
from sweeper.game.record import Record
from sweeper.learn.lessons import LESSONS
from sweeper.levels import Level
from sweeper.medals.earning import MEDALS
from sweeper.rules import Action
from sweeper.scenes.classic.live_figures import figures_part
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.solver.hints import next_hint
from sweeper.words.hints import step_text
from tests.support.checkers.lettering import Lettering
from tests.support.desktop import missing
from tests.support.player import settle
from tests.support.quick import extent
from tests.support.rig import Rig

SIZES = (*SMALLEST_SCREENS, (800, 560), DEFAULT_WINDOW)
# Chinese is set in a font of the system.
EACH_LANGUAGE = [
    pytest.param(each, marks=pytest.mark.system) if each == CHINESE else each for each in LANGUAGES
]


@pytest.fixture
def rig(home):
    with Rig(home, reduced_motion=True) as rig:
        yield rig


def speak(rig, language):
    if rig.player.settings.language != language:
        rig.player.controller.configure(language=language)
    if translation.lacks_a_font():
        missing("a Chinese font")


def scroll_through(scene):
    """Pauses at every fourth row of a list, and at its last. Any other screen is seen once."""
    if not isinstance(scene, ListScreen):
        yield
        return
    for row in range(0, len(scene.rows()) + 3, 4):
        scene.select(row)
        yield


def layouts(languages):
    every = list(product(filter(can_draw, languages), SIZES))
    return extent(every, short=Random(1).sample(every, min(len(every), 4)))


@pytest.fixture
def faults(rig, monkeypatch, tmp_path):
    """In each language and layout, and as far as a menu scrolls. A path may be of any length."""

    def faults(languages=LANGUAGES):
        found = set()
        with rig.unseen():  # `lettering` draws what it looks at
            for language, size in layouts(languages):
                speak(rig, language)
                rig.resize(size)
                for _ in scroll_through(rig.scene):
                    found |= {f"{language}, {size[0]} px, {each}" for each in lettering.faults(rig)}
        return sorted(fault for fault in found if tmp_path.name not in fault)

    lettering = Lettering(monkeypatch)
    return faults


@pytest.mark.system
def test_there_is_a_font_for_every_language(rig):
    """The other tests pass over a language that has none."""
    for language in LANGUAGES:
        speak(rig, language)
        assert translation.language() == language


@pytest.mark.sweep(10)
@pytest.mark.parametrize("screen", sorted({*gallery.QUICK, *gallery.LONGEST} - {*WORDED_ONCE}))
def test_a_screen(rig, faults, screen):
    with rig.unseen():
        gallery.set_up(rig, screen)
    assert faults() == []


@pytest.mark.sweep(10)
@pytest.mark.parametrize("language", EACH_LANGUAGE)
@pytest.mark.parametrize("screen", WORDED_ONCE)
def test_an_overlay_that_is_worded_as_it_opens(rig, faults, screen, language):
    speak(rig, language)
    with rig.unseen():
        gallery.set_up(rig, screen)
    assert faults([language]) == []


def test_the_name_of_each_new_medal(rig, faults):
    gallery.set_up(rig, "won")
    found = set()
    for medal in extent(MEDALS[:-9], short=MEDALS[6:7]):  # the rest are Arcade's and Duel's
        rig.player.controller.saver.new_medals = [medal]
        found |= {*faults()}
    assert found == set()


def test_each_twist_and_perk_on_offer(rig, faults):
    gallery.set_up(rig, "arcade-doors-late")
    arcade = rig.scene.arcade
    doors = arcade.offer.choices
    twists, perks = list(TWISTS.values()), list(PERKS.values())
    arcade.run = arcade.run._replace(perks=dict.fromkeys(perks[:4], 0))
    offers = [
        *(Offer(OfferKind.DOOR, (doors[0]._replace(twist=each), *doors[1:])) for each in twists),
        *(Offer(OfferKind.SWAP, (*perks[:4], each)) for each in perks),
        *(Offer(OfferKind.SWAP, (*perks[n : n + 4], perks[0])) for n in (4, 8, 10)),
    ]
    rig.scene.work, found = lambda: None, []  # or it would go back to the run's own offer
    for offer in extent(offers, short=offers[:1]):
        rig.scene._show(offer)
        found += faults()
    assert found == []


def test_each_board_of_each_lesson(rig, faults):
    rig.keys("f3", "return")
    found = []
    for _ in (board for lesson in LESSONS for board in lesson.boards):
        rig.wait(0.1)
        found += faults()
        rig.keys("n")
    assert found == []


def test_the_board_and_the_menu_in_each_mode(rig, faults):
    found = []
    for mode in set(Mode) - {Mode.DAILY, Mode.IMPORTED}:
        rig.player.choose(difficulty=gallery.INTERMEDIATE, mode=mode)
        for keys in (["f10"], ["escape", "g"], ["escape"]):
            rig.keys(*keys)
            found += faults()
    assert found == []


def test_the_meaning_of_each_figure(rig, faults):
    gallery.set_up(rig, "panel-lost")
    panel, found = rig.app.game_screen.view.area(rig.app.canvas).panel, []
    for row in range(count := 13):
        rig.move((panel.centerx, panel.y + 20 + row * (panel.h - 64) / count))
        canvas = rig.app.canvas._replace(pointer=rig.app.pointer)
        figures, hovered = figures_part(canvas, panel, rig.player.game).look
        assert (hovered, len(figures)) == (row, count)
        found += faults()
    assert found == []


def positions_with_long_hints():
    """From games played by hints: for each kind of step, the board and the step's number."""
    rng, level, found = Random(5), Level(9, 9, 18), {}
    for _ in range(extent(120, short=15)):
        record = Record(level, frozenset(rng.sample(range(20, level.area), level.mines)))
        board = record.first_board().apply(Action.OPEN, 0)[0]
        while not board.finished:
            hint = finish(next_hint(level, board.view, 0))
            for index in range(hint.length):
                text = step_text(hint, index)
                found.setdefault(
                    re.sub(r"\d+|[A-Z]\b|two|three|four", "", text),
                    (len(text), record, board, index),
                )
            is_mine = hint.cell in record.mines
            board = board.apply(Action.FLAG if is_mine else Action.OPEN, hint.cell)[0]
            if is_mine and hint.guess:
                break
    return [each[1:] for each in sorted(found.values(), key=lambda each: -each[0])[:12]]


def test_the_longest_steps_of_hints(rig, faults):
    found = []
    for record, board, index in positions_with_long_hints():
        rig.player.session.resume(Game(record, rig.player.now.clock, board=board), 0)
        rig.keys("i")
        settle(rig.player)
        rig.keys(*"i" * (index + 1 - rig.player.session.coach.hint_steps.shown))
        found += faults()
    assert found == []


@pytest.mark.parametrize("screen", ["arcade-boss", "arcade-glacier", "arcade-leech"])
def test_each_attack_and_perk_in_a_relaxed_fight(rig, faults, screen):
    """Moves take more words than seconds."""
    with rig.unseen():
        gallery.set_up(rig, screen)
    arcade, found = rig.scene.arcade, []
    run = arcade.run._replace(is_relaxed=True)
    run = run.staged(aimed=frozenset([0]), due=run.age + 5000)
    rig.scene.work = lambda: None
    for first in extent(range(0, len(PERKS), 4), short=[0]):
        arcade.run = run._replace(perks=dict.fromkeys(list(PERKS.values())[first : first + 4], 0))
        found += faults()
    assert sorted(set(found)) == []
