"""Finds the needless guesses in the player's own games, and makes drills of them."""

from collections.abc import Iterable
from contextlib import suppress

from sweeper.base.job import Work
from sweeper.game.record import Record
from sweeper.learn.progress import Progress
from sweeper.learn.puzzle import Puzzle, cut_out
from sweeper.rules import Board
from sweeper.solver.hints import missed_deduction
from sweeper.solver.judge import Grade
from sweeper.solver.knowledge import grade_moves
from sweeper.solver.proofs import Pattern
from sweeper.store.history import History
from sweeper.store.rows import GameRow

LATEST_GAMES = 100
DRILLS_A_GAME = 2  # a game's last mistakes, which include the one that lost it


def games_to_search(history: History, progress: Progress) -> list[GameRow]:
    """The player's new games, after any imported ones whose drills are not yet traced to them."""
    new = [game for game in history.latest(LATEST_GAMES) if not progress.has_searched(game.key)]
    return history.imported_among(progress.untraced()) + new


def search(games: Iterable[GameRow], progress: Progress) -> Work[None]:
    """Makes drills from the mistakes in these games."""
    for game in games:
        lost_to, puzzles = yield from mistakes_in(game.record())
        progress.note_game(game.key, lost_to, puzzles, game.player)


def mistakes_in(record: Record) -> Work[tuple[Pattern | None, list[Puzzle]]]:
    """The pattern that would have saved a game lost to a needless guess, and the drills."""

    def note(move: int, grade: Grade, before: Board) -> None:
        if grade is Grade.NEEDLESS:
            latest[:] = [*latest, (move, before)][-DRILLS_A_GAME:]

    latest: list[tuple[int, Board]] = []
    yield from grade_moves(record.first_board(), record.moves, note, record.mode.traits.forgives)
    lost_to, puzzles = None, []
    for move, before in latest:
        made = record.moves[move]
        _, outcome = before.apply(made.action, made.cell)
        with suppress(TimeoutError):
            hint = yield from missed_deduction(
                record.level, before.view, outcome.chosen, or_simpler=True
            )
            if hint.guess:  # a fatal chord in Lucky mode, which missed no single certain cell
                continue
            lost_to = hint.pattern if outcome.hit else lost_to
            if puzzle := cut_out(before, hint):
                puzzles.append(puzzle)
    return lost_to, puzzles
