"""Which language the game speaks, what follows it, and what never does."""

import json
import shutil
from datetime import date

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from scripts.translations import TRANSLATED
from sweeper.base import translation
from sweeper.base.errors import SweeperError
from sweeper.base.languages import system_language
from sweeper.base.text import searched, wrapped
from sweeper.control.status_line import NO_FONT, status_line
from sweeper.draw import fonts
from sweeper.draw.picture_cache import PICTURES
from sweeper.settings.values import read_settings
from sweeper.terminal.pane import Pane
from sweeper.terminal.sheet import Sheet
from sweeper.words import dates
from sweeper.words.levels import mines_left_text, mines_text
from sweeper.words.numbers import fine_time_text
from tests.support.checkers.lettering import texts_drawn
from tests.support.desktop import ROOT, missing, sweeper, wait_for
from tests.support.player import begin, lose, settle
from tests.support.quick import extent
from tests.support.rig import Rig

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA"}, "fr"),
        ({"LANG": "de_DE", "LC_ALL": "es_MX.utf8"}, "es"),
        ({"LANG": "pt_BR", "LANGUAGE": "pt_BR:ru:en"}, "ru"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, "en"),
        ({"LANG": "zh_CN.GB18030"}, "zh"),
        ({"LANGUAGE": "zh-Hans-HK"}, "zh"),
        ({"LANG": "zh_TW.UTF-8"}, "en"),
        ({"LANG": "../../de"}, "en"),
    ],
)
def test_the_systems_language(monkeypatch, variables, expected):
    for name in VARIABLES:
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == expected


@pytest.mark.parametrize(
    ("language", "time", "thousands", "day", "figures"),
    [
        ("en", "1:01.23", "1,234", "1 March 2001", "2001-03-01"),
        ("de", "1:01,23", "1.234", "1. März 2001", "01.03.2001"),
        ("es", "1:01,23", "1 234", "1 de marzo de 2001", "01/03/2001"),
        ("fr", "1:01,23", "1 234", "1er mars 2001", "01/03/2001"),
        ("ru", "1:01,23", "1 234", "1 марта 2001", "01.03.2001"),
        ("zh", "1:01.23", "1,234", "2001年3月1日", "2001-03-01"),
    ],
)
def test_numbers_and_dates(language, time, thousands, day, figures):
    def spaced(text):
        return " ".join(text.split())

    translation.use(language)
    first = date(2001, 3, 1)
    assert (fine_time_text(61_239), dates.day_figures(first)) == (time, figures)
    assert spaced(dates.day_text(first, date(2002, 1, 1))).startswith(day)
    assert thousands in spaced(mines_left_text(1234))
    assert dates.read_day(figures, False) == dates.read_day("2001-03", False) == first
    assert len(dates.weekday_letters()) == 7


def test_a_date_with_its_year_last_is_not_guessed_at_in_english():
    with pytest.raises(SweeperError, match="is not a date like 2026-03-31"):
        dates.read_day("03/04/2026", False)


@pytest.mark.parametrize("spelling", ["de", "DE_at.UTF-8", "Deutsch"])
def test_the_setting_takes_a_code_a_locale_or_the_name_on_screen(spelling):
    assert read_settings({"language": spelling}) == ({"language": "de"}, [])


def test_russian_has_its_three_plurals():
    translation.use("ru")
    texts = [mines_text(count).split()[1] for count in (1, 2, 5, 11, 21, 22)]
    assert texts == ["мина", "мины", "мин", "мин", "мина", "мины"]


def test_the_window_follows_the_system_until_the_file_says_otherwise(desktop, home):
    game = desktop.play(home, LANGUAGE="de")
    game.wait_title("10 Minen")
    (home / "settings.toml").write_text('Language = "FR_ca"\n')
    game.wait_title("10 mines restantes")
    game.keys("ctrl+comma", "Down", "Right", "Escape")
    game.wait_title("мин: 10")
    wait_for(lambda: '"ru"' in (home / "settings.toml").read_text(), "the setting")
    assert game.leave() == ""


