"""The calendar's weeks, and the turn of a day while it is open."""

import ctypes
import plistlib
import sys
from datetime import date
from types import SimpleNamespace

import pytest

from sweeper.base import weeks
from sweeper.base.weeks import MONDAY, SATURDAY, SUNDAY, first_weekday
from sweeper.draw.canvas import Canvas
from tests.support.hands import Keys


@pytest.fixture
def system(monkeypatch):
    def use(platform, **variables):
        monkeypatch.setattr(weeks, "sys", SimpleNamespace(platform=platform))
        for name in ("LC_ALL", "LC_TIME", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))

    return use


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn from now on, with its place."""

    def text(canvas, words, style, colour, at, *more, **named):
        texts.append((words, at))
        return draw(canvas, words, style, colour, at, *more, **named)

    texts, draw = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", text)
    return texts


@pytest.mark.parametrize(
    ("variables", "letters", "column"),
    [
        ({"LANG": "en_US.UTF-8"}, "SMTWTFS", 1),
        ({"LANG": "en_US.UTF-8", "LC_TIME": "en_GB.UTF-8"}, "MTWTFSS", 0),
        ({"LC_ALL": "ar_EG", "LC_TIME": "en_US"}, "SSMTWTF", 2),
        ({"LANG": "C.UTF-8"}, "MTWTFSS", 0),
    ],
)
def test_the_week_begins_as_the_region_has_it(rig, system, written, variables, letters, column):
    system("linux", **variables)
    rig.player.now.set_today(date(2027, 3, 10))
    Keys(rig).menu("calendar")
    rig.wait(0.3)
    heads = [(text, at[0]) for text, at in written if text in set("MTWFS")][-7:]
    assert "".join(text for text, _ in heads) == letters
    a_monday = rig.control(date(2027, 3, 8))
    assert a_monday[0] == pytest.approx(heads[column][1], abs=1)


@pytest.mark.skipif(sys.platform == "win32", reason="whose home is not in HOME")
@pytest.mark.parametrize(
    ("preferences", "day"),
    [
        ({"AppleLocale": "zh-Hans_US"}, SUNDAY),
        ({"AppleLocale": "en_US@rg=gbzzzz"}, MONDAY),
        ({"AppleLocale": "en_US", "AppleFirstWeekday": {"gregorian": 7}}, SATURDAY),
        ({"AppleLocale": "de_DE", "AppleFirstWeekday": {"gregorian": 1}}, SUNDAY),
    ],
)
def test_a_mac_has_its_region_and_its_own_choice(system, tmp_path, monkeypatch, preferences, day):
    system("darwin")
    monkeypatch.setenv("HOME", str(tmp_path))
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps(preferences))
    assert first_weekday() == day


@pytest.mark.parametrize(("answer", "day"), [("6", SUNDAY), ("0", MONDAY), ("", MONDAY)])
def test_windows_is_asked(system, monkeypatch, answer, day):
    system("win32")
    kernel = SimpleNamespace(GetLocaleInfoEx=lambda _, __, to, ___: setattr(to, "value", answer))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert first_weekday() == day


def test_an_open_calendar_goes_on_to_the_next_day_and_month_at_midnight(rig, written):
    rig.player.now.set_today(date(2027, 1, 31), 23)
    Keys(rig).menu("calendar")
    rig.settle(5)
    assert "Play 31 January" in dict(written)
    written.clear()
    rig.player.now.set_today(date(2027, 2, 1), 0)
    rig.wait(0.1)
    assert {"Play 1 February", "February 2027"} <= dict(written).keys()
