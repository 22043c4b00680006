"""What a move and the passing of time do to a run.

Nothing changes under a press. So a timed move is two steps: `pass_time` up to the moment at which
its press began, and then `play`, which lets what has fallen due meanwhile happen after the move.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sweeper.arcade import format5, tuning
from sweeper.arcade.judging import is_a_guess, judge_cell
from sweeper.arcade.run import Happening, JudgedMove, MineHit, Modifier, Run, RunEnding
from sweeper.game.record import Move
from sweeper.rules import BLAST, UNOPENED, Board, Change, Outcome
from sweeper.solver.proofs import Pattern


class Earned(NamedTuple):
    """What one move brought."""

    points: int = 0  # with its pattern's bonus, and without what happenings or a perfect stage pay
    pattern: Pattern | None = None  # if it took two numbers or more
    was_a_guess: bool = False  # and happened to be safe
    raised_by: tuple[Modifier, ...] = ()  # those that multiplied the points


class RunStep(NamedTuple):
    """A run went from one state to the next: by a move, by time, by a choice or by a door."""

    before: Run
    after: Run
    change: Change | None = None  # a move's, with the cells that perks have opened too
    earned: Earned = Earned()
    happenings: tuple[Happening, ...] = ()

    @classmethod
    def of(cls, before: Run, after: Run) -> "RunStep":
        return cls(before, after._replace(happenings=()), happenings=after.happenings)

    @property
    def is_only_time(self) -> bool:
        """Whether nothing has happened but that the clock has run on."""
        return not self.happenings and self.after == self.before._replace(ms=self.after.ms)

    @property
    def begins_a_stage(self) -> bool:
        return self.after.stage.number != self.before.stage.number

    @property
    def clears_a_stage(self) -> bool:
        return self.after.stage.is_cleared and not self.before.stage.is_cleared

    @property
    def hits_a_mine(self) -> bool:
        return bool(self.change and self.change.outcome.hit)

    @property
    def costs_a_life(self) -> bool:
        return self.after.lives < self.before.lives

    @property
    def wins_the_run(self) -> bool:
        return self.after.has_won and not self.before.has_won

    @property
    def ends_the_run(self) -> bool:
        return bool(self.after.ending and not self.before.ending)

    def beats_the_score(self, points: int) -> bool:
        return self.before.score <= points < self.after.score


def pass_time(run: Run, ms: int, is_under_a_press: bool = False) -> RunStep:
    """The run when its clock shows `ms`, with no move since the last."""
    return RunStep.of(run, _clocked(run, ms) if is_under_a_press else _caught_up(run, ms))


def play(run: Run, move: Move) -> RunStep:
    before = _clocked(run, move.ms)
    if not before.allows(move.action):
        return RunStep.of(run, before)
    after, outcome = _moved(before, move)
    if after == before:
        return RunStep.of(run, before)
    after, earned = after._replace(moves=after.moves + 1), Earned()
    if outcome.changed:
        after, earned = _settled(before, after, move, outcome)
    change = _whole_change(before.stage.board, after.stage.board, outcome)
    step = RunStep.of(run, _caught_up(after, move.ms))
    return step._replace(change=change if outcome.changed else None, earned=earned)


def _clocked(run: Run, ms: int) -> Run:
    while not (run.ending or run.is_relaxed or run.stage.is_cleared) and ms >= run.deadline_ms:
        run = run._replace(ms=run.deadline_ms)
        for perk in run.perks:
            run = perk.on_time_up(run)
        if run.ms >= run.deadline_ms:
            run = run._replace(ending=RunEnding.TIME_UP)
    return run if run.ending or run.stage.is_cleared else run._replace(ms=max(ms, run.ms))


def _caught_up(run: Run, ms: int) -> Run:
    """Each thing happens at its own moment, so one long step gives what many short ones do."""
    while (rule := run.stage.plan.rule) and (due := run.stage.due) is not None:
        if not run.is_relaxed:
            run = _clocked(run, min(run.stage.began_ms + due, ms))
        if run.ending or run.stage.is_cleared or run.age < due:
            break
        run = rule.on_due(run)
    return _clocked(run, ms)


def _moved(run: Run, move: Move) -> tuple[Run, Outcome]:
    board, rule = run.stage.board, run.stage.plan.rule
    after, outcome = board.apply(move.action, move.cell)
    if rule and (guarded := rule.guarded(run).intersection(outcome.chosen)):
        others = [cell for cell in outcome.chosen if cell not in guarded]
        after, outcome = board.open_all(others, Outcome(move.action, move.cell))
        run = rule.on_guard_hit(run, guarded)
    return run.staged(board=after), outcome


def _settled(before: Run, run: Run, move: Move, outcome: Outcome) -> tuple[Run, Earned]:
    """Judges a move that is on the board, lets the hooks answer it, and pays it."""
    judged, bonus = JudgedMove(before, move.cell), 0
    if outcome.hit:  # a chord on several mines costs one life, as clicks would stop at the first
        slip = MineHit(run.stage.number, bool(run.stage.plan.boss), before.stage.remembered, move)
        run = run.after_a_guess()._replace(lives=run.lives - 1, slips=(*run.slips, slip))
        judged = judged._replace(hit_a_mine=True)
    elif outcome.rings:
        run, judged, bonus = _judged(run, judged, outcome.rings[0])
    if outcome.chosen:
        run = run.staged(opens=run.stage.opens + 1, last_cell=move.cell)
    for each in run.modifiers:
        run = each.on_move(run, judged)
    points, raised_by = _points(run, judged, bonus) if judged.is_proved else (0, ())
    run = run._replace(score=run.score + points)
    if not run.lives:
        run = run._replace(ending=RunEnding.NO_LIVES)
    elif run.stage.is_cleared:
        run = _cleared(run)
    return run, Earned(points, judged.pattern, judged.was_a_guess, raised_by)


def _judged(run: Run, move: JudgedMove, cells: Sequence[int]) -> tuple[Run, JudgedMove, int]:
    """Judges the safe cells that a move chose, and gives the bonus for their patterns."""
    board, deduced = move.before.stage.remembered, run.stage.deduced
    move = move._replace(chosen=len(cells))
    # What one cell of a chord shows cannot have proved another to the player.
    if any(is_a_guess(board, cell, deduced) for cell in cells):
        return run.after_a_guess(), move._replace(was_a_guess=True), 0
    patterns = []
    for cell in cells:
        pattern, deduced = judge_cell(board, cell, deduced)
        patterns += [pattern] * (pattern in tuning.PATTERN_POINTS)
    gain = len(patterns) * tuning.CHARGE_A_PATTERN
    gain += (len(cells) - len(patterns)) * tuning.CHARGE_A_CELL
    run = run.staged(deduced=deduced).charged_to(run.charge + gain)
    run = run._replace(patterns=run.patterns + len(patterns))
    best = max(patterns, key=tuning.PATTERN_POINTS.__getitem__, default=None)
    return run, move._replace(pattern=best), sum(map(tuning.PATTERN_POINTS.__getitem__, patterns))


def _points(run: Run, move: JudgedMove, bonus: int) -> tuple[int, tuple[Modifier, ...]]:
    """What a proved move earns, and what has raised that."""
    points = tuning.POINTS_A_CELL * move.cells_opened(run) + bonus
    points *= move.before.combo * run.stage.plan.times
    percents = {each: each.percent_for(run, move) for each in run.modifiers}
    for percent in percents.values():
        points = points * percent // 100
    return points, tuple(each for each, percent in percents.items() if percent > 100)


def _cleared(run: Run) -> Run:
    for each in run.modifiers:
        run = each.on_clearing(run)
    stage = run.stage
    if format5.owes_a_life(run.rules, stage.number):
        run = run._replace(lives=min(run.lives + 1, run.limits.lives))
    return run._replace(
        score=run.score + stage.perfect_points,
        perfect=(*run.perfect, stage.is_flawless),
        has_won=run.has_won or run.is_at_the_win,
    ).staged(due=None, aimed=frozenset())


def _whole_change(before: Board, after: Board, outcome: Outcome) -> Change:
    """Adds what the hooks have opened to the move's rings, by its distance from the move."""
    known = {cell for ring in outcome.rings for cell in ring}
    further = defaultdict[int, list[int]](list)
    for cell, (was, now) in enumerate(zip(before.view, after.view, strict=True)):
        if was in UNOPENED and now not in (*UNOPENED, BLAST) and cell not in known:
            further[before.level.distance(cell, outcome.cell)].append(cell)
    rings = [*outcome.rings, *(further[distance] for distance in sorted(further))]
    return Change(before, after, outcome._replace(rings=rings))
