"""Typing the numbers of a custom board."""

import pytest


@pytest.fixture
def rows(rig):
    """Opens the screen, and gives the place of each row's label."""
    rig.app.screens.choose_custom_board()
    rig.wait(1, rate=4)
    placed = rig.scene.placed(rig.app.canvas)
    return {row.label: rect.move(30, 0).midleft for _, row, rect in placed}


def test_digits_go_to_the_clicked_field_wherever_the_mouse_has_gone(rig, rows):
    rig.click(rows["Width"])
    rig.move(rows["Height"])
    rig.keys("2")
    rig.move(rows["Mines"])
    rig.keys("5")
    assert rig.scene.level == (25, 8, 10)


def test_digits_go_to_the_row_under_the_mouse_until_one_is_chosen(rig, rows):
    rig.move(rows["Height"])
    rig.keys("2")
    rig.move(rows["Width"])
    rig.keys("5")
    assert rig.scene.level == (8, 25, 10)


@pytest.mark.parametrize("way_back", ["hover", "click", "tap", "keys"])
def test_digits_replace_the_value_on_coming_back_to_a_field(rig, rows, way_back):
    rig.click(rows["Mines"])
    rig.keys(*"9999")
    if way_back == "keys":
        rig.keys("up", "down")
    for label in ("Height", "Mines") if way_back != "keys" else ():
        {"hover": rig.move, "click": rig.click, "tap": rig.tap}[way_back](rows[label])
    rig.keys(*"250")
    assert rig.scene.level == (8, 8, 250)


def test_a_nudge_of_the_mouse_does_not_split_a_number(rig, rows):
    x, y = rows["Mines"]
    rig.click((x, y))
    rig.keys("2")
    rig.move((x + 5, y + 2))
    rig.keys("5")
    assert rig.scene.level.mines == 25


def test_digits_replace_a_value_that_an_arrow_has_changed(rig, rows):
    rig.click(rows["Width"])
    rig.keys(*"20")
    targets = rig.scene.targets(rig.app.canvas)
    rig.click(next(each.rect.center for each in targets if each.name == ("Width", 1)))
    assert rig.scene.level.width == 21
    rig.keys(*"30")
    assert rig.scene.level.width == 30
