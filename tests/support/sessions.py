"""Plays the real game with no front end, on a clock that the caller moves."""

from pathlib import Path

from sweeper.game.record import Record
from sweeper.levels import Level
from sweeper.play.session import Session
from sweeper.rules import OPENABLE
from sweeper.settings.file import SettingsFile
from sweeper.store.store import Store

TWO_MINES = ("*....", ".....", ".....", ".....", "....*")


class ManualClock:
    def __init__(self):
        self.seconds = 100.0

    def __call__(self):
        return self.seconds


def new_session(home, seed=None, **settings):
    home, now = Path(home), ManualClock()
    store, settings_file = Store(home, now), SettingsFile(home / "settings.toml")
    if settings:
        settings_file.change(**settings)
    session = Session(store, settings_file, seed, now)
    session.rng.seed(2)
    return session


def pass_time(session, seconds):
    for _ in range(round(seconds / 0.05)):
        session.now.seconds += 0.05
        session.tick()


def settle(session):
    while session.busy:
        session.tick()
    session.store.wait()


def record_of(*rows):
    """A game on a drawn layout, with * for a mine."""
    mines = frozenset(cell for cell, mark in enumerate("".join(rows)) if mark == "*")
    return Record(Level(len(rows[0]), len(rows), len(mines)), mines)


def closed_safe(record, board):
    cells = range(board.level.area)
    return [cell for cell in cells if board.view[cell] in OPENABLE and cell not in record.mines]


def begin(session):
    session.open(session.cursor)
    assert session.in_progress


def win(session, seconds_a_move=0.1):
    if session.record.mines is None:
        begin(session)
    while not session.board.finished:
        pass_time(session, seconds_a_move)
        session.open(closed_safe(session.record, session.board)[0])


def lose(session):
    if session.record.mines is None:
        begin(session)
    session.open(next(m for m in sorted(session.record.mines) if session.board.view[m] in OPENABLE))
