"""Each way of installing the game gives one that plays, far from the checkout."""

import json
import shutil
import subprocess
import sys

import pytest

from sweeper.rules import State
from tests.support.desktop import ROOT, environment, require

pytestmark = pytest.mark.packaging


def run(*command):
    subprocess.run(list(map(str, command)), cwd=ROOT, check=True)


def check_plays(desktop, program, folder):
    home = folder / "home"
    game = desktop.play(home, command=[program], cwd=folder, PATH="/nonexistent")
    game.keys("Return", "ctrl+t", "F1", "Escape", "d", "Escape", "g", "Escape", "i")
    game.wait_saved(lambda saved: saved.board.state is not State.READY)
    assert game.leave() == ""
    assert 'theme = "dark"' in (home / "settings.toml").read_text()
    status = [program, "status", "--json"]
    report = json.loads(subprocess.check_output(status, env=environment(home), cwd=folder))
    assert report["rows"][4][4] == "0"
    for command in ("deal --no-guess", "stats", "stream start", "stream stop"):
        subprocess.run([program, *command.split()], env=environment(home), cwd=folder, check=True)


@pytest.fixture(scope="module")
def archives(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder)
    return folder


@pytest.mark.parametrize("source", ["*.whl", "*.tar.gz", "git"])
def test_an_installed_game_plays(source, archives, tmp_path, make_desktop):
    requirement = f"git+{ROOT.as_uri()}" if source == "git" else next(archives.glob(source))
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--quiet", requirement)
    check_plays(make_desktop(), tmp_path / "venv/bin/sweeper", tmp_path)


def test_the_pyinstaller_build_plays_with_no_python_on_the_path(tmp_path, make_desktop):
    folders = ["--distpath", tmp_path / "dist", "--workpath", tmp_path / "build"]
    run(sys.executable, "-m", "PyInstaller", "--log-level=WARN", *folders, "packaging/sweeper.spec")
    copy = shutil.move(tmp_path / "dist/sweeper", tmp_path / "Мои игры")
    check_plays(make_desktop(), copy / "sweeper", tmp_path)


def test_the_desktop_entry_is_valid():
    require("desktop-file-validate")
    command = ["desktop-file-validate", ROOT / "packaging/sweeper.desktop"]
    assert subprocess.check_output(command) == b""
