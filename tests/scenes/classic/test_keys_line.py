"""The line of keys under the board, and the toolbar."""

from sweeper.draw import keycaps
from sweeper.draw.canvas import Canvas
from sweeper.levels import EXPERT
from sweeper.settings.commands import Command
from sweeper.settings.pad_styles import PadStyle
from tests.support.player import TWO_MINES, begin
from tests.support.rig import words


def test_the_first_tips_are_for_the_mouse_once_it_is_over_the_board(rig):
    assert words(rig)["open"] == "Enter"
    rig.move(3)
    assert words(rig)["open"] == "Click"


def test_the_line_of_keys_names_gestures_for_a_finger(opened):
    opened.tap(0, seconds=0.5)
    assert (words(opened)["open"], words(opened)["flag"]) == ("Tap", "Hold")


def test_the_line_of_keys_under_the_board_takes_no_click(rig):
    rig.click(rig.tip("all actions"))
    assert rig.scene_name == "GameScreen"


def test_a_playstation_pad_gets_its_own_pictures(rig, monkeypatch):
    texts, draw_text = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda *all, **named: (texts.append(all[1]), draw_text(*all, **named))
    )
    for style in (PadStyle.XBOX, PadStyle.PLAYSTATION):
        monkeypatch.setattr("sweeper.devices.gamepad._style_of", lambda _, style=style: style)
        texts.clear()
        keycaps._keycap.cache_clear()
        rig.pad("dpad_up")
        assert bool({"A", "X", "Y", "Start"} & set(texts)) == (style is PadStyle.XBOX)
    assert "Options" in texts


def test_the_toolbar_keeps_its_places(rig):
    before = rig.button(Command.HINT)
    for step in (begin, lambda player: player.choose(difficulty=EXPERT), begin):
        step(rig.player)
        assert rig.button(Command.HINT) == before
    rig.click(before)
    assert rig.player.session.is_practice


def test_the_line_of_keys_follows_the_device_and_the_cursor(rig):
    rig.lay(*TWO_MINES)
    rig.click(6)
    assert [tip.key for tip in rig.scene.tips() if tip.word == "flag"] == [
        "Right-click",
        "Ctrl+click",
    ]
    rig.keys("left", "up", "f", "right", "down")
    assert words(rig)["open around"] == "Enter"
    rig.pad("dpad_down")
    assert (words(rig)["open"], words(rig)["move"]) == ("A", "D-pad")
