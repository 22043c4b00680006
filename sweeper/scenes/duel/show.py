"""What is seen and heard after a try."""

from collections.abc import Iterator
from functools import partial
from random import Random

from pygame import FRect

from sweeper.base.translation import gettext
from sweeper.draw.duel.pictures import COLOURS
from sweeper.duel.saving import COMPUTER, SavedDuel
from sweeper.fx.arcade.effects import Alarm, Shout
from sweeper.fx.arcade.fight import Burst
from sweeper.fx.confetti import Confetti
from sweeper.fx.flying_flag import FlyingFlag
from sweeper.fx.sound import PITCHES
from sweeper.fx.staging import Staged
from sweeper.settings.themes import GOLD

_SHOUTED_EVERY = 3  # finds in a row


def _is_lost(saved: SavedDuel) -> bool:
    return bool(saved.strength) and saved.winner == COMPUTER


def sounds_of(saved: SavedDuel) -> Iterator[str]:
    duel = saved.duel
    if saved.is_over:
        yield "run-over" if _is_lost(saved) else "win"
    elif not duel.streak:
        yield "tick"
    else:
        yield f"chord-{min(duel.streak + 1, PITCHES)}"
        if duel.is_at_match_point(duel.turn):
            yield "boss-aims"


def effects_of_a_find(saved: SavedDuel, card: FRect) -> Staged:
    duel, lands = saved.duel, FlyingFlag.seconds
    side, cell, _ = duel.tries[-1]
    shout = partial(
        Shout, cell=cell, colour=COLOURS[side], has_sparks=True, keeps_clear=duel.owners
    )
    yield 0, FlyingFlag(side, card.center, cell)
    run = [each.cell for each in duel.tries[-duel.streak :]]
    yield lands, Burst(run, GOLD if run[1:] else COLOURS[side])
    if saved.is_over:
        if not _is_lost(saved):
            yield lands, Confetti(saved.strength == "hard", Random(saved.began_at))
    elif duel.is_at_match_point(side):
        yield lands, shout(gettext("Match point"))
        yield lands, Alarm(GOLD)
    elif duel.streak % _SHOUTED_EVERY == 0:
        yield lands, shout(f"×{duel.streak}")
