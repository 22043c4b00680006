"""No text that is typed, pasted or read from a file ends the game, or floods the voice."""

import tempfile
from collections import Counter
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts import gallery
from sweeper import formats
from sweeper.arcade.scores import as_initials
from sweeper.control.arcade.saver import read_scores
from sweeper.control.shown_board import ShownBoard
from sweeper.control.speech.narrator import MOST_LETTERS, Narrator
from sweeper.control.speech.spoken import Spoken
from sweeper.draw.layout import SMALL_WINDOW
from sweeper.levels import Level
from sweeper.scenes.choosing.custom import Custom
from sweeper.scenes.past_games.game_filter import GameFilter
from sweeper.scenes.past_games.own_names import OwnNames, SimilarSpellings
from sweeper.scenes.scene import Scene
from sweeper.settings.commands import Command
from sweeper.settings.file import SettingsFile
from tests.support import arcade, builders
from tests.support.desktop import saved
from tests.support.player import begin
from tests.support.rig import Rig
from tests.support.texts import ANY_TEXT, AWKWARD


def custom(rig):
    rig.app.push(Custom(rig.app))
    rig.row("Mines")


def name(rig):
    rig.keys("ctrl+,")
    rig.row("Your name")
    rig.keys("return")


def limit(label):
    def reach(rig):
        rig.keys("g", "f4")  # which brings out the limits of 3BV
        rig.app.push(GameFilter(rig.app, rig.player.store, rig.scene.games))
        rig.row(label)
        rig.keys("return")

    return reach


def a_set(rig):
    source = formats.Source(Path("set.evfs"), builders.evf(4), "one")
    rig.app.screens.files.show(formats.ReplaySet([source, source], None))


FIELDS = {
    "board": lambda rig: None,  # which takes a paste
    "custom": custom,
    "name": name,
    "day": limit("Played until"),
    "3BV": limit("Most 3BV"),
    "actions": lambda rig: rig.keys("ctrl+k"),
    "file": lambda rig: rig.app.screens.open(Command.FILE),
    "own names": lambda rig: rig.app.push(
        OwnNames(rig.app, rig.player.store, Counter(["Ada", "", "王"]))
    ),
    "similar names": lambda rig: rig.app.push(
        SimilarSpellings(OwnNames(rig.app, rig.player.store, Counter()), Counter(["Ada", "王"]))
    ),
    "import": lambda rig: rig.app.screens.open(Command.IMPORT),
    "set": a_set,
}


def by_keys(rig, text):
    for letter in text[:30]:
        rig.post(pygame.KEYDOWN, key=0, scancode=0, unicode=letter, mod=0)
        rig.post(pygame.KEYUP, key=0, scancode=0, unicode=letter, mod=0)
    rig.app.turn()


def composed(rig, text):
    rig.post(pygame.TEXTINPUT, text=text)
    rig.app.turn()


def pasted(rig, text):
    pygame.scrap.put_text(text.replace("\0", "").encode(errors="replace").decode())
    rig.keys("ctrl+v")


WAYS = (by_keys, composed, pasted)


@contextmanager
def game_in_progress():
    with (
        tempfile.TemporaryDirectory() as home,
        Rig(home, SMALL_WINDOW, speech=True, reduced_motion=True) as rig,
    ):
        begin(rig.player)
        yield rig, Path(home)


def enter(rig, field, way, text):
    rig.app.close_overlays()
    with rig.unseen():  # its last frame shows the text
        FIELDS[field](rig)
        if field != "board" or way is pasted:  # letters are commands there
            way(rig, text)
    rig.keys("backspace")
    if field in ("name", "day", "3BV"):
        rig.keys("return")


@pytest.mark.sweep(3)
@pytest.mark.parametrize("field", FIELDS)
def test_any_text_in_a_field_leaves_the_game_whole(field, heard):
    @settings(max_examples=40)
    @given(ANY_TEXT, st.sampled_from(WAYS))
    def try_texts(text, way):
        enter(rig, field, way, text)

    with game_in_progress() as (rig, home):
        board = rig.player.board
        for text in AWKWARD:
            for way in WAYS:
                enter(rig, field, way, f"{text} ")  # the space is erased again
                assert SettingsFile(home / "settings.toml").values == rig.player.settings
        try_texts()
        assert (rig.app.running, saved(home).board) == (True, board)
        assert SettingsFile(home / "settings.toml").values == rig.player.settings
    assert max(map(len, heard)) < 4 * MOST_LETTERS


def test_every_screen_that_takes_text_is_among_those_fields(rig):
    def leaves(kind):
        return {leaf for each in kind.__subclasses__() for leaf in leaves(each)} or {kind}

    reached = set()
    for reach in FIELDS.values():
        rig.app.close_overlays()
        reach(rig)
        reached.add(type(rig.scene))
    rig.app.close_overlays()
    gallery.arcade_over(rig, stage=1)
    reached.add(type(rig.scene))
    rig.click(rig.control("initials"))
    reached.add(type(rig.scene))
    assert {each for each in leaves(Scene) if each.takes_text is not Scene.takes_text} <= reached


def test_any_text_as_initials_leaves_the_scores_whole(rig):
    arcade.reach(rig, run := arcade.enter(rig), 1, 80)
    arcade.lose_every_life(rig, run)
    rig.wait(3, rate=2)
    for text, way in product(AWKWARD, WAYS):
        with rig.unseen():
            way(rig, text.replace("\n", "").replace("\r", ""))
    rig.settle(1)
    (score,) = read_scores(rig.player.store).runs.values()
    assert score.initials == as_initials(score.initials) and len(score.initials) <= 3


def test_a_number_takes_the_digits_of_any_script_and_nothing_else(rig):
    custom(rig)
    by_keys(rig, "²")
    assert rig.scene.level.mines == 10
    by_keys(rig, "٤２")
    assert rig.scene.level.mines == 42


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("custom", lambda scene: str(scene.level.mines)),
        ("name", lambda scene: scene.text),
        ("actions", lambda scene: scene.query),
        ("file", lambda scene: scene.query),
    ],
)
def test_every_kind_of_field_takes_a_paste(rig, field, value):
    FIELDS[field](rig)
    pasted(rig, " 23\n")
    assert value(rig.scene) == "23"


def test_a_path_that_cannot_exist_is_called_so(rig):
    FIELDS["file"](rig)
    pasted(rig, "file:///a%00/b")
    text, is_warning = rig.scene.footer()
    assert (text.startswith("No such file"), is_warning, rig.scene.rows()) == (True, True, [])


def test_a_replay_with_an_endless_name_is_shown_and_said_briefly(home, heard):
    data = builders.rawvf().replace(builders.NAME.encode(), b"x" * 100_000)
    replay = formats.decode(data, ".rawvf")
    assert replay.origin.player == "x" * 200
    with Rig(home, speech=True) as rig:
        rig.app.screens.files.show(replay)
        while rig.scene_name != "ReviewScreen":
            rig.wait(0)
        rig.wait(1)
    assert 200 <= max(text.count("x") for text in heard) < 250


def test_the_voice_gets_no_endless_line_but_all_of_the_widest_row():
    narrator = Narrator((said := []).append, lambda: 0)
    board = ShownBoard(Level(200, 5, 1), b"#F" * 500, 0, 1)
    narrator.follow(None, spoken := Spoken(["x" * 100_000], "focus", board=board), [])
    narrator.ask(Command.READ_ROW)
    narrator.follow(None, spoken, [])
    assert (said[0].count("x") < MOST_LETTERS, said[0].endswith("focus.")) == (True, True)
    assert said[1].count("closed") == 100
