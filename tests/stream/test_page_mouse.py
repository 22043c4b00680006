"""The page's mouse, with real X clicks. Those that a browser's driver makes up skip its capture."""

from contextlib import closing

import pytest

pytest.importorskip("fcntl", reason="streaming works on Linux only")

from sweeper.rules import Action, State
from tests.support.desktop import require, saved, sweeper, wait_saved
from tests.support.player import Player, closed_safe, record_of
from tests.support.system.browser import Browser, start_page

ROWS = ("*..*.", ".....", "*....", ".....", "....*", "..*..")
NUMBER, ITS_MINES, MINE = 6, (0, 10), 24
LEFT, MIDDLE, RIGHT = 1, 2, 3
ORDERS = [(down, up) for down in ((LEFT, RIGHT), (RIGHT, LEFT)) for up in (down, down[::-1])]
SCREEN = (1280, 900)


class Mouse:
    def __init__(self, desktop, browser, home):
        self.browser, self._xdotool, self._home = browser, desktop.xdotool, home
        self._seen = len(saved(home).record.moves)

    def go_to(self, cell):
        corner = "return [screenX, screenY + outerHeight - innerHeight]"
        (left, top), place = self.browser.script(corner), self.browser.place(cell)
        self._xdotool("mousemove", left + round(place["x"]), top + round(place["y"]))

    def leave_the_window(self):
        self._xdotool("mousemove", SCREEN[0] - 5, SCREEN[1] // 2)

    def press(self, *buttons):
        for button in buttons:
            self._xdotool("mousedown", button)

    def release(self, *buttons):
        for button in buttons:
            self._xdotool("mouseup", button)

    def click(self, cell, button=LEFT):
        self.go_to(cell)
        self._xdotool("click", button)

    def moves(self, count):
        """Those since the last call, once there are that many."""
        game = wait_saved(self._home, lambda game: len(game.record.moves) >= self._seen + count)
        news, self._seen = game.record.moves[self._seen :], len(game.record.moves)
        return [move[:2] for move in news]

    def moves_before_a_flag(self, count=0):
        """A right click that flags shows that all before it has arrived, and no button is stuck."""
        self.click(MINE, RIGHT)
        *moves, last = self.moves(count + 1)
        assert last == (Action.FLAG, MINE)
        return moves


@pytest.fixture
def mouse(home, make_desktop):
    require("Xtigervnc")
    with closing(Player(home, click_chords=False)) as player:
        player.begin(record_of(*ROWS))
        player.open(NUMBER)
    desktop, url = make_desktop(SCREEN), start_page(home)
    try:
        with closing(Browser(home, display=desktop.display)) as browser:
            browser.driver.set_window_rect(0, 0, 900, 700)
            browser.open(url)
            yield Mouse(desktop, browser, home)
    finally:
        sweeper(home, "stream", "stop")


def test_both_buttons_chord_in_every_order_and_the_left_alone_does_not(mouse):
    mouse.click(NUMBER)
    assert (Action.CHORD, NUMBER) not in mouse.moves_before_a_flag(1)
    for down, up in ORDERS:
        mouse.go_to(NUMBER)
        mouse.press(*down)
        mouse.release(*up)
        assert mouse.moves_before_a_flag(1) == [(Action.CHORD, NUMBER)], (down, up)


def test_left_and_then_right_on_a_mine_does_not_open_it(mouse):
    for up in ((LEFT, RIGHT), (RIGHT, LEFT)):
        mouse.go_to(ITS_MINES[0])
        mouse.press(LEFT, RIGHT)
        mouse.release(*up)
        assert mouse.moves_before_a_flag(1) == [(Action.CHORD, ITS_MINES[0])]


def test_a_release_outside_the_picture_makes_no_move_and_leaves_no_button_down(mouse):
    mouse.go_to(ITS_MINES[0])
    mouse.press(LEFT)
    mouse.leave_the_window()
    mouse.release(LEFT)
    assert mouse.moves_before_a_flag() == []


def test_neither_button_stays_down_when_both_are_released_outside(mouse):
    for down, up in ORDERS:
        mouse.go_to(NUMBER)
        mouse.press(*down)
        mouse.leave_the_window()
        mouse.release(*up)
        assert mouse.moves_before_a_flag() == [], (down, up)


def test_the_second_button_of_a_chord_may_be_released_outside(mouse):
    for down, (first, second) in ORDERS:
        mouse.go_to(NUMBER)
        mouse.press(*down)
        mouse.release(first)
        mouse.leave_the_window()
        mouse.release(second)
        assert mouse.moves_before_a_flag(1) == [(Action.CHORD, NUMBER)], (down, first)


def test_a_game_is_won_by_mouse_across_a_reload(mouse, home):
    browser = mouse.browser
    browser.script("addEventListener('contextmenu', e => setTimeout(() => { menu = e }), true)")
    for mine in ITS_MINES:
        mouse.click(mine, RIGHT)
    mouse.click(NUMBER, MIDDLE)
    assert mouse.moves(3) == [*((Action.FLAG, mine) for mine in ITS_MINES), (Action.CHORD, NUMBER)]
    assert browser.script("return menu.defaultPrevented")
    browser.driver.refresh()
    browser.wait_board()
    while not (game := saved(home)).board.finished:
        mouse.click(cell := closed_safe(game.record, game.board)[0])
        assert mouse.moves(1) == [(Action.OPEN, cell)]
    assert game.board.state is State.WON
    loaded = "return performance.getEntriesByType('resource').map(e => new URL(e.name).host)"
    assert set(browser.script(loaded)) == {browser.script("return location.host")}
