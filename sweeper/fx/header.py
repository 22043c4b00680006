"""How the face and the counter above a board react to a move."""

from sweeper.control.face import Mood
from sweeper.draw.face import Pose
from sweeper.fx.easing import ease_out, swell
from sweeper.fx.effect import Effect, HeaderLook

_STEPS = 8  # of a movement, so that the few pictures of it can be kept


def _stepped(share: float) -> float:
    return round(share * _STEPS) / _STEPS


class CounterRoll(Effect):
    seconds = 0.15

    def __init__(self, before: int) -> None:
        self._before = before

    def header(self, header: HeaderLook, age: float) -> HeaderLook:
        roll = 1 - ease_out(0.15 + 0.85 * age / self.seconds)
        return header._replace(counted_before=self._before, roll=roll)


class FaceHop(Effect):
    """The head swells and sinks back, in the given mood or else in the game's."""

    def __init__(self, seconds: float, mood: Mood | None = None) -> None:
        self.seconds, self._mood = seconds, mood

    def header(self, header: HeaderLook, age: float) -> HeaderLook:
        swollen = 0.2 * _stepped(swell(age / self.seconds, 0.3))
        return header._replace(pose=Pose(self._mood, swollen))


class Sunglasses(Effect):
    """They come down onto the nose."""

    seconds = 0.25

    def header(self, header: HeaderLook, age: float) -> HeaderLook:
        raised = 0.5 * _stepped(1 - ease_out(age / self.seconds))
        return header._replace(pose=Pose(eyes_raised=raised))
