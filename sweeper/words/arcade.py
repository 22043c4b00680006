"""Arcade's stages, moves and scores as words."""

from sweeper.arcade.origins import PracticeScore
from sweeper.arcade.run import CurrentStage, Run, RunEnding, StagePlan
from sweeper.arcade.scores import Score
from sweeper.base.translation import N_, gettext, ngettext
from sweeper.solver.proofs import Pattern
from sweeper.words.friends import practice_text
from sweeper.words.numbers import clock_text, count_text, in_seconds
from sweeper.words.sentences import series

# Translators: these three are shouted when a move has taken that kind of reasoning.
_SHOUTS = {
    Pattern.OVERLAP: N_("Pair!"),
    Pattern.CHAIN: N_("Chain!"),
    Pattern.COUNTING: N_("Counted!"),
}
_ENDINGS = {
    RunEnding.TIME_UP: N_("Time up"),
    RunEnding.NO_LIVES: N_("Out of lives"),
    RunEnding.GIVEN_UP: N_("Run ended"),
    RunEnding.WON: N_("You have won"),
}


def stage_text(number: int) -> str:
    return gettext("Stage {number}", number=number)


def rule_name(plan: StagePlan) -> str:
    """The name of a stage's twist or boss, if it has one."""
    return gettext(plan.rule.name) if plan.rule else ""


def stage_meaning(plan: StagePlan) -> str:
    return gettext(plan.rule.meaning) if plan.rule else ""


def stage_title(stage: CurrentStage) -> str:
    return " · ".join(filter(None, (stage_text(stage.number), rule_name(stage.plan))))


def combo_text(combo: int) -> str:
    return f"×{combo}"


def gain_text(points: int) -> str:
    return f"+{count_text(points)}"


def seconds_gained_text(seconds: int) -> str:
    return f"+{in_seconds(str(seconds))}"


def shout(pattern: Pattern) -> str:
    """A pattern's name, as it is called out. A name made of numbers is not translated."""
    return gettext(_SHOUTS[pattern]) if pattern in _SHOUTS else f"{pattern}!"


def clearing_text(is_perfect: bool) -> str:
    return gettext("Perfect") if is_perfect else gettext("Cleared")


def ending_text(ending: RunEnding) -> str:
    return gettext(_ENDINGS[ending])


def countdown_text(ms: int) -> str:
    """Rounded up, so that the countdown shows 0:00 only when the time is up."""
    return clock_text(ms + 999)


def lives_text(lives: int) -> str:
    return ngettext("{count} life left", "{count} lives left", lives, count=lives)


def score_text(points: int) -> str:
    return gettext("Score: {score}", score=count_text(points))


def target_text(target: tuple[int, int] | PracticeScore | None, has_a_table: bool) -> str:
    if isinstance(target, PracticeScore):
        return practice_text(target)
    if target is None:
        return gettext("High score") if has_a_table else ""
    return gettext("No. {place} at {score}", place=target[0], score=count_text(target[1]))


def place_text(place: int) -> str:
    """A place in the table, which counts from 0."""
    return gettext("No. {place}", place=place + 1) if place else gettext("High score")


def table_title(is_relaxed: bool) -> str:
    return gettext("Relaxed high scores") if is_relaxed else gettext("High scores")


def no_scores_text() -> str:
    return gettext("Finish a run, and its score appears here.")


def row_text(place: int, score: Score) -> str:
    """A row of the table for the ear, which needs the initials one by one."""
    parts = str(place + 1), " ".join(score.initials), count_text(score.points)
    stage = stage_text(score.stage) if score.stage else ""
    return series((*parts, stage, gettext("won") if score.has_won else ""))


def run_facts(run: Run) -> tuple[tuple[str, str], ...]:
    return (
        (str(run.stage.number), gettext("Stage")),
        (combo_text(run.best_combo), gettext("Best combo")),
        (count_text(run.patterns), gettext("Patterns")),
        (clock_text(run.ms), gettext("Time")),
    )
