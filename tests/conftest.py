import gc
import os
import sys
from contextlib import ExitStack, closing
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import find, settings, strategies

from sweeper.base import translation
from tests.support import quick
from tests.support.desktop import Desktop, require
from tests.support.player import BOARD, Player
from tests.support.processor_time import processor_seconds
from tests.support.rig import Rig

# Many containers forbid bytecode, and then each of hundreds of starts compiles the game anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no system programs, and short sweeps")


def pytest_configure(config):
    quick.is_on = config.getoption("quick")
    examples = quick.extent(100, short=25)
    settings.register_profile(
        "seeded", derandomize=True, deadline=None, database=None, max_examples=examples
    )
    settings.load_profile("seeded")
    if quick.is_on and sys.platform != "win32":  # where PATH also leads to Python's own libraries
        # Every machine is then like a fresh one, so a test that lacks the mark `system` fails.
        # The system's fonts are hidden too, because pygame asks the program fc-list for them.
        os.environ["PATH"] = ""


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, because many tests wait for another program or for the disk."""
    return os.cpu_count() + 1


def pytest_itemcollected(item):
    if "make_desktop" in item.fixturenames:
        item.add_marker("system")


def pytest_collection_modifyitems(config, items):
    if quick.is_on:
        kept = quick.chosen(items)
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = [item for item in items if item in kept]
    if hasattr(config, "workerinput"):
        order_for_workers(items)


def order_for_workers(items):
    """Workers begin with the tests that have a limit of their own, so that none ends long after.

    The files are mixed, so that those which wait run beside those which compute.
    """
    places = {path: Random(path.name).random() for path in {item.path for item in items}}
    items.sort(key=lambda item: (not item.get_closest_marker("timeout"), places[item.path]))


def pytest_collection_finish():
    """Spares each later collection of garbage a walk through all modules and tests."""
    # On its first use, Hypothesis stores a random generator in a dict, and warns unless `gc` finds
    # that dict. `gc` does not search what is frozen, so the first use has to come before.
    find(strategies.none(), lambda _: True)
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SWEEPER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the machine's language, and whatever an earlier test chose."""
    monkeypatch.setenv("LANGUAGE", "en")
    translation.use("en")
    translation.limit_to(bool)  # as before any window has looked for fonts


@pytest.fixture(autouse=True)
def slices_of_processor_time(monkeypatch):
    """So that a frame gets as much work done beside other tests as alone."""
    if sys.platform != "win32":  # whose clock for that ticks slower than a slice
        monkeypatch.setattr(
            "sweeper.base.job.time", SimpleNamespace(perf_counter=processor_seconds)
        )


@pytest.fixture(autouse=True)
def replays_that_open_at_once(monkeypatch):
    """Or on a busy machine a test would meet the dialog for slow work instead of the review."""
    monkeypatch.setattr("sweeper.scenes.parts.background.UNNOTICED_SECONDS", 60)


@pytest.fixture
def player(home):
    with closing(Player(home)) as player:
        yield player


@pytest.fixture
def rig(home):
    with Rig(home) as rig:
        yield rig


@pytest.fixture
def make_desktop():
    require("Xvfb", "xdotool", "xprop", "xwininfo", "xlogo")
    with ExitStack() as stack:

        def make(size=(1280, 900), window_manager=False):
            require(*["openbox"] * window_manager)
            return stack.enter_context(Desktop(size, window_manager))

        yield make


@pytest.fixture(params=[False, True], ids=["bare", "openbox"])
def desktop(request, make_desktop):
    return make_desktop(window_manager=request.param)


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    """What a game in this process has said. It never reaches a real screen reader."""
    texts = []
    voice = SimpleNamespace(say=texts.append, close=lambda: None)
    monkeypatch.setattr("sweeper.window.speech.Voice", lambda _: voice)
    return texts


@pytest.fixture
def opened(rig):
    rig.lay(*BOARD)
    rig.click(40)
    return rig
