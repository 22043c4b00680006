"""Whole duels in the window, with each hand and by ear."""

from datetime import date

import pygame
import pytest

from sweeper.cli.parser import parse, start_from
from sweeper.control.achievements import achievements_of
from sweeper.control.duel.match import WantedDuel
from sweeper.control.pauses import PauseCause
from sweeper.control.speech.narrator import Narrator
from sweeper.draw.duel.pictures import COLOURS, draw_card, head_picture
from sweeper.draw.duel.screen_layout import duel_places
from sweeper.draw.layout import FINGER, MARGIN
from sweeper.duel.rules import FULL, QUICK, Duel
from sweeper.duel.saving import wins_and_losses
from sweeper.settings.commands import Command
from tests.support.checkers.lettering import texts_drawn
from tests.support.duel import closed, enter, staged
from tests.support.pads import VirtualPad, button_named
from tests.support.rig import Rig, assert_no_stale_pixels


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path, (560, 420)) as rig:
        yield rig


@pytest.fixture
def pads(rig):
    rig.app.reader.pads._echoes._now = rig.player.now
    plugged = [VirtualPad(), VirtualPad()]
    rig.wait(0.05)
    yield plugged
    for pad in reversed(plugged):
        pad.unplug()


def pause(rig, seconds=0.7):
    rig.wait(seconds, rate=10)


def steer(rig, cell, press, names):
    session = rig.scene.board_session
    (x, y), (to_x, to_y) = map(session.game.board.level.xy, (session.cursor, cell))
    left, right, up, down, confirm = names.split()
    press(
        *[left] * (x - to_x),
        *[right] * (to_x - x),
        *[up] * (y - to_y),
        *[down] * (to_y - y),
        confirm,
    )


HANDS = {
    "mouse": Rig.click,
    "finger": Rig.tap,
    "slow finger": lambda rig, cell: rig.tap(cell, 0.4),
    "keys": lambda rig, cell: steer(rig, cell, rig.keys, "left right up down return"),
    "pad": lambda rig, cell: steer(rig, cell, rig.pad, "dpad_left dpad_right dpad_up dpad_down a"),
}


@pytest.mark.parametrize("hand", HANDS)
def test_friends_pass_one_device_and_the_loser_begins_the_next_game(rig, hand):
    rig.keys("f10")
    for control in (Command.DUEL, QUICK, "friend"):
        pause(rig)
        rig.click(rig.control(control))
    match = rig.scene.match
    rig.keys("left")
    for is_a_mine in (True, False, *[True] * 13):
        pause(rig)
        HANDS[hand](rig, closed(match, is_a_mine)[0])
    assert (match.duel.scores, match.saved.tally) == ((1, 13), (0, 1))
    rig.keys("return", "n")
    assert match.saved.is_over  # a press too many begins no game
    pause(rig, 1.6)
    rig.click(rig.button(Command.NEW)) if hand == "mouse" else rig.keys("return", "return")
    assert (match.duel.tries, match.duel.turn, match.saved.tally) == ((), 0, (0, 1))
    assert not rig.player.record.moves


@pytest.mark.parametrize("hand", HANDS)
def test_a_second_press_on_another_cell_does_not_play_the_rivals_turn(rig, hand):
    match = enter(rig)
    HANDS[hand](rig, closed(match, False)[0])
    HANDS[hand](rig, closed(match, True)[-1])
    assert len(match.duel.tries) == 1


def test_a_button_pressed_in_the_computers_turn_tries_nothing_later(rig):
    match = enter(rig, "easy")
    rig.click(closed(match, False)[0])
    rig.down(closed(match, True)[-1])
    while match.is_computers_turn:
        pause(rig)
    rig.up(closed(match, True)[-1])
    assert match.duel.scores[0] == 0


def test_the_right_button_and_b_place_no_flag_and_try_nothing(rig):
    match = enter(rig)
    rig.click(5, 3)
    rig.pad("dpad_up", "b")
    assert set(rig.scene.shown_board().view) == {ord("#")}
    assert rig.scene.match is match
    assert rig.player.controller.passing_line.startswith("In a duel")


def press_a_on(rig, match, is_a_mine, *pads):
    """Says whether that was a try. Several pads are copies, which report in the order given."""
    pause(rig)
    match.session.point_at(closed(match, is_a_mine)[0])
    before = len(match.duel.tries)
    for is_down in (1, 0):
        for pad in pads:
            pad.set("Button", button_named("a"), is_down)
            rig.wait(0.02)
    return len(match.duel.tries) - before


