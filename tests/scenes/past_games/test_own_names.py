"""The list of names: none is taken or dropped unseen or unasked."""

import pytest

from sweeper.scenes.past_games.own_names import choose_own_names
from sweeper.store import names
from tests.support.history import store_games, store_imported
from tests.support.rig import Rig

PLAYERS = ["Tian", "Li Tian", "Tian Bo", "Christian", "Sebastian"]
CROWD = [f"Player {number:02}" for number in range(30)]


@pytest.fixture
def open_names(home):
    """Opens the list of these players, of whom the first is the player."""

    def open_(rig, players):
        rig.settle(1)
        rig.player.store.keep_entries([names.answer(players[0], True, 1)])
        choose_own_names(rig.app, rig.player.store, set(players))
        rig.wait(0.3)

    players = {name: [50_000 + number] for number, name in enumerate(PLAYERS + CROWD)}
    store_imported(store_games(home, 1, played=1), players)
    return open_


@pytest.fixture
def rig(home, open_names):
    with Rig(home) as rig:
        yield rig


def own(rig):
    return names.own_names(rig.player.store.entries(names.PREFIX))


def press(rig, *keys):
    for key in keys:
        rig.keys(key)


@pytest.mark.parametrize(
    ("mine", "similar", "others"),
    [
        ("Tian", ["tian99", "LiTian", "TIAN_li"], ["Christian", "Tiana"]),
        ("Ян", ["Ян Ли"], ["Ульяна"]),
        ("嘉宁", ["王嘉宁"], ["王嘉"]),
    ],
)
def test_a_similar_spelling_has_the_whole_word(mine, similar, others):
    assert names.alike(similar + others, [mine]) == set(similar)


def test_similar_spellings_are_shown_and_then_chosen(rig, open_names):
    open_names(rig, PLAYERS)
    rig.row("Add similar spellings")
    press(rig, "return")
    assert own(rig) == {"Tian"}
    assert [row.label for row in rig.scene.rows()[2:]] == ["Li Tian", "Tian Bo"]
    press(rig, "return", "escape")
    assert own(rig) == {"Tian", "Li Tian"} == {r.label for r in rig.scene.rows()[3:] if r.on}


@pytest.mark.parametrize("typed", [("x", "backspace"), (" ",)])
def test_enter_changes_nothing_while_nothing_is_searched_for(rig, open_names, typed):
    open_names(rig, PLAYERS)
    for key in (*typed, "return", "return"):
        rig.keys(key)
        assert own(rig) == {"Tian"}


def test_all_of_these_takes_back_only_what_it_took(rig, open_names):
    open_names(rig, PLAYERS)
    press(rig, "t", "left")
    assert own(rig) == {"Tian"}
    assert all(name in rig.scene.spoken().focus for name in PLAYERS)
    press(rig, "return")
    assert own(rig) == set(PLAYERS)
    press(rig, "return")
    assert own(rig) == {"Tian"}


def test_all_of_these_waits_until_every_name_was_on_the_screen(rig, open_names):
    open_names(rig, CROWD)
    press(rig, "p", "return", "right")
    assert (own(rig), "Not seen yet" in rig.scene.spoken().focus) == ({CROWD[0]}, True)
    press(rig, *["down"] * len(CROWD), "home", "down", "return")
    assert own(rig) == set(CROWD)
