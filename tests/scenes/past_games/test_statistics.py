"""Finding a game among many: by sorting, by a filter and by a record."""

from datetime import datetime

import pytest

from sweeper.draw import charts
from sweeper.game.modes import Mode
from sweeper.game.record import local_time
from sweeper.levels import COMPETITION_BEGINNER, EXPERT, Level
from sweeper.rules import State
from sweeper.settings.commands import Command
from sweeper.store.history import History
from sweeper.store.past_games import RecordKind
from tests.support.hands import HANDS, Keys, Pad
from tests.support.history import filed_games, store_games, store_imported
from tests.support.player import begin, win
from tests.support.rig import Rig


@pytest.fixture
def games(home):
    return filed_games(store_games(home, 200, played=12))


@pytest.fixture
def rig(home, games):
    with Rig(home, (560, 420), speed_statistics=True) as rig:
        rig.settle()
        yield rig


def listed(rig):
    return [game for _, game, _ in rig.app.scenes[-1].games.shown()]


def open_unfolded(rig):
    rig.keys("g", "ctrl+f")
    rig.row("Very short games")
    rig.keys("right", "escape")


def use(hand, key, button, name):
    """A shortcut of the screen, or for a pointer the target of that name."""
    if isinstance(hand, Keys):
        hand.press(button if isinstance(hand, Pad) else key)
    else:
        targets = hand.rig.scene.all_targets()
        hand.press(next(each.rect.center for each in targets if each.name == name))


def turn(hand, label, times):
    if isinstance(hand, Keys):
        while hand.rig.scene.rows()[hand.rig.scene.selected].label != label:
            hand.press("Down")
        hand.press(*["Right"] * times)
    else:
        for _ in range(times):
            hand.press(hand.rig.row(label).move(-15, 0).midright)


@pytest.mark.parametrize("hand", HANDS)
def test_every_hand_finds_the_slowest_losses_and_watches_a_record(rig, games, hand):
    (hand := hand(rig)).menu(Command.STATISTICS)
    use(hand, "ctrl+f", "y", Command.FILTER)
    turn(hand, "Result", 2)
    turn(hand, "Very short games", 1)
    turn(hand, "Sort by", 2)
    turn(hand, "Direction", 1)
    hand.back()
    losses = sorted((g.figures.time_ms for g in games if g.result == "lost"), reverse=True)
    assert [game.figures.time_ms for game in listed(rig)] == losses[:4]
    assert rig.scene.games.count == len(losses)
    assert not rig.scene.records  # they follow the filter
    use(hand, "ctrl+f", "y", Command.FILTER)
    turn(hand, "Result", 2)
    hand.back()
    use(hand, "v", "rightshoulder", RecordKind.SPEED)
    if isinstance(hand, Keys):
        hand.row("Best 3BV/s")
    fastest = max(game.figures.speed for game in games if game.result == "won")
    assert rig.scene.playhead.replay.figures.speed == fastest


def test_a_click_on_a_heading_sorts_by_it_and_a_second_turns_the_order_round(rig, games):
    open_unfolded(rig)
    *_, speed, _ = rig.scene.games.headings().values()
    speeds = sorted(game.figures.speed or 0 for game in games)
    for wanted in (speeds[::-1], speeds):
        rig.wait(0.6)
        rig.click(speed.center)
        assert [game.figures.speed or 0 for game in listed(rig)] == wanted[:4]


def test_a_click_on_a_record_opens_its_game_and_no_flag_records_need_no_flags(rig, games):
    begin(rig.player)
    rig.player.flag(min(rig.player.record.mines))
    win(rig.player, 0.05)
    rig.settle()
    rig.keys("g")
    best_without = min(game.figures.time_ms for game in games if game.result == "won")
    for record_kind, ms in (
        (RecordKind.TIME, rig.player.game.elapsed_ms),
        (RecordKind.NO_FLAG_TIME, best_without),
    ):
        rig.wait(0.6)
        rig.click(rig.scene.places.records[record_kind].center)
        assert rig.scene.playhead.replay.figures.time_ms == ms
        rig.keys("escape")


def test_the_charts_show_speed_instead_of_time(rig):
    rig.keys("g")
    rig.wait(0.6)
    places = rig.scene.places
    before = rig.pixels(places.histogram)
    rig.click(places.tabs[charts.SPEEDS].center)
    assert rig.pixels(places.histogram) != before
    rig.keys("b")
    assert rig.pixels(places.histogram) != before
    speeds = rig.pixels(places.histogram)
    rig.keys("f4")
    assert rig.pixels(places.histogram) not in (before, speeds)
    rig.keys("f4")
    assert rig.pixels(places.histogram) == before


def type_into(rig, label, text):
    rig.row(label)
    rig.keys("return", *["backspace"] * 10, *text, "return")


