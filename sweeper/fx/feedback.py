"""The effects, the sounds, the rumble and the face of one board, in play or in a replay."""

from collections.abc import Callable
from random import Random

from sweeper.control.face import BEAM_CELLS, Face
from sweeper.draw.layout import Grid
from sweeper.fx.effect import Cue, Effect, Rumble
from sweeper.fx.flash_limit import FlashLimit
from sweeper.fx.occasion import Occasion
from sweeper.fx.player import EffectPlayer
from sweeper.fx.sound import Sounds, sound_of
from sweeper.rules import Change
from sweeper.settings.options import Settings

_WIDEST_PAN = 0.7
_ORDINARY = Occasion()


class Feedback:
    """Answers each move that changed the board."""

    def __init__(self, sounds: Sounds, rumble: Callable[[Rumble], object], now: float) -> None:
        self.effects, self.face = EffectPlayer(), Face(now)
        self._sounds, self._rumble = sounds, rumble
        self._rng = Random(0)  # each effect draws anew from it, so none looks like the one before
        self._due: list[tuple[float, Cue, float]] = []  # each with its time and its pan
        self._limit = FlashLimit()

    def answer(
        self,
        change: Change,
        grid: Grid,
        settings: Settings,
        now: float,
        occasion: Occasion = _ORDINARY,
        sound: str | None = None,
    ) -> None:
        """Plays a move's effects, and its own sound unless another is given.

        A race has effects only at its end, so that nothing comes between a racer and the numbers.
        """
        outcome, breath = change.outcome, 0.0
        is_still = settings.reduced_motion or self._limit.is_still(now)
        if not is_still and (change.after.finished or not occasion.is_raced):
            from sweeper.fx.staging import effects_for  # the first frame does not wait for them

            is_bright = self._limit.allows_a_flash(change, now) and settings.shake_and_flash
            occasion = occasion._replace(flashes=is_bright)
            for delay, effect in effects_for(change, grid, occasion, self._rng):
                self.add(effect, grid, now + delay)
            breath = occasion.breath_seconds(change)
        cell = outcome.hit[0] if outcome.hit else outcome.cell
        sound = sound_of(change, occasion.is_new_best) if sound is None else sound
        cues = [Cue(breath, sound, cell, _rumble_of(change))]
        cues += [Cue(0, "click", cell)] * bool(breath)
        cues += [Cue(0, "lucky", cell)] * (occasion.was_forced and not outcome.hit)
        self._queue(cues, grid, now)
        self.face.react(outcome, now)
        self.update(now)

    def begin_board(self, grid: Grid, settings: Settings, now: float, is_dealt_in: bool) -> None:
        self.clear()
        self._limit.note_a_new_board(now)
        if is_dealt_in and not (settings.reduced_motion or self._limit.is_still(now)):
            from sweeper.fx.deal import Deal

            self.add(Deal(grid), grid, now)

    def offer(self, effect: Effect, grid: Grid, settings: Settings, at: float) -> None:
        """Adds an effect, unless the settings ask for a calmer game."""
        if not settings.reduced_motion and (settings.shake_and_flash or not effect.is_a_flash):
            self.add(effect, grid, at)

    def add(self, effect: Effect, grid: Grid, at: float) -> None:
        self.effects.add(effect, at)
        self._queue(list(effect.cues), grid, at)

    def update(self, now: float) -> None:
        self.effects.update(now)
        if self._due:
            for at, cue, pan in self._due:
                if at <= now and cue.sound:
                    self._sounds.play(cue.sound, pan)
                if at <= now and cue.rumble:
                    self._rumble(cue.rumble)
            self._due = [each for each in self._due if each[0] > now]

    def clear(self) -> None:
        """Cuts all effects short, with what was yet to be heard and felt of them."""
        self.effects.clear()
        self._due.clear()

    def _queue(self, cues: list[Cue], grid: Grid, start: float) -> None:
        self._due += [(start + cue.at, cue, _pan(grid, cue.cell)) for cue in cues]


def _pan(grid: Grid, cell: int | None) -> float:
    """From -1 for the left of what shows of the board, to 1 for its right."""
    if cell is None:
        return 0
    offset = (grid.rect(cell).centerx - grid.window.centerx) / (grid.window.w / 2)
    return _WIDEST_PAN * min(max(offset, -1), 1)


def _rumble_of(change: Change) -> Rumble | None:
    if change.outcome.hit:
        return Rumble(1, 0.3)
    if (cells := change.outcome.opened) >= BEAM_CELLS:
        return Rumble(min(0.2 + cells / 300, 0.5), min(0.08 + cells / 400, 0.3))
    return None
