"""The bosses, and the fight that they share."""

from collections.abc import Iterable
from random import Random

from sweeper.arcade.run import Boss, Deed, JudgedMove, Run, Sign
from sweeper.arcade.stage_deal import StageDeal, nearest, spare_numbers
from sweeper.base.job import Work, finish
from sweeper.base.translation import N_
from sweeper.rules import OPENABLE, UNOPENED, UNTOLD, is_number
from sweeper.solver.position import Position

PATTERN_DAMAGE, FOILING_DAMAGE = 8, 4  # beside one for each cell that a proved move opens
_REST_MS, _WARNING_MS = (7000, 5000, 4000), (6000, 5000, 4000)  # by act


class Fighter(Boss):
    """Rests, aims, and strikes, for as long as it has health.

    `gauge` is its health, and `aimed` holds the cells that it has announced. A pattern foils the
    attack, and so does leaving it nothing to land on. Only proved moves hurt it.
    """

    def targets(self, run: Run) -> Iterable[int]:
        """The cells to aim at now."""
        raise NotImplementedError

    def can_land_on(self, run: Run, cell: int) -> bool:
        raise NotImplementedError

    def strike(self, run: Run, cells: frozenset[int]) -> Run:
        raise NotImplementedError

    def on_entering(self, run: Run) -> Run:
        health = run.stage.board.safe_left
        return _resting(run.staged(gauge=health, full_gauge=health), run.age)

    def on_due(self, run: Run) -> Run:
        stage = run.stage
        assert stage.due is not None
        if stage.aimed:
            run = self.strike(run.noting(self, Deed.STRIKES, stage.aimed), stage.aimed)
            return _resting(run, stage.due)
        if not (aimed := frozenset(self.targets(run))):
            return run.staged(due=stage.due + 1000)
        # The warning begins now, and so is whole even if a held button has kept this waiting.
        due = run.age + warning_ms(run)
        return run.staged(aimed=aimed, due=due).noting(self, Deed.AIMS, aimed)

    def on_move(self, run: Run, move: JudgedMove) -> Run:
        damage = move.cells_opened(run) * move.is_proved + PATTERN_DAMAGE * bool(move.pattern)
        if aimed := run.stage.aimed:
            left = frozenset(cell for cell in aimed if self.can_land_on(run, cell))
            run = run.staged(aimed=left)
            if move.pattern or not left:
                run = _resting(run.noting(self, Deed.IS_FOILED, aimed), run.age)
                damage += FOILING_DAMAGE * move.is_proved
        if damage := min(damage, run.stage.gauge):
            run = run.staged(gauge=run.stage.gauge - damage)
            run = run.noting(self, Deed.IS_HURT, [move.cell], damage)
        return run if run.stage.gauge else run.opening(self, range(run.stage.plan.level.area))

    def on_clearing(self, run: Run) -> Run:
        return run.staged(gauge=0).with_a_life(self)._replace(beaten=(*run.beaten, self))

    def signs(self, run: Run) -> dict[int, Sign]:
        return dict.fromkeys(run.stage.aimed, Sign.AIMED)


class Censor(Fighter):
    """It blots out only the deal's `picked` numbers, without all of which logic still suffices."""

    key, name = "censor", N_("The Censor")
    meaning = N_("It blots out numbers. Use them in time, or do without.")
    event = N_("Blots out numbers")
    share = 0.3

    def finish_the_deal(self, deal: StageDeal, rng: Random) -> Work[StageDeal]:
        return deal._replace(picked=(yield from spare_numbers(deal, self.share, rng)))

    def targets(self, run: Run) -> Iterable[int]:
        spare = (cell for cell in run.stage.layout.picked if self.can_land_on(run, cell))
        return _nearest_to_the_player(spare, run)[: 1 + min(run.stage.plan.act, 3)]

    def can_land_on(self, run: Run, cell: int) -> bool:
        board = run.stage.board
        return is_number(board.view[cell]) and bool(board.closed_around(cell))

    def strike(self, run: Run, cells: frozenset[int]) -> Run:
        board = run.stage.board
        view = bytes(UNTOLD if cell in cells else seen for cell, seen in enumerate(board.view))
        return run.staged(board=board._replace(view=view), marked=run.stage.marked | cells)

    def signs(self, run: Run) -> dict[int, Sign]:
        return dict.fromkeys(run.stage.marked, Sign.BLOT) | super().signs(run)


class Glacier(Fighter):
    """`marked` holds the ice. It freezes mines and safe cells alike, and so gives nothing away."""

    key, name = "glacier", N_("The Glacier")
    meaning = N_("It freezes cells. Break the ice, and then open them.")
    event = N_("Freezes cells")

    def targets(self, run: Run) -> Iterable[int]:
        cells = range(run.stage.plan.level.area)
        closed = (cell for cell in cells if self.can_land_on(run, cell))
        return _nearest_to_the_player(closed, run)[: 3 + 3 * min(run.stage.plan.act, 3)]

    def can_land_on(self, run: Run, cell: int) -> bool:
        return run.stage.board.view[cell] in OPENABLE and cell not in run.stage.marked

    def strike(self, run: Run, cells: frozenset[int]) -> Run:
        return run.staged(marked=run.stage.marked | cells)

    def guarded(self, run: Run) -> frozenset[int]:
        return run.stage.marked

    def on_guard_hit(self, run: Run, cells: frozenset[int]) -> Run:
        return run.staged(marked=run.stage.marked - cells).noting(self, Deed.CRACKS, cells)

    def signs(self, run: Run) -> dict[int, Sign]:
        ice = (cell for cell in run.stage.marked if run.stage.board.view[cell] in OPENABLE)
        return dict.fromkeys(ice, Sign.ICE) | super().signs(run)


class Leech(Fighter):
    """It bites only a number whose closed cells can all be worked out one number at a time."""

    key, name = "leech", N_("The Leech")
    meaning = N_("It feeds on a number. Open the safe cells around that one first.")
    event = N_("Feeds on a number")
    seconds, health = 5, 6

    def targets(self, run: Run) -> Iterable[int]:
        board = run.stage.board
        known = finish(Position.seen(board.level, board.view).settled())
        settled = known.sets.cells(known.numbers & ~known.active())
        # The furthest, so that the player has to choose between the attack and the work in hand.
        return _nearest_to_the_player((c for c in settled if self.can_land_on(run, c)), run)[-1:]

    def can_land_on(self, run: Run, cell: int) -> bool:
        board, mines = run.stage.board, run.stage.layout.mines
        return any(
            board.view[c] in UNOPENED and c not in mines for c in board.level.neighbours[cell]
        )

    def strike(self, run: Run, cells: frozenset[int]) -> Run:
        gain = min(self.health, run.stage.full_gauge - run.stage.gauge)
        run = run.staged(gauge=run.stage.gauge + gain).noting(self, Deed.HEALS, cells, gain)
        return run.timed(self, -self.seconds, cells)


BOSSES: dict[str, Boss] = {boss.key: boss for boss in (Censor(), Glacier(), Leech())}


def warning_ms(run: Run) -> int:
    return _by_act(_WARNING_MS, run)


def _by_act(values: tuple[int, ...], run: Run) -> int:
    return values[min(run.stage.plan.act, len(values)) - 1]


def _resting(run: Run, since: int) -> Run:
    return run.staged(aimed=frozenset(), due=since + _by_act(_REST_MS, run))


def _nearest_to_the_player(cells: Iterable[int], run: Run) -> list[int]:
    return nearest(cells, run.stage.plan.level, run.stage.last_cell)
