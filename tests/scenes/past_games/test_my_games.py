"""Telling the player's own games from those of others, and what follows from it."""

import json
from collections import Counter

import pytest

from sweeper.draw import charts
from sweeper.formats import WRITERS, decode
from sweeper.game.modes import Mode
from sweeper.game.record import Kind
from sweeper.game.replay import Replay
from sweeper.levels import BEGINNER, EXPERT
from sweeper.rules import State
from sweeper.scenes.past_games import filtered_figures
from sweeper.settings.commands import Command
from sweeper.store.history import History
from sweeper.store.past_games import RecordKind
from sweeper.store.reading import read_store
from tests.scenes.past_games.test_statistics import listed, turn, use
from tests.support.builders import FILES
from tests.support.desktop import sweeper
from tests.support.hands import HANDS, Keys
from tests.support.history import filed_games, store_games, store_imported
from tests.support.player import begin, lose, win
from tests.support.rig import Rig

IMPORTED = Kind(EXPERT, Mode.IMPORTED)
PLAYERS = {
    "Ada Lovelace": [90_000, 80_000, 85_000],
    "lovelace1815": [70_000, 75_000],
    "": [99_000],
    "Champion": [30_000],
}


@pytest.fixture
def rig(home):
    store_imported(store_games(home, 12, played=12), PLAYERS)
    with Rig(home, (560, 420)) as rig:
        rig.settle()
        yield rig


def own_names(home):
    return read_store(home, History.own_names).answer


def heard(rig):
    return " ".join(rig.scene.spoken().before)


def claim_ada(rig):
    rig.app.screens.show_statistics(IMPORTED)
    rig.keys("v", "return", *"lovel")
    rig.keys("return", "escape")
    rig.settle(1)


def write_replays(folder, *players):
    replay = decode(FILES["4.evf"], ".evf")
    for ms, player in enumerate(players, 5000):
        replay.record.moves[-1] = replay.record.moves[-1]._replace(ms=ms)
        game = Replay.of(replay.record, ms, replay.origin._replace(player=player))
        folder.mkdir(exist_ok=True)
        (folder / f"{ms}.evf").write_bytes(WRITERS[".evf"](game))
    return folder


@pytest.mark.parametrize("hand", HANDS)
def test_every_hand_picks_the_page_says_its_names_and_gets_its_own_best(rig, home, hand):
    (hand := hand(rig)).menu(Command.STATISTICS)
    use(hand, "d", "back", "levels")
    hand.row("Expert, imported")
    assert (rig.scene.games.count, rig.scene.records) == (7, {})
    assert "Best time" not in heard(rig)
    use(hand, "v", "rightshoulder", "names")
    if isinstance(hand, Keys):  # their key is that of the records, whose list leads on
        hand.row("Which names are yours?")
    similar = "Add similar spellings…", "lovelace1815", "Done"
    for label in ("Ada Lovelace", *similar, "No name", "Done"):
        hand.row(label)
    rig.settle(1)
    assert own_names(home) == {"Ada Lovelace", "lovelace1815", ""}
    assert "Games: 6. Median: 82.500 s. Best time: 70.000 s" in heard(rig)
    assert "Won" not in heard(rig) and "Streak" not in heard(rig)
    assert list(rig.player.store.scores.bests) == [Kind(BEGINNER)]


@pytest.mark.parametrize("hand", HANDS)
def test_every_hand_deletes_the_games_of_others_after_a_question(rig, home, hand):
    claim_ada(rig)
    use(hand := hand(rig), "ctrl+f", "y", Command.FILTER)
    turn(hand, "Player", 2)
    hand.row("Delete the listed games…")
    assert "Delete 2 games?" in heard(rig)
    hand.back()
    rig.settle(1)
    assert len(filed_games(home / "games.db")) == 19
    hand.row("Delete the listed games…")
    rig.wait(0.6)
    use(hand, "return", "a", Command.OPEN)
    rig.settle(1)
    left = Counter(game.origin and game.origin.player for game in filed_games(home / "games.db"))
    assert left == {None: 12, "Ada Lovelace": 3, "lovelace1815": 2}


