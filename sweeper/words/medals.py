"""The medals' titles, and how near each is."""

from collections.abc import Sequence

from sweeper.base.translation import N_, fill, gettext, ngettext
from sweeper.medals.earning import Medal, MedalGoal, MedalProgress
from sweeper.words.levels import short_title
from sweeper.words.numbers import clock_text, count_text, fine_time_text
from sweeper.words.sentences import series

_TITLES = {
    MedalGoal.WIN: N_("A win on {level}"),
    MedalGoal.TIME: N_("{level} under {time}"),
    MedalGoal.NO_FLAGS: N_("A win without flags"),
    MedalGoal.HARD_BOARD: N_("A hard board"),
    MedalGoal.LESSONS: N_("Every lesson"),
    MedalGoal.STREAK: N_("Daily streak: {count}"),
    MedalGoal.MONTH: N_("A full month"),
    MedalGoal.STAGE: N_("Arcade: stage {count}"),
    MedalGoal.SCORE: N_("Arcade: {count} points"),
    MedalGoal.BOSS: N_("Arcade: a boss"),
    MedalGoal.EVERY_BOSS: N_("Arcade: every boss"),
    MedalGoal.WON_RUN: N_("Arcade: a won run"),
}
_DUELS = {
    "easy": N_("Duel: beat Easy"),
    "normal": N_("Duel: beat Normal"),
    "hard": N_("Duel: beat Hard"),
}
_WAYS = {
    MedalGoal.DUEL: N_("Not won yet"),
    MedalGoal.WIN: N_("Not won yet"),
    MedalGoal.WON_RUN: N_("Not won yet"),
    MedalGoal.NO_FLAGS: N_("Intermediate or Expert"),
    MedalGoal.HARD_BOARD: N_("In no-guess mode"),
}


def medal_title(medal: Medal) -> str:
    if medal.rival:
        return gettext(_DUELS[medal.rival])
    values = {"time": clock_text(medal.wanted * 1000), "count": count_text(medal.wanted)}
    return fill(gettext(_TITLES[medal.goal]), level=short_title(medal.level), **values)


def nearness_text(standing: MedalProgress) -> str:
    goal = standing.medal.goal
    if standing.is_earned:
        return gettext("Earned")
    if goal is MedalGoal.TIME and standing.reached:
        return gettext("Best {time}", time=fine_time_text(standing.reached))
    if goal is MedalGoal.TIME or goal in _WAYS:
        return gettext(_WAYS.get(goal, _WAYS[MedalGoal.WIN]))
    return share_of_text(standing.reached, standing.wanted)


def share_of_text(count: int, whole: int) -> str:
    return gettext("{count} of {all}", count=count_text(count), all=count_text(whole))


def new_medals_text(medals: Sequence[Medal]) -> str:
    """Announces new medals, each by its name."""
    if not medals[1:]:
        return gettext("New medal! {medal}", medal=medal_title(medals[0])) if medals else ""
    text = ngettext("{count} new medal! {medals}", "{count} new medals! {medals}", len(medals))
    return fill(text, count=len(medals), medals=series(map(medal_title, medals)))


def medal_captions(medals: Sequence[Medal]) -> list[str]:
    """What may stand under the pictures of new medals, from the longest to the shortest."""
    if not medals[1:]:
        return [medal_title(medals[0])]
    text = ngettext("{medal}, and {count} more", "{medal}, and {count} more", len(medals) - 1)
    hardest = fill(text, medal=medal_title(medals[-1]), count=len(medals) - 1)
    return [new_medals_text(medals), hardest, _count_text(medals)]


def _count_text(medals: Sequence[Medal]) -> str:
    return ngettext("{count} new medal", "{count} new medals", len(medals), count=len(medals))
