"""New medals pop in one after another, and then stand together."""

from collections.abc import Sequence

from sweeper.draw.cards.new_medals import MedalShow
from sweeper.fx.easing import clamped, overshoot
from sweeper.medals.earning import Medal

TURN_SECONDS = 1.3  # long enough to read a name
_POP_SECONDS, _SPARK_SECONDS, _FIRST_SIZE = 0.3, 0.7, 0.4


def show_seconds(medals: Sequence[Medal]) -> float:
    """After this time, nothing moves any more."""
    if not medals:
        return 0
    return _SPARK_SECONDS + (len(medals) * TURN_SECONDS if medals[1:] else 0)


def medal_show(medals: Sequence[Medal], age: float) -> MedalShow:
    """What is seen at that age. Before 0, the first medal is still faint."""
    if age < 0:
        return MedalShow((medals[0],), is_earned=False)
    turn, since = divmod(min(age, show_seconds(medals)), TURN_SECONDS)
    shown = medals[int(turn) : int(turn) + 1] or medals
    size = _FIRST_SIZE + (1 - _FIRST_SIZE) * overshoot(since / _POP_SECONDS)
    return MedalShow(tuple(shown), True, size, round(clamped(since / _SPARK_SECONDS), 3))
