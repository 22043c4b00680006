"""The solver beside ms_toollib, which is written in Rust."""

from random import Random

import ms_toollib

from benchmarks.report import Line, milliseconds, percentile
from sweeper.base.job import finish
from sweeper.levels import EXPERT
from sweeper.solver.no_guess import deal_no_guess
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from tests.support.solving import expert_positions, peer_view


def our_odds(view):
    return finish(solve(Position.seen(EXPERT, view)))


def measure(_):
    times = [
        (
            milliseconds(our_odds, view),
            milliseconds(ms_toollib.cal_probability_onboard, peer_view(EXPERT, view), 99),
        )
        for view in expert_positions(1000)
    ]
    for name, share in (("median", 50), ("99th percentile", 99)):
        figures = (percentile(each, share) for each in zip(*times, strict=True))
        yield Line(f"Expert odds, {name} / ms_toollib", *figures, "ms", 1)
    rng, times = Random(1), []
    for _ in range(500):
        x, y = rng.randrange(30), rng.randrange(16)
        ours = milliseconds(finish, deal_no_guess(EXPERT, EXPERT.cell(x, y), rng))
        times.append((ours, milliseconds(ms_toollib.laymine_solvable, 16, 30, 99, y, x)))
    for name, share in (("median", 50), ("95th percentile", 95)):
        figures = (percentile(each, share) for each in zip(*times, strict=True))
        yield Line(f"No-guess Expert deal, {name} / ms_toollib", *figures, "ms", 3)
