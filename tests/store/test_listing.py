"""Sorting, filtering and summing up the past games, against doing so by hand."""

from random import Random
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.game.figures import Figures
from sweeper.game.modes import Mode
from sweeper.game.record import Kind, Move
from sweeper.game.replay import Origin, Replay
from sweeper.rules import Action
from sweeper.store import database, entry_table, names, rows
from sweeper.store.history import History
from sweeper.store.past_games import RecordKind
from sweeper.store.rows import RESULTS, GameRow
from sweeper.store.saved import Ending
from sweeper.store.selection import Filter, Order, Selection, Who
from tests.support.player import TWO_MINES, record_of

KIND = Kind(record_of(*TWO_MINES).level, Mode.IMPORTED)
NAMES, OWN = ["ada", "Ada", "Bo", "王", ""], {"ada", "王", ""}
BY_HAND = {
    Order.DATE: lambda game: game.started_at,
    Order.PLAYER: lambda game: (1, game.origin.player.lower()) if game.origin else (0, ""),
    Order.RESULT: lambda game: game.result,
    Order.TIME: lambda game: game.figures.time_ms,
    Order.BBBV: lambda game: game.figures.bbbv,
    Order.SPEED: lambda game: -1 if game.figures.speed is None else game.figures.speed,
    Order.EFFICIENCY: lambda game: game.figures.efficiency,
}


def random_row(rng):
    record = record_of(*TWO_MINES)
    record.moves = [Move(Action.FLAG, 0, 0)] * (right := rng.randrange(2))
    record.started_at, bbbv = rng.randrange(30), rng.randrange(1, 9)
    figures = Figures(rng.randrange(50), bbbv, rng.randint(0, bbbv), 1, rng.randint(1, 9), right, 0)
    if rng.random() < 0.2:
        record.mode = Mode.COMPETITION
        return GameRow.of(record, Ending(rng.choice(RESULTS), figures))
    origin = Origin("X", rng.choice(NAMES), rng.choice([0, 0, 1]))
    row = GameRow.imported(Replay.of(record, 0, origin)._replace(figures=figures))
    return row._replace(result=rng.choice(RESULTS))


@pytest.fixture(scope="session")
def history():
    with database.empty() as connection:
        rng = Random(1)
        games = [random_row(rng) for _ in range(300)]
        rows.add(connection, [*games, games[0].stub()])
        entry_table.add(connection, [names.answer(name, name in OWN, 1) for name in NAMES])
        yield History(connection)


def test_deleting_the_selected_games_spares_an_undated_one_that_has_taken_their_place():
    first = next(row for row in map(random_row, map(Random, range(9))) if row.origin)
    first = first._replace(started_at=0, player="Bo")
    later = first._replace(time_ms=first.time_ms + 1)
    with database.empty() as connection:
        rows.add(connection, [first])
        history = History(connection)
        asked_about = history.selected(Selection(KIND, Filter(player="Bo")))
        assert len(asked_about) == 1
        connection.execute("DELETE FROM games")  # as a sync does, which replaces the whole file
        rows.add(connection, [later])
        rows.delete_all(connection, asked_about)
        assert [game.key for game in history.games()] == [later.key]


def is_mine(game):
    return not game.origin or game.origin.player in OWN


def passes(game, chosen):
    first, last, least, most = chosen[3:7]
    player = game.origin.player if game.origin else None
    return (
        chosen.result in (None, game.result)
        and chosen.flagged in (None, game.flagged)
        and chosen.practice in (None, game.practice)
        and (first is None or game.started_at >= first)
        and (last is None or 0 < game.started_at <= last)
        and (least is None or game.figures.bbbv >= least)
        and (most is None or game.figures.bbbv <= most)
        and chosen.short in (None, game.result != "won" and game.figures.clicks <= 5)
        and chosen.player in (None, player, Who.ME if is_mine(game) else Who.OTHERS)
        and (game.origin or chosen.with_competition)
    )


def maybe(*strategies):
    return [st.none() | each for each in strategies]


FILTERS = st.builds(
    Filter,
    *maybe(st.sampled_from(RESULTS), st.booleans(), st.booleans()),
    *maybe(st.integers(1, 30), st.integers(1, 30), st.integers(0, 9), st.integers(0, 9)),
    *maybe(st.booleans(), st.sampled_from([*Who, *NAMES])),
    st.booleans(),
)


