"""A place in a replay, and the ways to move it."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

from sweeper.game.figures import Figures
from sweeper.game.measures import Measures, Timeline
from sweeper.game.record import PATH_UNITS, Move
from sweeper.game.replay import Replay
from sweeper.rules import Board, Change

# Boards are kept every few moves, so that a seek replays few; but a huge game must fit in memory.
_LEAST_MOVES_BETWEEN_KEPT, _MOST_KEPT = 32, 500
_MOST_STEPS = 200  # the most moves animated at once; with more, playback jumps
_TRACE_MS = 5000
_TIME = attrgetter("ms")
_STILL_MS = 120  # between pointer samples further apart than this, the pointer was at rest


class Playhead:
    """The moment of a replay that is on show, with the board at that moment."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.moves: list[Move] = []  # only the moves that changed the board
        self._numbers: list[int] = []  # the index of each of `moves` in the record
        self._timeline = Timeline(replay)
        self._keep_every = max(_LEAST_MOVES_BETWEEN_KEPT, len(replay.record.moves) // _MOST_KEPT)
        self._kept = [replay.record.first_board()]
        for number, (board, outcome) in enumerate(replay.record.play()):
            if outcome.changed:
                self.moves.append(replay.record.moves[number])
                self._numbers.append(number)
                if not len(self.moves) % self._keep_every:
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

    def figures(self) -> tuple[Figures, Measures]:
        """The figures at this moment, counting the wasted clicks since the last move too."""
        moves = self.replay.record.moves
        before_next = self._numbers[self.made] if self.next_move else len(moves)
        made = bisect_right(moves, self.ms, self.record_moves_made, before_next, key=_TIME)
        return self._timeline.at(made, int(self.ms))

    def final_figures(self) -> tuple[Figures, Measures]:
        return self._timeline.at_the_end()

    def board_after(self, made: int) -> Board:
        board = self._kept[made // self._keep_every]
        for move in self.moves[made - made % self._keep_every : made]:
            board = board.apply(move.action, move.cell)[0]
        return board

    def go_to_move(self, made: int) -> None:
        self.made = min(max(made, 0), len(self.moves))
        self.board = self.board_after(self.made)
        self.ms = self.moves[self.made - 1].ms if self.made else 0

    def seek(self, ms: float) -> None:
        self.go_to_move(bisect_right(self.moves, ms, key=_TIME))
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
        if bisect_right(self.moves, until, key=_TIME) > self.made + _MOST_STEPS:
            self.seek(until)
        while self.next_move and self.next_move.ms <= until:
            changes += self.step()
        self.ms = until
        return changes

    def trace(self) -> list[tuple[float, float]]:
        """Where the pointer has been in the last few seconds, in cells."""
        path = self.replay.record.path
        first = bisect_left(path, self.ms - _TRACE_MS, key=_TIME)
        recent = path[first : bisect_right(path, self.ms, key=_TIME)]
        return [((x + 0.5) / PATH_UNITS, (y + 0.5) / PATH_UNITS) for _, x, y in recent]

    def pointer(self) -> tuple[float, float] | None:
        """The pointer's position now, in cells; None in a game played without a mouse."""
        path = self.replay.record.path
        if not path:
            return None
        index = min(bisect_left(path, self.ms, key=_TIME), len(path) - 1)
        start, end = path[max(index - 1, 0)], path[index]
        to_go = min(max((end.ms - self.ms) / min(max(end.ms - start.ms, 1), _STILL_MS), 0), 1)
        x, y = end.x + (start.x - end.x) * to_go, end.y + (start.y - end.y) * to_go
        return (x + 0.5) / PATH_UNITS, (y + 0.5) / PATH_UNITS
