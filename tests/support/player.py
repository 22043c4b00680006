"""Plays the real game with no front end, on a clock that the caller moves."""

from datetime import datetime, timedelta
from operator import attrgetter
from pathlib import Path
from random import Random

from sweeper.control.controller import Controller
from sweeper.game.clock import SYSTEM_CLOCK, Clock
from sweeper.game.record import Record
from sweeper.levels import Level
from sweeper.rules import OPENABLE
from sweeper.settings.file import SettingsFile
from sweeper.store.store import Store

TWO_MINES = ("*....", ".....", ".....", ".....", "....*")


class ManualClock:
    """Its steady seconds move only when a test moves them. Its date is real, unless it is set."""

    def __init__(self):
        self.seconds = 100.0
        self.ahead_ms = 0  # of the real wall clock
        self._last_ms = 0
        self.clock = Clock(self, self._unix_ms)

    def __call__(self):
        return self.seconds

    def set_today(self, day, hour=12):
        moment = datetime(day.year, day.month, day.day) + timedelta(hours=hour)
        self.ahead_ms = round(moment.timestamp() * 1000) - SYSTEM_CLOCK.unix_ms()

    def _unix_ms(self):
        """Never the same twice, since no player begins two games in one millisecond."""
        ms = SYSTEM_CLOCK.unix_ms() + self.ahead_ms
        self._last_ms = self._last_ms + 1 if 0 <= self._last_ms - ms < 1000 else ms
        return self._last_ms


class Player:
    """The real controller, store and settings in `home`, with short names for what tests use."""

    def __init__(self, home, seed=None, now=None, **settings):
        home, self.now, self.rng = Path(home), now or ManualClock(), Random(2)
        self.store, settings_file = (
            Store(home, self.now.clock),
            SettingsFile(home / "settings.toml"),
        )
        if settings:
            settings_file.change(**settings)
        self.controller = Controller(settings_file, self.store, self.now.clock, seed, self.rng)
        self.session, self.close = self.controller.session, self.controller.close
        self.open, self.flag = self.session.open, self.session.flag
        self.move_cursor = self.session.move_cursor
        self.begin = self.new_game = self.session.begin

    game = property(attrgetter("session.game"))
    board = property(attrgetter("session.game.board"))
    record = property(attrgetter("session.game.record"))
    in_progress = property(attrgetter("session.game.in_progress"))
    cursor = property(attrgetter("session.cursor"))
    settings = property(attrgetter("controller.settings"))

    @property
    def best(self):
        return self.controller.saver.best(self.record.kind)

    def choose(self, **changes):
        """A new game of that level or mode, with no question."""
        self.session.begin()
        self.controller.switch_to(**changes)

    def events(self):
        """A list that collects the controller's events from now on."""
        self.controller.listen((events := []).append)
        return events


def pass_time(player, seconds):
    """Rounded to twentieths of a second, with a tick at least twice a second."""
    twentieths = round(seconds * 20)
    for passed in range(0, twentieths, 10):
        player.now.seconds += min(twentieths - passed, 10) / 20
        player.controller.tick()


def settle(player):
    """Until the solver and the store's worker have nothing left to do."""
    while player.session.busy:
        player.controller.tick()
    player.store.wait()


def record_of(*rows):
    """A game on a drawn layout, with * for a mine."""
    mines = frozenset(cell for cell, mark in enumerate("".join(rows)) if mark == "*")
    return Record(Level(len(rows[0]), len(rows), len(mines)), mines)


def closed_safe(record, board):
    cells = range(board.level.area)
    return [cell for cell in cells if board.view[cell] in OPENABLE and cell not in record.mines]


def certainly_safe(player):
    """By the odds on show."""
    return next(
        cell for cell, chance in player.session.coach.odds.on_the_edge.items() if not chance
    )


def begin(player):
    player.open(player.cursor)
    assert player.in_progress


def win(player, seconds_a_move=0.1):
    if player.record.mines is None:
        begin(player)
    while not player.board.finished:
        pass_time(player, seconds_a_move)
        player.open(closed_safe(player.record, player.board)[0])


def lose(player):
    if player.record.mines is None:
        begin(player)
    player.open(next(m for m in sorted(player.record.mines) if player.board.view[m] in OPENABLE))


# A click on 40 opens most of it. 0 is a mine beside a number, and 80 is safe but walled in.
BOARD = ("*........", *["........."] * 6, ".......**", ".......*.")
