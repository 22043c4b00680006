"""The piece of a board that shows a habit, from one of the player's own games."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from sweeper.base.job import Work
from sweeper.control.marks import Mark
from sweeper.game.record import Record
from sweeper.game.replay import Replay
from sweeper.levels import Level
from sweeper.pace.advice import Advice
from sweeper.pace.clicks import Click, Habit, judge_clicks
from sweeper.rules import FLAG, OFF_BOARD, Board, is_number
from sweeper.solver.patterns import shape_of
from sweeper.solver.position import Position, overlaps


class Excerpt(NamedTuple):
    level: Level
    view: bytes
    cells: set[int]  # those that must be in the picture
    marks: dict[int, Mark]
    clicked: int | None = None
    # How many settled cells touch a pattern's numbers. With none, the numbers on the board are
    # those in the pattern's name, such as 1-2-1.
    disguise: float = math.inf


def excerpt_for(advice: Advice, replays: Iterable[Replay]) -> Work[Excerpt]:
    """Picks an example from `replays`, the advice's games. Of a pattern, it is the plainest."""
    found = []
    for example, replay in zip(advice.examples, replays, strict=True):
        clicks, board = (yield from judge_clicks(replay)), replay.record.first_board()
        if not advice.pattern:
            return (yield from _of_a_habit(replay.record, clicks[: example.move + 1]))
        for number, (after, _) in enumerate(replay.record.play()):
            if clicks[number].pattern is advice.pattern or number == example.move:
                found.append((yield from _of_a_pattern(board, clicks[number])))
                if not found[-1].disguise:
                    return found[-1]
            board = after
            yield None
    return min(found, key=lambda excerpt: excerpt.disguise)


def _of_a_habit(record: Record, clicks: list[Click]) -> Work[Excerpt]:
    """Shows the last of the clicks, or for a jump, the place that it left."""
    *before, click = clicks
    level, leaves = record.level, click.habit is Habit.LEAVING
    board = record.again(len(before if leaves else clicks)).last_board()
    on_the_board = (each.cell for each in reversed(before) if each.cell != OFF_BOARD)
    last = next(on_the_board, level.centre)
    if leaves:
        position = yield from Position.seen(level, board.view).settled()
        marks = dict.fromkeys(click.left, Mark.SAFE)
        return Excerpt(level, _flagged(board, position), {last, *marks}, marks, last)
    if click.cell == OFF_BOARD:
        return Excerpt(level, board.view, {last}, {})
    return Excerpt(level, board.view, {click.cell}, {}, click.cell)


def _of_a_pattern(board: Board, click: Click) -> Work[Excerpt]:
    """The numbers of the click's pattern with all that they touch, if it has a shape."""
    level = board.level
    position = yield from Position.seen(level, board.view).settled()
    view, clues = _flagged(board, position), {clue.cell: clue for clue in position.clues()}
    shapes = {pair: shape_of(level, pair, clues) for pair in filter(None, overlaps(clues.values()))}
    if not (pairs := [pair for pair, shape in shapes.items() if shape.pattern is click.pattern]):
        return Excerpt(level, view, {click.cell}, {}, click.cell)
    pair = min(pairs, key=lambda p: min(level.distance(click.cell, c) for c in p.mines | p.safe))
    numbers = {clue.cell for clue in shapes[pair].clues}
    around = {cell for number in numbers for cell in level.neighbours[number]}
    closed = {cell for cell in around if not is_number(view[cell])}
    after = yield from position.given(pair.mines, pair.safe).settled()
    cells_of = position.sets.cells
    mines, open_questions = set(cells_of(after.mines)), set(cells_of(position.unknown))
    marks = dict.fromkeys(numbers, Mark.LOOK)
    marks |= dict.fromkeys(closed - mines - {*cells_of(after.unknown)}, Mark.SAFE)
    marks |= dict.fromkeys(closed & mines & open_questions, Mark.MINE)
    return Excerpt(level, view, numbers | around, marks, disguise=len(closed - open_questions))


def _flagged(board: Board, position: Position) -> bytes:
    """The view with a flag on each known mine, which a player who places none has only in mind."""
    view = bytearray(board.view)
    for mine in position.sets.cells(position.mines):
        view[mine] = FLAG
    return bytes(view)
