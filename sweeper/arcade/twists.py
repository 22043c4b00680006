"""The twists, each of which changes how one stage is played."""

from collections.abc import Callable
from random import Random

from sweeper.arcade import tuning
from sweeper.arcade.chance import one_of, shuffled
from sweeper.arcade.judging import judge_cell
from sweeper.arcade.run import Deed, JudgedMove, Run, Sign, Twist
from sweeper.arcade.stage_deal import StageDeal, spare_numbers
from sweeper.base.job import Work
from sweeper.base.translation import N_
from sweeper.levels import Level
from sweeper.rules import FLAG, Board, is_number
from sweeper.solver.proofs import Pattern


class NoFlags(Twist):
    key, name = "no-flags", N_("No flags")
    meaning = N_("Keep the mines in your head: this stage has no flags.")
    bars_flags = True


class Untold(Twist):
    key, name = "untold", N_("Untold")
    meaning = N_("A dot keeps its number to itself. The others are enough.")
    share = 0.15  # of the numbers, as far as the board stays fair

    def finish_the_deal(self, deal: StageDeal, rng: Random) -> Work[StageDeal]:
        return deal._replace(untold=(yield from spare_numbers(deal, self.share, rng)))


class Treasure(Twist):
    """`marked` holds the gems that are left, which fade when they are due.

    A gem may lie on a mine, so it gives nothing away. Opening a cell beside it takes it.
    """

    key, name = "treasure", N_("Treasure")
    meaning = N_("Three gems fade. Open a cell beside each in time.")
    event = N_("Gems fade")
    is_gentle = True
    gems, points, seconds = 3, 150, 4

    def finish_the_deal(self, deal: StageDeal, rng: Random) -> Work[StageDeal]:
        yield None
        board, gems = deal.first_board(), list[int]()
        for cell in shuffled(range(deal.level.area), rng):
            is_apart = all(deal.level.distance(cell, gem) > 2 for gem in gems)
            if len(gems) < self.gems and is_apart and not _is_reached(board, cell):
                gems.append(cell)
        return deal._replace(picked=frozenset(gems))

    def on_entering(self, run: Run) -> Run:
        due = _ms_for(run, run.stage.board.safe_left) + 5000
        return run.staged(marked=run.stage.layout.picked, due=due)

    def on_move(self, run: Run, move: JudgedMove) -> Run:
        stage = run.stage
        for gem in sorted(cell for cell in stage.marked if _is_reached(stage.board, cell)):
            run = run.staged(marked=run.stage.marked - {gem})
            if move.is_proved:
                run = run.paid(self, self.points, [gem]).timed(self, self.seconds, [gem])
            else:
                run = run.noting(self, Deed.FADES, [gem])
        return run if run.stage.marked else run.staged(due=None)

    def on_due(self, run: Run) -> Run:
        return run.noting(self, Deed.FADES, run.stage.marked).staged(marked=frozenset(), due=None)

    def signs(self, run: Run) -> dict[int, Sign]:
        return dict.fromkeys(run.stage.marked, Sign.GEM)