def test_two_pads_move_only_on_their_own_turns_until_one_is_unplugged(rig, pads):
    match, (one, two) = enter(rig), pads
    assert press_a_on(rig, match, True, one)
    assert not press_a_on(rig, match, True, two)
    assert press_a_on(rig, match, False, one)
    assert not press_a_on(rig, match, True, one)
    for is_down in (0, 1, 0, 1):  # mashing, and then holding
        pause(rig, 0.1)
        one.set("Button", button_named("a"), is_down)
        rig.wait(0.02)
    match.session.point_at(closed(match, True)[0])
    two.press(rig, "a")
    assert match.duel.scores == (1, 1)
    one.set("Button", button_named("a"), 0)
    two.unplug()
    rig.wait(0.05)
    assert rig.app.canvas.pad and "disconnected" in rig.player.controller.passing_line
    assert press_a_on(rig, match, True, one)


def test_a_doubled_pad_is_one_pad_whichever_copy_reports_first(rig, pads):
    match = enter(rig)
    for order in (pads, pads[::-1], pads[::-1], pads, pads):
        assert press_a_on(rig, match, False, *order) == 1
    assert not rig.scene.seats.are_taken and not invited_sides(rig)


def invited_sides(rig):
    return [side for side in (0, 1) if "join" in rig.scene.card(side).note]


def test_the_pad_that_chose_the_duel_begins_and_a_friend_joins_without_a_move(rig, pads):
    host, friend = pads
    host.press(rig, "dpad_up")
    rig.app.screens.open_duel()
    host.press(rig, "a")
    match = rig.scene.match
    assert (match.saved.rival, invited_sides(rig)) == ("friend", [1])
    assert "Player 2: Press A to join" in rig.scene.spoken().before
    for _ in range(2):  # to join, and out of turn
        rig.player.controller.say("")
        assert not press_a_on(rig, match, True, friend)
        assert rig.player.controller.passing_line == "That pad is Player 2"
    assert press_a_on(rig, match, True, host) and not invited_sides(rig)


def test_pads_keep_their_sides_after_leaving_until_they_are_swapped(rig, pads):
    match, (one, two) = enter(rig), pads
    assert press_a_on(rig, match, True, one) and not press_a_on(rig, match, True, two)
    rig.keys("escape")
    match = enter(rig)
    assert not press_a_on(rig, match, True, two) and press_a_on(rig, match, True, one)
    rig.keys("f10")
    rig.click(rig.row("Swap the pads").center)
    assert not press_a_on(rig, match, True, one) and press_a_on(rig, match, True, two)


def test_a_whole_duel_against_the_computer_ends_in_its_record(rig):
    match = enter(rig, "normal")
    match.offer(WantedDuel("normal", QUICK))
    with rig.unseen():
        while not match.saved.is_over:
            pause(rig)
            rig.click((closed(match, False) or closed(match, True))[0])
    assert wins_and_losses(match.results, "normal") == (0, 1)
    rig.keys("escape", "f10")
    assert "Duel, Normal · Won 0 of 1" in [each.label for each in rig.scene.focusable()]


def test_the_computer_shows_its_cell_first_and_waits_under_a_menu_or_away(rig):
    match = enter(rig, "hard")
    rig.click(closed(match, False)[0])
    rig.keys("f10")
    pause(rig, 3)
    rig.keys("escape")
    rig.post(pygame.WINDOWFOCUSLOST)
    pause(rig, 3)
    assert match.session.pause_causes == {PauseCause.BLUR}
    assert (len(match.duel.tries), match.aim) == (1, None)
    rig.post(pygame.WINDOWFOCUSGAINED)
    while (aim := match.aim) is None:
        rig.wait(0.1)
    pause(rig, 0.6)
    assert match.duel.tries[1][:2] == (1, aim)


def test_giving_up_asks_and_counts_as_a_loss(rig):
    match = staged(rig, "hard", 6)
    rig.app.screens.open_duel("easy")
    rig.keys("escape")
    assert rig.scene.match.duel == match.duel
    rig.scene.match.offer(WantedDuel("easy"))
    rig.keys("return")
    match = rig.scene.match
    assert (match.saved.rival, match.saved.tally) == ("easy", (0, 0))
    assert wins_and_losses(match.results, "hard") == (0, 1)


def test_a_win_earns_its_medal_once_and_the_tally_lasts_an_evening(rig):
    rig.player.now.set_today(date(2030, 5, 1), 23)
    match = staged(rig, "hard", 26)
    assert match.new_medals
    assert achievements_of(rig.player.controller).beaten_rivals == {"hard"}
    rig.player.now.set_today(date(2030, 5, 2), 1)
    assert enter(rig, "hard").saved.tally == (1, 0)
    rig.player.now.set_today(date(2030, 5, 2), 19)
    assert enter(rig, "hard").saved.tally == (0, 0)


