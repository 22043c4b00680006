"""A player who cannot see: it presses keys, and knows only what it is told.

It imports nothing of the game, and does its own reasoning.
"""

import re
from itertools import permutations
from math import dist

PLACE = r"row (\d+), column (\d+)"
SIGNS = "; |water"  # a row that is all water may be a single run
ARROWS = ("Up", "Down", "Left", "Right")


class Listener:
    def __init__(self, press):
        """`press` takes the name of a key, and gives what was said in answer."""
        self._press = press
        self.at = self.height = self.mines_in_all = None
        self.cells, self.mines, self.last = {}, set(), ""

    def press(self, key):
        return self.hear(self._press(key), key)

    def hear(self, words, key=None):
        self.last = words
        if size := re.search(r"\d+ wide, (\d+) high", self.last):
            self.height, self.cells, self.mines = int(size[1]), {}, set()
            left = re.search(r"(\d+) mines left", self.last)
            self.mines_in_all = left and int(left[1])
        if (place := re.search(PLACE, self.last)) and (size or key in ARROWS):
            self.at = int(place[1]), int(place[2])
        return self.last

    def find(self, words, key):
        for _ in range(20):
            if words in self.last:
                return
            self.press(key)
        raise AssertionError(f"never heard {words!r}")

    def go_to(self, row, column):
        while self.at != (row, column):
            rows, columns = row - self.at[0], column - self.at[1]
            self.press(["Up", "Down"][rows > 0] if rows else ["Left", "Right"][columns > 0])

    def listen_to_every_row(self):
        rows = range(1, self.height + 1)
        for row in rows if self.at[0] <= self.height / 2 else reversed(rows):
            self.go_to(row, self.at[1])
            names = []
            said = re.fullmatch(rf"Row {row}: (.*)\.", self.press("z"))[1]
            # Where a cell has a sign, that follows its name after a comma.
            for part in said.split("; " if re.search(SIGNS, said) else ", "):
                name, times = re.fullmatch(r"([^,]*?)(?:, .*?)?(?: (\d+) times)?", part).groups()
                names += [name.replace("blank", "0")] * int(times or 1)
            self.cells |= {(row, column): name for column, name in enumerate(names, 1)}

    def clear_the_board(self, until):
        """Gives what was said to its last move."""
        while True:
            self.listen_to_every_row()
            for cell in sorted(self._safe_cells()) or [self._hinted()]:
                self.go_to(*cell)
                if self.last.startswith("closed") and until in self.press("Return"):
                    return self.last
                assert "You lost" not in self.last and "Here is why" not in self.last

    def clear_a_stage(self):
        """With no hints. A cell may have opened since its row was read, and ice takes a move."""
        while True:
            self.listen_to_every_row()
            for cell in sorted(self._safe_cells() or self._safe_by_trial()):
                self.go_to(*cell)
                while "The ice breaks" in self.press("Return"):
                    pass
                assert "guess" not in self.last and "You hit a mine" not in self.last, self.last
                if re.search("Perfect|Defeated", self.last):
                    return

    def _safe_by_trial(self):
        """A cell where a mine would contradict the numbers, or else the count of the mines."""
        closed = {cell for cell, name in self.cells.items() if name == "closed"} - self.mines
        clues, count = list(self._clues()), (closed, self.mines_in_all - len(self.mines))
        for reach in (1, 2, 4, 99):  # nearby numbers first, which is far quicker
            for cell in sorted(closed):
                near = [clue for clue in clues if any(dist(cell, c) <= reach for c in clue[0])]
                if not _can_hold([({cell}, 1), *near, *([count] if reach == 99 else [])]):
                    return {cell}
        raise AssertionError(f"nothing follows from what was heard: {self.cells}")

    def _safe_cells(self):
        while True:
            clues, known = list(self._clues()), len(self.mines)
            clues += [(b - a, n - m) for (a, m), (b, n) in permutations(clues, 2) if a < b]
            self.mines.update(*(cells for cells, mines in clues if len(cells) == mines))
            if len(self.mines) == known:
                return set().union(*(cells for cells, mines in clues if not mines))

    def _clues(self):
        for (row, column), name in self.cells.items():
            if name.isdigit():
                near = {(row + r, column + c) for r in (-1, 0, 1) for c in (-1, 0, 1)}
                closed = {cell for cell in near if self.cells.get(cell) in ("closed", "flag")}
                if closed - self.mines:
                    yield closed - self.mines, int(name) - len(closed & self.mines)

    def _hinted(self):
        """Follows hints, flagging what they prove to be mines, until one proves a cell safe."""
        for _ in range(200):
            kind = re.search(rf"Marked as (safe|mines): {PLACE}", self.press("i"))
            if kind and "Faint flags" not in self.last:
                self.go_to(*(cell := (int(kind[2]), int(kind[3]))))
                if kind[1] == "safe":
                    return cell
                self.press("f")
        raise AssertionError("no hint led to a safe cell")


def _can_hold(clues):
    """Whether mines can lie so that each set of cells has its count."""
    if not all(0 <= mines <= len(cells) for cells, mines in clues):
        return False
    clues = [(cells, mines) for cells, mines in clues if cells]
    if len(clues) < 2:
        return True
    cell = min(min(clues, key=lambda clue: (0 < clue[1] < len(clue[0]), len(clue[0])))[0])
    return any(
        _can_hold(
            [(cells - {cell}, mines - (is_a_mine and cell in cells)) for cells, mines in clues]
        )
        for is_a_mine in (False, True)
    )
