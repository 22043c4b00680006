"""The values that go into the store and come out of it."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sweeper.base.errors import SweeperError
from sweeper.game.figures import Figures
from sweeper.game.record import DAILY_GRACE_DAYS, Kind, Practice, Record, parse_kind
from sweeper.levels import Level, parse_level
from sweeper.rules import Board
from sweeper.store.entry_table import Entry

_MOST_ZOOMS = 10


class ResumeState(NamedTuple):
    """How the player left things, beside the game itself."""

    cursor: int = 0
    elapsed_ms: int = 0
    paused: bool = False
    kind: str = ""  # the level and mode that the settings last asked for
    window_width: int = 0
    window_height: int = 0
    fullscreen: bool = False
    # Tile sizes in logical pixels, by the level's name. Any other level fits the window.
    zooms: Mapping[str, int] = {}
    custom: str = ""  # the name of the custom level that was chosen last
    flag_mode: bool = False
    maximised: bool = False
    monitor: str = ""  # the one that the window was on, by its corner, such as "1920,0"
    in_arcade: bool = False  # whether Arcade was open above the game
    in_duel: bool = False  # likewise

    @property
    def last_kind(self) -> Kind | None:
        try:
            return parse_kind(self.kind)
        except SweeperError:
            return None

    @property
    def last_custom(self) -> Level | None:
        try:
            return parse_level(self.custom)
        except SweeperError:
            return None

    def zooms_with(self, level: Level, zoom: int | None) -> dict[str, int]:
        """The zooms, with this level's set or removed.

        Only the latest few are kept, because they must fit the fixed length of an autosave's first
        line.
        """
        others = [each for each in self.zooms.items() if each[0] != level.name]
        return dict([*others, *([(level.name, zoom)] if zoom else [])][-_MOST_ZOOMS:])

    def fitted_to(self, record: Record) -> "ResumeState":
        """This state made valid for the record, since a crash or damage may have left it wrong."""
        level = record.level
        return self._replace(
            cursor=self.cursor if self.cursor < level.area else level.centre,
            elapsed_ms=max(self.elapsed_ms, record.moves[-1].ms if record.moves else 0),
        )


class Ending(NamedTuple):
    result: str  # won, lost or abandoned
    figures: Figures


class Saved(NamedTuple):
    """The current game."""

    record: Record
    board: Board
    resume_state: ResumeState
    ending: Ending | None = None


class Best(NamedTuple):
    best_ms: int | None = None
    won: int = 0

    def after_win(self, time_ms: int) -> "Best":
        return Best(time_ms if self.best_ms is None else min(time_ms, self.best_ms), self.won + 1)


class Scores(NamedTuple):
    """What the player has achieved: the records of each kind of game, and the daily boards."""

    bests: dict[Kind, Best]
    dailies: dict[int, bool]  # for each day begun: whether the first attempt was won, unaided
    streaks: dict[Kind, int]  # wins in a row, up to the latest game
    won_days: set[int]  # won at any attempt
    unaided_days: set[int]  # won at any attempt, without help
    won_without_flags: frozenset[Kind]

    @classmethod
    def none(cls) -> "Scores":
        return cls({}, {}, {}, set(), set(), frozenset())

    def daily_streak(self, today: int, in_play: int | None) -> int:
        """How many daily boards in a row were won. One that may yet be won breaks no streak.

        Counting goes back from tomorrow, not from today: after a flight west, the player may have
        won the board of a date that has not yet begun there.
        """
        day = today + 1
        while day == in_play or (day not in self.dailies and day >= today - DAILY_GRACE_DAYS):
            day -= 1
        return self.days_won_until(day)

    def days_won_until(self, day: int) -> int:
        return next(days for days in count() if not self.dailies.get(day - days))

    def has_a_gap_before(self, day: int) -> bool:
        """Whether the day before `day` is unplayed, and the day before that was won."""
        return day - 1 not in self.dailies and bool(self.dailies.get(day - 2))

    def including(self, record: Record, ending: Ending | None) -> "Scores":
        """These scores with one more game, which may still be in progress."""
        bests, dailies, streaks, won_days, unaided_days, without_flags = self
        kind = record.kind
        counts = not record.practice and record.day not in dailies
        won = ending is not None and ending.result == "won" and counts
        if ending and counts:
            streaks = streaks | {kind: streaks.get(kind, 0) + 1 if won else 0}
        if ending and won:
            bests = bests | {kind: bests.get(kind, Best()).after_win(ending.figures.time_ms)}
            if not (ending.figures.right and record.has_a_flag()):
                without_flags |= {kind}
        if record.day and record.started_at:
            dailies = {record.day: won} | dailies
        if record.day and ending and ending.result == "won":
            won_days = won_days | {record.day}
            if Practice.HELPED not in record.practice:
                unaided_days = unaided_days | {record.day}
        return Scores(bests, dailies, streaks, won_days, unaided_days, without_flags)


class Damage(NamedTuple):
    """How many games were saved from a damaged file, and how many were lost."""

    path: Path  # where the file is, or is kept
    saved: int
    lost: int
    all_counted: bool  # if False, more games may be lost without a trace


class DamagedAutosave(NamedTuple):
    path: Path  # where a copy of the damaged file is kept


class StaleLog(NamedTuple):
    """A write-ahead log that does not belong to the `games.db` beside it.

    A release with format 1 crashed and left the log, and the file was replaced afterwards.
    """

    added: int  # the games that the log held whole, and the file did not
    current_game_kept: bool


Repair = Damage | DamagedAutosave | StaleLog


class ConflictedCopy(NamedTuple):
    """Another version of the history, which a program that syncs the folder has set aside."""

    path: Path
    # What an import adds: the games and the stubs of deleted ones, and the later entries.
    keys: Sequence[tuple[int, int]]
    entries: Sequence[Entry]
    # The same, summed up for the question that the player is asked.
    games: int
    scores: int
    has_learn_progress: bool
    has_duels: bool
    has_names: bool


class BackedUp(NamedTuple):
    path: Path
    games: int
    damage: Damage | None
    has_progress: bool  # in Learn, Arcade or Duel


class Imported(NamedTuple):
    added: int
    known: int  # the games that the history had already
    damage: Damage | None
    has_progress: bool  # in Learn, Arcade or Duel, that the history lacked
    claimed: frozenset[str]  # the names that have become the player's own
    players: set[str]  # the names of its imported games