def test_a_listener_hears_each_move_the_score_and_the_turn(rig):
    match, heard = enter(rig), []
    narrator = Narrator(heard.append, rig.player.now)
    for is_a_mine in (True, False, *[True] * 26):
        narrator.follow(rig.scene, rig.scene.spoken(), [])
        pause(rig)
        match.session.open(closed(match, is_a_mine)[0])
    narrator.follow(rig.scene, rig.scene.spoken(), [])
    assert "Player 1: a mine at row" in heard[1]
    assert "Player 1: 1, Player 2: 0. Player 1: Go again!" in heard[1]
    assert "Player 1: a miss at row" in heard[2]
    assert "Player 2: Your turn" in heard[2]
    assert "Match point: Player 2" in heard[-2]
    in_order = "Player 2: a mine at", "Player 2: Winner!", "gave away 26 mines"
    assert sorted(in_order, key=heard[-1].index) == [*in_order]
    assert "Wins, Player 1: 0, Player 2: 1" in heard[-1]
    assert "Enter: New game" in heard[-1]


@pytest.mark.parametrize(
    ("rival", "first", "second"),
    [
        ("friend", "Player 1's flag", "Player 2's flag"),
        ("easy", "your flag", "the computer's flag"),
    ],
)
def test_a_listener_hears_whose_flag_a_cell_holds(rig, rival, first, second):
    match, heard = enter(rig, rival), []
    match._begin(match.saved._replace(duel=Duel.new(QUICK, range(25), 0), cursor=0))
    for cell in (0, 1, 2, 25, 3):
        match._try(cell)
    match.session.point_at(2)
    narrator = Narrator(heard.append, rig.player.now)
    for reading in (Command.READ_STATUS, Command.READ_ROW, Command.READ_AROUND):
        narrator.ask(reading)
        narrator.follow(rig.scene, rig.scene.spoken(), [])
    assert f"{first}, row 1, column 3" in heard[0]
    assert heard[1] == f"Row 1: {first} 3 times, {second}, closed 7 times."
    assert f"Left: {first}. Right: {second}." in heard[2]


@pytest.mark.parametrize(("rival", "after_a_miss"), [("friend", 1), ("hard", 0)])
def test_the_cursor_has_the_colour_of_the_side_that_steers_it(rig, rival, after_a_miss):
    def sides_at_the_cursor():
        match.session.point_at(match.duel.board.level.centre)
        rig.keys("left")
        pause(rig, 0.4)
        place = rig.scene.grid().rect(match.session.cursor).inflate(4, 4)
        picture = rig.picture().subsurface(place)
        masks = (pygame.mask.from_threshold(picture, each, (24, 24, 24)) for each in COLOURS)
        return [side for side, mask in enumerate(masks) if mask.count()]

    match = enter(rig, rival)
    match._begin(match.saved._replace(duel=Duel.new(QUICK, range(25), 0), cursor=0))
    pause(rig, 2)
    assert sides_at_the_cursor() == [0]
    match._try(25)
    assert sides_at_the_cursor() == [after_a_miss]


def test_the_shout_for_a_run_of_finds_leaves_the_new_flag_in_sight(rig):
    rig.resize((1000, 720))
    match = enter(rig)
    match._begin(match.saved._replace(duel=Duel.new(QUICK, range(48, 73), 0), cursor=0))
    pause(rig, 2)
    for cell in (58, 59, 60):
        match._try(cell)
    flag = rig.scene.grid().rect(60).inflate(-30, -30)
    pause(rig, 1.1)
    during = rig.pixels(flag)
    pause(rig, 2)
    assert during == rig.pixels(flag)


def test_the_command_line_takes_a_rival_in_either_case():
    assert start_from(parse(["--duel", "HARD"])).duel == "hard"


def test_effects_leave_nothing_behind(rig):
    match = enter(rig)
    for is_a_mine in (True, True, True, False, True):
        rig.click(closed(match, is_a_mine)[0])
        for _ in range(5):
            rig.wait(0.15, rate=20)
            assert_no_stale_pixels(rig)


def test_a_roomy_window_has_a_margin_and_a_light_line_of_news(rig):
    rig.resize((1000, 720))
    staged(rig, "friend", 8)
    pause(rig, 2)
    bounds, panel = rig.app.canvas.bounds, rig.scene.theme.panel
    where = duel_places(bounds)
    assert bounds.inflate(-2 * MARGIN, 0).contains(where.cards[0].union(where.cards[1]))
    assert rig.control_for(Command.MENU).rect.w <= FINGER + 4
    news = pygame.mask.from_threshold(rig.picture().subsurface(where.news), panel, (1, 1, 1))
    assert 0 < news.count() < where.news.w * where.news.h * 0.6


def test_a_miss_wears_no_flag(rig):
    match = enter(rig)
    match._begin(match.saved._replace(duel=Duel.new(QUICK, range(48, 73), 0), cursor=120))
    match._try(38)
    pause(rig, 2)
    place = rig.scene.grid().rect(38)
    corner = rig.picture().subsurface(place.move(place.w * 0.75, -place.h * 0.75))
    assert not pygame.mask.from_threshold(corner, COLOURS[0], (8, 8, 8)).count()


