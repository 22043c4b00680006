"""The mood of the smiley face, the same in every front end."""

from enum import Enum, auto

from sweeper.rules import FLAG, Outcome, State

WINK_SECONDS = 0.4
BEAM_SECONDS = 0.6
BEAM_CELLS = 10
READ_AFTER_SECONDS = 6.0
BLINK_EVERY_SECONDS, BLINK_SECONDS = 4.3, 0.12
GLANCE_SECONDS, GLANCES_A_LINE, LINES = 0.6, 4, 3


class Mood(Enum):
    SMILE = auto()
    BLINK = auto()
    WINK = auto()
    BEAM = auto()
    OH = auto()
    READ = auto()
    ASLEEP = auto()
    COOL = auto()
    DEAD = auto()


class Face:
    """Picks a mood from the last move and the last input. `now` is on any steady clock."""

    def __init__(self, now: float) -> None:
        self._last_input = now
        self._reaction = Mood.SMILE
        self._reaction_until = now

    def note_input(self, now: float) -> None:
        self._last_input = now

    def react(self, outcome: Outcome, now: float) -> None:
        if outcome.marked == FLAG:
            self._reaction, self._reaction_until = Mood.WINK, now + WINK_SECONDS
        elif outcome.opened >= BEAM_CELLS:
            self._reaction, self._reaction_until = Mood.BEAM, now + BEAM_SECONDS

    def mood(self, now: float, state: State, paused: bool = False, pressing: bool = False) -> Mood:
        if state is State.WON:
            return Mood.COOL
        if state is State.LOST:
            return Mood.DEAD
        if paused:
            return Mood.ASLEEP
        if pressing:
            return Mood.OH
        if now < self._reaction_until:
            return self._reaction
        if now - self._last_input >= READ_AFTER_SECONDS:
            return Mood.READ
        return Mood.BLINK if -now % BLINK_EVERY_SECONDS < BLINK_SECONDS and now else Mood.SMILE

    def seconds_to_change(self, now: float) -> float:
        reading_for = now - self._last_input - READ_AFTER_SECONDS
        if now < self._reaction_until:
            return self._reaction_until - now
        if reading_for >= 0:
            return -reading_for % GLANCE_SECONDS
        blink_ends = -now % BLINK_EVERY_SECONDS
        blink_starts = blink_ends - BLINK_SECONDS
        return min(-reading_for, blink_starts if blink_starts > 0 else blink_ends)

    def reading_gaze(self, now: float) -> tuple[float, float]:
        """Where the eyes look while the idle face "reads" lines of text, from -1 to 1 each way."""
        glance = int((now - self._last_input - READ_AFTER_SECONDS) / GLANCE_SECONDS)
        line, word = divmod(glance, GLANCES_A_LINE)
        return word / (GLANCES_A_LINE - 1) * 2 - 1, line % LINES / (LINES - 1)
