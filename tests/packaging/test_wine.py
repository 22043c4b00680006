"""The Windows game under Wine, played from outside."""

import json
import subprocess
import tempfile
import zipfile
from pathlib import Path

import pytest

from scripts.dist import for_windows_through
from scripts.wine import ready_wine, windows_path
from sweeper.rules import Action, State
from tests.store.test_upgrades import install
from tests.support import seeded_runs
from tests.support.archives import write_archive
from tests.support.checkers.downloads import check_assets, check_licences
from tests.support.desktop import (
    ROOT,
    Desktop,
    Game,
    require,
    saved,
    wait_for,
    win_by_keys,
)
from tests.support.history import filed_games
from tests.support.playthrough import play_with_sound

pytestmark = [pytest.mark.wine, pytest.mark.timeout(900)]
# The first program starts Wine's services and its desktop, which keep that program's pipes open.
KEEPER = "import ctypes; ctypes.windll.user32.GetDesktopWindow(); print(flush=True); input()"


class Windows(Desktop):
    """Wine's programs all belong to the display on which the first of them started."""

    def __init__(self, wine, dpi=96):
        super().__init__((1920, 1080), window_manager=True)
        self.wine = wine
        self.program = wine.command(wine.python, "-m", "sweeper")
        setting = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi, "/f"]
        self.finish(
            None, "add", r"HKCU\Control Panel\Desktop", *setting, command=wine.command("reg")
        )
        wine.stop()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.launch(
            None, command=wine.command(wine.python, "-c", KEEPER), **pipes
        ).stdout.readline()

    def __exit__(self, *_):
        self.wine.stop()
        super().__exit__()

    def _variables(self):
        return {**self.env, **self.wine.environment()}

    def windows_of(self, process):
        return self.xdotool("search", "--onlyvisible", "--class", r"python|sweeper").split()

    def launch(self, home, *arguments, command=None, cwd=ROOT, variables=(), **options):
        env = {**self._variables(), **dict(variables), "SWEEPER_HOME": windows_path(home or cwd)}
        if "sweeper" in " ".join(Path(word).name for word in command or ()):
            env["WINEPATH"] = ""  # the download must need nothing of Python's
        options = {"stdin": subprocess.DEVNULL, "stderr": subprocess.PIPE, **options}
        words = [*(command or self.program), *map(str, arguments)]
        return self._start(words, env=env, cwd=cwd, text=True, **options)

    def finish(self, home, *arguments, **options):
        """Runs a command to its end, and gives what it printed."""
        with tempfile.TemporaryFile("w+") as output:
            process = self.launch(home, *arguments, stdout=output, stderr=output, **options)
            code = process.wait(120)
            output.seek(0)
            assert code == 0, output.read()
            return output.read()


@pytest.fixture(scope="module")
def wine():
    require("Xvfb", "xdotool", "openbox", "micromamba", "apt-get")
    return ready_wine()


@pytest.fixture
def windows(wine):
    with Windows(wine) as windows:
        yield windows


def test_commands_work_and_a_closed_pipe_ends_one_quietly(windows, home, tmp_path):
    archive = write_archive(tmp_path / "Мои игры", 3)
    printed = windows.finish(home, "import", "--as-me", windows_path(archive))
    assert printed.startswith("Games added: 3.")
    assert json.loads(windows.finish(home, "stats", "--json"))["expert imported"]["won"] == 3
    process = windows.launch(home, "deal", "--count", 99999, stdout=subprocess.PIPE)
    process.stdout.readline()
    process.stdout.close()
    assert (process.wait(60), process.stderr.read()) == (0, "")


def test_a_game_survives_a_kill_and_a_second_copy_and_is_won(windows, home):
    game = windows.play(home, "--seed", 3)
    game.keys("Return")
    before = game.wait_saved(lambda saved: saved.board.state is State.PLAYING)
    second = windows.launch(home)
    assert (second.wait(60), "already running" in second.stderr.read()) == (1, True)
    game.process.kill()
    wait_for(lambda: not windows.windows_of(game.process), "the window to go")
    game = windows.play(home)
    assert game.saved().board == before.board
    win_by_keys(home, game.keys)
    assert game.leave() == ""
    assert [each.result for each in filed_games(home / "games.db")] == ["won"]


def test_a_store_of_the_first_release_is_upgraded_whole(windows, home):
    expected = install(home, "1-crashed")
    assert windows.play(home).leave() == ""
    assert saved(home).board.rows == expected["boards"][-1]
    assert len(filed_games(home / "games.db")) == len(expected["boards"]) - 1


def test_a_seed_gives_the_same_boards_and_offers_as_here(windows, home):
    command = windows.wine.command(windows.wine.python, "-m", seeded_runs.__name__, 7)
    assert windows.finish(home, command=command).splitlines() == list(seeded_runs.described(7))


def test_at_150_percent_the_first_window_leaves_room_on_the_screen(wine, home):
    with Windows(wine, dpi=144) as windows:
        assert windows.play(home).size() == (1500, 972)


@pytest.fixture(scope="module")
def folder(wine, tmp_path_factory):
    """The download, unpacked. It is built before any test's display is there."""
    place = tmp_path_factory.mktemp("download")
    with zipfile.ZipFile(for_windows_through(wine, place)) as archive:
        archive.extractall(place / "Игры [2]")
    wine.stop()
    return place / "Игры [2]/sweeper"


def test_the_download_plays_and_shows_its_errors_with_no_console(folder, windows, home, tmp_path):
    wine = windows.wine
    windowed, console = (
        wine.command(folder / f"{name}.exe") for name in ("sweeper", "sweeper-console")
    )
    for moves in (1, 2):
        game = windows.play(home, "--seed", 3, command=windowed, cwd=tmp_path)
        game.keys("Return")
        game.wait_saved(lambda saved, moves=moves: len(saved.record.moves) == moves)
        assert game.leave() == ""
    archive = windows_path(write_archive(tmp_path / "replays", 3))
    assert "added: 3." in windows.finish(home, "import", archive, command=console, cwd=tmp_path)
    detached = wine.command("start", "/wait", windows_path(folder / "sweeper.exe"))
    for words, cause in (("stats --csv", "sweeper-console.exe"), ("no.avf", "No such file")):
        notice = Game(windows, windows.launch(home, *words.split(), command=detached), home)
        notice.wait_title(cause)
        assert notice.process.wait(60) == 1


def test_the_download_plays_a_game_a_run_and_a_duel_with_sound(folder, windows, home):
    def start(recording, *arguments):
        sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": windows_path(recording)}
        return windows.play(home, *arguments, command=program, cwd=folder, variables=sound)

    check_assets(folder)
    program = windows.wine.command(folder / "sweeper.exe")
    play_with_sound(start, home)


def test_every_file_of_the_download_has_its_licence(folder):
    check_licences(folder)


def test_the_downloads_terminal_game_keeps_an_esc_before_enter(folder, windows, home):
    """Wine's console cannot draw the game, so only the keys are tested."""
    player = windows.wine.command(windows.wine.python, "-m", "tests.support.system.windows_console")
    windows.finish(home, windows_path(folder / "sweeper-console.exe"), command=player)
    assert [move.action for move in saved(home).record.moves] == [Action.OPEN, Action.CHORD]
