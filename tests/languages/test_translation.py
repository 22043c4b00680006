"""Everything that a player reads goes through gettext, whole."""

import ast
import re
from gettext import NullTranslations
from string import Formatter

import pytest

from scripts import gallery, translations
from sweeper.base import translation
from sweeper.draw import charts, keycaps
from sweeper.scenes.parts.dialog import Dialog
from sweeper.settings.bindings import KEY_NAMES, PAD_NAMES
from sweeper.terminal.pane import Pane
from sweeper.words import keys
from tests.support.checkers.lettering import texts_drawn
from tests.support.desktop import ROOT
from tests.support.player import begin, lose, settle
from tests.support.rig import Rig

UNTRANSLATED = {*KEY_NAMES, *PAD_NAMES, "Ctrl", "Alt", "Cmd"}
ERRORS = ("SweeperError", "UsageError", "FormatError", "FileError", "ContradictionError")


class Cyrillic(NullTranslations):
    """Writes every Latin letter outside a placeholder as a Cyrillic one."""

    def gettext(self, message):
        return re.sub(r"(\{[^}]*\})|[A-Za-z]", lambda found: found[1] or "ж", message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


@pytest.fixture
def foreign(monkeypatch):
    monkeypatch.setattr(translation, "_read_catalogue", lambda _: Cyrillic())
    monkeypatch.setenv("LANGUAGE", "ru")
    yield
    for cached in (keycaps._keycap, charts.course, charts.histogram, keys._labels):
        cached.cache_clear()


def english_in(texts):
    return set(re.findall(r"[A-Za-z]{2,}", " ".join(texts))) - UNTRANSLATED - {"F", "Ada"}


WITH_FILE_NAMES = {"files", "imported"}


@pytest.mark.sweep(10)
@pytest.mark.parametrize("screen", sorted({*gallery.QUICK} - WITH_FILE_NAMES))
def test_no_screen_shows_a_word_that_was_not_translated(foreign, monkeypatch, screen):
    texts = texts_drawn(monkeypatch)
    for cached in (keycaps._keycap, charts.course, charts.histogram, keys._labels):
        cached.cache_clear()
    gallery.shoot(screen, "light", (1000, 720), "ru")
    assert any("ж" in text for text in texts)
    assert english_in(texts) == set()


@pytest.mark.sweep(10)
@pytest.mark.parametrize("screen", gallery.QUICK + gallery.LONGEST)
def test_a_change_of_language_leaves_no_word_behind(foreign, monkeypatch, home, screen):
    with Rig(home, language="en", reduced_motion=True) as rig:
        with rig.unseen():
            gallery.set_up(rig, screen)
        if isinstance(rig.scene, Dialog):  # it may have no word that follows the change
            assert screen in gallery.WORDED_ONCE
            return
        english = rig.pixels()
        rig.player.controller.configure(language="ru")
        rig.wait(0.1)
        changed, texts = rig.pixels(), texts_drawn(monkeypatch)
        gallery.forget_pictures(rig)
        rig.app.draw()
        assert english != changed == rig.pixels()
        assert bool(english_in(texts)) == (screen in gallery.WORDED_ONCE)


def test_the_terminal_shows_no_word_that_was_not_translated(foreign, player):
    pane, texts = Pane(player.controller, None, colour=False), []
    begin(player)
    for name in ["I", "I", "O", "N", "Esc", "D", "Esc", "F1", "Esc", "G", "P", "P", None]:
        pane.press(name, "") if name else lose(player)
        settle(player)
        texts += ["".join(text for text, _ in row) for row in pane.sheet().runs()]
    assert english_in(texts) == set()


def calls_in_the_source(*names):
    for path in ROOT.glob("sweeper/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
                yield f"{path.name}:{node.lineno}", node


def test_no_error_is_raised_with_bare_words():
    def has_words(node):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        texts = (part.value for part in parts if isinstance(part, ast.Constant))
        return any(re.search("[a-z]{2}", str(text)) for text in texts)

    calls = list(calls_in_the_source(*ERRORS))
    assert len(calls) > 50
    assert [place for place, call in calls if any(map(has_words, call.args))] == []


def test_messages_are_not_built_and_get_the_values_that_they_name():
    for place, call in calls_in_the_source("gettext", "ngettext", "N_"):
        messages = call.args[: 2 if call.func.id == "ngettext" else 1]
        assert not any(isinstance(each, ast.JoinedStr | ast.BinOp) for each in messages), place
        given = {keyword.arg for keyword in call.keywords}
        for message in messages:
            if given and None not in given and isinstance(message, ast.Constant):
                named = {name for _, name, _, _ in Formatter().parse(message.value) if name}
                assert named <= given, place


def test_every_message_is_one_that_the_extractor_finds():
    """Before Python 3.12 it does not look into f-strings."""
    found = {each.id[0] if each.pluralizable else each.id for each in translations.template()}
    for place, call in calls_in_the_source("gettext", "ngettext", "pgettext", "N_"):
        message = call.args[call.func.id == "pgettext"]
        assert not isinstance(message, ast.Constant) or message.value in found, place


def test_no_sentence_is_filled_without_the_languages_signs_for_numbers():
    for path in {*ROOT.glob("sweeper/**/*.py")} - {ROOT / "sweeper/base/translation.py"}:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            is_format = isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "format"
            assert not (is_format and node.keywords), f"{path.name}:{node.lineno}"
