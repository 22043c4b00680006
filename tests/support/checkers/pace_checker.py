"""Gives each click its kind by the manual's rules. It imports nothing of the game.

It plays on plain sets, looks at the whole board for every click, and asks ms_toollib for the odds.
"""

import ms_toollib

OPEN, CHORD, FLAG, MARK = range(4)


def kinds_of(width, height, mines, moves):
    """`moves` are an action and a cell, which is negative off the board. All are by mouse."""
    game, kinds, last = _Game(width, height, set(mines)), [], None
    for action, cell in moves:
        kind = game.make(action, cell) if cell >= 0 and not game.is_over else "waste"
        if kind in ("plain", "pattern") and last is not None and game.distance(last, cell) > 2:
            kind = "jump"
        kinds.append(kind)
        last = cell if cell >= 0 else last
    return kinds


class _Game:
    def __init__(self, width, height, mines):
        self.width, self.height, self.mines, self.is_over = width, height, mines, False
        self.opened, self.flags, self.questions = set(), set(), set()
        self.near = [
            {
                row * width + column
                for row in range(max(y - 1, 0), min(y + 2, height))
                for column in range(max(x - 1, 0), min(x + 2, width))
                if (column, row) != (x, y)
            }
            for y in range(height)
            for x in range(width)
        ]

    def distance(self, one, other):
        places = divmod(one, self.width), divmod(other, self.width)
        return max(abs(a - b) for a, b in zip(*places, strict=True))

    def digit(self, cell):
        return len(self.near[cell] & self.mines)

    def make(self, action, cell):
        if action in (FLAG, MARK):
            return self.mark(action, cell)
        targets = {cell}
        if action == CHORD:
            is_ready = cell in self.opened and len(self.near[cell] & self.flags) == self.digit(cell)
            targets = self.near[cell] if is_ready else set()
        targets = targets - self.opened - self.flags
        if not targets:
            return "waste"
        kind = "guess" if targets & self.mines else self.reasoning(targets)
        self.is_over = bool(targets & self.mines)
        while targets and not self.is_over:
            self.opened |= targets
            targets = {c for each in targets if not self.digit(each) for c in self.near[each]}
            targets -= self.opened | self.flags
        self.is_over |= len(self.opened | self.mines) == len(self.near)
        return kind

    def mark(self, action, cell):
        if cell in self.opened:
            return "waste"
        if cell in self.flags | self.questions:
            self.questions -= {cell}
            self.questions |= {cell} & self.flags if action == MARK else set()
            self.flags -= {cell}
            return "plain"
        self.flags.add(cell)
        return "guess" if self.opened and cell not in self.mines else self.reasoning({cell})

    def reasoning(self, cells):
        if not self.opened:
            return "plain"
        around = {number: self.near[number] - self.opened for number in self.opened}
        mines = {c for n, closed in around.items() if len(closed) == self.digit(n) for c in closed}
        safe = {c for n, near in around.items() if len(near & mines) == self.digit(n) for c in near}
        if cells <= mines | safe:
            return "plain"
        shown = [self.digit(c) if c in self.opened else 10 for c in range(len(self.near))]
        rows = [shown[y * self.width :][: self.width] for y in range(self.height)]
        odds = ms_toollib.cal_probability_onboard(rows, len(self.mines))[0]
        chances = (odds[cell // self.width][cell % self.width] for cell in cells - mines - safe)
        return "pattern" if all(min(each, 1 - each) < 1e-12 for each in chances) else "guess"
