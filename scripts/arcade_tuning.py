"""Measures Arcade's goals with simulated players. `docs/checks.md` sums them up.

python -m scripts.arcade_tuning [RUNS]
"""

import sys
from functools import partial
from multiprocessing import Pool
from statistics import mean, median, stdev
from typing import NamedTuple

from scripts.arcade_players import (
    AT_RANDOM,
    CALM,
    FAST,
    HARDEST,
    MIDDLING,
    SLOW,
    SLOWEST,
    Chooser,
    Clicker,
    expert_seconds,
    steps,
)
from sweeper.arcade import offers
from sweeper.arcade.perks import PERKS
from sweeper.arcade.tuning import STAGES_AN_ACT, TENSE_SECONDS
from sweeper.control.arcade.current_run import DEFEAT_SECONDS, ENTRANCE_SECONDS, INTERLUDE_SECONDS

PLAYERS = {"Real timing": FAST, "3× slower": MIDDLING, "6× slower": SLOW, "12× slower": SLOWEST}
SECONDS_A_CHOICE = 4  # assumed, for the length of a run
# A good chooser's guess at its own needs, and the time that it keeps in hand, at the real timing.
MS_A_MINE, SPARE_MS = 650, 25_000
PERK_SHARE = 4  # each perk is tried on a quarter as many runs


class Result(NamedTuple):
    score: int
    has_won: bool
    met_a_boss: bool
    ran_low: bool
    minutes: float


def result(player, chooser, seed, only=None):
    """With `only`, the player holds just those perks throughout."""

    def holding(run):
        perks = {PERKS[key]: run.perks.get(PERKS[key], 0) for key in only}
        return run._replace(perks=perks, lives=1 if "all-in" in only else run.lives)

    meddle = holding if only is not None else lambda run: run
    first, ran_low, waits = meddle(offers.new_run(seed, is_relaxed=False)), False, 0
    for step in steps(player, chooser, seed, first, meddle):
        run = step.after
        ran_low |= run.ms_left <= TENSE_SECONDS * 1000
        waits += SECONDS_A_CHOICE * bool(offers.offer_of(step.before))
        if step.clears_a_stage:
            waits += ENTRANCE_SECONDS + DEFEAT_SECONDS if run.stage.plan.boss else INTERLUDE_SECONDS
    met_a_boss = run.stage.number >= STAGES_AN_ACT
    return Result(run.score, run.has_won, met_a_boss, ran_low, (run.ms / 1000 + waits) / 60)


def affordable_door(slowness, run, doors, _):
    """The hardest door that leaves this player enough time for what comes after it."""

    def is_affordable(door):
        left = run.with_seconds(door.seconds).ms_left - door.level.mines * MS_A_MINE * slowness
        return left > SPARE_MS * slowness

    return max((place for place, door in enumerate(doors) if is_affordable(door)), default=0)


def wise(player, ranking=()):
    return Chooser(partial(affordable_door, player.slowness), ranking)


def perk_trial(seed):
    """For each player, the score with no perk and with each, on doors that suit the player."""
    trials = [(), *((key,) for key in PERKS)]
    return [[result(p, wise(p), seed, only).score for only in trials] for p in PLAYERS.values()]


def door_trial(rankings, seed):
    results = {("Random clicks", "calm"): result(Clicker(), CALM, seed)}
    for name, player in PLAYERS.items():
        ways = {"calm": CALM, "hardest": HARDEST, "at random": AT_RANDOM}
        for way, chooser in (ways | {"well": wise(player, rankings[name])}).items():
            results[name, way] = result(player, chooser, seed)
    return results


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def report_perks(trials):
    """Prints each perk's gain in mean score, and gives each player's ranking of the perks."""
    gains = {name: {} for name in PLAYERS}
    print_row("Perk", *PLAYERS)
    print_row(*["---"] * (len(PLAYERS) + 1))
    for column, key in enumerate(PERKS, 1):
        cells = []
        for row, name in enumerate(PLAYERS):
            without = mean(trial[row][0] for trial in trials)
            more = [(trial[row][column] - trial[row][0]) / without for trial in trials]
            gains[name][key] = mean(more)
            cells.append(f"{mean(more):+.0%} ± {2 * stdev(more) / len(more) ** 0.5:.0%}")
        print_row(PERKS[key].name, *cells)
    return {name: tuple(sorted(gain, key=gain.get, reverse=True)) for name, gain in gains.items()}


def report_doors(trials):
    headings = "Meets a boss", "Wins", "Meets the last 30 s", "Mean score", "Minutes of a win"
    print_row("Player", "Chooses", *headings)
    print_row(*["---"] * 7)
    for way in trials[0]:
        runs = [trial[way] for trial in trials]
        facts = ("met_a_boss", "has_won", "ran_low")
        shares = (mean(getattr(run, fact) for run in runs) for fact in facts)
        won = sorted(run.minutes for run in runs if run.has_won)
        minutes = f"{median(won):.1f} ({won[0]:.1f} to {won[-1]:.1f})" if won else ""
        score = mean(run.score for run in runs)
        print_row(*way, *(f"{share:.0%}" for share in shares), f"{score:,.0f}", minutes)


def main(count=200):
    count = int(count)
    with Pool() as pool:
        # The perks are ranked on other seeds than those on which the ranking is then judged.
        rankings = report_perks(pool.map(perk_trial, range(count, count + count // PERK_SHARE), 1))
        print()
        report_doors(pool.map(partial(door_trial, rankings), range(count), 1))
    print(f"\nThe fastest player clears Expert in {median(map(expert_seconds, range(20))):.0f} s.")


if __name__ == "__main__":
    main(*sys.argv[1:])
