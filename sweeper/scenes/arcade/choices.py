"""The card that shows each choice of an offer."""

from sweeper.arcade.offers import Offer, OfferKind
from sweeper.arcade.run import Perk, Run, StagePlan
from sweeper.draw.arcade.choice_cards import ChoiceCard, door_colour
from sweeper.draw.arcade.perks import perk_colour
from sweeper.settings.themes import Theme
from sweeper.words import offers as words


def cards_of(run: Run, offer: Offer, theme: Theme) -> list[ChoiceCard]:
    """The finale has buttons, and so no cards."""
    if offer.kind is OfferKind.DOOR:
        return [_door(run, each, theme) for each in offer.choices if isinstance(each, StagePlan)]
    perks = [each for each in offer.choices if isinstance(each, Perk)]
    is_a_swap = offer.kind is OfferKind.SWAP
    worded = words.giving_up_words if is_a_swap else words.perk_words
    cards = [
        ChoiceCard(worded(run, each), perk_colour(each.key, theme), perks=(each.key,))
        for each in perks
    ]
    if is_a_swap:
        held = tuple(each.key for each in run.perks)
        cards[-1] = ChoiceCard(words.leaving_words(perks[-1]), theme.text, perks=held)
    return cards


def _door(run: Run, plan: StagePlan, theme: Theme) -> ChoiceCard:
    assert plan.door
    return ChoiceCard(
        words.door_words(run, plan),
        door_colour(plan.door, theme),
        plan.twist.key if plan.twist else "",
        reward_sprite="gift" if plan.gives_a_perk else "points",
    )
