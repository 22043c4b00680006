"""The rules of a duel, as a pure function of its mines, who began, and the cells tried."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from sweeper.levels import Level
from sweeper.rules import CLOSED, Action, Board, Change

FULL, QUICK = Level(16, 16, 51), Level(11, 11, 25)


class Try(NamedTuple):
    player: int
    cell: int
    found: bool


class Duel(NamedTuple):
    """A duel at one moment. The players are 0 and 1, and a claimed mine is a blast on the board."""

    board: Board
    turn: int
    tries: tuple[Try, ...] = ()

    @classmethod
    def new(cls, level: Level, mines: Iterable[int], first: int) -> "Duel":
        board = Board.new(level).laid(mines)
        # With a safe cell to spare it is never won, which would flag the mines that are left.
        return cls(board._replace(survives_mines=True, safe_left=board.safe_left + 1), first)

    @property
    def to_win(self) -> int:
        return self.board.level.mines // 2 + 1

    @property
    def owners(self) -> dict[int, int]:
        return {each.cell: each.player for each in self.tries if each.found}

    @property
    def scores(self) -> tuple[int, int]:
        owners = list(self.owners.values())
        return owners.count(0), owners.count(1)

    @property
    def winner(self) -> int | None:
        return self.turn if self.scores[self.turn] >= self.to_win else None

    @property
    def streak(self) -> int:
        """The mines that the player has found in this turn."""
        misses = (back for back, each in enumerate(reversed(self.tries)) if not each.found)
        return next(misses, len(self.tries))

    @property
    def rows(self) -> list[str]:
        """The board's rows, with A and B for the two players' mines."""
        view = bytearray(self.board.view)
        for cell, player in self.owners.items():
            view[cell] = b"AB"[player]
        return self.board._replace(view=bytes(view)).rows

    def is_at_match_point(self, player: int) -> bool:
        return self.winner is None and self.scores[player] == self.to_win - 1

    def allows(self, cell: int) -> bool:
        return self.winner is None and self.board.view[cell] == CLOSED

    def tried(self, cell: int) -> tuple["Duel", Change]:
        """A mine is the player's, who goes again. Anything else opens, and the turn passes."""
        if not self.allows(cell):
            raise ValueError(cell)
        board, outcome = self.board.apply(Action.OPEN, cell)
        found = bool(outcome.hit)
        tries = (*self.tries, Try(self.turn, cell, found))
        after = Duel(board, self.turn if found else 1 - self.turn, tries)
        return after, Change(self.board, board, outcome)


def lay_mines(level: Level, rng: Random) -> frozenset[int]:
    """No cell is kept free, since the first try hopes for a mine."""
    return frozenset(rng.sample(range(level.area), level.mines))


def greatest_gift(duel: Duel) -> tuple[Try, int] | None:
    """The miss after which the rival found the most mines in a row, and how many those were."""
    gifts: list[tuple[Try, int]] = []
    for each in duel.tries:
        if not each.found:
            gifts.append((each, 0))
        elif gifts:
            gifts[-1] = gifts[-1][0], gifts[-1][1] + 1
    return max((gift for gift in gifts if gift[1]), key=lambda gift: gift[1], default=None)
