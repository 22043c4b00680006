"""The stages that a seed lays out. No choice changes them, so they can be dealt ahead."""

from sweeper.arcade import tuning
from sweeper.arcade.bosses import BOSSES
from sweeper.arcade.chance import chance_for, shuffled
from sweeper.arcade.run import StagePlan, Twist
from sweeper.arcade.stage_deal import StageDeal, deal_board
from sweeper.arcade.tuning import STAGES_AN_ACT, Door, Terms
from sweeper.arcade.twists import TWISTS
from sweeper.base.job import Work


def is_a_boss_stage(number: int) -> bool:
    return not number % STAGES_AN_ACT


def plans_for(seed: int, number: int) -> tuple[StagePlan, ...]:
    """The three doors to that stage, or its only plan. Stages count from 1, and have no end."""
    if number == 1:
        return (StagePlan(number, *tuning.FIRST_STAGE),)
    laps = StagePlan(number, tuning.FIRST_STAGE.level).laps  # the last act comes round again
    like = number - laps * STAGES_AN_ACT

    def plan(terms: Terms) -> StagePlan:
        return StagePlan(number, terms.level, terms.seconds >> laps, terms.times)

    if is_a_boss_stage(number):
        bosses = shuffled(BOSSES.values(), chance_for(seed, "bosses"))
        boss = bosses[(number // STAGES_AN_ACT - 1) % len(bosses)]
        return (plan(tuning.BOSS_STAGES[like])._replace(boss=boss, gives_a_perk=True),)
    rng = chance_for(seed, "doors", number)
    twists = shuffled(TWISTS.values(), rng)
    gentle = next(twist for twist in twists if twist.is_gentle)
    harsh = next(twist for twist in twists if not twist.is_gentle)
    other = next(twist for twist in twists if twist not in (gentle, harsh))
    calm, bold, hard = map(plan, tuning.DOORS[like])
    if rng.random() < tuning.PERK_DOOR_SHARE:
        bold = bold._replace(times=1, gives_a_perk=True)
    return (
        _behind(Door.CALM, calm, gentle if rng.random() < tuning.CALM_TWIST_SHARE else None),
        _behind(Door.BOLD, bold, other),
        _behind(Door.HARD, hard, harsh),
    )


def deal_stage(seed: int, plan: StagePlan) -> Work[StageDeal]:
    rng, level, rule = chance_for(seed, "board", plan.number, plan.door), plan.level, plan.rule
    is_easy = plan.number <= tuning.EASY_STAGES and plan.door in (None, Door.CALM)
    patterns = 0 if is_easy else max(level.area // tuning.CELLS_A_PATTERN, 1) + bool(plan.boss)
    holes = rule.holes(level, rng) if rule else frozenset()
    deal = yield from deal_board(level, holes, min(patterns, 1) if holes else patterns, rng)
    return (yield from rule.finish_the_deal(deal, rng)) if rule else deal


def _behind(door: Door, plan: StagePlan, twist: Twist | None) -> StagePlan:
    level = twist.sized(plan.level) if twist else plan.level
    return plan._replace(door=door, twist=twist, level=level)
