"""Moving through a replay: playing, stepping and jumping, with a coach for each board."""

import math
from functools import partial
from typing import NamedTuple

from sweeper.control.coach import Coach
from sweeper.control.face import Mood
from sweeper.control.hint_steps import HintSteps
from sweeper.control.shown_board import ShownBoard
from sweeper.fx.occasion import Occasion
from sweeper.game.record import Move
from sweeper.rules import Change, State
from sweeper.scenes.parts.board_screen import WatchedBoard
from sweeper.scenes.scene import Host
from sweeper.solver.review import Review
from sweeper.words.numbers import led_clock_text

_RUN_UP_MS = 2500
SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)


class _Example(NamedTuple):
    """A click that shows a habit. The replay stops at it."""

    move: Move
    number: int  # among the record's moves
    caption: str


class Playback(WatchedBoard):
    """A replay's board at its playhead. A subclass gives the view, the keys and the words."""

    def __init__(self, host: Host, review: Review) -> None:
        super().__init__(host)
        self.playhead, self.review = review.playhead, review
        self.playing, self.speed = True, 1.0
        self._example: _Example | None = None
        self._coach = Coach(self.playhead.replay.record, self.playhead.board)
        self._coached = self.playhead.board

    @property
    def coach(self) -> Coach:
        """The coach for the board at the playhead."""
        playhead = self.playhead
        if self._coached is not playhead.board:
            self._coached, is_lost = playhead.board, playhead.board.state is State.LOST
            before = playhead.board_after(playhead.made - 1) if is_lost else None
            self._coach.follow(playhead.board, before)
        return self._coach

    def toggle(self) -> None:
        if self.playhead.at_end and not self.playing:
            self.playhead.go_to_move(0)
        self.playing, self._example = not self.playing, None
        self.coach.hide_hint()

    def step_by(self, moves: int) -> None:
        self._stop()
        if moves > 0:
            self._animate(self.playhead.step())
        else:
            self.playhead.go_to_move(self.playhead.made - 1)
        self._look_at_next_move()

    def speed_by(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    def scrub(self, share: float) -> None:
        self._stop()
        self.playhead.seek(share * self.playhead.length_ms)
        self._look_at_next_move()

    def jump(self, direction: int) -> None:
        """Jumps to just before the next or previous moment, wrapping around at the ends."""
        self._stop()
        moments = self.review.moments[::direction]
        further = [move for move in moments if (move - self.playhead.made) * direction > 0]
        for move in (further or moments)[:1]:
            self.playhead.go_to_move(move)
            self.playhead.ms = self.playhead.moves[move].ms
        self._look_at_next_move()

    def explain(self) -> None:
        """Steps through what could be deduced before the next move, or before a loss."""
        board, move = self.playhead.board, self.playhead.next_move
        self.playing = False
        self.feedback.clear()
        if board.state is State.LOST and board.opened:
            self.coach.press_why()
        elif board.state is State.PLAYING:
            outcome = board.apply(move.action, move.cell)[1] if move else None
            cells = (outcome.hit or [outcome.cell]) if outcome else [board.level.centre]
            find = partial(self.review.explain, self.playhead.made, board, cells)
            self.coach.step_hint(find, looks_first=False)

    def toggle_odds(self) -> None:
        """A finished board has no odds, so they are shown from before its last move."""
        if self.playhead.board.finished and not self.coach.odds_wanted:
            self.step_by(-1)
        self.coach.toggle_odds()

    def play_up_to(self, number: int, caption: str) -> None:
        """Plays from a little before one of the record's moves, and stops when it has been made."""
        self._example = _Example(self.playhead.replay.record.moves[number], number, caption)
        self.playhead.seek(max(self._example.move.ms - _RUN_UP_MS, 0))

    def play_on(self) -> None:
        self._stop()
        playhead = self.playhead
        # From a finished board, playing on means before the move that finished it.
        moves = playhead.record_moves_made - playhead.board.finished
        board = playhead.board_after(playhead.made - playhead.board.finished)
        self.host.screens.play_board(playhead.replay, moves, board)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._moving:
            stop_ms = self._example.move.ms if self._example else math.inf
            ms = min(seconds * 1000 * self.speed, stop_ms - self.playhead.ms)
            self._animate(self.playhead.advance(max(ms, 0)))
            self.playing = not self.playhead.at_end and self.playhead.ms < stop_ms

    def shown_board(self) -> ShownBoard:
        level, move = self.playhead.board.level, self._move_on_show()
        return self.coach.shown(move.cell if move and 0 <= move.cell < level.area else level.centre)

    def _move_on_show(self) -> Move | None:
        return self._example.move if self._example else self.playhead.next_move

    def clock_text(self) -> str:
        return led_clock_text(int(self.playhead.ms // 1000))

    def mood(self) -> Mood:
        return self.face.mood(self.host.time, self.playhead.board.state)

    @property
    def _moving(self) -> bool:
        return self.playing and self.host.is_on_top(self)

    @property
    def _why(self) -> HintSteps | None:
        return self.coach.hint_steps

    def _stop(self) -> None:
        self.playing, self._example = False, None
        self.coach.hide_hint()
        self.feedback.clear()

    def _look_at_next_move(self) -> None:
        if move := self.playhead.next_move:
            self.view.follow(move.cell)

    def _animate(self, changes: list[Change]) -> None:
        settings, now = self.session.settings, self.host.time
        occasion = Occasion(is_raced=self.playhead.replay.record.mode.is_for_speed)
        for change in changes:
            self.view.follow(change.outcome.cell)
            self.feedback.answer(change, self.view.grid(), settings, now, occasion)
