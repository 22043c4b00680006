"""Games for the solver to play, and checks of it that share none of its code."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, count, islice, product
from random import Random

import ms_toollib

from sweeper.base.job import finish
from sweeper.game.deal import deal
from sweeper.game.record import Move, Record
from sweeper.levels import EXPERT, Level
from sweeper.rules import CLOSED, Action, Board, is_number
from sweeper.solver.counting import certain_from
from sweeper.solver.guess import best_guess
from sweeper.solver.hints import next_hint
from sweeper.solver.odds import solve
from sweeper.solver.position import Position


def dealt(level, start, seed):
    return Board.new(level).laid(deal(level, start, Random(seed))).apply(Action.OPEN, start)[0]


def play_by_odds(seed):
    """Each board of a classic Expert game that opens what is safe, or else the best guess."""
    board = dealt(EXPERT, EXPERT.cell(3, 3), seed)
    yield board
    while not board.finished:
        position = Position.seen(EXPERT, board.view)
        odds = finish(solve(position))
        for cell in odds.where(0) or [finish(best_guess(position, odds)).cell]:
            board = board.apply(Action.OPEN, cell)[0]
        yield board


def expert_positions(wanted):
    """From all stages of many games."""
    views = (b.view for seed in count() for b in list(play_by_odds(seed))[:-1][seed % 3 :: 3])
    return list(islice(views, wanted))


def peer_view(level, view):
    cells = [seen - ord("0") if is_number(seen) else 10 for seen in view]
    return [cells[start : start + level.width] for start in range(0, level.area, level.width)]


def around(level, cell):
    y, x = divmod(cell, level.width)
    return {
        row * level.width + column
        for row in range(max(y - 1, 0), min(y + 2, level.height))
        for column in range(max(x - 1, 0), min(x + 2, level.width))
    } - {cell}


def layouts_that_fit(level, view):
    closed = [cell for cell, seen in enumerate(view) if not is_number(seen)]
    numbers = [(around(level, c), int(chr(seen))) for c, seen in enumerate(view) if is_number(seen)]
    return [
        layout
        for layout in combinations(closed, level.mines)
        if all(len(cells.intersection(layout)) == digit for cells, digit in numbers)
    ]


def brute_force(level, view):
    """How many layouts fit, and in how many each cell is a mine."""
    layouts = layouts_that_fit(level, view)
    return len(layouts), Counter(cell for layout in layouts for cell in layout)


def chances_of_winning(level, view):
    """For each closed cell, with best play after opening it; by trying every order of moves."""

    def wins_after(cell, layouts, closed):
        outcomes = defaultdict(list)
        for layout in layouts:
            if cell not in layout:
                outcomes[len(around(level, cell).intersection(layout))].append(layout)
        return sum(wins(tuple(each), closed - {cell}) for each in outcomes.values())

    @cache
    def wins(layouts, closed):
        return 1 if len(layouts) == 1 else max(wins_after(c, layouts, closed) for c in closed)

    layouts = layouts_that_fit(level, view)
    closed = frozenset(cell for cell, seen in enumerate(view) if not is_number(seen))
    return {cell: wins_after(cell, layouts, closed) / len(layouts) for cell in closed}


def satisfiable(rules):
    """Whether mines can be laid so that each (cells, count) holds; by plain backtracking."""
    if any(not 0 <= need <= len(cells) for cells, need in rules):
        return False
    rules = [(cells, need) for cells, need in rules if cells]
    if len(rules) <= 1:
        return True
    cell = min(min(rules, key=lambda rule: (0 < rule[1] < len(rule[0]), len(rule[0])))[0])
    return any(
        satisfiable([(cells - {cell}, need - mine * (cell in cells)) for cells, need in rules])
        for mine in (0, 1)
    )


def logic_needed(level, start, mines):
    """Counts the places where "pairs", the "count" of mines, "longer" reasoning or a "guess" is
    the least that goes on. It plays on plain sets, and opens every certain cell each time."""
    near = [around(level, cell) for cell in range(level.area)]
    unknown, found, edge, to_open = set(range(level.area)), set(), set(), {start}
    needed = Counter()
    while True:
        assert not to_open & mines and found <= mines
        unknown -= to_open
        edge = {cell for cell in edge | to_open if near[cell] & unknown}
        if unknown <= mines:
            return needed
        rules = [(near[c] & unknown, len(near[c] & mines) - len(near[c] & found)) for c in edge]
        to_open = {cell for cells, need in rules if not need for cell in cells}
        flags = {cell for cells, need in rules if need == len(cells) for cell in cells}
        if not (to_open or flags):
            how, to_open, flags = _harder_step(level, rules, unknown, len(mines - found), mines)
            needed[how] += 1
            if how == "guess":
                return needed
        found |= flags
        unknown -= flags


def _harder_step(level, rules, unknown, mines_left, mines):
    if not mines_left:
        return "count", set(unknown), set()
    to_open, flags = set(), set()
    for (cells, need), (other, other_need) in product(rules, rules):
        if cells & other and need - other_need == len(cells - other):
            flags |= cells - other
            to_open |= other - cells
    if to_open or flags:
        return "pairs", to_open, flags
    # The odds are those of ms_toollib, for which a cell of 11 is a known mine.
    shown = [
        10 if cell in unknown else 11 if cell in mines else len(around(level, cell) & mines)
        for cell in range(level.area)
    ]
    rows = [shown[start : start + level.width] for start in range(0, level.area, level.width)]
    chances = [
        each for row in ms_toollib.cal_probability_onboard(rows, level.mines)[0] for each in row
    ]
    to_open = {cell for cell in unknown if chances[cell] < 1e-12}
    flags = {cell for cell in unknown if chances[cell] > 1 - 1e-12}
    return "longer" if to_open else "guess", to_open, flags


def cleared_by_logic(level, start, mines):
    """With no more than a normal no-guess board takes."""
    return set(logic_needed(level, start, mines)) <= {"pairs", "count"}


def tangled(side=60):
    """Numbers scattered all over a board link every cell to every other."""
    level = Level(side, side, side * side // 4)
    rng = Random(1)
    board = Board.new(level).laid(rng.sample(range(level.area), level.mines))
    for cell in range(level.area):
        if sum(level.xy(cell)) % 2 == cell % 2 == 0 and chr(board.truth[cell]) in "2345":
            board = board.apply(Action.OPEN, cell)[0]
    return board


def hint_for(mines, *rows):
    return finish(next_hint(Level(len(rows[0]), len(rows), mines), "".join(rows).encode(), 0))


def careless_game(level, seed, carelessness):
    """A won game that opens what is safe and guesses luckily, now and then without need."""
    rng = Random(seed)
    record = Record(level, deal(level, level.centre, rng))
    board, cells = record.first_board(), [level.centre]
    while True:
        for cell in cells:
            if board.view[cell] == CLOSED:
                record.moves.append(Move(Action.OPEN, cell, len(record.moves)))
                board = board.apply(Action.OPEN, cell)[0]
        if board.finished:
            return record
        position = Position.seen(level, board.view)
        sets, settled = position.sets, finish(position.settled())
        cells = sets.cells(position.unknown & ~settled.unknown & ~settled.mines)
        if not cells:
            cells = [c for c, mine in finish(certain_from(settled.clues())).items() if not mine]
        unsure = sets.cells(sets.nonzero(sets.around(settled.numbers), settled.unknown))
        lucky = [cell for cell in unsure or sets.cells(settled.unknown) if cell not in record.mines]
        lucky = lucky or [cell for cell in sets.cells(settled.unknown) if cell not in record.mines]
        slips = sum(rng.random() < carelessness for _ in cells) if cells else 1
        cells = [*rng.sample(lucky, min(slips, len(lucky))), *cells]


def given(result):
    """Work that has its result already."""
    yield
    return result