def test_typed_limits_filter_the_list_and_nonsense_changes_nothing(rig, games):
    open_unfolded(rig)
    rig.keys("ctrl+f")
    shown = rig.app.scenes[-2].games
    type_into(rig, "Least 3BV", "12")
    type_into(rig, "Most 3BV", "16")
    assert 0 < shown.count == sum(12 <= game.figures.bbbv <= 16 for game in games) < len(games)
    for label, text in (("Most 3BV", "many"), ("Played until", "2026-02-30")):
        before = shown.selection
        type_into(rig, label, text)
        assert (repr(text) in rig.scene.footer()[0], shown.selection) == (True, before)
    type_into(rig, "Played from", "2024")
    type_into(rig, "Played until", "2024-02")
    first, last = shown.selection.filter[3:5]
    assert local_time(first).replace(tzinfo=None) == datetime(2024, 1, 1)
    assert local_time(last).replace(tzinfo=None) == datetime(2024, 2, 29, 23, 59, 59)
    assert shown.count == 0
    rig.click(rig.row("Clear the filter").center)
    assert shown.count == sum(game.result == "won" for game in games)  # the losses fold again


def test_the_list_opens_replays_and_deletes_after_a_question(home):
    oldest = filed_games(store_games(home, 500))[:2]
    with Rig(home, (560, 420)) as rig:
        open_unfolded(rig)
        rig.keys("end", "return")
        assert rig.scene.playhead.replay.record.moves
        rig.keys("escape", "delete", "x")
        assert (rig.scene.games.count, rig.scene.games.shown()[-1][1]) == (500, oldest[0])
        rig.pad("x", "a")
        rig.settle()
        assert (rig.scene.games.count, rig.scene.games.shown()[-1][1]) == (499, oldest[1])
        assert rig.player.best.won == rig.scene.figures.standing().statistics.summary.won


def test_deleting_the_current_game_drops_its_record_but_not_the_daily_attempt(rig):
    rig.keys("ctrl+d", "return")
    win(rig.player)
    daily = rig.player.session.game.record.kind
    assert daily in rig.player.store.scores.bests
    rig.keys("g")
    rig.settle()
    row = rig.scene.games.shown()[0][2]
    rig.click((row.right - 16, row.centery))
    rig.keys("return", "escape")
    rig.settle()
    assert daily not in rig.player.store.scores.bests
    assert rig.player.board.state is State.READY
    rig.keys("ctrl+d")
    assert rig.player.session.is_practice


def test_the_filter_opens_with_its_way_back_in_view(rig):
    rig.keys("g", "ctrl+f")
    labels = [row.label for _, row, _ in rig.scene.placed(rig.app.canvas)]
    assert labels[0] == f"Show {rig.app.scenes[-2].games.count} games"


def test_imported_beginner_is_listed_with_the_standard_levels(rig, home):
    for level in (Level(6, 6, 3), EXPERT, COMPETITION_BEGINNER):
        store_imported(home / "games.db", {"Ada": [9000]}, level)
    rig.keys("g", "d")
    titles = [row.label.removesuffix(", imported") for row in rig.scene.rows()[3:]]
    assert titles == ["Beginner 8 × 8", "Expert", "6 × 6, 3 mines"]


def mentions_speed(rig):
    """Whether the screen, its records and its filter each name a figure of speed play."""
    said = [str(rig.scene.spoken())]
    for key in ("v", "ctrl+f"):
        rig.keys(key)
        said.append(str([row.label for row in rig.scene.rows()]))
        rig.keys("escape")
    return {"3BV" in text or "IOE" in text for text in said}


@pytest.mark.parametrize("hand", HANDS)
def test_a_beginner_sees_times_until_any_hand_asks_for_more(home, games, hand):
    with Rig(home) as rig:
        rig.keys("g")
        assert mentions_speed(rig) == {False}
        rig.wait(0.6)
        use(hand(rig), "f4", "leftshoulder", Command.CHART)
        assert (mentions_speed(rig), rig.scene.charted) == ({True}, charts.SPEEDS)
        rig.keys("escape", "g")
        assert mentions_speed(rig) == {True}


@pytest.mark.parametrize("reason", ["raced", "imported", "asked"])
def test_a_speed_player_has_the_figures_on_every_page(home, games, reason):
    if reason == "imported":
        store_imported(home / "games.db", {"Ada": [9000]}, EXPERT)
    with Rig(home, always_figures=reason == "asked") as rig:
        if reason == "raced":
            rig.player.choose(mode=Mode.COMPETITION)
            win(rig.player)
            rig.player.choose(mode=Mode.CLASSIC)
            rig.settle()
        rig.keys("g")
        assert (rig.scene.kind.mode, mentions_speed(rig)) == (Mode.CLASSIC, {True})


def test_a_game_that_is_deleted_while_its_page_is_read_is_left_out(home, monkeypatch):
    store_games(home, 20)
    with Rig(home, (560, 420)) as rig:
        open_unfolded(rig)
        games, store, ids_of = rig.scene.games, rig.player.store, History._ids
        doomed = games.shown()[0][1]

        def delete_in_between(*arguments):
            monkeypatch.setattr(History, "_ids", ids_of)
            ids = ids_of(*arguments)
            store.delete(doomed.key, pytest.fail)
            store.wait()
            return ids

        games.reload()
        monkeypatch.setattr(History, "_ids", delete_in_between)
        rig.app.draw()
        listed = [game.key for _, game, _ in games.shown()]
        assert listed and doomed.key not in listed
