"""The perks, which last for the rest of a run."""

from sweeper.arcade.run import Deed, JudgedMove, Limits, Perk, Run, Sign
from sweeper.base.job import finish
from sweeper.base.translation import N_
from sweeper.rules import FLAG, OPENABLE, Action
from sweeper.solver.position import Position


class Shield(Perk):
    """Its count is the patterns that it still needs to be whole again."""

    key, name = "shield", N_("Shield")
    meaning = N_("It blocks a mine. Three patterns mend it.")
    patterns = 3

    def on_move(self, run: Run, move: JudgedMove) -> Run:
        needed = run.perks[self]
        if move.hit_a_mine and not needed:
            run = run._replace(lives=move.before.lives).charged_to(move.before.charge)
            return run.counting(self, self.patterns).noting(self, Deed.BLOCKS, [move.cell])
        return run.counting(self, needed - 1) if move.pattern and needed else run

    def readiness(self, run: Run) -> float:
        return 1 - run.perks[self] / self.patterns


class ChainReaction(Perk):
    key, name = "chain-reaction", N_("Chain reaction")
    meaning = N_("A pattern opens what follows from it.")
    rounds = 3

    def on_move(self, run: Run, move: JudgedMove) -> Run:
        for _ in range(self.rounds if move.pattern else 0):
            board = run.stage.remembered
            seen = Position.seen(board.level, board.view)
            known = finish(seen.given(*run.stage.deduced).settled())
            safe = known.sets.cells(seen.unknown & ~known.unknown & ~known.mines)
            run = run.opening(self, safe)
        return run


class Scan(Perk):
    """Its count is the proved moves since the last scan."""

    key, name = "scan", N_("Scan")
    meaning = N_("Every eighth proved move opens the safe cells around it.")
    moves = 8
    reach = 2

    def on_move(self, run: Run, move: JudgedMove) -> Run:
        if not move.is_proved:
            return run
        run = run.counting(self, (run.perks[self] + 1) % self.moves)
        if run.perks[self]:
            return run
        stage = run.stage
        near = stage.board.level.within(move.cell, self.reach)
        # The player sees that what stays closed is a mine, so the judge has to know it too.
        mines = dict.fromkeys(stage.layout.mines.intersection(near), True)
        return run.staged(deduced=stage.deduced.including(mines)).opening(self, near)

    def readiness(self, run: Run) -> float:
        return run.perks[self] / (self.moves - 1)


class Overtime(Perk):
    key, name = "overtime", N_("Overtime")
    meaning = N_("Each pattern adds three seconds.")
    seconds = 3
    needs_a_clock = True

    def on_move(self, run: Run, move: JudgedMove) -> Run:
        return run.timed(self, self.seconds, [move.cell]) if move.pattern else run


class AllIn(Perk):
    key, name = "all-in", N_("All in")
    meaning = N_("Double points, but you have only one life.")

    def limits(self, usual: Limits) -> Limits:
        return usual._replace(lives=1)

    def percent_for(self, run: Run, move: JudgedMove) -> int:
        return 200


class Trail(Perk):
    key, name = "trail", N_("Trail")
    meaning = N_("A move that touches your last one pays half as much again.")

    def percent_for(self, run: Run, move: JudgedMove) -> int:
        stage = move.before.stage
        is_beside = stage.opens and stage.board.level.distance(stage.last_cell, move.cell) <= 1
        return 150 if is_beside else 100

    def signs(self, run: Run) -> dict[int, Sign]:
        return {run.stage.last_cell: Sign.TRAIL} if run.stage.opens else {}


class Spotter(Perk):
    key, name = "spotter", N_("Spotter")
    meaning = N_("Plain mines are flagged for you, so just chord.")
    acts_last = True  # so that it sees the numbers that other perks have opened

    def on_entering(self, run: Run) -> Run:
        board = run.stage.board
        plain = Position.seen(board.level, board.view).plain_mines() if run.has_flags else ()
        mines = [cell for cell in plain if board.view[cell] in OPENABLE]
        for mine in mines:
            while board.view[mine] != FLAG:  # a question mark takes two turns
                board = board.apply(Action.FLAG, mine)[0]
        return run.staged(board=board).noting(self, Deed.FLAGS, mines) if mines else run

    def on_move(self, run: Run, move: JudgedMove) -> Run:
        return self.on_entering(run) if move.chosen or move.hit_a_mine else run


class PowerChord(Perk):
    key, name = "power-chord", N_("Power chord")
    meaning = N_("A chord on two closed neighbours or more pays double.")

    def percent_for(self, run: Run, move: JudgedMove) -> int:
        return 200 if move.chosen > 1 else 100


class Patience(Perk):
    key, name = "patience", N_("Patience")
    meaning = N_("Your combo never sinks with time, but stops two steps lower.")
    steps = 2
    needs_a_clock = True

    def limits(self, usual: Limits) -> Limits:
        return usual._replace(combo=usual.combo - self.steps, drain=0)


class Overdrive(Perk):
    key, name = "overdrive", N_("Overdrive")
    meaning = N_("Your combo can climb four steps higher.")
    steps = 4

    def limits(self, usual: Limits) -> Limits:
        return usual._replace(combo=usual.combo + self.steps)


class SecondWind(Perk):
    key, name = "second-wind", N_("Second wind")
    meaning = N_("When time is up, a spare life buys 40 seconds.")
    seconds = 40
    needs_a_clock = True

    def is_worth_offering(self, run: Run) -> bool:
        return super().is_worth_offering(run) and run.limits.lives > 1

    def on_time_up(self, run: Run) -> Run:
        if run.lives < 2:
            return run
        return run._replace(lives=run.lives - 1).timed(self, self.seconds)


class Nerve(Perk):
    key, name = "nerve", N_("Nerve")
    meaning = N_("A safe guess keeps your combo, and pays like a pattern.")
    points = 500

    def on_move(self, run: Run, move: JudgedMove) -> Run:
        if not move.was_a_guess:
            return run
        return run.charged_to(move.before.charge).paid(self, self.points, [move.cell])


class Medic(Perk):
    key, name = "medic", N_("Medic")
    meaning = N_("A perfect stage gives a life back, or else 15 seconds.")
    meaning_without_a_clock = N_("A perfect stage gives a life back.")
    seconds = 15

    def on_clearing(self, run: Run) -> Run:
        if not run.stage.is_flawless:
            return run
        return (
            run.with_a_life(self) if run.lives < run.limits.lives else run.timed(self, self.seconds)
        )


class LastStand(Perk):
    key, name = "last-stand", N_("Last stand")
    meaning = N_("Double points in the last 30 seconds, and on your last life.")
    meaning_without_a_clock = N_("Double points on your last life.")

    def percent_for(self, run: Run, move: JudgedMove) -> int:
        return 200 if move.before.is_short_of_time or run.lives == 1 else 100


PERKS = {
    perk.key: perk
    for perk in (
        *(Shield(), ChainReaction(), Scan(), Overtime(), AllIn(), Trail(), Spotter()),
        *(PowerChord(), Patience(), Overdrive(), SecondWind(), Nerve(), Medic(), LastStand()),
    )
}
