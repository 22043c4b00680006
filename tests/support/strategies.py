"""Random games, for Hypothesis."""

from hypothesis import strategies as st

from sweeper.game.record import Move, Record
from sweeper.levels import Level
from sweeper.rules import Action


@st.composite
def games(draw):
    width, height = draw(st.integers(1, 8)), draw(st.integers(1, 8))
    cells = st.integers(0, width * height - 1)
    mines = draw(st.frozensets(cells, max_size=width * height // 4))
    moves = draw(st.lists(st.tuples(st.sampled_from(Action), cells), max_size=60))
    if draw(st.booleans()):  # careful play lasts long enough to reach chords and wins
        opens = (Action.OPEN, Action.CHORD)
        moves = [(Action.FLAG if c in mines else opens[a % 2], c) for a, c in moves]
    timed = [Move(action, cell, 10 * index) for index, (action, cell) in enumerate(moves)]
    return Record(Level(width, height, len(mines)), mines, timed)
