"""The solver beside ms_toollib, which is written in Rust."""

import math
from random import Random
from statistics import fmean, median

import ms_toollib

from benchmarks.report import Line, milliseconds, percentile
from scripts.check_luck import play as play_lucky
from sweeper.base.job import finish
from sweeper.game.modes import NoGuessGrade
from sweeper.game.playhead import Playhead
from sweeper.game.replay import Replay
from sweeper.levels import EXPERT, Level
from sweeper.solver.no_guess import deal_no_guess
from sweeper.solver.odds import solve
from sweeper.solver.position import Position
from sweeper.solver.review import Review
from tests.support.solving import careless_game, expert_positions, peer_view


def our_odds(view):
    return finish(solve(Position.seen(EXPERT, view)))


def review_seconds(record):
    playhead = Playhead(Replay.of(record, len(record.moves)))
    return milliseconds(lambda: Review(playhead).job.advance(math.inf)) / 1000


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
    deals = (deal_no_guess(EXPERT, rng.randrange(480), rng, NoGuessGrade.HARD) for _ in range(51))
    hard = median(milliseconds(finish, each) for each in deals)
    yield Line("Hard no-guess Expert deal, median / a second", hard, 1000, "ms", 1)
    forgiven = [ms for seed in range(500) for ms in play_lucky(seed)[1]]
    measure = "A forgiven Expert move, 99th percentile / a frame"
    yield Line(measure, percentile(forgiven, 99), 1000 / 60, "ms", 1)
    for name, carelessness in (("careful", 0), ("careless", 0.02)):
        large = careless_game(Level(200, 200, 8000), 1, carelessness)
        small = [careless_game(Level(63, 63, 794), seed, carelessness) for seed in range(5)]
        tenth = len(large.moves) / 10
        beside = fmean(review_seconds(game) * tenth / len(game.moves) for game in small)
        measure = f"Review of a {name} game: 200 x 200 / a tenth of the moves"
        yield Line(measure, review_seconds(large), beside, "s", 15)
