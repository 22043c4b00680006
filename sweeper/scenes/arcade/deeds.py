"""The effects that show what a twist, a perk or a boss has done."""

from pygame import FRect

from sweeper.arcade.moves import RunStep
from sweeper.arcade.run import Deed, Happening, Perk
from sweeper.base.translation import gettext
from sweeper.draw.arcade.banner import portrait_of
from sweeper.draw.arcade.colours import HEART
from sweeper.draw.arcade.gauges import heart_place, landing_of
from sweeper.draw.arcade.perk_panel import badge_place
from sweeper.draw.arcade.perks import perk_colour
from sweeper.draw.arcade.screen_layout import RunPlaces
from sweeper.draw.board.signs import ICE, WATER
from sweeper.fx.arcade.effects import Alarm, Flying, Shout
from sweeper.fx.arcade.fight import Burst, Sparkle, Volley
from sweeper.fx.effect import Effect
from sweeper.settings.themes import Theme
from sweeper.words.arcade import gain_text, seconds_gained_text
from sweeper.words.fight import seconds_lost_text


def effects_of_deeds(step: RunStep, where: RunPlaces, theme: Theme) -> list[Effect]:
    effects = [fx for each in step.happenings for fx in _effects(each, step, where, theme)]
    acting = {each.by for each in step.happenings} | set(step.earned.raised_by)
    return effects + [
        Sparkle(badge_place(where.perks, index), perk_colour(perk.key, theme))
        for index, perk in enumerate(step.after.perks)
        if perk in acting
    ]


def _effects(happening: Happening, step: RunStep, where: RunPlaces, theme: Theme) -> list[Effect]:
    (by, deed, cells, amount), run = happening, step.after
    cell, boss = cells[0] if cells else run.stage.last_cell, portrait_of(where.banner)
    colour = perk_colour(by.key, theme) if isinstance(by, Perk) else theme.accent
    match deed:
        case Deed.PAYS:
            points = Flying(gain_text(amount), cell, landing_of(where.score), colour)
            return [points, Burst(cells, colour)]
        case Deed.GIVES_TIME:
            return [Flying(seconds_gained_text(amount), cell, landing_of(where.timer), colour)]
        case Deed.TAKES_TIME:
            return [Flying(seconds_lost_text(amount), cell, landing_of(where.timer), theme.warning)]
        case Deed.GIVES_A_LIFE:
            (x, y), size = heart_place(where.lives, run.lives - 1)
            return [Sparkle(FRect(x - size / 2, y - size / 2, size, size), HEART)]
        case Deed.BLOCKS:
            return [Shout(gettext("Blocked!"), cell, colour, has_sparks=True), Alarm(colour)]
        case Deed.OPENS | Deed.FLAGS:
            return [Burst(cells, colour)]
        case Deed.FADES:
            return [Burst(cells, theme.muted)]
        case Deed.RISES:
            return [Burst(cells, WATER)]
        case Deed.CRACKS:
            return [Burst(cells, ICE)]
        case Deed.AIMS:
            return [Volley(cells, boss.center, colour, 18, is_incoming=True)]
        case Deed.STRIKES:
            volley = Volley(cells, boss.center, colour, 40, is_incoming=True)
            return [volley, Burst(cells, theme.text), Alarm(theme.text)]
        case Deed.IS_FOILED:
            return [Shout(gettext("Foiled!"), cell, theme.text, False), Burst(cells, theme.praise)]
        case Deed.FAULTS:
            return [Shout(gettext("Guess"), cell, theme.muted, has_sparks=False)]
        case Deed.ENDS_THE_COMBO:
            return [Burst(cells, theme.warning)]
        case Deed.IS_HURT if step.earned.pattern:
            return [Volley(cells, boss.center, theme.praise, 54), Sparkle(boss, theme.praise)]
        case Deed.IS_HURT:
            return [Volley(cells, boss.center, theme.praise, 27)]
        case Deed.HEALS:
            return [Volley(cells, boss.center, HEART, 36), Sparkle(boss, HEART)]
