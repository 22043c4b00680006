"""A Mac's terminal keeps the keys with Cmd, and Cmd+Q would quit it."""

from types import SimpleNamespace
from unittest.mock import Mock

from sweeper.terminal.pane import Pane
from sweeper.words import keys


def test_the_terminal_names_ctrl_where_the_window_names_cmd(player, monkeypatch):
    def shown():
        return "".join(text for row in pane.sheet().runs() for text, _ in row)

    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform="darwin"))
    pane = Pane(player.controller, Mock(), colour=True)
    assert "Ctrl+K" in shown()
    pane.press("F1", "")
    assert "Ctrl+D" in shown() and "Cmd" not in shown()
    assert keys.key_label("Ctrl+K") == "Cmd+K"
