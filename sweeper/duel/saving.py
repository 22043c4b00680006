"""A duel as its journal holds it, and its result as an entry of the history."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sweeper.duel.computer import Strength
from sweeper.duel.rules import FULL, QUICK, Duel
from sweeper.store.entry_table import DUEL_PREFIX, Entry
from sweeper.store.in_progress.journal import StoredJournal
from sweeper.store.in_progress.lines import Line

PREFIX, SUFFIX = DUEL_PREFIX, ".duel"  # of the entries' keys, and of the journals' names
FRIEND = "friend"
RIVALS = (FRIEND, *(each.value for each in Strength))
PLAYER, COMPUTER = 0, 1  # the sides, against the computer

Results = Mapping[str, str]  # the entries' values by their keys


class SavedDuel(NamedTuple):
    duel: Duel
    mines: frozenset[int]
    rival: str
    began_at: int  # the Unix milliseconds by which the duel is known
    played_at: int
    cursor: int
    tally_before: tuple[int, int] = (0, 0)  # the evening's wins of each side
    is_given_up: bool = False

    @property
    def strength(self) -> Strength | None:
        return None if self.rival == FRIEND else Strength(self.rival)

    @property
    def winner(self) -> int | None:
        return COMPUTER if self.is_given_up and self.strength else self.duel.winner

    @property
    def is_over(self) -> bool:
        return self.is_given_up or self.duel.winner is not None

    @property
    def is_at_stake(self) -> bool:
        """Whether it is under way. The computer's opening miss alone does not count."""
        tries = (
            each.found or each.player == PLAYER or not self.strength for each in self.duel.tries
        )
        return any(tries) and not self.is_over

    @property
    def tally(self) -> tuple[int, int]:
        first, second = self.tally_before
        return first + (self.winner == 0), second + (self.winner == 1)

    @property
    def key(self) -> str:
        return f"{PREFIX}{self.began_at}"

    @property
    def progress(self) -> int:
        """Orders a duel's versions: by their tries, then those played to the end, a win last."""
        if self.duel.winner is None:
            return len(self.duel.tries)
        return self.duel.board.level.area + (self.duel.winner == PLAYER)

    def entry(self) -> Entry:
        result = {PLAYER: "won", COMPUTER: "lost", None: "abandoned"}[self.winner]
        # One duel may end on two machines, and the history keeps the later entry. Dating it by
        # its progress lets the further version stand, whatever either clock says.
        return Entry(self.key, self.began_at + self.progress, f"{self.rival} {result}")

    def facts(self) -> Line:
        duel = self.duel
        return {
            **{name: value for name, value in self._asdict().items() if value is not duel},
            "is_quick": duel.board.level == QUICK,
            "first": duel.tries[0].player if duel.tries else duel.turn,
            "cells": [each.cell for each in duel.tries],
        }


def read(journal: StoredJournal) -> SavedDuel | None:
    """None for a journal that holds no duel which can be played."""
    facts = journal.facts
    try:
        duel = Duel.new(QUICK if facts["is_quick"] else FULL, facts["mines"], facts["first"])
        for cell in facts["cells"]:
            duel, _ = duel.tried(cell)
        saved = SavedDuel(duel, *(facts[name] for name in SavedDuel._fields[1:]))
        first, second = saved.tally_before
        saved = saved._replace(mines=frozenset(saved.mines), tally_before=(first, second))
    except (LookupError, TypeError, ValueError):
        return None
    return saved if _can_be_played(saved) else None


def _can_be_played(saved: SavedDuel) -> bool:
    level = saved.duel.board.level
    numbers = saved.began_at, saved.played_at, saved.cursor, saved.duel.turn, *saved.tally_before
    return (
        saved.rival in RIVALS
        and all(isinstance(each, int) for each in numbers)
        and saved.duel.turn in (PLAYER, COMPUTER)
        and len(saved.mines) == level.mines
        and all(cell in range(level.area) for cell in (saved.cursor, *saved.mines))
    )


def standing(
    journals: Iterable[StoredJournal], entries: Iterable[Entry]
) -> tuple[SavedDuel | None, Results]:
    """The duel to show, and all results. After a kill or a sync, some are only in a journal."""
    duels = [saved for each in journals if (saved := read(each))]
    endings = [*entries, *(each.entry() for each in duels if each.is_over)]
    latest = {each.key: each for each in sorted(endings)}
    for saved in duels:  # giving up a stale copy does not end a version that has gone further
        if saved.key in latest and latest[saved.key].written_at < saved.entry().written_at:
            del latest[saved.key]
    results = {key: each.value for key, each in latest.items()}
    return _current(duels, results), results


def wins_and_losses(results: Results, rival: str) -> tuple[int, int]:
    values = list(results.values())
    return values.count(f"{rival} won"), values.count(f"{rival} lost")


def _current(duels: list[SavedDuel], results: Results) -> SavedDuel | None:
    """The duel to show, of those in the journals from the oldest on.

    A synced folder may hold several duels, and several versions of each. One that is under way
    comes first, in its furthest version, unless it has ended elsewhere.
    """
    latest_first = sorted(duels, key=lambda each: each.began_at)[::-1]
    valid = [each for each in latest_first if each.is_over or each.key not in results]
    if waiting := [each for each in valid if each.is_at_stake]:
        versions = (each for each in waiting if each.key == waiting[0].key)
        return max(versions, key=lambda each: each.progress)
    return next(iter(valid), None)
