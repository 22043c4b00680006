"""The screens that could keep a player waiting."""

from functools import partial
from itertools import product
from random import Random
from statistics import median

from benchmarks.report import Line, milliseconds
from sweeper.levels import Level
from sweeper.settings.commands import Command
from sweeper.store.selection import Filter
from tests.support.history import store_games
from tests.support.player import win
from tests.support.rig import Rig


def opening(rig):
    """Times opening the statistics, each time after a new game so that no cache is left."""
    for _ in range(7):
        rig.player.new_game()
        win(rig.player)
        rig.wait(5, rate=4)
        rig.settle()
        yield milliseconds(rig.keys, "g")
        rig.keys("escape")


def change(rig, **changes):
    games = rig.scene.games
    games.show(games.selection._replace(**changes))
    rig.app.draw()


def filters(rig):
    """Filters to time: each field alone, wide and narrow, and all fields together."""
    oldest = rig.player.record.started_at - rig.scene.games.count * 60_000
    each = [
        *({"result": "won"}, {"result": "abandoned"}, {"flagged": False}, {"flagged": True}),
        *({"first_ms": oldest}, {"last_ms": oldest + 600_000}, {"most_bbbv": 99}, {"most_bbbv": 8}),
    ]
    return [*(Filter(**fields) for fields in each), Filter("won", False, None, 1, 2**42, 1, 99)]


def statistics_times(rig):
    """The times to open, sort and filter the statistics. The slowest sort and filter count."""
    times = {"Opening": median(opening(rig)), "Sorting": 0, "Filtering": 0}
    rig.keys("g")
    for chosen, order in product(filters(rig), rig.scene.games.orders):
        steps = [
            ("Sorting", {"filter": Filter(), "order": order, "descending": True}),
            ("Filtering", {"filter": chosen}),
            ("Sorting", {"descending": False}),
        ]
        rounds = [[milliseconds(partial(change, rig, **s)) for _, s in steps] for _ in range(3)]
        for (name, _), each in zip(steps, zip(*rounds, strict=True), strict=True):
            times[name] = max(times[name], median(each))
    return times


def medals_time(rig):
    """Times opening the medals, each time after a new game so that no cache is left."""
    times = []
    for _ in range(15):
        rig.player.new_game()
        win(rig.player)
        rig.wait(5, rate=4)
        rig.settle()
        times.append(milliseconds(lambda: (rig.player.controller.run(Command.MEDALS), rig.wait(0))))
        rig.keys("escape")
    return median(times)


def measure(scratch):
    times, medals = [], []
    for games in (100_000, 100):
        store_games(scratch / str(games), games)
        with Rig(scratch / str(games)) as rig:
            medals.append(medals_time(rig))
            times.append(statistics_times(rig))
    yield Line("Opening the medals: 100,000 games / 100", *medals, "ms", 2)
    for name in times[0]:
        yield Line(
            f"{name} the statistics: 100,000 games / 100", *(t[name] for t in times), "ms", 5
        )

    with Rig(scratch / "replay", difficulty=Level(60, 36, 540)) as rig:
        win(rig.player)
        rig.keys("v")
        rng = Random(1)
        slowest = max(milliseconds(rig.scene.scrub, rng.random()) for _ in range(1000))
    yield Line("Slowest seek in a 60 x 36 replay / a frame", slowest, 1000 / 60, "ms", 1)
