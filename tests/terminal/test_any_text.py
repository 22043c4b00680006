"""No text that is typed or pasted ends the terminal game."""

import tempfile
from contextlib import closing
from unicodedata import category
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from rich.cells import cell_len

from sweeper.terminal.keys import _KeepsEscape, read_key
from sweeper.terminal.pane import Pane
from tests.support.desktop import require, saved, wait_for
from tests.support.player import Player, begin
from tests.support.quick import extent
from tests.support.system.tmux import Tmux
from tests.support.texts import ANY_TEXT, AWKWARD


def test_any_text_in_the_list_of_actions_keeps_the_game_and_the_picture_whole():
    def type_in(text):
        pane.press("F1", "")
        typed = "".join(c for c in text[:40] if category(c) != "Cc")  # those stand for keys
        for event in _KeepsEscape().feed(typed):
            pane.press(*read_key(event))
        rows = ["".join(text for text, _ in row) for row in pane.sheet().runs()]
        assert all(row.isprintable() and cell_len(row) <= 80 for row in rows)
        pane.press("Esc", "")

    with tempfile.TemporaryDirectory() as home, closing(Player(home)) as player:
        begin(player)
        board, leave = player.board, Mock()
        pane = Pane(player.controller, leave, colour=True)
        for text in AWKWARD:
            type_in(text)
        settings(max_examples=extent(150, short=30))(given(ANY_TEXT)(type_in))()
        assert (saved(home).board, leave.called) == (board, False)


@pytest.mark.system
def test_a_real_terminal_may_send_any_text_and_bytes_that_are_none(home, tmp_path_factory):
    require("tmux")
    with closing(Tmux(home, str(tmp_path_factory.mktemp("t") / "s"))) as tmux:
        tmux.start("--seed", 3).keys("Enter", "F1")
        tmux.wait("type to filter")
        data = "".join(text[:10] for text in AWKWARD).encode(errors="surrogatepass")
        typed = bytes(byte for byte in data if byte > 0x1F) + "é!".encode("latin-1")
        for each in (b"\x1b[200~" + data.replace(b"\x1b", b"") + b"\x1b[201~", typed):
            tmux.keys("-H", *(f"{byte:x}" for byte in each))
        tmux.wait("²①½")
        tmux.keys("F1", "f")
        wait_for(lambda: len(saved(home).record.moves) == 2, "the game to play on")
