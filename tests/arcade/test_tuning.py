"""A few runs of each simulated player. `python -m scripts.arcade_players` plays 200."""

import json
import zlib
from statistics import median

from scripts.arcade_players import FAST, MIDDLING, SLOW, Clicker, Flagger, play
from sweeper.arcade import tuning
from sweeper.arcade.run import RunEnding


def runs_of(player, count):
    return [play(player, seed) for seed in range(count)]


def test_runs_last_minutes_and_skill_pays():
    fast, middling, slow = runs_of(FAST, 3), runs_of(MIDDLING, 5), runs_of(SLOW, 15)
    idlers = runs_of(Clicker(), 41), runs_of(Flagger(), 1)
    scores = [median(run.score for run in runs) for runs in (fast, middling, slow, *idlers)]
    for runs in (fast, middling, slow):
        assert 3 <= median(run.ms for run in runs) / 60_000 <= 12
    assert median(len(run.perfect) for run in slow) >= 3
    assert scores[0] >= 2 * scores[1] >= 4 * scores[2]
    assert max(scores[3:]) < 0.05 * scores[2]


def test_a_retuning_raises_the_version_of_the_rules():
    """Otherwise its scores would share a table with the earlier ones. Add each version here."""
    numbers = [value for name, value in sorted(vars(tuning).items()) if name.isupper()]
    assert {1: 4229465908}.get(tuning.RULES) == zlib.crc32(json.dumps(numbers).encode())


def test_a_run_with_no_slips_ends():
    assert play(FAST._replace(slips=0), 0).ending is RunEnding.TIME_UP
