"""The line of keys, on every screen."""

import pytest

from scripts import gallery
from sweeper.draw import buttons
from sweeper.game.modes import Mode
from sweeper.scenes.parts.list_screen import ListScreen
from sweeper.settings.bindings import Device
from sweeper.settings.commands import Command
from tests.support.player import begin

SCREENS = (
    *("ready", "playing", "won", "lost-small", "paused", "question", "menu", "settings", "look"),
    *("name", "lesson", "lesson-wrong", "position", "statistics-1", "daily-won", "competition"),
    *(
        "arcade-ready",
        "arcade-over",
        "arcade-review",
        "medals",
        "pace-none",
        "listen",
        "custom",
        "why",
    ),
)


def rows_as_buttons(rig):
    """A list draws no buttons, but each of its rows is one."""
    rows = rig.scene.rows() if isinstance(rig.scene, ListScreen) else []
    return [buttons.ButtonLook(row.label) for row in rows if row.label]


@pytest.mark.parametrize("screen", SCREENS)
def test_it_repeats_no_button_and_names_no_key_to_a_finger(rig, monkeypatch, screen):
    def noting(canvas, look):
        looks.append(look)
        return button_width(canvas, look)

    with rig.unseen():
        gallery.set_up(rig, screen)
    button_width = buttons.button_width
    monkeypatch.setattr(buttons, "button_width", noting)
    for device in Device:
        rig.app.input.device = device
        looks = rows_as_buttons(rig)
        gallery.forget_pictures(rig)
        rig.scene.draw(rig.app.canvas)
        tips, labels = rig.scene.shown_tips(), {look.label.lower() for look in looks}
        assert labels, device
        if device is Device.PAD:  # it cannot point at a bare icon, so the line names its button
            looks = [look for look in looks if not (look.hides_key and look.hides_label)]
            labels = {look.label.lower() for look in looks}
        assert labels.isdisjoint(tip.word.lower() for tip in tips), device
        assert {look.key for look in looks}.isdisjoint(tip.key for tip in tips), device
        if device is Device.TOUCH:
            assert {tip.key for tip in tips} <= {"Tap", "Hold", "Tap the face"}
            assert not any(look.key for look in looks)


def test_no_key_has_two_commands():
    keys = [key for command in Command for key in command.keys]
    assert len(keys) == len(set(keys))


def test_a_race_shows_no_button_that_would_cost_its_record(rig):
    rig.player.choose(mode=Mode.COMPETITION)
    begin(rig.player)
    names = {target.name for target in rig.scene.all_targets()}
    assert names == {Command.NEW, Command.FLAG_MODE, Command.CLOCK, "board"}


@pytest.mark.parametrize("screen", ["ready", "won", "question", "menu"])
def test_buttons_show_keys_only_while_keys_or_a_pad_are_in_use(rig, monkeypatch, screen):
    def keys_on_buttons():
        drawn.clear()
        gallery.forget_pictures(rig)
        rig.app.draw()
        return list(drawn)

    drawn = []
    monkeypatch.setattr(buttons, "draw_keycap", lambda _, key, *place: drawn.append(key))
    assert not keys_on_buttons()
    with rig.unseen():
        rig.keys("left")
        gallery.set_up(rig, screen)
    for device in Device:
        rig.app.input.device = device
        assert bool(keys_on_buttons()) is not device.points, device
