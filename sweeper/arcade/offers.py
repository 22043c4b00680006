"""What lies between two stages: the choices that a cleared stage leads to, and the way on."""

from enum import StrEnum
from typing import NamedTuple

from sweeper.arcade.chance import chance_for, shuffled
from sweeper.arcade.moves import RunStep
from sweeper.arcade.perks import PERKS
from sweeper.arcade.route import deal_stage, plans_for
from sweeper.arcade.run import CurrentStage, Perk, Run, RunEnding, StagePlan
from sweeper.arcade.stage_deal import StageDeal
from sweeper.arcade.tuning import CHOICES, PERKS_HELD, RULES
from sweeper.base.job import finish


class OfferKind(StrEnum):
    """In the order in which they come. The values are stored."""

    ONWARD = "onward"  # after the win
    PERK = "perk"
    SWAP = "swap"  # which perk to do without: one of those held, or the new one, which is last
    DOOR = "door"


class Onward(StrEnum):
    END = "end"
    GO_ON = "go-on"


Choice = StagePlan | Perk | Onward


class Offer(NamedTuple):
    kind: OfferKind
    choices: tuple[Choice, ...]


def new_run(seed: int, is_relaxed: bool) -> Run:
    (plan,) = plans_for(seed, 1)
    return Run(seed, is_relaxed, first_of(plan, finish(deal_stage(seed, plan))))


def first_of(plan: StagePlan, deal: StageDeal, ms: int = 0) -> CurrentStage:
    return CurrentStage(plan, deal, deal.first_board(), ms, last_cell=deal.start)


def plans_ahead(run: Run) -> tuple[StagePlan, ...]:
    return plans_for(run.seed, run.stage.number + 1)


def offer_of(run: Run) -> Offer | None:
    """What the player has to choose now. It follows from the run, so a restart brings it back."""
    if run.ending or not run.stage.is_cleared:
        return None
    asked = run.answers
    if run.has_won and run.is_at_the_win and OfferKind.ONWARD not in asked:
        return Offer(OfferKind.ONWARD, tuple(Onward))
    if run.stage.plan.gives_a_perk and OfferKind.PERK not in asked:
        return Offer(OfferKind.PERK, _draft(run))
    if OfferKind.PERK in asked and OfferKind.SWAP not in asked:
        return Offer(OfferKind.SWAP, (*run.perks, _draft(run)[asked[OfferKind.PERK]]))
    doors = plans_ahead(run)
    return Offer(OfferKind.DOOR, doors) if len(doors) > 1 and OfferKind.DOOR not in asked else None


def choose(run: Run, index: int) -> RunStep:
    offer = offer_of(run)
    assert offer
    answers, choice = {**run.answers, offer.kind: index}, offer.choices[index]
    after = run._replace(ending=RunEnding.WON) if choice is Onward.END else run
    if offer.kind is OfferKind.SWAP:
        after = _holding(run, [each for each in offer.choices if each is not choice])
    elif offer.kind is OfferKind.PERK and len(run.perks) < PERKS_HELD:
        after, answers[OfferKind.SWAP] = _holding(run, [*run.perks, choice]), 0  # none is needed
    return RunStep.of(run, after._replace(answers=answers))


def next_plan(run: Run) -> StagePlan | None:
    """The stage to enter, once this one is cleared and nothing is left to choose."""
    if run.ending or not run.stage.is_cleared or offer_of(run):
        return None
    return plans_ahead(run)[run.answers.get(OfferKind.DOOR, 0)]


def enter(run: Run, plan: StagePlan, deal: StageDeal) -> RunStep:
    """A run that 3.0.0 began comes under today's rules with the first board that they deal."""
    after = run._replace(stage=first_of(plan, deal, run.ms), answers={}, rules=RULES)
    after = after.with_seconds(plan.seconds)
    for each in after.modifiers:
        after = each.on_entering(after)
    return RunStep.of(run, after)


def _draft(run: Run) -> tuple[Perk, ...]:
    perks = shuffled(PERKS.values(), chance_for(run.seed, "perks", run.stage.number))
    useful = (perk for perk in perks if perk.is_worth_offering(run))
    return tuple(perk for perk in useful if perk not in run.perks)[:CHOICES]


def _holding(run: Run, choices: list[Choice]) -> Run:
    perks = {each: run.perks.get(each, 0) for each in choices if isinstance(each, Perk)}
    held = run._replace(perks=perks)
    return held._replace(lives=min(run.lives, held.limits.lives)).charged_to(run.charge)
