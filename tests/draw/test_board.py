"""What the state of the game looks like in the window's own pixels."""

import pytest

from sweeper.draw.board.marks import odds_ground
from sweeper.levels import BEGINNER, EXPERT
from sweeper.scenes.classic.result_card import WAIT_SECONDS
from sweeper.settings.commands import Command
from tests.support.player import TWO_MINES, begin, certainly_safe, closed_safe, lose, settle, win
from tests.support.rig import Rig, assert_no_stale_pixels


def tile(rig, cell):
    return rig.pixels(rig.app.game_screen.grid().rect(cell))


def test_a_held_cell_lies_flat_like_an_empty_one(rig):
    rig.lay("*....", ".....", ".....", "...**", "...*.")
    rig.click(20)
    rig.wait(1)
    empty = tile(rig, 20)  # under the pointer's mark, as the held one will be
    rig.move(24)
    rig.wait(0)
    assert tile(rig, 24) != empty
    rig.down(24)
    assert tile(rig, 24) == empty


def test_the_counter_shows_the_mines_left(rig):
    counter, pictures = rig.places.counter, []
    for _ in range(3):
        pictures.append(rig.pixels(counter))
        rig.click(0, 3)
        assert rig.pixels(counter) != pictures[-1]  # it begins to roll at once
        rig.wait(0.5)
    assert pictures[0] == pictures[2] != pictures[1]


def test_a_hidden_clock_stands_dark_but_counts(rig):
    clock = rig.places.clock
    begin(rig.player)
    rig.keys("t")
    hidden = rig.pixels(clock)
    rig.wait(2)
    assert (rig.pixels(clock), rig.player.game.elapsed_ms) == (hidden, 2000)
    rig.keys("t")
    assert rig.pixels(clock) != hidden


def test_the_odds_colour_a_safe_cell(rig):
    begin(rig.player)
    rig.keys("o")
    settle(rig.player)
    rig.wait(1)
    safe = rig.app.game_screen.grid().rect(certainly_safe(rig.player))
    assert rig.picture().get_at((safe.x + 5, safe.y + 5)) == odds_ground(rig.app.canvas.theme, 0)


def test_a_right_press_on_a_number_flags_nothing_where_it_is_let_go(rig):
    rig.lay(*TWO_MINES)
    rig.click(6)
    rig.down(6, 3)
    rig.up(closed_safe(rig.player.record, rig.player.board)[0], 3)
    assert rig.player.board.flags == 0


def test_the_toolbar_stays_until_the_strip_takes_its_place(rig):
    rig.player.choose(difficulty=EXPERT)
    begin(rig.player)
    rig.wait(1)
    hint_button = rig.control_for(Command.HINT).rect
    before = rig.pixels(hint_button)
    lose(rig.player)
    rig.wait(0.03)
    assert rig.pixels(hint_button) == before
    rig.wait(1)
    assert rig.pixels(hint_button) != before


@pytest.mark.parametrize("change", [lambda rig: rig.keys("+"), lambda rig: rig.resize((1000, 860))])
@pytest.mark.parametrize("level", [BEGINNER, EXPERT])
def test_a_new_layout_while_the_card_waits_leaves_no_pixels_behind(rig, level, change):
    rig.player.choose(difficulty=level)
    rig.wait(0)
    lose(rig.player)
    rig.wait(0.15)
    change(rig)
    rig.wait(2)
    assert_no_stale_pixels(rig)


def test_a_button_of_the_card_takes_no_click_before_it_is_drawn(rig):
    rig.player.choose(difficulty=EXPERT)
    lose(rig.player)
    rig.wait(WAIT_SECONDS + 1)
    new_game = rig.button(Command.NEW)
    rig.player.begin()
    lose(rig.player)
    rig.wait(WAIT_SECONDS + 0.01)
    rig.click(new_game)
    assert rig.player.board.finished


@pytest.mark.parametrize("ending", [win, lose])
def test_a_game_that_was_left_finished_starts_with_its_card(home, ending):
    with Rig(home) as rig:
        ending(rig.player)
    with Rig(home) as rig:
        assert rig.control_for(Command.NEW).name == ("card", "NEW")


def test_a_right_press_on_a_number_that_is_let_go_elsewhere_counts_but_does_nothing(rig):
    rig.player.controller.configure(flag_by_number=True)
    rig.lay(*TWO_MINES[:3], "...**", "...*.")
    rig.click(4)
    rig.down(6, 3)
    rig.up((1, 300), 3)
    assert (rig.player.board.flags, rig.player.game.figures().right) == (0, 1)


@pytest.mark.parametrize("comfort", [False, True])
def test_a_finished_number_is_dimmed(opened, comfort):
    def looks():
        opened.wait(1)
        return [
            opened.pixels(opened.app.game_screen.grid().rect(cell).inflate(-8, -8))
            for cell in (10, 60)
        ]

    opened.player.controller.configure(dim_finished=comfort)
    before = looks()
    opened.click(0, 3)
    assert [old != new for old, new in zip(before, looks(), strict=True)] == [comfort, False]


def test_the_clock_shows_minutes_past_999_seconds(rig, monkeypatch):
    texts = []
    monkeypatch.setattr(
        "sweeper.draw.bar.draw_led", lambda _, rect, text, ground: texts.append(text)
    )
    begin(rig.player)
    for seconds, text in [(999, "999"), (2, "16:41")]:
        rig.wait(seconds, rate=1)
        assert texts[-1] == text


def test_cells_that_touch_no_number_show_their_odds_once(rig):
    rig.player.choose(difficulty=EXPERT)
    begin(rig.player)
    rig.wait(1)
    far = rig.app.game_screen.grid().rect(0)
    before = rig.pixels(far)
    rig.keys("o")
    settle(rig.player)
    rig.wait(1)
    assert rig.pixels(far) == before
    assert rig.scene.status().detail.startswith("Every other closed cell: 2")
