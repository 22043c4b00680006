"""`sweeper desktop`, judged by the desktop's own tools."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

from sweeper.base.paths import ASSETS
from sweeper.formats import EXTENSIONS
from tests.support.builders import FILES
from tests.support.desktop import ROOT, SWEEPER, require, wait_for
from tests.support.system.open_with import opened_with_the_default, private_desktop


@pytest.fixture
def env(home, tmp_path):
    return private_desktop(home, tmp_path / "share")


def run(env, *command):
    return subprocess.check_output(command, env=env, cwd=ROOT, text=True)


def test_a_replay_opens_with_it_from_an_odd_folder_until_it_is_removed(env, make_desktop, tmp_path):
    odd = tmp_path / 'My "$games" = 100%'
    odd.symlink_to(sys.prefix)
    program = [odd / "bin/python", "-m", "sweeper"]
    (replay := tmp_path / "My best.AVF").write_bytes(FILES["arbiter.avf"])
    assert "Open with" in run(env, *program, "desktop", "install")
    with opened_with_the_default(make_desktop(), replay, env) as title:
        wait_for(lambda: "Won" in title(), "the replay")
    run(env, *program, "desktop", "remove")
    assert "sweeper.desktop" not in run(env, "gio", "mime", "application/x-minesweeper-replay")
    assert [
        path for path in (tmp_path / "share").rglob("*") if "sweeper" in path.name.lower()
    ] == []


@pytest.mark.system
def test_the_entry_and_the_metadata_are_valid(env, tmp_path):
    require("desktop-file-validate", "appstreamcli")
    run(env, *SWEEPER, "desktop", "install")
    assert run(env, "desktop-file-validate", tmp_path / "share/applications/sweeper.desktop") == ""
    run(env, "appstreamcli", "validate", "--no-net", *(tmp_path / "share/metainfo").iterdir())


def test_every_file_that_it_opens_has_a_type():
    globs = ElementTree.parse(ASSETS / "desktop/file-types.xml").iterfind(".//{*}glob")
    assert sorted(each.get("pattern")[1:] for each in globs) == sorted(EXTENSIONS)
