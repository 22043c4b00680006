"""One duel after another, with no window."""

from contextlib import closing

import pytest

from sweeper.control.duel.match import WantedDuel
from sweeper.control.duel.saver import read_duels
from sweeper.duel.saving import COMPUTER, PREFIX, wins_and_losses
from sweeper.store.entry_table import Entry
from tests.support.duel import closed, find, give_up, match_of
from tests.support.player import Player


@pytest.fixture
def player(tmp_path):
    with closing(Player(tmp_path)) as player:
        yield player


def after_a_win(player):
    find(player, match := match_of(player), 26)
    match.offer_next()
    return match


def let_the_computer_miss(match):
    match._try(closed(match, False)[0])


def test_the_computer_begins_after_losing_and_nobody_moves_for_it(player):
    find(player, match := after_a_win(player), 1)
    assert (match.duel.turn, match.duel.tries) == (COMPUTER, ())


def test_only_the_first_win_brings_the_medal(player):
    let_the_computer_miss(match := after_a_win(player))
    find(player, match, 26)
    assert (match.saved.tally, match.new_medals) == ((2, 0), [])


def test_a_night_with_the_window_open_ends_the_evening(player):
    match = after_a_win(player)
    player.now.ahead_ms += 12 * 3_600_000
    let_the_computer_miss(match)
    assert match.saved.tally == (0, 0)


def test_the_computers_opening_miss_puts_nothing_at_stake(player):
    let_the_computer_miss(match := after_a_win(player))
    match.offer(WantedDuel("easy"))
    assert (match.saved.rival, wins_and_losses(match.results, "hard")) == ("easy", (1, 0))


def test_neither_friend_wins_a_duel_that_is_given_up(player):
    find(player, match := match_of(player, "friend"), 1)
    give_up(player, match)
    assert (match.saved.tally, match.duel.tries) == ((0, 0), ())


def test_a_duel_begun_after_the_clock_was_set_back_is_the_one_to_show(player):
    find(player, match := match_of(player), 26)
    player.now.ahead_ms -= 3_600_000
    ended = match.saved
    match.offer_next()
    assert match.saved.began_at > ended.began_at
    assert read_duels(player.store)[0] == match.saved


def test_a_duel_never_takes_the_key_of_an_earlier_result(player):
    player.controller.clock = player.controller.clock._replace(unix_ms=lambda: 5)
    player.store.keep_entries([Entry(f"{PREFIX}5", 5, "hard won")])
    find(player, match := match_of(player), 26)
    assert wins_and_losses(match.results, "hard") == (2, 0)


def test_the_cursor_is_kept_without_a_try(player):
    match_of(player).session.move_cursor(3)
    assert match_of(player).session.cursor == 3