@given(FILTERS, st.sampled_from(Order), st.booleans())
def test_pages_and_counts_agree_with_sorting_and_filtering_by_hand(history, chosen, order, down):
    wanted = [game for game in history.games() if passes(game, chosen)]
    selection = Selection(KIND, chosen, order, down)
    listing = history.listing(KIND)
    listed = [g for first in range(0, 320, 40) for g in history.page(selection, first, 40, listing)]
    assert sorted(game.key for game in listed) == sorted(game.key for game in wanted)
    wanted.sort(key=BY_HAND[order], reverse=down)
    if order is Order.TIME:
        wanted.sort(key=lambda game: game.result != "won")
    assert list(map(BY_HAND[order], listed)) == list(map(BY_HAND[order], wanted))
    assert listing.passing(KIND, chosen) == len(wanted) == len(history.selected(selection))


@given(FILTERS)
def test_figures_follow_the_filter_and_no_stranger_holds_a_record(history, chosen):
    chosen = chosen._replace(practice=None)
    games = [game for game in history.games() if passes(game, chosen) and not game.practice]
    wins = [game for game in games if game.result == "won"]
    (summary, times, _, efficiencies), records = history.standing(KIND, chosen)
    assert (summary.games, summary.won) == (len(games), len(wins))
    if wins:
        assert times.dots == [game.figures.time_ms for game in wins]
        assert (times.dates[0], times.dates[-1]) == (wins[0].started_at, wins[-1].started_at)
        exact = [game.figures.efficiency * 1000 for game in wins]
        assert efficiencies.dots == pytest.approx(exact, abs=1)
    own = [game for game in wins if is_mine(game)]
    assert all(game in own for game in records.values())
    best = records.get(RecordKind.TIME)
    assert (best and best.figures.time_ms) == min((g.figures.time_ms for g in own), default=None)


@pytest.mark.parametrize("order", Order)
def test_each_order_is_one_walk_through_its_index_with_no_sort(history, order):
    query, values = Selection(KIND, Filter("won", False, False, 1, 2, 3, 4), order).ids(OWN)
    (step,) = history._query(f"EXPLAIN QUERY PLAN {query}", values).fetchall()
    assert step[-1].startswith("SEARCH games USING") and order.value[0] in step[-1]


def test_the_figures_and_records_agree_with_counting_by_hand(history):
    games = [
        game for game in history.games() if game.origin and is_mine(game) and not game.practice
    ]
    wins, streak, best = [game for game in games if game.result == "won"], 0, 0
    for game in games:
        streak = streak + 1 if game.result == "won" else 0
        best = max(best, streak)
    (summary, times, speeds, _), records = history.overview(KIND).standing
    assert list(times.dots) == [game.figures.time_ms for game in wins]
    exact = [game.figures.speed * 1000 for game in wins if game.figures.time_ms]
    assert speeds.dots == pytest.approx(exact, abs=1)
    assert summary[:2] + summary[3:] == (
        *(len(games), len(wins), streak, best),
        *(min(times.dots), int(median(times.dots))),
    )
    for record_kind, order, pick, among in (
        (RecordKind.TIME, Order.TIME, min, wins),
        (RecordKind.SPEED, Order.SPEED, max, wins),
        (RecordKind.NO_FLAG_TIME, Order.TIME, min, [game for game in wins if not game.flagged]),
        (RecordKind.NO_FLAG_SPEED, Order.SPEED, max, [game for game in wins if not game.flagged]),
    ):
        assert records[record_kind] in among
        assert BY_HAND[order](records[record_kind]) == pick(map(BY_HAND[order], among))


@pytest.mark.parametrize(("cell", "flagged"), [(0, True), (1, False), (12, False), (20, True)])
def test_only_a_flag_that_was_placed_ends_no_flag_play(cell, flagged):
    record = record_of("*....", ".....", ".....", "**...", ".*...")
    record.moves = [Move(Action.OPEN, 4, 0), Move(Action.FLAG, cell, 5)]
    assert GameRow.of(record, Ending("abandoned", Replay.of(record, 5).figures)).flagged == flagged


def test_every_mode_that_was_played_is_listed_even_if_its_name_begins_as_another():
    played, ending = [], Ending("won", Figures(*[1] * 7))
    for mode in (Mode.NO_GUESS, Mode.NO_GUESS_EASY, Mode.NO_GUESS_HARD):
        played.append(record := record_of(*TWO_MINES))
        record.mode = mode
    with database.empty() as connection:
        rows.add(connection, [GameRow.of(record, ending) for record in played])
        assert History(connection).kinds()[3:] == [record.kind for record in played]
