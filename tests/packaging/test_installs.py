"""Each way of installing the game gives one that plays, far from the checkout."""

import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from scripts.dist import SUMS, for_this_system
from scripts.translations import TRANSLATED
from sweeper.rules import State
from tests.support.archives import write_archive
from tests.support.checkers.downloads import check_assets, check_licences
from tests.support.desktop import ROOT, environment, require, wait_for
from tests.support.playthrough import play_with_sound
from tests.support.system.open_with import opened_with_the_default, private_desktop
from tests.support.system.speech import Dispatcher
from tests.support.system.tmux import Tmux
from tests.support.system.wayland import Sway

pytestmark = [pytest.mark.packaging, pytest.mark.timeout(900)]


def run(*command):
    subprocess.run(list(map(str, command)), cwd=ROOT, check=True)


def check_plays(desktop, program, folder):
    def output(*words):
        return subprocess.check_output([program, *words], env=env, cwd=folder, text=True)

    home = folder / "home"
    env = private_desktop(home, folder / "share")
    for theme in ("dark", "high-contrast"):  # a later start reads what the first has stored
        game = desktop.play(home, command=[program], cwd=folder, PATH="/nonexistent")
        game.keys("Return", "ctrl+t", "F1", "Escape", "d", "Escape", "g", "Escape", "i")
        game.wait_saved(lambda saved: saved.board.state is not State.READY)
        game.keys("ctrl+q")  # Escape would only close the hint
        assert game.ended() == ""
        assert f'theme = "{theme}"' in (home / "settings.toml").read_text()
    assert json.loads(output("status", "--json"))["rows"][4][4] == "0"
    for language in TRANSLATED:
        command, foreign = [program, "status"], env | {"LANGUAGE": language}
        assert "mines left" not in subprocess.check_output(command, env=foreign, encoding="utf-8")
    assert "added: 3." in output("import", write_archive(folder / "replays", 3))
    assert "added: 3." in output("import", ROOT / "tests/stores/1.db")
    for command in ("deal --no-guess", "stats", "stream start", "stream stop", "desktop install"):
        output(*command.split())
    with opened_with_the_default(desktop, folder / "replays/0/1.avf", env) as title:
        wait_for(lambda: "Won" in title(), "the replay")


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
    check_assets(tmp_path / "venv/lib")
    check_plays(make_desktop(), tmp_path / "venv/bin/sweeper", tmp_path)


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    """Where the download is unpacked."""
    require("sha256sum")
    folder = tmp_path_factory.mktemp("download")
    archive, place = for_this_system(folder / "dist"), folder / "Мои игры [2]"
    subprocess.run(["sha256sum", "--check", "--strict", SUMS], cwd=archive.parent, check=True)
    place.mkdir()
    run("tar", "--extract", "--file", archive, "--directory", place)
    return place


def test_the_download_plays_a_game_a_run_and_a_duel_with_sound(place, home, make_desktop):
    def start(recording, *arguments):
        sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(recording)}
        return desktop.play(home, *arguments, command=[program], cwd=place, **sound)

    check_assets(place)
    desktop, program = make_desktop(), place / "sweeper/sweeper"
    play_with_sound(start, home)


def test_the_download_plays_in_a_window_a_terminal_and_a_browser(place, tmp_path, make_desktop):
    require("tmux")
    from tests.support.system.browser import Browser  # which does not load on Windows

    check_licences(place / "sweeper", libsigc="version 3 of the GNU Lesser")
    if not Path(sys.base_prefix, "conda-meta").exists():
        assert list(place.rglob("libstdc++*")) == []  # a newer system's Mesa cannot load with it
    check_plays(make_desktop(), program := place / "sweeper/sweeper", tmp_path)
    with closing(Dispatcher()) as voice:
        game = make_desktop().play(tmp_path / "heard", "--speak", command=[program], **voice.env)
        assert "10 mines left" in wait_for(voice.texts, "the first words", 40)[0]
        game.leave()
    with closing(Tmux(tmp_path / "other", tmp_path / "tmux")) as tmux:
        tmux.start(program=[program]).keys("Enter")
        tmux.after_moves(1)
    streaming, env = [program, "stream"], environment(tmp_path / "streamed")
    try:
        report = subprocess.check_output([*streaming, "start", "--browser", "--json"], env=env)
        with closing(Browser(tmp_path / "streamed")) as browser:
            browser.open(json.loads(report)["url"])
    finally:
        subprocess.run([*streaming, "stop"], env=env, check=True)
    with Sway(scale=2) as sway:
        sway.launch(tmp_path / "third", command=[program])
        sway.wait_title("10 mines left")
