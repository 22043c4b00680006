from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.game.deal import deal
from sweeper.game.record import Record
from sweeper.levels import BEGINNER, EXPERT, INTERMEDIATE, Level
from sweeper.rules import Action, State
from tests.support.player import record_of
from tests.support.strategies import games


class NaiveGame:
    """The rules again, as plainly as they can be written, sharing no code with the game."""

    def __init__(self, width, height, mines):
        self.cells = [(x, y) for y in range(height) for x in range(width)]
        self.mines = {self.cells[mine] for mine in mines}
        self.open, self.flags, self.questions = set(), set(), set()

    def around(self, a):
        return {b for b in self.cells if max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1}

    def number(self, cell):
        return len(self.around(cell) & self.mines)

    def state(self):
        if self.open & self.mines:
            return "lost"
        if len(self.open) + len(self.mines) == len(self.cells):
            return "won"
        return "playing" if self.open else "ready"

    def reveal(self, cell):
        if cell not in self.open | self.flags:
            self.open.add(cell)
            if cell not in self.mines and self.number(cell) == 0:
                for near in self.around(cell):
                    self.reveal(near)

    def play(self, action, cell):
        if self.state() in ("won", "lost"):
            return
        if action is Action.OPEN:
            self.reveal(cell)
        elif action is Action.CHORD:
            if cell in self.open and len(self.around(cell) & self.flags) == self.number(cell):
                for near in self.around(cell):
                    self.reveal(near)
        elif cell in self.flags:
            self.flags.remove(cell)
            self.questions |= {cell} if action is Action.MARK else set()
        elif cell in self.questions:
            self.questions.remove(cell)
        elif cell not in self.open:
            self.flags.add(cell)

    def seen(self, cell):
        state, mine = self.state(), cell in self.mines
        if cell in self.open:
            return "!" if mine else str(self.number(cell))
        if cell in self.flags:
            return "x" if state == "lost" and not mine else "F"
        if mine and state in ("won", "lost"):
            return "F" if state == "won" else "*"
        return "?" if cell in self.questions else "#"


@given(games())
def test_every_move_agrees_with_the_naive_model(record):
    model = NaiveGame(*record.level[:2], record.mines)
    for move, (board, outcome) in zip(record.moves, record.play(), strict=True):
        before = set(model.open)
        model.play(move.action, model.cells[move.cell])
        seen = "".join(map(model.seen, model.cells))
        assert board.view.decode() == seen
        assert board.state == model.state()
        assert board.mines_left == len(model.mines) - seen.count("F") - seen.count("x")
        opened = [cell for ring in (*outcome.rings, outcome.hit) for cell in ring]
        assert sorted(model.cells[cell] for cell in opened) == sorted(model.open - before)


@given(games())
def test_laying_the_mines_at_the_first_open_or_before_gives_the_same_board(record):
    board = record.first_board()._replace(truth=b"")
    for move in record.moves:
        if move.action is Action.OPEN:
            board = board.laid(record.mines)
        board = board.apply(move.action, move.cell)[0]
    assert board.laid(record.mines) == record.last_board()


@pytest.mark.parametrize("level", [BEGINNER, INTERMEDIATE, EXPERT, Level(9, 9, 72)])
@given(
    x=st.sampled_from([0, 1, 4, -2, -1]), y=st.sampled_from([0, 1, 4, -2, -1]), seed=st.integers()
)
def test_the_first_open_is_an_opening_in_corners_and_on_edges(level, x, y, seed):
    start = level.cell(x % level.width, y % level.height)
    mines = deal(level, start, Random(seed))
    assert len(mines) == level.mines
    assert all(0 <= mine < level.area and level.distance(start, mine) > 1 for mine in mines)


def test_mines_fall_evenly():
    rng = Random(1)
    counts = Counter(mine for _ in range(7200) for mine in deal(BEGINNER, 40, rng))
    assert len(counts) == 72
    assert all(880 < count < 1120 for count in counts.values())  # 1000, and four deviations


def test_flagging_every_mine_does_not_win():
    board = record_of("*.*", "...", "...").first_board()
    for action, cell in [(Action.OPEN, 8), (Action.FLAG, 0), (Action.FLAG, 2)]:
        board, _ = board.apply(action, cell)
    assert (board.state, board.mines_left) == (State.PLAYING, 0)
    assert board.apply(Action.OPEN, 1)[0].state is State.WON


def test_a_chord_with_a_misplaced_flag_sets_off_the_mine():
    board = record_of("*..*", "....", "...*").first_board()
    for action, cell in [(Action.OPEN, 5), (Action.FLAG, 1), (Action.FLAG, 3), (Action.CHORD, 5)]:
        board, outcome = board.apply(action, cell)
    assert outcome.hit == [0]
    assert board.rows == ["!x1F", "112#", "001*"]


def test_a_flood_spreads_ring_by_ring_and_needs_no_recursion():
    level = Level(200, 200, 1)
    board, outcome = Record(level, frozenset({level.area - 1})).first_board().apply(Action.OPEN, 0)
    assert board.state is State.WON
    assert all(level.distance(0, c) == n for n, ring in enumerate(outcome.rings) for c in ring)
