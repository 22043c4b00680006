"""The choices between two of Arcade's stages, as words."""

from typing import NamedTuple

from sweeper.arcade.offers import Offer, OfferKind, Onward
from sweeper.arcade.run import Perk, Run, StagePlan
from sweeper.arcade.tuning import MOST_SECONDS, Door
from sweeper.base.translation import N_, gettext, ngettext, pgettext
from sweeper.words import arcade as words
from sweeper.words.cells import size_in_words
from sweeper.words.learning import time_left_text
from sweeper.words.levels import board_text, mines_text
from sweeper.words.sentences import labelled, paragraph, series

_QUESTIONS = {
    OfferKind.ONWARD: N_("You have won"),
    OfferKind.PERK: N_("Choose a perk"),
    OfferKind.SWAP: N_("Give up one perk"),
    OfferKind.DOOR: N_("Choose a door"),
}


class ChoiceWords(NamedTuple):
    name: str
    meaning: str
    spoken: str  # all of the others
    kind: str = ""
    board: str = ""
    outcome: str = ""  # a door's reward, or what choosing a perk does
    seconds: str = ""


def question_text(question: OfferKind) -> str:
    return gettext(_QUESTIONS[question])


def note_text(run: Run, offer: Offer, is_a_first_run: bool) -> str:
    """The line under the question."""
    if offer.kind is OfferKind.ONWARD:
        if run.is_relaxed:
            return gettext("The win stays yours if you go on.")
        return gettext("The win stays yours if you go on, but time gets scarcer.")
    if offer.kind is OfferKind.SWAP and isinstance(new := offer.choices[-1], Perk):
        said = perk_words(run, new)
        return labelled(gettext("To make room for {perk}", perk=said.name), said.meaning)
    if offer.kind is OfferKind.PERK:
        return gettext("It lasts for the rest of the run.")
    if is_a_first_run and run.stage.number == 1:
        return gettext("A calm door is the easiest. A hard one pays the most.")
    stage = words.stage_text(run.stage.number + 1)
    doors = (each for each in offer.choices if isinstance(each, StagePlan))
    if not run.is_relaxed and any(_gain(run, door) < door.seconds for door in doors):
        most = words.countdown_text(MOST_SECONDS * 1000)
        return " · ".join((stage, gettext("The clock holds at most {time}", time=most)))
    return stage


def _gain(run: Run, plan: StagePlan) -> int:
    """As many of a door's seconds as fit on the clock."""
    return (run.with_seconds(plan.seconds).deadline_ms - run.deadline_ms) // 1000


def door_words(run: Run, plan: StagePlan) -> ChoiceWords:
    name = words.rule_name(plan) or gettext("No twist")
    meaning = words.stage_meaning(plan) or gettext("Just you and the numbers.")
    points = gettext("Points ×{times}", times=plan.times)
    reward, kind = gettext("A perk") if plan.gives_a_perk else points, _kind(plan.door)
    seconds = said_seconds = ""
    if not run.is_relaxed:
        gain = _gain(run, plan)
        seconds = words.seconds_gained_text(gain)
        said_seconds = ngettext("adds {count} second", "adds {count} seconds", gain, count=gain)
    level = plan.level
    facts = series((name, size_in_words(level), mines_text(level.mines), reward, said_seconds))
    spoken = paragraph((gettext("{kind} door: {facts}.", kind=kind, facts=facts), meaning))
    return ChoiceWords(name, meaning, spoken, kind, board_text(level), reward, seconds)


def perk_words(run: Run, perk: Perk) -> ChoiceWords:
    name, meaning = gettext(perk.name), gettext(perk.meaning_in(run))
    return ChoiceWords(name, meaning, labelled(name, meaning))


def giving_up_words(run: Run, perk: Perk) -> ChoiceWords:
    plain = perk_words(run, perk)
    spoken = labelled(gettext("Give up {perk}", perk=plain.name), plain.meaning)
    return plain._replace(spoken=spoken, outcome=pgettext("a perk", "Give up"))


def leaving_words(new: Perk) -> ChoiceWords:
    """For doing without the perk that has just been drafted."""
    keep, without = gettext("Keep my four"), gettext("Go without {perk}.", perk=gettext(new.name))
    return ChoiceWords(keep, without, labelled(keep, without))


def onward_text(choice: Onward) -> str:
    return gettext("End the run") if choice is Onward.END else gettext("Go on for the score")


def standing_lines(run: Run) -> list[str]:
    """All that stands around the choices, for the ear."""
    perks = series(gettext(perk.name) for perk in run.perks)
    return [
        words.score_text(run.score),
        words.lives_text(run.lives),
        "" if run.ms_left is None else time_left_text(run.ms_left + 999),
        "" if run.is_relaxed else gettext("The clock waits"),
        labelled(gettext("Your perks"), perks) if perks else "",
    ]


def _kind(door: Door | None) -> str:
    if door is Door.HARD:
        return pgettext("a door", "Hard")
    return pgettext("a door", "Bold") if door is Door.BOLD else pgettext("a door", "Calm")
