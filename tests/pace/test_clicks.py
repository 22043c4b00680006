"""The time and the kind of each click."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.base.job import finish
from sweeper.formats import read_replay
from sweeper.game.record import PATH_UNITS, Move, Point
from sweeper.game.replay import Origin, Replay
from sweeper.levels import EXPERT, INTERMEDIATE
from sweeper.pace.clicks import Habit, judge_clicks
from sweeper.rules import Action
from sweeper.solver.proofs import Pattern
from tests.formats.test_real_replays import EXPECTED, FOLDER
from tests.support.checkers.pace_checker import kinds_of
from tests.support.paces import THREE_HABITS, simulated
from tests.support.player import record_of
from tests.support.solving import careless_game
from tests.support.strategies import games

OPEN, CHORD, FLAG, _ = Action
# After a click on 34, the middle row reads 1 1 2 1 1 1 1, below two closed rows.
WALL = ("......*", ".*.*..*", ".......", ".......", ".......")


def by_mouse(record, time_ms=None):
    time_ms = max(move.ms for move in record.moves) if time_ms is None else time_ms
    return Replay.of(record, time_ms, Origin("Another program", "Ada"))


def judged(rows, *moves):
    timed = [Move(*move, 100 * number) for number, move in enumerate(moves)]
    return finish(judge_clicks(by_mouse(record_of(*rows).changed(moves=timed))))


def assert_the_checker_agrees(replay):
    record = replay.record
    expected = kinds_of(*record.level[:2], record.mines, [move[:2] for move in record.moves])
    assert [click.kind for click in finish(judge_clicks(replay))] == expected


@pytest.mark.parametrize(
    ("moves", "kind", "pattern"),
    [
        ([(OPEN, 16)], "waste", None),
        ([(OPEN, 16), (CHORD, 16)], "waste", None),
        ([(OPEN, 16), (OPEN, 2)], "guess", None),
        ([(OPEN, 16), (OPEN, 8)], "guess", None),
        ([(OPEN, 16), (FLAG, 9)], "guess", None),
        ([(OPEN, 16), (OPEN, 9)], "pattern", Pattern.ONE_TWO_ONE),
        ([(OPEN, 16), (FLAG, 10)], "pattern", Pattern.ONE_TWO_ONE),
        ([(OPEN, 9)], "jump", Pattern.ONE_TWO_ONE),
        ([(OPEN, 16), (FLAG, 10), (FLAG, 10)], "plain", None),
    ],
)
def test_a_click_is_the_first_kind_that_fits(moves, kind, pattern):
    last = judged(WALL, (OPEN, 34), *moves)[-1]
    assert (last.kind, last.pattern, last.ms) == (kind, pattern, 100)


def test_a_mine_that_one_number_shows_counts_without_a_flag():
    rows = ("...*", "..*.", "....", "....")
    assert [click.kind for click in judged(rows, (OPEN, 4), (OPEN, 2))] == ["plain", "plain"]


def test_a_flag_is_unused_until_a_chord_beside_it_opens_something():
    flags = (OPEN, 34), (FLAG, 8), (FLAG, 13)
    clicks = judged(WALL, *flags, (CHORD, 14), (CHORD, 14))
    assert [click.habit for click in clicks[1:]][::3] == [None, Habit.IDLE_CHORDS]
    assert clicks[2].habit is Habit.UNUSED_FLAGS


@pytest.mark.parametrize(
    ("start", "by_keys", "by_pointer"),
    [(23, "pattern", "pattern"), (19, "pattern", "jump"), (33, "jump", "jump")],
)
def test_keys_jump_only_where_the_arrows_need_more_presses(start, by_keys, by_pointer):
    moves = [Move(OPEN, 34, 0), Move(OPEN, start, 100), Move(OPEN, 9, 200)]
    record = record_of(*WALL).changed(moves=moves, paused_ms=0)
    pointed = record.changed(path=[Point(200, 2 * PATH_UNITS + 1, PATH_UNITS + 1)])
    kinds = [finish(judge_clicks(Replay.of(each, 200)))[-1].kind for each in (record, pointed)]
    assert kinds == [by_keys, by_pointer]


@given(games().filter(lambda record: record.moves), st.randoms(), st.integers(0, 1000))
def test_the_clicks_own_all_of_the_time_whatever_a_file_says(record, rng, time_ms):
    record.moves[:] = [move._replace(ms=rng.randrange(700)) for move in record.moves]
    clicks = finish(judge_clicks(replay := by_mouse(record, time_ms)))
    assert [click.cell for click in clicks] == [move.cell for move in record.moves]
    assert min(click.ms for click in clicks) >= 0
    assert sum(click.ms for click in clicks) == replay.figures.time_ms


@pytest.mark.parametrize("seed", range(4))
def test_the_checker_agrees_on_careless_games(seed):
    assert_the_checker_agrees(by_mouse(careless_game((EXPERT, INTERMEDIATE)[seed % 2], seed, 0.05)))


def test_the_checker_agrees_on_a_simulated_player():
    assert_the_checker_agrees(simulated(0, THREE_HABITS))


@pytest.mark.system
@pytest.mark.parametrize("name", [name for name in EXPECTED if name != "e03.evf"])  # a huge board
def test_the_checker_agrees_on_real_replays(name):
    assert_the_checker_agrees(read_replay(FOLDER / name))
