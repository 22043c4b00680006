"""A place in a replay, and the ways to move it."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

from sweeper.game.record import PATH_UNITS, Move
from sweeper.game.replay import Replay
from sweeper.rules import Board, Change

_KEEP_EVERY = 32  # moves between the boards that are kept, so a seek replays fewer than this
_TRACE_MS = 5000
_STILL_MS = 120  # between pointer samples further apart than this, the pointer was at rest


class Playhead:
    """The moment of a replay that is on show, with the board at that moment."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.moves: list[Move] = []  # those that changed the board
        self._numbers: list[int] = []  # their places among all moves
        self._kept = [replay.record.first_board()]
        for number, (board, outcome) in enumerate(replay.record.play()):
            if outcome.changed:
                self.moves.append(replay.record.moves[number])
                self._numbers.append(number)
                if not len(self.moves) % _KEEP_EVERY:
                    self._kept.append(board)
        self.board = self._kept[0]
        self.made = 0  # how many of `moves` are on the board
        self.ms = 0.0

    @property
    def length_ms(self) -> int:
        return self.replay.figures.time_ms

    @property
    def at_end(self) -> bool:
        return self.made == len(self.moves) and self.ms >= self.length_ms

    @property
    def next_move(self) -> Move | None:
        return self.moves[self.made] if self.made < len(self.moves) else None

    @property
    def record_moves_made(self) -> int:
        return self._numbers[self.made - 1] + 1 if self.made else 0

    def board_after(self, made: int) -> Board:
        board = self._kept[made // _KEEP_EVERY]
        for move in self.moves[made - made % _KEEP_EVERY : made]:
            board = board.apply(move.action, move.cell)[0]
        return board

    def go_to_move(self, made: int) -> None:
        self.made = min(max(made, 0), len(self.moves))
        self.board = self.board_after(self.made)
        self.ms = self.moves[self.made - 1].ms if self.made else 0

    def seek(self, ms: float) -> None:
        self.go_to_move(bisect_right(self.moves, ms, key=attrgetter("ms")))
        self.ms = min(max(ms, 0), self.length_ms)

    def step(self) -> list[Change]:
        """Makes the next move, if there is one."""
        if not (move := self.next_move):
            self.ms = self.length_ms
            return []
        before = self.board
        self.board, outcome = before.apply(move.action, move.cell)
        self.made, self.ms = self.made + 1, move.ms
        return [Change(before, self.board, outcome)]

    def advance(self, ms: float) -> list[Change]:
        until, changes = min(self.ms + ms, self.length_ms), []
        while self.next_move and self.next_move.ms <= until:
            changes += self.step()
        self.ms = until
        return changes

    def trace(self) -> list[tuple[float, float]]:
        """Where the pointer has been in the last few seconds, in cells."""
        path, time = self.replay.record.path, attrgetter("ms")
        first = bisect_left(path, self.ms - _TRACE_MS, key=time)
        recent = path[first : bisect_right(path, self.ms, key=time)]
        return [((x + 0.5) / PATH_UNITS, (y + 0.5) / PATH_UNITS) for _, x, y in recent]

    def pointer(self) -> tuple[float, float] | None:
        """In cells; None in a game without a mouse."""
        path = self.replay.record.path
        if not path:
            return None
        index = min(bisect_left(path, self.ms, key=attrgetter("ms")), len(path) - 1)
        start, end = path[max(index - 1, 0)], path[index]
        to_go = min(max((end.ms - self.ms) / min(max(end.ms - start.ms, 1), _STILL_MS), 0), 1)
        x, y = end.x + (start.x - end.x) * to_go, end.y + (start.y - end.y) * to_go
        return (x + 0.5) / PATH_UNITS, (y + 0.5) / PATH_UNITS
