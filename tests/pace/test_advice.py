"""Which games are compared, and what they are told. `scripts.pace_players` is the long form."""

import json
from statistics import fmean
from unittest.mock import Mock

import pytest

from scripts.pace_players import HABITS, Game
from sweeper.base import paths
from sweeper.base.job import finish
from sweeper.game.modes import Mode
from sweeper.game.replay import Origin, Replay
from sweeper.levels import BEGINNER, COMPETITION_BEGINNER, EXPERT, INTERMEDIATE
from sweeper.pace.advice import FEWEST_GAMES, advise
from sweeper.pace.clicks import Habit, judge_clicks
from sweeper.pace.report import Periods, cache_of, report
from sweeper.pace.tallies import pace_of
from sweeper.settings.commands import Command
from sweeper.solver.proofs import Pattern
from sweeper.store import database, names, rows
from sweeper.store.history import History
from sweeper.store.reading import read_store
from sweeper.store.rows import GameRow
from sweeper.store.wins import Win
from tests.support.builders import evf
from tests.support.desktop import sweeper
from tests.support.paces import THREE_HABITS, simulated, store_wins
from tests.support.player import lose, win


def paces(*habits, count=FEWEST_GAMES):
    return [finish(pace_of(simulated(seed, frozenset(habits)))) for seed in range(count)]


def periods_of(player, level=EXPERT):
    player.store.flush()
    player.store.wait()
    with player.store.history() as history:
        return Periods.of(history, level, player.now.clock.unix_ms())


def sizes(player, level=EXPERT):
    recent, earlier, is_by_date = periods_of(player, level)
    return len(recent), len(earlier), is_by_date


@pytest.mark.sweep(3)
@pytest.mark.parametrize("habit", HABITS)
def test_a_planted_habit_is_named_first_with_its_cost(habit):
    games = [Game(seed, habit) for seed in range(FEWEST_GAMES)]
    first, *_ = advise([finish(pace_of(game.replay())) for game in games])
    assert first.habit is habit
    if habit is not Habit.LEAVING:  # its true cost takes many more games to measure
        assert first.cost_ms == pytest.approx(fmean(game.planted_ms for game in games), rel=0.25)


def test_patterns_that_are_all_slow_are_named_together_and_not_again_one_by_one():
    games = [Game(seed, Habit.PATTERNS, level=INTERMEDIATE) for seed in range(20)]
    (advice,) = advise([finish(pace_of(game.replay())) for game in games])
    assert (advice.habit, advice.pattern) == (Habit.PATTERNS, Pattern.ONE_ONE)
    assert advice.cost_ms == pytest.approx(fmean(game.planted_ms for game in games), rel=0.1)


def test_a_player_with_no_habit_is_told_of_none():
    assert advise(paces()) == []


def test_too_few_games_give_no_advice():
    assert advise(paces(*THREE_HABITS, count=FEWEST_GAMES - 1)) == []


def test_three_habits_come_by_their_cost_each_with_three_examples():
    games = paces(*THREE_HABITS)
    advice = advise(games)
    assert {each.habit for each in advice} == THREE_HABITS
    assert advice == sorted(advice, key=lambda each: -each.cost_ms)
    assert [len({example.game for example in each.examples}) for each in advice] == [3] * 3


def interrupted(replay, habit, ms):
    """The same game, with a pause before the first click of that habit."""
    first = [click.habit for click in finish(judge_clicks(replay))].index(habit)
    moves = [m._replace(ms=m.ms + ms * (n >= first)) for n, m in enumerate(replay.record.moves)]
    return Replay.of(replay.record.changed(moves=moves), moves[-1].ms)


@pytest.mark.parametrize("habit", [Habit.IDLE_CHORDS, Habit.LEAVING])
def test_one_interruption_neither_hides_a_habit_nor_raises_its_cost(habit):
    games = paces(*THREE_HABITS)
    costs = {each.habit: pytest.approx(each.cost_ms, rel=0.05) for each in advise(games)}
    games[0] = finish(pace_of(interrupted(simulated(0, THREE_HABITS), habit, 60_000)))
    assert {each.habit: each.cost_ms for each in advise(games)} == costs


def test_a_game_left_running_is_left_out_and_few_earlier_wins_are_not_compared(tmp_path):
    usual = simulated(0, THREE_HABITS)
    replays = [usual, usual, interrupted(usual, Habit.LEAVING, 900_000), usual]
    wins = [Win(row, row, 1) for row in range(4)]
    found = finish(report(Periods(wins[:3], wins[3:], True), replays.__getitem__, tmp_path / "c"))
    assert (found.recent[:2], found.earlier) == ((2, usual.figures.time_ms), None)


def test_a_merge_of_names_alone_tells_of_no_progress(home, tmp_path):
    (path := tmp_path / "game.evf").write_bytes(evf(4))
    sweeper(home, "import", "--as-me", path)
    sweeper(home, "backup", backup := tmp_path / "backup.db")
    assert "Progress" not in sweeper(tmp_path / "other", "import", backup).stdout
    assert read_store(tmp_path / "other", History.own_names).answer


