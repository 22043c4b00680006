"""In every language, no text is cut, sticks out of its place or runs into another."""

import re
from functools import cache
from random import Random

import pytest

from scripts import gallery
from sweeper.base import translation
from sweeper.base.job import finish
from sweeper.base.languages import LANGUAGES
from sweeper.draw.layout import DEFAULT_WINDOW, SMALLEST_SCREENS
from sweeper.game.game import Game
from sweeper.game.modes import Mode
from sweeper.game.record import Record
from sweeper.learn.lessons import LESSONS
from sweeper.levels import Level
from sweeper.rules import Action
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.solver.hints import next_hint
from sweeper.words.figures import explained_in_play
from sweeper.words.hints import step_text
from tests.support.desktop import missing
from tests.support.lettering import Lettering
from tests.support.player import settle
from tests.support.rig import Rig

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture
def rig(home, language):
    with Rig(home, language=language, reduced_motion=True) as rig:
        if translation.lacks_a_font():
            missing("a Chinese font")
        yield rig


@pytest.fixture
def faults(rig, monkeypatch, tmp_path):
    """In each layout, and as far as a menu scrolls. A path may be of any length."""

    def faults():
        found, scene = set(), rig.scene
        for size in (*SMALLEST_SCREENS, (800, 560), DEFAULT_WINDOW):
            rig.resize(size)
            for row in (
                range(0, len(scene.rows()) + 3, 4) if isinstance(scene, ListScreen) else [None]
            ):
                if row is not None:
                    scene.select(row)
                found |= {f"{size[0]} px, {fault}" for fault in lettering.faults(rig)}
        return sorted(fault for fault in found if tmp_path.name not in fault)

    lettering = Lettering(monkeypatch)
    return faults


@pytest.mark.parametrize("screen", gallery.QUICK + gallery.LONGEST)
def test_a_screen(rig, faults, screen):
    with rig.unseen():
        gallery.set_up(rig, screen)
    assert faults() == []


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
    panel, count = (
        rig.app.game_screen.view.area(rig.app.canvas).panel,
        len(explained_in_play((0, 0, 0))),
    )
    found = []
    for row in range(count):
        rig.move((panel.centerx, panel.y + 20 + row * (panel.h - 64) / count))
        found += faults()
    assert found == []


@cache
def positions_with_long_hints():
    """From games played by hints: for each kind of step, the board and the step's number."""
    rng, level, found = Random(5), Level(9, 9, 18), {}
    for _ in range(120):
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


def test_the_longest_steps_of_hints(rig, faults, language):
    translation.use("en")
    positions, found = positions_with_long_hints(), []
    translation.use(language)
    for record, board, index in positions:
        rig.player.session.resume(Game(record, rig.player.now.clock, board=board), 0)
        rig.keys("i")
        settle(rig.player)
        rig.keys(*"i" * (index + 1 - rig.player.session.coach.hint_steps.shown))
        found += faults()
    assert found == []
