"""Drills come from the player's own games, a handful a day."""

from datetime import date, timedelta
from random import Random
from types import SimpleNamespace

import pytest

from sweeper.base.job import finish
from sweeper.game.deal import deal
from sweeper.game.record import Move, Record
from sweeper.game.replay import Origin, Replay
from sweeper.learn.mistakes import games_to_search, search
from sweeper.learn.progress import Progress
from sweeper.levels import BEGINNER
from sweeper.rules import Action
from sweeper.store import database, entry_table, names, rows
from sweeper.store.history import History


def careless_game(seed):
    """It opens the cells in reading order until it hits a mine."""
    mines = deal(BEGINNER, BEGINNER.centre, Random(seed))
    moves = [Move(Action.OPEN, cell, 0) for cell in (BEGINNER.centre, *range(min(mines) + 1))]
    record = Record(BEGINNER, mines, moves, started_at=seed + 1)
    return rows.GameRow.imported(Replay.of(record, 1, Origin("X", "Bo")))._replace(practice=0)


@pytest.fixture
def connection():
    with database.empty() as connection:
        rows.add(connection, map(careless_game, range(30)))
        yield connection


def open_learn(connection, day=0):
    now = 10**12 + day * 86_400_000
    clock = SimpleNamespace(unix_ms=lambda: now, today=lambda: date(2026, 1, 1) + timedelta(day))
    history = History(connection)
    progress = Progress(history.entries(), lambda new: entry_table.add(connection, new), clock)
    finish(search(games_to_search(history, progress), progress))
    return progress


def answer(connection, is_own):
    entry_table.add(connection, names.answers(["Bo"], is_own, History(connection).entries(), 1))


@pytest.mark.parametrize("by_an_earlier_version", [False, True])
def test_drills_and_losses_come_and_go_with_the_name(connection, by_an_earlier_version):
    assert not open_learn(connection).drills()
    answer(connection, True)
    drills = set(open_learn(connection).drills())
    assert drills and open_learn(connection).losses()
    if by_an_earlier_version:
        connection.execute("DELETE FROM learning WHERE key GLOB 'source *'")
    answer(connection, False)
    progress = open_learn(connection)
    assert (progress.drills(), progress.losses()) == ([], [])
    answer(connection, True)
    assert set(open_learn(connection).drills()) == drills


def test_a_day_has_five_drills_and_those_that_were_begun_come_first(connection):
    answer(connection, True)
    progress = open_learn(connection)
    handful = progress.due()
    assert len(handful) == 5 < len(progress.drills())
    progress.note_answer(handful[0], was_right=False)
    assert len(progress.due()) == 5
    for drill in handful:
        progress.note_answer(drill, was_right=True)
    assert open_learn(connection).due() == []
    assert {each.name for each in open_learn(connection, 1).due()} == {
        each.name for each in handful
    }
