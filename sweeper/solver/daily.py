"""The daily board: one no-guess board that is the same for everyone on a date."""

from datetime import date
from random import Random

from sweeper.base.job import finish
from sweeper.game.modes import Mode
from sweeper.game.record import Record
from sweeper.levels import INTERMEDIATE
from sweeper.solver.no_guess import deal_no_guess


def daily_record(day: date) -> Record:
    rng = Random(f"sweeper daily {day.isoformat()}")
    start = int(rng.random() * INTERMEDIATE.area)
    return Record(
        INTERMEDIATE,
        finish(deal_no_guess(INTERMEDIATE, start, rng)),
        mode=Mode.DAILY,
        start=start,
        day=day.toordinal(),
    )
