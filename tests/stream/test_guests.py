"""The page's link opens a game, and none of the host's folders."""

import sys

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeper.base import paths
from sweeper.draw import canvas
from sweeper.settings.commands import Command
from tests.support.builders import FILES
from tests.support.quick import extent
from tests.support.rig import Rig

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="streaming works on Linux only")
REFUSAL = "only its exports can be opened"


@pytest.fixture
def host(tmp_path, monkeypatch):
    """The player's home folder, with a private replay, and links to it among the exports."""
    host = tmp_path / "Anna Private"
    monkeypatch.setenv("HOME", str(host))
    monkeypatch.setenv("SWEEPER_HOME", str(host / "game"))
    (exports := paths.export_folder()).joinpath("old").mkdir(parents=True)
    (host / "secret.avf").write_bytes(FILES["arbiter.avf"])
    (exports / "old/mine.avf").write_bytes(b"no replay")
    (exports / "way-out").symlink_to(host)
    (exports / "old/linked.avf").symlink_to(host / "secret.avf")
    return host


@pytest.fixture
def rig(host):
    with Rig(host / "game") as rig:
        yield rig


@pytest.fixture
def drawn(monkeypatch):
    def render(text, *look):
        texts.append(text)
        return rendered(text, *look)

    texts, rendered = [], canvas._rendered
    monkeypatch.setattr(canvas, "_rendered", render)
    return texts


def labels(rig):
    return [row.label for row in rig.scene.rows()]


def enter(rig, text):
    rig.scene.set_query(text, text)
    rig.keys("return")


@pytest.mark.parametrize("command", [Command.FILE, Command.IMPORT])
def test_no_path_leads_out_of_the_exports(rig, host, command):
    def check(text):
        rig.scene.set_query(text, text)
        names = {label for label in labels(rig) if not label.startswith("All replays")}
        assert names <= {"exports/", "old/", "mine.avf", "Up one folder"}

    rig.app.admit_guests()
    rig.player.controller.run(command)
    assert labels(rig)[-1] == "old/" and "Up one folder" not in labels(rig)
    starts = ["", "/", "//", "~/", f"{host}/", f"file://{host}/", f"'{host}/", "../../"]
    parts = ["..", ".", "", "old", "way-out", "game", "exports", "secret.avf", "linked.avf", "\0"]
    ways = st.lists(st.sampled_from(parts), max_size=5).map("/".join)
    for start in starts:
        for end in parts:
            check(start + end)
    settings(max_examples=extent(300, short=50))(
        given(st.tuples(st.sampled_from(starts), ways).map("".join))(check)
    )()


def test_a_right_guess_at_the_exports_place_looks_like_a_wrong_one(rig, host):
    rig.app.admit_guests()
    rig.player.controller.run(Command.FILE)
    for guess in (
        f"{host}/game/exports/",
        "~/game/exports/",
        "../exports/",
        "way-out/game/exports/",
    ):
        rig.scene.set_query(guess, guess)
        assert (labels(rig), rig.scene.footer()[0][:12]) == ([], "No such file")


def test_an_export_opens_also_where_their_folder_is_itself_a_link(rig, host):
    paths.export_folder().rename(host / "moved")
    paths.export_folder().symlink_to(host / "moved")
    (host / "moved/old/good.avf").write_bytes(FILES["arbiter.avf"])
    rig.app.admit_guests()
    rig.player.controller.run(Command.FILE)
    enter(rig, "old")
    assert labels(rig) == ["Up one folder", "good.avf", "mine.avf"]
    enter(rig, "good")
    rig.settle()
    assert rig.scene_name == "ReviewScreen"


def test_before_the_first_export_the_picker_is_empty(rig, host):
    paths.export_folder().rename(host / "moved")
    rig.app.admit_guests()
    rig.player.controller.run(Command.FILE)
    rig.keys("down", "return")
    assert labels(rig) == [] and REFUSAL in rig.scene.footer()[0]


def test_what_was_open_or_remembered_before_the_page_is_gone(rig, host):
    rig.player.controller.run(Command.FILE)
    enter(rig, f"{host}/secret.avf")
    rig.settle()
    rig.player.controller.run(Command.FILE)
    assert "secret.avf" in labels(rig)
    rig.app.admit_guests()
    assert rig.app.scenes == [rig.app.game_screen]
    rig.player.controller.run(Command.FILE)
    assert labels(rig) == ["old/"]


def test_the_import_of_a_whole_folder_follows_no_link_out(rig):
    rig.app.admit_guests()
    rig.player.controller.run(Command.IMPORT)
    rig.keys("return")
    while rig.scene.is_running:
        rig.settle()
    assert (rig.scene.job.files, rig.scene.job.added, labels(rig)[-1]) == (1, 0, "mine.avf")


def test_a_dropped_file_from_elsewhere_is_refused(rig, host):
    rig.app.admit_guests()
    for path in (host / "secret.avf", host, paths.export_folder() / "../../secret.avf"):
        rig.post(pygame.DROPFILE, file=str(path))
        rig.wait(1)
        assert REFUSAL in rig.scene.text
        rig.keys("escape")


def test_no_message_tells_where_a_file_is_even_if_it_came_up_before(rig, host, drawn):
    def told():
        drawn.clear()
        rig.app.game_screen.chrome.forget()
        rig.app.draw()
        return " ".join(drawn)

    def tells_a_folder():
        return any(part in told() for part in ("Anna", "Private", f"/{host.parts[1]}/"))

    rig.player.controller.run(Command.BACK_UP)
    rig.settle()
    assert tells_a_folder()
    rig.app.admit_guests()
    assert "back up in …/game" in told() and not tells_a_folder()
    rig.keys("escape")
    rig.player.controller.say(f"Read-only ({host}/game), 3BV/s, 9x9/10, /srv/Private/a.db")
    assert "Read-only (…/game), 3BV/s, 9x9/10, …/a.db" in told()
    rig.player.controller.run(Command.FILE)
    rig.scene.set_query("/old/mine", "")
    assert "/old/mine" in told()