def test_the_last_30_days_stand_beside_the_30_before(player):
    for count, days_ago in ((11, 29), (3, 31), (2, 59), (4, 61), (1, -2)):
        store_wins(player, count, days_ago=days_ago, boards=1)
    assert sizes(player) == (11, 5, True)


def test_the_latest_games_stand_in_where_few_are_recent(player):
    store_wins(player, 2, boards=1)
    store_wins(player, 40, days_ago=900, boards=1)
    assert sizes(player) == (30, 12, False)


def test_imported_wins_count_only_under_the_players_names(player):
    store_wins(player, 3, name="Ada")
    store_wins(player, 2, THREE_HABITS, name="ADA")
    assert sizes(player)[0] == 0
    player.store.keep_entries([names.answer("Ada", True, 1)])
    assert sizes(player)[0] == 3
    player.store.keep_entries([names.answer("Ada", False, 2)])
    assert sizes(player)[0] == 0


def test_the_two_sizes_of_beginner_never_mix(player, home):
    store_wins(player, 3, name="Ada", level=COMPETITION_BEGINNER)
    player.store.keep_entries([names.answer("Ada", True, 1)])
    win(player)
    player.choose(mode=Mode.COMPETITION)
    win(player)
    assert (sizes(player, BEGINNER)[0], sizes(player, COMPETITION_BEGINNER)[0]) == (1, 4)
    assert json.loads(sweeper(home, "pace", "--json").stdout)["recent"]["games"] == 4


def test_a_game_in_a_deleted_games_row_is_judged_anew(player, tmp_path):
    def time_of_the_only_win(replay):
        row = GameRow.imported(Replay.of(replay.record, replay.figures.time_ms, Origin("X", "Ada")))
        with database.writing(player.store.folder / "games.db", 5) as connection:
            connection.execute("DELETE FROM games")
            rows.add(connection, [row])
        with player.store.history() as history:
            found = report(periods_of(player), history.replay_in_row, tmp_path / "cache")
            return finish(found).recent.time_ms

    player.store.keep_entries([names.answer("Ada", True, 1)])
    assert sizes(player)[0] == 0
    for replay in (simulated(0, frozenset()), simulated(0, THREE_HABITS)):  # on the same board
        assert time_of_the_only_win(replay) == replay.figures.time_ms


def test_another_version_judges_every_game_anew(tmp_path, monkeypatch):
    load = Mock(return_value=simulated(0, THREE_HABITS))
    for version, judged in (("1", 1), ("1", 1), ("2", 2)):
        monkeypatch.setattr("sweeper.pace.report.__version__", version)
        finish(report(Periods([Win(1, 1, 1)], [], True), load, tmp_path / "cache"))
        assert load.call_count == judged


def test_losses_and_practice_do_not_count(player):
    win(player)
    player.new_game()
    lose(player)
    player.controller.run(Command.RETRY)
    player.open(player.record.start)
    win(player)
    assert (sizes(player, BEGINNER)[0], sizes(player)[0]) == (1, 0)


@pytest.mark.parametrize("damage", [None, b"", b"[1]", b'{"0.1": {}}', b"\xff"])
def test_each_game_is_judged_once_unless_the_cache_is_damaged(player, damage):
    def look():
        with player.store.history() as history:
            load = Mock(wraps=history.replay_in_row)
            return finish(report(periods_of(player), load, cache)), load.call_count

    store_wins(player, 3, THREE_HABITS, boards=3)
    cache = cache_of(paths.cache_folder(), EXPERT)
    first, count = look()
    assert count == 3
    if damage is not None:
        cache.write_bytes(damage)
    assert look() == (first, 0 if damage is None else 3)
    store_wins(player, 1, days_ago=0)
    assert look()[1] == 1


def test_the_command_prints_the_clicks_of_a_file(home, tmp_path):
    (path := tmp_path / "game.evf").write_bytes(evf(4))
    found = json.loads(sweeper(home, "pace", path, "--json").stdout)
    parts = {
        name: found.pop(f"{name}_ms") for name in ("plain", "jump", "pattern", "guess", "waste")
    }
    assert list(found) == ["time_ms", "moves"]
    assert sum(parts.values()) == found["time_ms"] > 0
    assert {tuple(move) for move in found["moves"]} == {("cell", "ms", "kind", "pattern")}
    for kind, ms in parts.items():
        assert sum(move["ms"] for move in found["moves"] if move["kind"] == kind) == ms
    assert "Plain moves" in sweeper(home, "pace", path).stdout


def test_the_command_prints_the_advice_for_a_level(home, player):
    assert "advice appears here" in sweeper(home, "pace", "--level", "Expert").stdout
    store_wins(player, FEWEST_GAMES, THREE_HABITS, days_ago=1000)
    assert "Chords that do nothing" in sweeper(home, "pace", "--level", "expert").stdout
    found = json.loads(sweeper(home, "pace", "--level", "expert", "--json").stdout)
    assert {each["habit"] for each in found["advice"]} == THREE_HABITS
    assert (found["recent"]["games"], found["earlier"]) == (FEWEST_GAMES, None)