def test_a_name_can_be_taken_back_and_a_stranger_is_charted_but_holds_no_record(rig, home):
    claim_ada(rig)
    rig.keys("ctrl+f", "down", "return", *"1815", "return", "escape", "up", "right", "escape")
    rig.settle(1)
    assert own_names(home) == {"Ada Lovelace"}
    assert rig.scene.figures.standing().statistics.times.least == 30_000
    assert rig.scene.records[RecordKind.TIME].figures.time_ms == 80_000


def test_competition_games_join_the_imported_ones_but_keep_their_own_records(rig):
    rig.player.choose(difficulty=EXPERT, mode=Mode.COMPETITION)
    with rig.unseen():
        win(rig.player, 1)
    ms = rig.player.game.elapsed_ms
    rig.settle(1)
    claim_ada(rig)
    rig.keys("ctrl+f", "down", "down", "return", "escape")
    assert [game.kind.mode for game in listed(rig)[:2]] == [Mode.COMPETITION, Mode.IMPORTED]
    assert rig.scene.figures.standing().statistics.times.dots[-2:] == [75_000, ms]
    assert ms > 70_000 and rig.player.best.best_ms == ms


def test_a_long_history_is_summed_up_in_the_background(rig, monkeypatch):
    monkeypatch.setattr(filtered_figures, "MOST_AT_ONCE", 5)
    rig.keys("g")
    games = rig.scene.games
    games.show(games.selection._replace(filter=games.selection.filter._replace(result="won")))
    assert rig.scene.figures.standing() is None
    rig.app.draw()
    rig.wait(0)
    rig.settle()
    summary = rig.scene.figures.standing().statistics.summary
    assert (summary.games, summary.win_rate) == (games.count, None)


def test_short_games_are_folded_but_counted_and_can_be_deleted_alone(rig, home):
    begin(rig.player)
    lose(rig.player)
    rig.settle(1)
    wins = rig.player.best.won
    rig.keys("g")
    assert rig.scene.games.count == wins < 12
    assert "Games: 13." in heard(rig) and f"hidden as very short: {13 - wins}" in heard(rig)
    rig.keys("ctrl+f")
    rig.row("Very short games")
    rig.keys("left")
    rig.row("Delete the listed games…")
    rig.keys("return", "return")
    rig.settle(1)
    assert len(filed_games(home / "games.db")) == wins + 7
    assert rig.player.board.state is State.READY


def test_the_chart_has_dates_on_its_axis(rig, monkeypatch):
    texts = []
    monkeypatch.setattr(charts.Canvas, "text", lambda _, text, *a, **k: texts.append(text))
    series = charts.Series.dated([(1_614_600_000_000, 70_000), (1_583_064_000_000, 90_000)])
    charts.course(series, charts.TIMES, charts.Paper((400, 200), 1, rig.scene.theme, "en"))
    assert [text[:7] for text in texts[-2:]] == ["2020-03", "2021-03"]


def test_an_import_offers_the_names_that_it_found_with_their_counts(rig, tmp_path):
    rig.app.screens.files.take_drop([write_replays(tmp_path / "replays", "Bo", "Cy", "Cy")])
    rig.keys("return")
    while rig.scene.is_running:
        rig.settle()
    rig.keys("return")
    offered = [(row.label, row.note) for row in rig.scene.rows()[-2:]]
    assert offered == [("Cy", "2 games"), ("Bo", "1 game")]
    rig.keys("return", "home", "return")
    rig.settle(1)
    assert [game.origin.player for game in listed(rig)] == ["Cy", "Cy"]


def test_as_me_also_takes_games_that_were_there_under_another_spelling(home, tmp_path):
    def counted():
        summaries = json.loads(sweeper(home, "stats", "--json").stdout)
        return next((s["games"], s["win_rate"]) for n, s in summaries.items() if "imported" in n)

    sweeper(home, "import", write_replays(tmp_path / "all", "Bo", "", "Cy"))
    assert counted() == (0, None)
    sweeper(home, "import", "--as-me", write_replays(tmp_path / "mine", "Bob", ""))
    assert (own_names(home), counted()) == ({"Bo", ""}, (2, None))
    sweeper(tmp_path / "other", "import", "--as-me", home / "games.db")
    assert own_names(tmp_path / "other") == {"Bo", "", "Cy"}
