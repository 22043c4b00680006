"""A hint and the odds share the cells of a terminal."""

from sweeper.terminal.pane import Pane
from tests.support.player import record_of


def test_a_tall_cell_has_its_groups_letter_above_its_odds(player):
    pane = Pane(player.controller, None, colour=False)
    player.begin(record_of(".*.*.", ".....", ".....", ".....", "....."))
    player.open(24)
    for key in "OII":
        pane.press(key, "")
    while pane.session.busy:
        pane.tick()
    rows = ["".join(text for text, _ in row) for row in pane.sheet().runs()]
    y = next(y for y, row in enumerate(rows) if "░A" in row)
    assert "%" in rows[y + 1][rows[y].index("░A") :][:5]
