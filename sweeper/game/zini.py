"""ZiNi: a greedy estimate of the fewest clicks that clear a board with flags and chords.

The method is Elmar Zimmermann's and Christoph Nikolaus's. Ties go to the first cell column by
column, as in ms_toollib.
"""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush

from sweeper.game.figures import units
from sweeper.rules import MINE, ZERO, Action, Board


def zini(board: Board) -> int:
    return sum(1 for _ in zini_clicks(board))


def zini_clicks(board: Board) -> Iterator[tuple[Action, int]]:
    """The clicks of a player who makes the best chord, or else opens the next 3BV unit."""
    game = _Game(board)
    lone = (cell for cell in game.order if game.is_unit(cell))
    while game.closed:
        if (cell := game.best_chord()) is None:
            game.open(cell := next(each for each in lone if each in game.closed))
            yield Action.OPEN, cell
            continue
        mines = game.unflagged_around(cell)
        if cell in game.closed:
            yield Action.OPEN, cell
        yield from ((Action.FLAG, mine) for mine in mines)
        yield Action.CHORD, cell
        game.flag(mines)
        for each in (cell, *board.level.neighbours[cell]):
            game.open(each)


class _Game:
    def __init__(self, board: Board) -> None:
        level, self._truth, self._neighbours = board.level, board.truth, board.level.neighbours
        self.closed = {cell for cell, truth in enumerate(board.truth) if truth != MINE}
        self.order = sorted(self.closed, key=level.xy)
        self._flags: set[int] = set()
        self._areas = [  # each opening with the numbers around it
            set(zeros).union(*(self._neighbours[zero] for zero in zeros))
            for zeros in units(board)[0]
        ]
        self._openings: dict[int, list[int]] = {}  # for each cell, its indexes into `_areas`
        for index, area in enumerate(self._areas):
            for cell in area:
                self._openings.setdefault(cell, []).append(index)
        self._opened: set[int] = set()  # the indexes of the openings that are open
        self._rank = {cell: rank for rank, cell in enumerate(self.order)}
        self._heap = [(-self._saving(cell), rank) for cell, rank in self._rank.items()]
        heapify(self._heap)

    def is_unit(self, cell: int) -> bool:
        """Whether a click on the cell solves one unit of 3BV."""
        return self._truth[cell] == ZERO or cell not in self._openings

    def unflagged_around(self, cell: int) -> list[int]:
        around = self._neighbours[cell]
        return [near for near in around if self._truth[near] == MINE and near not in self._flags]

    def best_chord(self) -> int | None:
        """The cell where a chord saves the most clicks. Outdated heap entries are skipped."""
        while self._heap and self._heap[0][0] <= 0:
            loss, rank = heappop(self._heap)
            if loss == -self._saving(cell := self.order[rank]):
                return cell
        return None

    def flag(self, mines: list[int]) -> None:
        self._flags.update(mines)
        self._weigh_again({near for mine in mines for near in self._neighbours[mine]})

    def open(self, cell: int) -> None:
        if cell not in self.closed:
            return
        cells = {cell}
        if self._truth[cell] == ZERO:
            (opening,) = self._openings[cell]
            self._opened.add(opening)
            cells = self._areas[opening]
        self.closed -= cells
        self._weigh_again(cells.union(self._neighbours[cell]))

    def _saving(self, cell: int) -> int:
        """The units that a chord here would solve, less the clicks that it takes."""
        openings = set(self._openings.get(cell, ())) - self._opened
        around = (cell, *self._neighbours[cell])
        lone = sum(near in self.closed and near not in self._openings for near in around)
        clicks = (cell in self.closed) + len(self.unflagged_around(cell)) + 1
        return len(openings) + lone - clicks

    def _weigh_again(self, cells: set[int]) -> None:
        for cell in cells & self._rank.keys():
            heappush(self._heap, (-self._saving(cell), self._rank[cell]))
