"""A run that is shared with a friend, as words."""

from sweeper.arcade.origins import PracticeScore, Rival, RunOrigin, SeedSource
from sweeper.arcade.scores import Score
from sweeper.base.translation import gettext
from sweeper.words.numbers import count_text
from sweeper.words.sentences import labelled, series


def shared_line(score: Score, reached: str, code: str) -> str:
    """`reached` says how far the run got."""
    points = " ".join(filter(None, (score.initials, count_text(score.points))))
    relaxed = gettext("Relaxed") if score.is_relaxed else ""
    title = f"Sweeper {gettext('Arcade')}"
    return f"{labelled(title, series((points, reached, relaxed)))} · {code}"


def practice_text(practice: PracticeScore) -> str:
    """What a practice run plays for."""
    rival, points = practice
    if not rival:
        return gettext("Practice")
    if points > rival.points:
        return verdict_text(rival, points)
    return gettext("Beat {name}: {score}", name=_name(rival), score=count_text(rival.points))


def origin_text(origin: RunOrigin) -> str:
    """What a run is, before its first move. An ordinary one needs no word."""
    if origin.source is not SeedSource.DAY:
        return gettext("Practice: no table, no medals") if origin.is_practice else ""
    if origin.is_practice:
        return gettext("Run of the day, again: this is practice")
    return gettext("Run of the day: this attempt counts")


def practice_note() -> str:
    return gettext("These boards could be known, so the run enters no table and earns no medal.")


def verdict_text(rival: Rival, points: int) -> str:
    if points > rival.points:
        return gettext("You beat {name}", name=_name(rival))
    if points == rival.points:
        return gettext("Level with {name}", name=_name(rival))
    return gettext("{name} stays ahead", name=_name(rival))


def _name(rival: Rival) -> str:
    return rival.initials or "???"
