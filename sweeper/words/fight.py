"""What twists, perks and bosses show and do, as words."""

from sweeper.arcade.run import Deed, Happening, Perk, Run, Sign, StageRule
from sweeper.arcade.twists import FewClicks
from sweeper.base.translation import N_, gettext, ngettext
from sweeper.words.cells import listed, place_text
from sweeper.words.numbers import in_seconds, percent
from sweeper.words.sentences import labelled

# Translators: {cell} is what a cell shows, such as "closed" or "3". These are spoken.
_SIGNED = {
    Sign.GEM: N_("{cell}, gem"),
    Sign.WATER: N_("{cell}, under water"),
    Sign.BLOT: N_("{cell}, blotted out"),
    Sign.ICE: N_("{cell}, frozen"),
    Sign.AIMED: N_("{cell}, aimed at"),
    Sign.TRAIL: N_("{cell}, your last move"),
}
_PLACES = {Sign.GEM: N_("Gems: {cells}"), Sign.AIMED: N_("Aimed at: {cells}")}


def signed_cell(name: str, sign: Sign) -> str:
    return gettext(_SIGNED[sign], cell=name)


def sign_places(run: Run) -> list[str]:
    """Where the signs are that a player has to go to."""
    level, signs = run.stage.plan.level, sorted(run.signs.items())
    return [
        gettext(text, cells=listed(places))
        for kind, text in _PLACES.items()
        if (places := [place_text(level, cell) for cell, sign in signs if sign is kind])
    ]


def deed_text(happening: Happening, run: Run) -> str:
    """What the board shows of a deed, for a listener."""
    (by, deed, cells, amount), level = happening, run.stage.plan.level
    name, places = gettext(by.name), listed([place_text(level, cell) for cell in cells])
    match deed:
        case Deed.STRIKES if isinstance(by, StageRule):
            return labelled(gettext(by.event), places)
        case Deed.HEALS if amount:
            return health_text(run)
        case Deed.FLAGS:
            return labelled(name, gettext("Flagged: {cells}", cells=places))
        case Deed.OPENS if isinstance(by, Perk):  # the narrator names the cells
            return name
        case Deed.RISES:
            return gettext("Row {row} is under water", row=level.xy(cells[0])[1] + 1)
    return ""


def count_of(run: Run) -> int | None:
    """The figure in `gauge_text`, if it goes by moves and not by the clock."""
    if isinstance(run.stage.plan.rule, FewClicks):
        return run.stage.gauge
    return run.until_due if run.is_relaxed else None


def gauge_text(run: Run) -> str:
    """What the stage's twist or boss is about to do, or has left to give."""
    stage, rule, count = run.stage, run.stage.plan.rule, run.until_due
    if isinstance(rule, FewClicks):
        count = stage.gauge
        return ngettext("{count} click left", "{count} clicks left", count, count=count)
    if count is None or not (rule and rule.is_counting_down(run)):
        return ""
    event = gettext(rule.event)
    if not run.is_relaxed:
        # Translators: {event} is "Gems fade", "The water rises" or a boss's "Freezes cells".
        return gettext("{event} in {time}", event=event, time=in_seconds(str(count)))
    return ngettext(
        "{event} in {count} move", "{event} in {count} moves", count, event=event, count=count
    )


def health_text(run: Run) -> str:
    stage = run.stage
    if not stage.plan.boss:
        return ""
    return gettext("Boss's health: {health} of {all}", health=stage.gauge, all=stage.full_gauge)


def perk_title(perk: Perk, run: Run) -> str:
    """Its name, with how far it has charged while it is not ready."""
    name, readiness = gettext(perk.name), perk.readiness(run)
    return name if readiness >= 1 else f"{name} ({percent(readiness)})"


def seconds_lost_text(seconds: int) -> str:
    return f"−{in_seconds(str(seconds))}"