class ShapedBoard(Twist):
    key, name = "shape", N_("Shape")
    meaning = N_("The board has a shape. Its holes hide no mines.")
    is_gentle = True
    # Each says whether a place is a hole. Places go from -1 to 1 each way, with y downwards.
    shapes: tuple[Callable[[float, float], bool], ...] = (
        lambda x, y: abs(x) + abs(y) > 1.3,  # a diamond
        lambda x, y: min(abs(x), abs(y)) > 0.52,  # a cross
        lambda x, y: x * x + y * y < 0.13 or x * x + y * y > 1.3,  # a ring
        lambda x, y: abs(x) + y > 1.15 or abs(abs(x) - 0.5) * 1.2 > y + 1.2,  # a heart
        lambda x, y: abs(y) > 0.45 + abs(x) * 0.7,  # a bow tie
    )

    def sized(self, level: Level) -> Level:
        """Holes take about a quarter of the cells."""
        return level._replace(mines=level.mines * 4 // 5)

    def holes(self, level: Level, rng: Random) -> frozenset[int]:
        is_a_hole = one_of(self.shapes, rng)
        places = enumerate(map(level.xy, range(level.area)))
        return frozenset(
            cell
            for cell, (x, y) in places
            if is_a_hole((2 * x + 1) / level.width - 1, (2 * y + 1) / level.height - 1)
        )


class Tide(Twist):
    """`gauge` counts the rows under water, from the bottom. It rises when it is due."""

    key, name = "tide", N_("Tide")
    meaning = N_("The water rises. Moves on dry rows pay double.")
    event = N_("The water rises")
    is_gentle = True

    def on_entering(self, run: Run) -> Run:
        level = run.stage.plan.level
        return run.staged(full_gauge=level.height, due=_ms_for(run, level.width) + 3000)

    def on_due(self, run: Run) -> Run:
        stage, level = run.stage, run.stage.plan.level
        assert stage.due
        rows = stage.gauge + 1
        due = stage.due + _ms_for(run, level.width) if rows < level.height else None
        run = run.staged(gauge=rows, due=due)
        return run.noting(self, Deed.RISES, self._wet(run)[: level.width])

    def percent_for(self, run: Run, move: JudgedMove) -> int:
        return 100 if move.cell in self._wet(run) else 200

    def signs(self, run: Run) -> dict[int, Sign]:
        return dict.fromkeys(self._wet(run), Sign.WATER)

    def _wet(self, run: Run) -> range:
        level = run.stage.plan.level
        return range(level.area - run.stage.gauge * level.width, level.area)


class FewClicks(Twist):
    """`gauge` counts the opening moves that are left. There are too few without chords."""

    key, name = "few-clicks", N_("Few clicks")
    meaning = N_("Clicks are few, so flag and chord. Each one too many costs you.")
    percent_of_3bv, points_a_spare_click, seconds = 85, 40, 1

    def on_entering(self, run: Run) -> Run:
        clicks = run.stage.layout.clicks_needed * self.percent_of_3bv // 100
        return run.staged(gauge=clicks, full_gauge=clicks)

    def on_move(self, run: Run, move: JudgedMove) -> Run:
        if run.stage.opens == move.before.stage.opens:
            return run
        if run.stage.gauge:
            return run.staged(gauge=run.stage.gauge - 1)
        if run.is_relaxed:
            return run.charged_to(0).noting(self, Deed.ENDS_THE_COMBO, [move.cell])
        return run.timed(self, -self.seconds, [move.cell])

    def on_clearing(self, run: Run) -> Run:
        spare = run.stage.gauge
        return run.paid(self, spare * self.points_a_spare_click) if spare else run


class Bounty(Twist):
    """`marked` holds the mines that have been paid, so that a flag pays only once."""

    key, name = "bounty", N_("Bounty")
    meaning = N_("Each mine that you prove and flag pays. An unproved flag is a guess.")
    points = 60

    def on_entering(self, run: Run) -> Run:
        """A perk may already have planted flags."""
        return self._judging_flags(run, run.stage.layout.first_board())

    def on_move(self, run: Run, move: JudgedMove) -> Run:
        return self._judging_flags(run, move.before.stage.board)

    def _judging_flags(self, run: Run, before: Board) -> Run:
        stage = run.stage
        if stage.is_cleared:  # which plants the last flags by itself
            return run
        for cell, seen in enumerate(stage.board.view):
            if seen != FLAG or before.view[cell] == FLAG or cell in stage.marked:
                continue
            is_settled = judge_cell(stage.board, cell, stage.deduced)[0] is not Pattern.GUESS
            if is_settled and cell in stage.layout.mines:
                run = run.staged(marked=run.stage.marked | {cell}).paid(self, self.points, [cell])
                run = run.charged_to(run.charge + tuning.CHARGE_A_CELL)
            else:
                run = run.after_a_guess().noting(self, Deed.FAULTS, [cell])
        return run


TWISTS = {
    twist.key: twist
    for twist in (NoFlags(), Untold(), Treasure(), ShapedBoard(), Tide(), FewClicks(), Bounty())
}


def _ms_for(run: Run, cells: int) -> int:
    """The time for that many cells at the pace of the stage's door, in whole seconds."""
    ms = cells * tuning.MS_A_CELL[run.stage.plan.door or tuning.Door.CALM]
    return max(ms // 1000, 1) * 1000


def _is_reached(board: Board, cell: int) -> bool:
    return any(is_number(board.view[each]) for each in board.level.within(cell, 1))
