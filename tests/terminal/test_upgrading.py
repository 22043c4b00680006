"""What the terminal game says while its start waits for an upgrade."""

import sys
from contextlib import closing

import pytest

from tests.support.desktop import require
from tests.support.history import HALTED_UPGRADE, store_format_1
from tests.support.system.tmux import Tmux


@pytest.mark.system
def test_a_line_tells_the_progress_until_the_game_opens(home, tmp_path_factory):
    require("tmux")
    store_format_1(home)
    with closing(Tmux(home, str(tmp_path_factory.mktemp("t") / "s"))) as tmux:
        tmux.run("new-session", "-d", sys.executable, "-c", HALTED_UPGRADE, "terminal")
        tmux.wait("Preparing your history: 50%")
        (home / "go on").touch()
        tmux.wait("mines left")
