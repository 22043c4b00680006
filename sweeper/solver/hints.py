"""The next hint in a game and, in hindsight, what a move missed and why a game was lost.

A reason may rest only on numbers and on flags that the solver has itself proved right. A mine that
the player has not flagged is therefore a deduction of its own, and is taught first.
"""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sweeper.base.job import Work, within
from sweeper.levels import Level
from sweeper.rules import BLAST, FLAG, HOLE, OPENABLE, UNTOLD, WRONG_FLAG
from sweeper.solver.finder import Finder
from sweeper.solver.guess import Guess, guess_within
from sweeper.solver.judge import Grade, Verdict, judge_forced_guess
from sweeper.solver.odds import SECONDS_ALLOWED, Odds, solve
from sweeper.solver.position import Position
from sweeper.solver.proofs import Hint, Pattern, Reason
from sweeper.solver.sealed import JUDGING_SECONDS, is_sealed


class _Survey(NamedTuple):
    position: Position
    odds: Odds | None  # None after a timeout; `mines` and `safe` then come from single numbers
    mines: set[int]
    safe: set[int]
    flags: set[int]


def next_hint(level: Level, view: bytes, cursor: int) -> Work[Hint]:
    """The hint to show now. Raises TimeoutError if finding one takes too long."""
    survey = yield from _survey(level, view)
    position, odds, mines, safe, flags = survey
    known = position.given(mines=flags & mines)
    finder = Finder(known, cursor, flags)
    if wrong := flags & safe:
        flag = min(wrong, key=finder.distance)
        close = [mine for mine in mines if level.distance(mine, flag) <= 2]
        for wanted in (wrong, close):  # a mine near a wrong flag may help to disprove it
            if hint := (yield from finder.simple(wanted)):
                return hint
        if odds:
            return (yield from within(SECONDS_ALLOWED, finder.longer({flag: False})))
    if hint := (yield from finder.simple()):
        return hint
    closed = set(known.sets.cells(known.unknown))
    if odds and (certain := {cell: cell in mines for cell in (mines | safe) & closed}):
        return (yield from within(SECONDS_ALLOWED, finder.longer(certain)))
    return (yield from _guess(survey))


def missed_deduction(
    level: Level, view: bytes, opened: Collection[int], or_simpler: bool = False
) -> Work[Hint]:
    """Why one of the cells that a move opened was a mine, or else why another cell was safe.

    `view` is the board before the move. Mines that one number shows are taken as known. With
    `or_simpler`, a mine that takes more than two numbers gives way to a safe cell that takes fewer.
    """
    survey = yield from _survey(level, view)
    certain = survey.mines.intersection(opened) or survey.safe
    if not certain:
        return (yield from _guess(survey))._replace(is_hindsight=True)
    return (yield from _hindsight(survey, certain, min(opened), survey.safe if or_simpler else ()))


def judge_loss(level: Level, before: bytes, after: bytes) -> Work[Verdict]:
    """The verdict on a lost game, from the views before and after its last move.

    The verdict's safe cell is taken from its proofs, so the two cannot disagree.
    """
    hit = [cell for cell, seen in enumerate(after) if seen == BLAST]
    survey = yield from _survey(level, before)
    odds, seen_mines = survey.odds, survey.mines.intersection(hit)
    if not (seen_mines or survey.safe):
        if odds is None:
            return Verdict(Grade.UNKNOWN)
        verdict = yield from judge_forced_guess(survey.position, odds, hit)
        assert verdict.best_guess
        hint = _hint_to_guess(survey, verdict.best_guess)._replace(is_hindsight=True)
        return verdict._replace(proofs=(hint,), was_unlucky=True)
    # Prefer to show a safe cell that has no flag, and that a losing chord did not open.
    safe = {cell for cell in survey.safe if after[cell] in OPENABLE} or survey.safe
    proofs = []
    for cells in filter(None, (seen_mines, safe)):
        with suppress(TimeoutError):
            proofs.append((yield from _hindsight(survey, cells, hit[0])))
    nearest = min(safe, key=partial(level.distance, hit[0]), default=None)
    safe_cell = next((proof.cell for proof in proofs if not proof.is_mine), nearest)
    risk = max(odds.chances[cell] or 0 for cell in hit) if odds else float(bool(seen_mines))
    verdict = Verdict(Grade.NEEDLESS, risk, safe_cell=safe_cell, proofs=tuple(proofs))
    if odds and not seen_mines:
        with suppress(TimeoutError):
            sealed = yield from within(JUDGING_SECONDS, is_sealed(survey.position, odds, hit[0]))
            return verdict._replace(was_unlucky=sealed)
    return verdict


def _hindsight(
    survey: _Survey, cells: set[int], near: int, if_simpler: Collection[int] = ()
) -> Work[Hint]:
    """The simplest proof of one of these certain cells."""
    position, _, mines, _, flags = survey
    level, certain = position.level, {cell: cell in mines for cell in cells}
    known = (position.plain_mines() | flags & mines) - cells
    finder = Finder(position.given(mines=known), near, flags)
    hint = yield from finder.simple(certain)
    hint = hint or (yield from finder.simple(if_simpler))
    hint = hint or (yield from within(SECONDS_ALLOWED, finder.longer(certain)))
    beside = {cell for number in hint.numbers for cell in level.neighbours[number]}
    taken = known if hint.reason is Reason.MINE_COUNT else known & beside
    return hint._replace(unflagged_mines=tuple(sorted(taken - flags)), is_hindsight=True)


def _survey(level: Level, view: bytes) -> Work[_Survey]:
    position = Position.seen(level, view)
    try:
        odds = yield from within(SECONDS_ALLOWED, solve(position))
        # An untold cell or a hole is safe too, but there is nothing to open.
        mines, safe = odds.where(1), [c for c in odds.where(0) if view[c] not in (UNTOLD, HOLE)]
    except TimeoutError:
        odds, settled = None, (yield from position.settled())
        mines = position.sets.cells(settled.mines)
        safe = position.sets.cells(position.unknown & ~settled.unknown & ~settled.mines)
    yield None
    flags = {cell for cell, seen in enumerate(view) if seen in (FLAG, WRONG_FLAG)}
    yield None
    return _Survey(position, odds, set(mines), set(safe), flags)


def _guess(survey: _Survey) -> Work[Hint]:
    if survey.odds is None:
        raise TimeoutError
    guess = yield from guess_within(SECONDS_ALLOWED, survey.position, survey.odds)
    return _hint_to_guess(survey, guess)


def _hint_to_guess(survey: _Survey, guess: Guess) -> Hint:
    level, cell = survey.position.level, guess.cell
    return Hint(level, cell, False, cell in survey.flags, Reason.GUESS, Pattern.GUESS, guess=guess)