def test_what_programs_read_is_the_same_in_every_language(home):
    def answers(language):
        (home / "settings.toml").write_text(f'language = "{language}"\n')
        commands = ("status --json", "stats --json", "stats --csv", "info last --json")
        texts = [sweeper(home, *command.split()).stdout for command in commands]
        sweeper(home, "convert", "last", home / "last.rawvf", "--force")
        return texts, (home / "last.rawvf").read_bytes(), sweeper(home, "status").stdout

    home.mkdir()
    shutil.copy(ROOT / "tests/stores/4.db", home / "games.db")
    english = answers("en")
    assert json.loads(english[0][0])["level"] == "beginner"
    for language in extent(TRANSLATED, short=["ru"]):
        other = answers(language)
        assert (other[:2], other[2] != english[2]) == (english[:2], True), language


def test_errors_are_translated_also_from_the_processes_of_an_import(home, tmp_path):
    (bad := tmp_path / "bad.avf").write_bytes(b"1234")
    home.mkdir()
    (home / "settings.toml").write_text('language = "ru"\nvolume = "loud"\n')
    for command in (["import", bad], ["status"], ["--level", "x"]):
        line = sweeper(home, *command).stderr.splitlines()[0].replace(str(bad), "")
        assert sum("а" <= letter <= "я" for letter in line) > 12, line


@pytest.fixture
def no_chinese_font(monkeypatch):
    def forget():
        for cached in (fonts._system_face, fonts._chinese_face, fonts.width_of):
            cached.cache_clear()
        PICTURES.clear()

    monkeypatch.setattr(pygame.font, "match_font", lambda *_: pygame.font.get_default_font())
    forget()
    yield
    forget()


def test_with_no_font_for_chinese_the_game_says_so_in_english(no_chinese_font, home, monkeypatch):
    texts = texts_drawn(monkeypatch)
    with Rig(home, language="zh") as rig:
        assert status_line(rig.player.controller)[:2] == ("10 mines left", NO_FONT)
        rig.keys("ctrl+,")
        assert {NO_FONT, "Chinese"} < {*texts}
        assert max("".join(texts)) < "\u3000"
        assert fonts.typeset("Li 雷", "Roboto", 14).text == "Li ?"


@pytest.mark.system
def test_chinese_is_set_in_its_own_forms_and_not_the_japanese(rig):
    if not pygame.font.match_font("notosanscjksc"):
        missing("Noto Sans CJK")
    assert fonts.typeset("关", "Roboto", 14).font.name == "Noto Sans CJK SC"


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_the_terminal_keeps_its_columns_and_cuts_nothing(player, language, monkeypatch):
    def put_within_the_edge(sheet, *arguments):
        end = put(sheet, *arguments)
        assert end <= sheet.width, arguments
        return end

    put = Sheet.put
    monkeypatch.setattr(Sheet, "put", put_within_the_edge)
    player.controller.configure(language=language)
    pane = Pane(player.controller, None, colour=False)
    begin(player)
    for name in ["I", "I", "I", "O", "N", "Esc", "D", "Esc", "F1", "Up", "Esc", "P", "P", None]:
        pane.press(name, "") if name else lose(player)
        settle(player)
        lines = ["".join(text for text, _ in row) for row in pane.sheet().runs()]
        assert {cell_len(line) for line in lines} == {80}
        assert [line for line in lines if "…" in line] == []


@pytest.mark.parametrize("typed", ["подск", "hint"])
def test_actions_are_found_in_the_language_and_in_english(home, typed):
    with Rig(home, language="ru") as rig:
        rig.keys("f1")
        rig.scene.type(typed, typed)
        assert rig.scene.rows()[0].label == "Подсказка"


def test_a_search_minds_no_accent():
    assert searched(["Thème", "Règles"], "REGL", lambda label: (label, "")) == ["Règles"]


@given(st.text("雷格，。（）ab ", max_size=60), st.integers(4, 20))
def test_lines_fit_and_lose_nothing(text, room):
    lines = wrapped(text, lambda line: cell_len(line) <= room)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(cell_len, lines)) <= room


def test_a_chinese_line_is_filled_and_never_begins_with_a_stop():
    lines = wrapped("数字 2 还差一个雷。所以", lambda line: len(line) <= 10)
    assert lines == ["数字 2 还差一个", "雷。所以"]
