"""The effects, the sound and the face of one board, in play or in a replay."""

from sweeper.draw.layout import Grid
from sweeper.fx.player import EffectPlayer
from sweeper.fx.sound import Sounds, sound_of
from sweeper.play.face import Face
from sweeper.rules import Change
from sweeper.settings.options import Settings


class Feedback:
    """Answers each move that changed the board."""

    def __init__(self, sounds: Sounds, now: float) -> None:
        self.effects, self.face, self._sounds = EffectPlayer(), Face(now), sounds

    def answer(
        self,
        change: Change,
        grid: Grid,
        settings: Settings,
        now: float,
        is_new_best: bool = False,
        is_raced: bool = False,
    ) -> None:
        """Plays a move's effects and sound. A race has effects only at its end, to hide nothing."""
        if not settings.reduced_motion and (change.after.finished or not is_raced):
            self.effects.start(change, grid, now, is_new_best)
        self._sounds.play(sound_of(change, is_new_best))
        self.face.react(change.outcome, now)