@pytest.mark.parametrize("size", [(390, 664), (560, 420), (1000, 720)])
def test_the_winners_card_shows_its_tally_and_its_whole_face(rig, monkeypatch, size):
    def face_pixels(card):
        draw_card(rig.app.canvas, place, card)
        return pygame.mask.from_threshold(rig.picture().subsurface(place), yellow, (1, 1, 1))

    rig.resize(size)
    staged(rig, "hard", 26)
    card, texts = rig.scene.card(0), texts_drawn(monkeypatch)
    place, head = duel_places(rig.app.canvas.bounds).cards[0], head_picture("", card.mood, 100)
    yellow = head.get_at((50, 15))
    face = face_pixels(card._replace(medal=None))
    assert card.medal and face_pixels(card).overlap_area(face, (0, 0)) == face.count() > 0
    assert "Won 1 of 1" in texts


def test_pasting_works_as_it_does_on_the_classic_board(rig, monkeypatch):
    monkeypatch.setattr("sweeper.window.screens.clipboard_text", lambda: "no board")
    match = staged(rig, "friend", 8)
    rig.keys("ctrl+v")
    assert "Cannot paste this" in str(rig.scene.spoken())
    rig.keys("escape")
    assert rig.scene.match is match


def test_only_the_pad_in_turn_can_ask_for_another_game(rig, pads):
    match, (one, two) = enter(rig), pads
    assert press_a_on(rig, match, True, one)
    began = match.saved.began_at
    for button in ("y", "leftshoulder"):
        pause(rig)
        two.press(rig, button)
        assert (rig.scene_name, match.saved.began_at) == ("DuelScreen", began)
    pause(rig)
    one.press(rig, "leftshoulder")
    assert rig.scene_name == "DuelSetUp"


@pytest.mark.parametrize(
    ("size", "level"), [((390, 664), QUICK), ((844, 390), QUICK), ((1000, 720), FULL)]
)
def test_a_first_duel_is_on_a_board_that_suits_the_window(rig, size, level):
    rig.resize(size)
    rig.app.screens.open_duel()
    rig.keys("return")
    assert rig.scene.match.duel.board.level == level


def test_a_pad_is_shown_its_button_for_the_menu(rig):
    rig.fill_screen((1920, 1080))
    enter(rig)
    rig.pad("dpad_up")
    look = rig.control_for(Command.MENU).look
    assert (look.key, look.hides_key) == ("Start", False)


def test_the_menu_says_whether_the_sound_is_on(rig):
    enter(rig)
    for state in ("off", "on"):
        rig.keys("f10")
        assert [row.note for row in rig.scene.rows() if "Sound" in row.label] == [state]
        rig.keys("escape", "m")


def test_a_fresh_duel_forgets_the_seats_of_one_that_was_never_played(rig, pads):
    for pad in pads:
        pad.press(rig, "dpad_up")
        rig.app.screens.open_duel()
        pad.press(rig, "a")
        match = rig.scene.match
        if pad is pads[0]:
            rig.keys("escape")
            pause(rig)
    assert press_a_on(rig, match, False, pads[1]) and press_a_on(rig, match, False, pads[1])


def test_pad_buttons_go_with_the_last_pad_whichever_was_in_use(rig, pads):
    pads[1].press(rig, "dpad_up")
    for pad in reversed(pads):
        assert rig.app.canvas.pad
        pad.unplug()
        rig.wait(0.05)
    assert not rig.app.canvas.pad


def test_tab_moves_in_the_menu_although_a_row_shows_it(rig):
    enter(rig)
    rig.keys("f10")
    rig.keys("tab")
    assert (rig.scene_name, rig.scene.selected) == ("PickList", 1)


def test_the_pad_that_chose_is_seated_also_after_a_question(rig, pads):
    staged(rig, "hard", 6)
    pads[1].press(rig, "dpad_up")
    rig.scene.offer(WantedDuel("friend"))
    pause(rig)
    pads[1].press(rig, "a")
    assert (rig.scene.match.saved.rival, invited_sides(rig)) == ("friend", [1])


@pytest.mark.parametrize("rival", ["friend", "hard"], ids=["goes on", "is not given up"])
def test_a_choice_that_begins_no_duel_seats_nobody_later(rig, pads, rival):
    match, (one, two) = enter(rig), pads
    assert press_a_on(rig, match, True, one) and not press_a_on(rig, match, True, two)
    rig.scene.offer(WantedDuel(rival))
    pause(rig)
    if rig.scene_name == "Dialog":
        two.press(rig, "b")
    match.offer_next()
    pause(rig)
    one.press(rig, "a")
    assert not match.duel.tries and rig.scene.seats.are_taken
