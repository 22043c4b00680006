"""Keeps effects under three flashes a second, which can cause a seizure, however fast one plays.

Each effect is safe alone, and each cell opens only once on a board. So only two things can add up:
a blast that follows another large effect, and boards that follow each other in haste.
"""

import math

from sweeper.control.face import BEAM_CELLS
from sweeper.rules import Change

_AFTER_A_WAVE_SECONDS, _AFTER_A_BLAST_SECONDS = 0.5, 1.5  # until a blast may be bright again
_HASTE_SECONDS, _STILL_SECONDS = 0.7, 0.6


class FlashLimit:
    def __init__(self) -> None:
        self._began_at = self._stirred_at = self._gentle_until = self._still_until = -math.inf

    def is_still(self, now: float) -> bool:
        """Whether to show no effects at all just now.

        That is so for the first moments of a board that was begun right after another board, or
        right after a large effect.
        """
        return now < self._still_until

    def note_a_new_board(self, now: float) -> None:
        self._began_at = now
        is_hasty = 0 < now - self._stirred_at < _HASTE_SECONDS
        self._still_until, self._stirred_at = now + _STILL_SECONDS * is_hasty, now

    def allows_a_flash(self, change: Change, now: float) -> bool:
        """Notes a move, and says whether its effects may be bright and shake the board."""
        outcome = change.outcome
        if outcome.hit:
            is_allowed = now >= self._gentle_until
        else:
            # A player who opens this soon after the deal may be dealing board after board to find
            # a good start. Each bright wave would then be one more flash.
            is_allowed = outcome.opened < BEAM_CELLS or now - self._began_at >= _HASTE_SECONDS
        if outcome.hit or change.after.finished or outcome.opened >= BEAM_CELLS:
            rest = _AFTER_A_BLAST_SECONDS if outcome.hit else _AFTER_A_WAVE_SECONDS
            self._stirred_at, self._gentle_until = now, max(now + rest, self._gentle_until)
        return is_allowed
