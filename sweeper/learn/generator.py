"""Makes puzzles of one pattern, by playing random boards until the next move needs it."""

from random import Random

from sweeper.base.job import Work
from sweeper.game.deal import deal
from sweeper.learn.exercise import position_of
from sweeper.learn.puzzle import TURNS, Puzzle, cut_out
from sweeper.levels import Level
from sweeper.rules import CLOSED, FLAG, MINE, Board
from sweeper.solver.counting import certain_from
from sweeper.solver.finder import Finder
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from sweeper.solver.proofs import SINGLES, Hint, Pattern

PRACTISED = tuple(pattern for pattern in Pattern if pattern is not Pattern.GUESS)
MOST_STEPS = 7
_LONGER = (Pattern.CHAIN, Pattern.SUPPOSITION, Pattern.COUNTING)
# Long rows come up on sparse boards, long proofs on dense ones, and counting at the end.
_LEVELS = {
    Pattern.ONE_TWO_ONE: Level(16, 12, 30),
    Pattern.ONE_TWO_TWO_ONE: Level(16, 12, 30),
    Pattern.SUPPOSITION: Level(12, 12, 40),
    Pattern.COUNTING: Level(7, 7, 10),
}
_USUAL_LEVEL = Level(12, 12, 30)
_SINGLE_SHARE = 0.2  # so that not every puzzle of one number is from a game's first moves


def generate(pattern: Pattern, rng: Random) -> Work[Puzzle]:
    while True:
        if puzzle := (yield from _look_through_a_game(pattern, rng)):
            puzzle = puzzle.turned(rng.randrange(TURNS))
            if (yield from _needs_its_pattern(puzzle)):
                return puzzle


def _needs_its_pattern(puzzle: Puzzle) -> Work[bool]:
    """Whether the puzzle needs its pattern: neither a blind move nor a simpler one solves it."""
    exercise, pattern = puzzle.exercise(), puzzle.pattern
    board = exercise.board
    certain = yield from exercise.certain(board)
    if len(certain) == board.view.count(CLOSED) and len(set(certain.values())) == 1:
        return False
    finder = Finder(position_of(board), 0)
    if leads := (yield from finder.leads()):
        return all(finder.pattern_of(lead) is pattern for lead in leads)
    for cell, is_mine in certain.items() if pattern is Pattern.SUPPOSITION else ():
        if not (yield from finder.longer({cell: is_mine})).supposes:
            return False
    return (yield from finder.longer(certain)).pattern is pattern


def _look_through_a_game(pattern: Pattern, rng: Random) -> Work[Puzzle | None]:
    level = _LEVELS.get(pattern, _USUAL_LEVEL)
    start = rng.randrange(level.area)
    mines = deal(level, start, rng)
    position = Position.seen(level, bytes([CLOSED]) * level.area)
    sets = position.sets
    layout = sets.of(mines)
    digits, settled = sets.counts_around(layout), sets.of((start, *level.neighbours[start]))
    blanks = sets.all & ~layout & ~sets.nonzero(digits, sets.all)
    while (unknown := position.unknown & ~settled) & ~layout:
        numbers = sets.all & ~unknown & ~layout
        if flood := sets.nonzero(sets.around(numbers & blanks), unknown):
            settled |= flood  # as in a game, a blank floods before anyone sees the board
            continue
        position = Position(level, numbers, digits & numbers * 0xFF, layout & ~unknown, unknown)
        safe, found = position.forced()
        settled, hint = safe | found, None
        if not settled or (pattern in SINGLES and rng.random() < _SINGLE_SHARE):
            cells, hint = yield from _look_at(position, pattern, rng)
            # Where a player would have to guess, a safe cell is opened.
            lucky = sets.nonzero(sets.around(numbers), unknown & ~layout) or unknown & ~layout
            settled = sets.of(cells or [rng.choice(sets.cells(lucky))])
        if hint and hint.length <= MOST_STEPS + hint.supposes and not hint.tries_every_layout:
            board, closed = Board.new(level).laid(mines), sets.values(unknown)
            shown = zip(closed, board.truth.replace(bytes([MINE]), bytes([FLAG])), strict=True)
            view = bytes(CLOSED if is_closed else seen for is_closed, seen in shown)
            return cut_out(board._replace(view=view), hint)
        yield None
    return None


def _look_at(
    position: Position, pattern: Pattern, rng: Random
) -> Work[tuple[list[int], Hint | None]]:
    """The cells that are certain by the simplest means, and a hint if one has the pattern."""
    finder = Finder(position, rng.randrange(position.level.area))
    if leads := (yield from finder.leads()):
        fitting = [lead for lead in leads if lead.effort < 2 and finder.pattern_of(lead) is pattern]
        lead = rng.choice(fitting) if fitting else None
        hint = (yield from finder.follow(lead, min(lead.cells))) if lead else None
        return [cell for lead in leads for cell in lead.cells], hint
    try:
        certain = yield from certain_from(position.clues())
        if pattern is Pattern.COUNTING and not certain and position.mines_left:
            chances = (yield from solve(position)).chances
            closed = position.sets.cells(position.unknown)
            certain = {cell: bool(chances[cell]) for cell in closed if chances[cell] in (0, 1)}
    except TimeoutError:
        return [], None
    hint = (yield from finder.longer(certain)) if certain and pattern in _LONGER else None
    return list(certain), hint if hint and hint.pattern is pattern else None
